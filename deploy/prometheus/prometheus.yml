# Use this file whole, or copy rule_files and the job into yours.
rule_files:
  - ow3-alerts.yml

scrape_configs:
  - job_name: ow3
    scrape_interval: 15s
    static_configs:
      - targets: ["127.0.0.1:27121"]

# promtool test rules ow3-alerts_test.yml
rule_files:
  - ow3-alerts.yml

tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="ow3"}', values: 1x10 0x20}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3Down, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3Down
        exp_alerts:
          - exp_labels: {job: ow3, severity: critical}
            exp_annotations:
              summary: The server does not answer.
  - interval: 1m
    input_series:
      - {series: 'ow3_ticks_total{job="ow3"}', values: 0+1920x10 19200x20}
      - {series: 'ow3_playing{job="ow3"}', values: 1x30}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3TickStalled, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3TickStalled
        exp_alerts:
          - exp_labels: {job: ow3, severity: critical}
            exp_annotations:
              summary: A match is running and its clock is not.
  - interval: 1m
    input_series:
      - {series: 'ow3_tick_overruns_total{job="ow3"}', values: 0+10x10 100+400x20}
      - {series: 'ow3_ticks_total{job="ow3"}', values: 0+1920x30}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3TickOverruns, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3TickOverruns
        exp_alerts:
          - exp_labels: {job: ow3, severity: warning}
            exp_annotations:
              summary: More than 5% of ticks are late.
  - interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="ow3"}', values: 1x5 2x8 3+60x15}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3Restarting, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3Restarting
        exp_alerts:
          - exp_labels: {job: ow3, severity: critical}
            exp_annotations:
              summary: The server keeps restarting.
  - interval: 1m
    input_series:
      - {series: 'ow3_panics_total{job="ow3"}', values: 0x19 1x10}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3EngineFault, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3EngineFault
        exp_alerts:
          - exp_labels: {job: ow3, severity: warning}
            exp_annotations:
              summary: The engine failed; its report is under crashes/ in the state folder.
  - interval: 1m
    input_series:
      - {series: 'ow3_disk_errors_total{job="ow3"}', values: 0x15 1+2x15}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3DiskErrors, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3DiskErrors
        exp_alerts:
          - exp_labels: {job: ow3, severity: critical}
            exp_annotations:
              summary: Writes fail, so a crash would lose the match.
  - interval: 1m
    input_series:
      - {series: 'ow3_config_last_reload_successful{job="ow3"}', values: 1x10 0x20}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3BadSettings, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3BadSettings
        exp_alerts:
          - exp_labels: {job: ow3, severity: warning}
            exp_annotations:
              summary: The settings file was refused, and would stop a restart.
  - interval: 1m
    input_series:
      - {series: 'ow3_client_loss_ratio_sum{job="ow3"}', values: 0+1x10 10+20x20}
      - {series: 'ow3_client_loss_ratio_count{job="ow3"}', values: 0+60x30}
    alert_rule_test:
      - {eval_time: 10m, alertname: Ow3PacketLoss, exp_alerts: []}
      - eval_time: 25m
        alertname: Ow3PacketLoss
        exp_alerts:
          - exp_labels: {job: ow3, severity: warning}
            exp_annotations:
              summary: Clients lose more than 10% of snapshots.

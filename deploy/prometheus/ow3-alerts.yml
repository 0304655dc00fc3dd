groups:
  - name: ow3
    rules:
      - alert: Ow3Down
        expr: up{job="ow3"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The server does not answer.
      - alert: Ow3TickStalled
        expr: ow3_playing == 1 and rate(ow3_ticks_total[2m]) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A match is running and its clock is not.
      - alert: Ow3TickOverruns
        expr: rate(ow3_tick_overruns_total[5m]) / rate(ow3_ticks_total[5m]) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: More than 5% of ticks are late.
      - alert: Ow3Restarting
        expr: changes(process_start_time_seconds{job="ow3"}[15m]) > 2
        labels: {severity: critical}
        annotations:
          summary: The server keeps restarting.
      - alert: Ow3EngineFault
        expr: increase(ow3_panics_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: The engine failed; its report is under crashes/ in the state folder.
      - alert: Ow3DiskErrors
        expr: increase(ow3_disk_errors_total[10m]) > 0
        labels: {severity: critical}
        annotations:
          summary: Writes fail, so a crash would lose the match.
      - alert: Ow3BadSettings
        expr: ow3_config_last_reload_successful == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The settings file was refused, and would stop a restart.
      - alert: Ow3PacketLoss
        expr: rate(ow3_client_loss_ratio_sum[5m]) / rate(ow3_client_loss_ratio_count[5m]) > 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Clients lose more than 10% of snapshots.

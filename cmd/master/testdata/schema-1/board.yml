name: Owl's Nest
timezone: UTC
retention_days: 36500
live:
  - {kind: catalog, file: catalog.csv, every: 876000h, stale_after: 876000h}

# Prometheus rules: list this file under rule_files, or paste `groups` into a PrometheusRule's spec.
# Scrape every replica by its own address. The job may have any name, one for each installation.
groups:
  - name: parlour
    rules:
      - alert: ParlourDown
        expr: absent(parlour_build_info)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No Parlour server answers Prometheus.
      - alert: ParlourReplicaDown
        expr: up == 0 and ignoring (version) last_over_time(parlour_build_info[1d])
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The replica {{ $labels.instance }} does not answer.
      - alert: ParlourMixedVersions
        expr: count by (job) (count by (job, version) (parlour_build_info)) > 1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: An upgrade has stalled. Old replicas may not open the game sessions of new ones.
      - alert: ParlourServerErrors
        expr: >-
          sum by (job) (rate(parlour_requests_total{status=~"5.."}[5m]))
          / sum by (job) (rate(parlour_requests_total[5m])) > 0.01
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail. The log says why."
      - alert: ParlourOverloaded
        expr: sum by (job, kind) (rate(parlour_overloaded_total[2m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The queue "{{ $labels.kind }}" is refusing requests. Add replicas.
      - alert: ParlourSlowMoves
        expr: >-
          histogram_quantile(0.99,
          sum by (job, le) (rate(parlour_request_seconds_bucket{operation="act"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in 100 takes over a second. Look at the store's time and the loop's lag.
      - alert: ParlourLoopLags
        expr: >-
          histogram_quantile(0.99,
          sum by (job, instance, le) (rate(parlour_loop_lag_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The replica {{ $labels.instance }} is short of CPU, so its streams are late.
      - alert: ParlourRateLimited
        expr: sum by (job, limit) (rate(parlour_limited_total[5m])) > 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: >-
            The limit {{ $labels.limit }} keeps refusing requests. Unless that is abuse,
            check that the server sees its clients' addresses and not a proxy's.

  - name: parlour-store
    rules:
      - alert: ParlourStoreUnavailable
        expr: sum by (job) (rate(parlour_store_errors_total{kind="unavailable"}[2m])) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: The store does not answer, so no game can go on.
      - alert: ParlourStoreRefusesWrites
        expr: sum by (job) (rate(parlour_store_errors_total{kind="refused"}[5m])) > 0
        labels: { severity: critical }
        annotations:
          summary: The store is full or read-only. Views are served, but moves are refused.
      - alert: ParlourRedisFilling
        expr: max by (job) (parlour_redis_fullness) > 0.8
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Redis uses {{ $value | humanizePercentage }} of its maxmemory. Raise it.
      - alert: ParlourRedisEvicts
        expr: max by (job) (parlour_redis_evicts) == 1
        labels: { severity: critical }
        annotations:
          summary: Redis will delete running games when it is full. Set maxmemory-policy noeviction.
      - alert: ParlourRedisDoesNotSync
        expr: min by (job) (parlour_redis_syncs{appendfsync!="unknown"}) == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A crash of Redis would lose moves. Set appendonly yes and appendfsync always.

  - name: parlour-bots-and-webhooks
    rules:
      - alert: ParlourBotsFail
        expr: sum by (job, game) (rate(parlour_bot_failures_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Bots keep failing in {{ $labels.game }}, and their tables wait. The log says why.
      - alert: ParlourBotsLackModel
        expr: sum by (job) (parlour_bot_model{state="missing"}) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Bots play without their model, and so understand less. The log says why.
      - alert: ParlourWebhooksFail
        expr: >-
          sum by (job) (rate(parlour_webhooks_total{outcome="failed"}[15m]))
          / sum by (job) (rate(parlour_webhooks_total[15m])) > 0.5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of posts to the webhook URL fail."
      - alert: ParlourWebhookBacklog
        expr: sum by (job) (parlour_webhook_backlog) > 1000
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanize }} history entries wait to be posted to the webhook URL."

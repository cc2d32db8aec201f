# Each API reports the whole fleet, hence `max` and not `sum` over instances.
groups:
  - name: convergence
    rules:
      - alert: ConvergenceDown
        expr: absent(up{job="convergence"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No API answers, or none reaches the database.

      - alert: ConvergenceNoWorkers
        expr: max(convergence_workers_alive) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No worker holds a lease, so stacks are accepted but not worked on.

      - alert: ConvergenceSmallStacksWait
        expr: max(convergence_queue_age_seconds{queue="interactive"}) > 30
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Workers are full, or none reaches the cloud or host that a task is pinned to.

      - alert: ConvergenceBacklog
        expr: max(convergence_queue_age_seconds{queue="bulk"}) > 600
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Tasks of large stacks have waited for over ten minutes. Add workers.

      - alert: ConvergenceSlowCommits
        expr: >-
          sum(rate(convergence_commit_seconds_sum[5m]))
          / sum(rate(convergence_commit_seconds_count[5m])) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Commits take over half a second. Look at the database's disk and locks.

      - alert: ConvergenceTasksFailing
        expr: >-
          sum(rate(convergence_tasks_total{outcome="failed"}[15m]))
          / sum(rate(convergence_tasks_total[15m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over a fifth of tasks fail. The stacks' events say why.

# promtool test rules tests/deploy/alerts.test.yml
rule_files: [../../deploy/prometheus/alerts.yml]
tests:
  - name: a healthy fleet raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="convergence", instance="a"}', values: 1x40}
      - {series: 'up{job="convergence", instance="b"}', values: 0x40}
      - {series: convergence_workers_alive, values: 2x40}
      - {series: 'convergence_queue_age_seconds{queue="interactive"}', values: 1x40}
      - {series: 'convergence_queue_age_seconds{queue="bulk"}', values: 60x40}
      - {series: convergence_commit_seconds_sum, values: 0+1x40}
      - {series: convergence_commit_seconds_count, values: 0+100x40}
      - {series: 'convergence_tasks_total{outcome="done"}', values: 0+100x40}
      - {series: 'convergence_tasks_total{outcome="failed"}', values: 0+1x40}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 30m, exp_samples: []}

  - name: a sick fleet raises every alert
    interval: 1m
    input_series:
      - {series: 'up{job="convergence"}', values: 0x40}
      - {series: convergence_workers_alive, values: 0x40}
      - {series: 'convergence_queue_age_seconds{queue="interactive"}', values: 60x40}
      - {series: 'convergence_queue_age_seconds{queue="bulk"}', values: 900x40}
      - {series: convergence_commit_seconds_sum, values: 0+60x40}
      - {series: convergence_commit_seconds_count, values: 0+60x40}
      - {series: 'convergence_tasks_total{outcome="done"}', values: 0+100x40}
      - {series: 'convergence_tasks_total{outcome="failed"}', values: 0+100x40}
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: "{}", value: 6}]

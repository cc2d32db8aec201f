resources:
  composite:
    type: OS::Aodh::CompositeAlarm
    properties:
      composite_rule:
        operator: !steps [or, and]
        rules:
          - &rule
            type: gnocchi_aggregation_by_metrics_threshold
            metrics: [cpu]
            aggregation_method: max
            threshold: 1
          - {<<: *rule, threshold: 2}

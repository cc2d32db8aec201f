resources:
  event:
    type: OS::Aodh::EventAlarm
    properties:
      event_type: !steps [compute.*, volume.*]
      query: [{field: traits.state, op: eq, value: error}]
  of_resource:
    type: OS::Aodh::GnocchiResourcesAlarm
    properties:
      metric: cpu
      resource_id: one
      resource_type: generic
      aggregation_method: mean
      comparison_operator: lt
      threshold: !steps [1, 2.5]
  of_metrics:
    type: OS::Aodh::GnocchiAggregationByMetricsAlarm
    properties:
      metrics: [cpu]
      aggregation_method: max
      comparison_operator: gt
      threshold: !steps [1, 2]
  of_resources:
    type: OS::Aodh::GnocchiAggregationByResourcesAlarm
    properties:
      metric: cpu
      query: '{"=": {"project_id": "none"}}'
      resource_type: generic
      aggregation_method: mean
      comparison_operator: lt
      threshold: 1
      severity: !steps [low, critical]
  prometheus:
    type: OS::Aodh::PrometheusAlarm
    properties: {query: up, comparison_operator: eq, threshold: 1, enabled: !steps [true, false]}

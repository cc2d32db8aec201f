from convergence.providers.testing import Example

ABOVE = {"threshold": 1, "comparison_operator": "gt"}
MEAN = ABOVE | {"aggregation_method": "mean", "granularity": 300}
CPU = MEAN | {"metric": "cpu", "resource_type": "generic"}
ID = "5b8f0c6e-0000-4000-8000-000000000000"
HIGHER = {"threshold": 2}
RULE = MEAN | {"type": "gnocchi_aggregation_by_metrics_threshold", "metrics": [ID]}

EXAMPLES = [
    Example("OS::Aodh::EventAlarm", {}, {"severity": "critical"}),
    Example("OS::Aodh::PrometheusAlarm", ABOVE | {"query": "up"}, HIGHER),
    Example("OS::Aodh::GnocchiResourcesAlarm", CPU | {"resource_id": ID}, HIGHER),
    Example("OS::Aodh::GnocchiAggregationByMetricsAlarm", MEAN | {"metrics": [ID]}, HIGHER),
    Example(
        "OS::Aodh::GnocchiAggregationByResourcesAlarm",
        CPU | {"query": f'{{"=": {{"id": "{ID}"}}}}'},
        HIGHER,
    ),
    Example(
        "OS::Aodh::CompositeAlarm",
        {"composite_rule": {"operator": "or", "rules": [RULE, RULE | HIGHER]}},
        {"severity": "critical"},
    ),
    Example(
        "OS::Aodh::LBMemberHealthAlarm",
        {"pool": ID, "stack": ID, "autoscaling_group_id": ID},
        {"severity": "critical"},
    ),
]

unordered: [required_by, tags, security_group_rules, security_groups, links]
chance:
  - attributes/evaluate_timestamp
  - deletion_time
documented:
  extra:
    - {path: "attributes/[^/]+", heat: '^("<absent>"|null)$'}
    - {path: "(rollback|delete)/(.*/)?stack/(disable_rollback|tags/0|timeout_mins)"}

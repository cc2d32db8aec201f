unordered: [required_by, tags, security_group_rules, security_groups, links]
chance: []
documented: {}

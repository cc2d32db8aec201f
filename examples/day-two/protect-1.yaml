resource_registry:
  resources:
    db: {restricted_actions: delete}

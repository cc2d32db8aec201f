resource_registry:
  resources:
    data:
      db: {restricted_actions: delete}

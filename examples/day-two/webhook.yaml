event_sinks:
  - {type: webhook, target: "http://127.0.0.1:9000/hooks"}

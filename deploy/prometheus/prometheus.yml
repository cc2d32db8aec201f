rule_files: [alerts.yml]

scrape_configs:
  # Every API serves the figures of the whole fleet, so workers are not scraped.
  - job_name: convergence
    scrape_interval: 15s
    authorization:
      credentials_file: convergence.token # An admin's token.
    static_configs:
      - targets: ["127.0.0.1:8004"]

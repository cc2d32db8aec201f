# A fleet on one host. docs/operations.md says how to start it and how to get a token.
name: convergence

x-convergence: &convergence
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  # A worker takes up to 20 s to finish the calls that it has begun.
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # Any other setting, such as OS_CLOUD. Those below win over it.
  env_file: [{path: .env, required: false}]
  # A folder with clouds.yaml, or else an empty volume.
  volumes: ["${CLOUDS_DIR:-no-clouds}:/etc/openstack:ro"]
  environment:
    CONVERGENCE_DATABASE: postgresql://convergence@postgres/convergence
    PGPASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32, and put it in .env}
    CONVERGENCE_BROKER: redis://redis:6379/0
    CONVERGENCE_SECRET_KEY: ${CONVERGENCE_SECRET_KEY:?make one with openssl rand -hex 32, and put it in .env}
    CONVERGENCE_AUTH: ${CONVERGENCE_AUTH:-token}
    CONVERGENCE_PUBLIC_URL: ${CONVERGENCE_PUBLIC_URL:-}
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  api:
    <<: *convergence
    command: [serve, --host, 0.0.0.0, --port, "8004"]
    ports: ["${LISTEN:-127.0.0.1:8004}:8004"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.urlopen("http://127.0.0.1:8004/healthz")
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *convergence
    command: [worker, --heartbeat, /tmp/heartbeat]
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, sh, -c, find /tmp/heartbeat -mmin -1 | grep -q .]
      interval: 10s
      timeout: 5s
      start_period: 30s

  postgres:
    image: postgres:15
    restart: unless-stopped
    # Each process of ours may open 19 connections.
    command: [postgres, -c, max_connections=300]
    shm_size: 256mb
    environment:
      POSTGRES_USER: convergence
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32, and put it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, convergence]
      interval: 5s
      timeout: 5s
      start_period: 30s

  redis:
    image: redis:7
    restart: unless-stopped
    # It carries only hints, so it needs no disk.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 5s

volumes:
  database:
  no-clouds:

# A family's own server. docs/hosting.md has the three steps.
name: kalooki

services:
  kalooki:
    image: ${KALOOKI_IMAGE:-kalooki}
    build: .
    restart: unless-stopped
    # It reaps the processes that a killed worker leaves.
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    tmpfs: [/tmp]
    volumes: ["games:/data"]
    environment:
      KALOOKI_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=cards.example.org in the file .env}
      KALOOKI_PRIVATE: ${KALOOKI_PRIVATE:-true}
      KALOOKI_DATABASE: ${KALOOKI_DATABASE:-/data/kalooki.sqlite}
      # Its port is not published, so only the containers here reach it.
      KALOOKI_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    logging: &logging
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./docs/hosting/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *logging

  postgres:
    profiles: [postgres]
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: kalooki
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kalooki]
      interval: 5s
      retries: 20
    logging: *logging

volumes:
  games:
  certificates:
  postgres:

# flashdraw on one Docker host: nginx, two draw nodes, the other services, and the three stores.
# Only nginx's port is open. Make the secrets once, keep the file, and start:
#
#   for name in FLASHDRAW_SECRET FLASHDRAW_ADMIN_KEY MYSQL_PASSWORD REDIS_PASSWORD; do
#     echo "$name=$(openssl rand -hex 32)"
#   done > .env
#   docker compose up --build --detach
#
# `docker compose up --detach --scale node=4` adds draw nodes, and nginx finds them by itself.

name: flashdraw

x-settings: &settings
  FLASHDRAW_SECRET: ${FLASHDRAW_SECRET:?needs at least 32 characters; see the top of docker-compose.yml}
  FLASHDRAW_ADMIN_KEY: ${FLASHDRAW_ADMIN_KEY:-}
  FLASHDRAW_REDIS: redis://:${REDIS_PASSWORD:?see the top of docker-compose.yml}@redis:6379
  FLASHDRAW_KAFKA: kafka:9092
  FLASHDRAW_PUBLIC_URL: ${FLASHDRAW_PUBLIC_URL:-http://localhost:${FLASHDRAW_PORT:-8080}}
  FLASHDRAW_SMTP: ${FLASHDRAW_SMTP:-}
  # Only nginx can reach a node's HTTP port, and it overwrites X-Forwarded-For.
  FLASHDRAW_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

x-mysql-setting: &mysql-setting
  FLASHDRAW_MYSQL: flashdraw:${MYSQL_PASSWORD:?see the top of docker-compose.yml}@tcp(mysql:3306)/flashdraw

x-flashdraw: &flashdraw
  build:
    context: .
    dockerfile: deploy/Dockerfile
  networks: [services, stores]
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Time to report unready and drain.
  stop_grace_period: 30s
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-store: &store
  networks: [stores]
  restart: unless-stopped
  stop_grace_period: 1m

x-probe: &probe
  interval: 10s
  timeout: 10s
  start_period: 2m

services:
  nginx:
    image: nginx:1.30-alpine
    command: [nginx, -p, /var/cache/nginx, -c, /etc/flashdraw/nginx.conf, -g, "daemon off;"]
    volumes: ["./deploy/nginx:/etc/flashdraw:ro", "./web/dist:/srv/flashdraw:ro"]
    ports: ["${FLASHDRAW_PORT:-8080}:8080"]
    networks: [services]
    restart: unless-stopped
    depends_on:
      node: {condition: service_healthy}

  node:
    <<: *flashdraw
    command: [serve, gateway, draw]
    environment:
      <<: *settings
      FLASHDRAW_UPSTREAM: dns:///backoffice:9090
    deploy: {replicas: 2}

  backoffice:
    <<: *flashdraw
    command: [serve, preheat, record, campaign, account, wallet, raffle, delivery, notify]
    environment:
      <<: [*settings, *mysql-setting]
      FLASHDRAW_UPSTREAM: dns:///node:9090

  migrate:
    <<: *flashdraw
    command: [migrate]
    environment:
      <<: [*settings, *mysql-setting]
    restart: "no"
    healthcheck: {disable: true}
    depends_on:
      mysql: {condition: service_healthy}
      kafka: {condition: service_healthy}

  redis:
    <<: *store
    image: redis:8.8-alpine
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      <<: *probe
      test: redis-cli ping | grep -q PONG

  mysql:
    <<: *store
    image: mysql:9.6
    command: [--innodb-buffer-pool-size=512M, --innodb-redo-log-capacity=1G]
    environment:
      MYSQL_DATABASE: flashdraw
      MYSQL_USER: flashdraw
      MYSQL_PASSWORD: ${MYSQL_PASSWORD}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    volumes: ["mysql:/var/lib/mysql"]
    healthcheck:
      <<: *probe
      # Over TCP, which stays closed while the image sets up a new data folder.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]

  # One broker keeps one copy of each win. To survive the loss of its disk, use a cluster of three.
  kafka:
    <<: *store
    image: apache/kafka:4.1.1
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      <<: *probe
      test: [CMD, nc, -z, kafka, "9092"]

networks:
  services:
  # No route to or from the outside, nor from nginx.
  stores: {internal: true}

volumes:
  redis:
  mysql:
  kafka:

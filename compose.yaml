services:
  bot:
    build: .
    # Without this, `up` would keep the image of an earlier release.
    pull_policy: build
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      ZOMBIES_DB: ${ZOMBIES_DOCKER_DB:-${ZOMBIES_DB:-/data/zombies.db}}
      PGPASSWORD: ${PGPASSWORD:-${POSTGRES_PASSWORD:-}}
    volumes:
      - games:/data
    restart: unless-stopped
    stop_grace_period: 15s

  postgres:
    profiles: [postgres]
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: zombies
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=zombies]
      interval: 5s
    restart: unless-stopped

volumes:
  games:
  postgres:

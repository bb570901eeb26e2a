services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    volumes:
      - games:/data
    restart: unless-stopped
    stop_grace_period: 15s

volumes:
  games:

# The bot with PostgreSQL. It reads TELEGRAM_BOT_TOKEN and POSTGRES_PASSWORD from .env.
services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      DATABASE_URL: postgresql://mazebot@database/mazebot
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      PORT: 8080
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazebot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username mazebot
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:

services:
  parlour:
    build: .
    environment:
      PARLOUR_REDIS: redis://redis:6379
    ports:
      - "8000:8000"
    volumes:
      # Only for the bots' model: games are in Redis.
      - parlour-data:/data
    depends_on:
      redis:
        condition: service_healthy
    # As PID 1, the server would ignore a SIGTERM that came while it was starting.
    init: true
    # The server exits within 10 seconds of SIGTERM.
    stop_grace_period: 15s
    # Each stream holds a socket, and some engines allow only 1,024.
    ulimits:
      nofile: 65536
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # Every write reaches the disk before it is acknowledged, and no game is ever evicted.
    # Keep maxmemory at half of what the machine can spare: rewriting the log can double it.
    command: >-
      redis-server --appendonly yes --appendfsync always
      --maxmemory 1gb --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  parlour-data:
  redis-data:

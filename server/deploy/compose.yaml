# In this folder:  DOMAIN=games.example.org docker compose up -d
name: arcade

services:
  arcade:
    build:
      context: ../..
      dockerfile: server/deploy/Dockerfile
    restart: unless-stopped
    environment:
      PROXIES: '1'
      ORIGINS: ${ORIGINS:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN to the name of this machine, such as games.example.org}
      ARCADE: arcade:2567
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:

# Mini Dice behind Caddy, with HTTPS. Put DOMAIN=dice.example.org in a file named .env, and run:
# docker compose -f compose.caddy.yaml up -d
services:
  mini-dice:
    build: .
    container_name: mini-dice
    restart: unless-stopped
    # As process 1, Node would ignore SIGTERM until the server is ready.
    init: true
    # Running requests get up to 15 seconds, and Docker would kill the server after 10.
    stop_grace_period: 20s
    # No port is published, since whoever gets round Caddy could claim any address.
    environment:
      PUBLIC_URL: &address https://${DOMAIN:?put a line such as DOMAIN=dice.example.org in a file named .env}
      TRUSTED_PROXIES: "1"
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, *address, --to, "mini-dice:3000"]
    depends_on:
      - mini-dice
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data

volumes:
  data:
    # Compose would name it after this folder, and start afresh when the folder is renamed.
    name: mini-dice-data
  certificates:

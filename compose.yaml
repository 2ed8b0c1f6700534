# Mini Dice on port 3000 of this machine: docker compose up -d
services:
  mini-dice:
    build: .
    container_name: mini-dice
    restart: unless-stopped
    # As process 1, Node would ignore SIGTERM until the server is ready.
    init: true
    # Running requests get up to 15 seconds, and Docker would kill the server after 10.
    stop_grace_period: 20s
    ports:
      - "3000:3000"
    volumes:
      - data:/data

volumes:
  data:
    # Compose would name it after this folder, and start afresh when the folder is renamed.
    name: mini-dice-data

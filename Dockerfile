# Any Debian with Node in /usr/local will do. docs/container.md is the manual.
ARG BASE=node:26-trixie-slim

FROM ${BASE} AS build
# For the SQLite driver, when npm cannot fetch a prebuilt one. It is compiled against the base's own headers.
RUN apt-get update \
  && apt-get install -y --no-install-recommends g++ make python3 \
  && rm -rf /var/lib/apt/lists/*
ENV npm_package_config_node_gyp_nodedir=/usr/local
WORKDIR /source
COPY package.json package-lock.json ./
# Scripts are off because our own `prepare` needs the sources, which would cost this layer its cache.
RUN npm ci --ignore-scripts --no-audit --no-fund && npm rebuild better-sqlite3
COPY . .
RUN npm run build

FROM build AS trim
# The package's list of files says what a server needs.
RUN npm pack --silent && mkdir /app && tar -xzf mini-dice-*.tgz -C /app --strip-components=1
# `--omit=dev` would keep those dev dependencies that are also optional peers, such as Playwright.
RUN npm pkg delete devDependencies \
  && npm prune --legacy-peer-deps --ignore-scripts --no-audit --no-fund \
  && mv node_modules /app/
WORKDIR /app/node_modules
# A production server loads none of this. The command's bundle has its own copy of Drizzle and OpenSkill.
RUN rm -rf @next/swc-* @next/safe-image-optimization-* next/dist/docs next/dist/esm \
    next/dist/compiled/*-experimental next/dist/compiled/next-server/*.dev.js \
    drizzle-orm openskill @stdlib better-sqlite3/deps better-sqlite3/src \
  && find better-sqlite3/build -type f ! -name better_sqlite3.node -delete \
  && find . -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \) -delete

FROM ${BASE}
COPY --from=trim /app /app
# The command enters the volume, so that `backup` writes there. With WORKDIR, another user's volume could
# stop the container before Mini Dice has said what to do about it.
RUN printf '%s\n' '#!/bin/sh' 'cd /data 2>/dev/null' 'exec node /app/dist/mini-dice.js "$@"' \
    >/usr/local/bin/mini-dice \
  && chmod 755 /usr/local/bin/mini-dice \
  && install -d -o 1000 -g 1000 -m 700 /data
# `container` tells Mini Dice that its addresses and paths are not the host's. Podman sets it too, Docker does not.
ENV container=oci HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER 1000:1000
VOLUME /data
EXPOSE 3000
# The start period is for the migration of a large database.
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["mini-dice"]
CMD ["serve"]

# Stay clear of Node 24.19 to 24.23: SQLite aborts the process when it is compiled there.
# The full image has the compiler that SQLite needs where no prebuilt binary is to be had.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
COPY --from=build /app/migrations migrations
COPY --from=build /app/presets presets
COPY --from=build /app/examples examples
RUN mkdir /data && chown node:node /data && ln -s /app/dist/cli/main.js /usr/local/bin/zombies
USER 1000
ENV NODE_ENV=production ZOMBIES_DB=/data/zombies.db ZOMBIES_METRICS_PORT=9464
VOLUME /data
WORKDIR /data
# The probe is given the flags that follow `bot` in the container's command, so it asks the same shards.
HEALTHCHECK --start-period=60s CMD tr '\0' '\n' < /proc/1/cmdline | sed '1,/^bot$/d' | xargs zombies health
ENTRYPOINT ["zombies"]
CMD ["bot"]

# In the root of a checkout:  docker build -f server/deploy/Dockerfile -t arcade .
FROM node:22-slim AS build
WORKDIR /src
COPY . .
RUN npm ci --include=dev --ignore-scripts && npm ci --include=dev --ignore-scripts --prefix server
RUN node scripts/build.mjs --no-types && npm prune --omit=dev --prefix server

FROM node:22-slim
WORKDIR /app
COPY --from=build /src/server/package.json package.json
COPY --from=build /src/server/node_modules node_modules
COPY --from=build /src/server/site site
COPY --from=build /src/server/dist dist
RUN mkdir /data && chown node /data && ln -s /app/dist/cli.js /usr/local/bin/arcade-server
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=2567
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
  CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["arcade-server", "--data", "/data"]

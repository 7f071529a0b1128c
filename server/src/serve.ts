import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { ArcadeServer } from '../index.js';
import { loadConfig } from './config.js';
import type { Flags } from './flags.js';
import { createLog } from './log.js';
import { openArcade } from './server.js';

const TIMEOUTS = { headersTimeout: 10_000, connectionsCheckingInterval: 2000 };
/** Longer than a proxy keeps a connection, or it would send a request down one that is closing. */
const KEEP_ALIVE_MS = 125_000;
const WATCH_PARENT_MS = 250;

async function listen(port: number, host: string, listener: RequestListener) {
  const server = createServer({ ...TIMEOUTS, keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  await once(server.listen(port, host), 'listening');
  return server;
}

const addressOf = (server: Server) => server.address() as AddressInfo;

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const isLoopback = ({ address }: AddressInfo) => address === '::1' || address.startsWith('127.');

const isEverywhere = ({ address }: AddressInfo) => address === '0.0.0.0' || address === '::';

/** Where other devices reach a server that listens on every interface. Home networks come first. */
function networkOrigins(bound: AddressInfo) {
  const isHome = (address: string) => +address.startsWith('192.168.');
  return (isEverywhere(bound) ? Object.values(networkInterfaces()).flat() : [])
    .flatMap((one) => (one?.family === 'IPv4' && !one.internal ? one.address : []))
    .sort((a, b) => isHome(b) - isHome(a))
    .map((address) => urlOf(address, bound.port));
}

function describeAddresses(bound: AddressInfo, host: string) {
  return [
    `arcade-server is listening on ${urlOf(isEverywhere(bound) ? '127.0.0.1' : host, bound.port)}`,
    ...networkOrigins(bound).map((origin) => `On your network: ${origin}`),
    ...(isLoopback(bound) ? ['With --host 0.0.0.0, other devices can join.'] : []),
  ].join('\n');
}

const answerMetrics =
  (arcade: ArcadeServer): RequestListener =>
  ({ url }, response) => {
    if (url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    response.setHeader('content-type', 'text/plain; version=0.0.4; charset=utf-8');
    void arcade.metrics().then((text) => response.end(text));
  };

/** npm starts a command through a shell, which passes no signal on and leaves an orphan. */
function whenNpmEnds(stop: () => void) {
  if (!/^['"]?arcade-server\b/.test(process.env.npm_lifecycle_script ?? '')) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), WATCH_PARENT_MS).unref();
}

/** Runs the server as a process of its own, until a signal ends it. */
export async function serve(flags: Flags) {
  const log = createLog(process.env.LOG_LEVEL);
  const config = await loadConfig(flags.config, flags.settings);
  // The port comes first, so that a second start by mistake leaves the data alone.
  const http = await listen(flags.port, flags.host, (_request, response) =>
    response.writeHead(503, { 'retry-after': '1' }).end(),
  );
  const bound = addressOf(http);
  const url = urlOf(flags.host, bound.port);
  // Only where browsers are on this machine is its own address certain to reach it.
  const isLocalCluster = flags.redisUrl && isLoopback(bound) && !config.proxies;
  const publicAddress = flags.publicAddress ?? (isLocalCluster ? url : undefined);

  const [networkOrigin] = networkOrigins(bound);

  const arcade = await openArcade(config, log, { ...flags, publicAddress, networkOrigin });
  arcade.attach(http);
  let metricsPort;
  if (flags.metricsPort !== undefined) {
    const metrics = listen(flags.metricsPort, flags.metricsHost, answerMetrics(arcade));
    await metrics.catch(() => arcade.close());
    metricsPort = addressOf(await metrics).port;
  }

  // Colyseus does not await all that it asks of Redis, and an outage must not end the process.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  function stop(cause: string) {
    if (!http.listening) return;
    log.info({ cause }, 'shutting down');
    http.close();
    void arcade.close().finally(() => process.exit());
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  whenNpmEnds(() => stop('npm has ended'));

  log.info({ url, publicAddress, metricsPort }, 'listening');
  const metricsLine = metricsPort
    ? `\nMetrics: ${urlOf(flags.metricsHost, metricsPort)}/metrics`
    : '';
  console.log(describeAddresses(bound, flags.host) + metricsLine);
}

import { parseArgs } from 'node:util';

export const USAGE = `Usage: arcade-server [options]
       arcade-server backup FILE [--data DIR]

  --port N          2567 by default; 0 takes any free port                PORT
  --host H          127.0.0.1 by default; 0.0.0.0 is every interface      HOST
  --data DIR        the folder for SQLite; ./arcade-data by default
  --public DIR      your own site, in place of the ready arcade
  --origins A,B     other sites whose pages may use the server            ORIGINS
  --proxies N       the number of proxies in front of the server          PROXIES
  --metrics-port N  serves /metrics there
  --metrics-host H  127.0.0.1 by default
  --config FILE     a module with further games, leaderboards and limits

Also from the environment: DATABASE_URL, REDIS_URL, PUBLIC_ADDRESS, LOG_LEVEL`;

const text = { type: 'string' } as const;

/** Reads the command line and the environment. A flag comes before its variable. */
export function readFlags() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: text,
      host: text,
      data: text,
      public: text,
      origins: text,
      proxies: text,
      'metrics-port': text,
      'metrics-host': text,
      config: text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  type Flag = Exclude<keyof typeof values, 'help'>;

  const fromEnvironment = (name: string) => process.env[name]?.trim() || undefined;

  function read(flag: Flag, variable?: string) {
    const value = values[flag]?.trim();
    // Node would take an empty host for every interface.
    if (value === '') throw new Error(`--${flag} takes a value.`);
    return value ?? (variable && fromEnvironment(variable));
  }

  function readNumber(flag: Flag, most: number, variable?: string) {
    const value = read(flag, variable);
    if (value === undefined) return value;
    if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
    const name = flag in values ? `--${flag}` : variable;
    throw new Error(`${name} takes a number from 0 to ${most}, not "${value}".`);
  }

  const origins = read('origins', 'ORIGINS')?.match(/[^\s,]+/g);
  const proxies = readNumber('proxies', 99, 'PROXIES');
  return {
    help: values.help,
    command: positionals,
    port: readNumber('port', 65535, 'PORT') ?? 2567,
    host: read('host', 'HOST') ?? '127.0.0.1',
    metricsPort: readNumber('metrics-port', 65535),
    metricsHost: read('metrics-host') ?? '127.0.0.1',
    config: read('config'),
    /** These take the place of the config's. */
    settings: { ...(origins && { origins }), ...(proxies !== undefined && { proxies }) },
    data: read('data') ?? 'arcade-data',
    public: read('public'),
    databaseUrl: fromEnvironment('DATABASE_URL'),
    redisUrl: fromEnvironment('REDIS_URL'),
    publicAddress: fromEnvironment('PUBLIC_ADDRESS'),
  };
}

export type Flags = ReturnType<typeof readFlags>;

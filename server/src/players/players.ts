import type { IncomingMessage } from 'node:http';
import type { Config } from '../config.js';
import type { Database } from '../database/database.js';
import type { Log } from '../log.js';
import { parsePlayerName } from '../names.js';
import { Refusal } from '../refusal.js';
import { cleanFreePages } from './compaction.js';
import { guestId, hashKey, type Credentials, type Player } from './player.js';
import { Results } from './results.js';
import { isRude } from './rude-names.js';
import { findPlayer, isBanned } from './store.js';
import { badIdentity, tokenReader } from './tokens.js';

const KEY = /^[\w-]{16,128}$/;

interface Needs {
  readonly config: Config;
  readonly log: Log;
  readonly database: Database;
  /** Null outside a cluster. */
  readonly redis: object | null;
}

/** `Authorization: Bearer TOKEN`, or `Authorization: Key KEY`. */
export function credentialsOf({ headers }: IncomingMessage) {
  const after = (scheme: RegExp) => scheme.exec(headers.authorization ?? '')?.[1];
  return { token: after(/^Bearer +(.+)$/i), key: after(/^Key +(.+)$/i) };
}

export const banned = () => new Refusal('banned', 'The owner has banned this player.', 403);

/** Who a client is, whether they may play, and what the host site is told of their games. */
export class Players {
  readonly results: Results;
  readonly #needs: Needs;
  readonly #readToken?: (token: string) => Promise<Player>;

  static async start(needs: Needs) {
    const players = new Players(needs);
    // It needs room for a copy of the file. An erasure tries again.
    await cleanFreePages(needs.database).catch((error: unknown) =>
      needs.log.warn({ reason: String(error) }, 'the data file could not be compacted'),
    );
    await players.results.start(!needs.redis);
    return players;
  }

  private constructor(needs: Needs) {
    const { config, log, database } = needs;
    this.#needs = needs;
    this.#readToken = config.identity && tokenReader(config.identity, log);
    this.results = new Results(database.db, log, config.onResult);
  }

  /** The player, if they may play under that name. Throws a refusal, and stores nothing. */
  async identify(credentials: Credentials): Promise<Player> {
    const { config, database } = this.#needs;
    if (credentials.token == null && config.identity?.required) {
      throw new Refusal('identity-required', 'This server takes only signed players.', 401);
    }
    const player = await this.recognise(credentials);
    if (await isBanned(database.db, player)) throw banned();
    if (!player.signed) await this.#checkName(player.name);
    return player;
  }

  /** The player, whether or not they may play. */
  async recognise({ key, token, name: typed }: Credentials): Promise<Player> {
    if (token != null) {
      if (!this.#readToken) throw badIdentity('the server’s config has no "identity"');
      if (typeof token !== 'string') throw badIdentity('it is not text');
      return this.#readToken(token.trim());
    }
    if (key != null && (typeof key !== 'string' || !KEY.test(key))) {
      throw new Refusal('bad-identity', 'A key has 16 to 128 letters, digits, - and _.', 401);
    }
    const name = parsePlayerName(typed);
    const browser = key == null ? null : hashKey(key);
    return { id: guestId(browser, name), name, picture: null, signed: false, browser };
  }

  /** For someone who returns by a seat's token. */
  async checkBan(id: string) {
    if ((await findPlayer(this.#needs.database.db, id))?.banned_at) throw banned();
  }

  close() {
    return this.results.close();
  }

  async #checkName(name: string) {
    const { checkName = () => !isRude(name) } = this.#needs.config;
    if (await checkName(name)) return;
    throw new Refusal('bad-name', 'That name cannot be used here. Please choose another.');
  }
}

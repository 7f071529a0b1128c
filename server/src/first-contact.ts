import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../kit/rules/intents.js';
import type { Log } from './log.js';

const PATIENCE_MS = 30_000;
const RETRY_MS = 500;

/** What a database that is still starting answers. pg's timeouts and hang-ups have no code. */
const NOT_YET = /ECONNRE|ETIMEDOUT|E(HOST|NET)UNREACH|EAI_AGAIN|57P03|timeout|terminated|^LOADING/;

/**
 * Tries a first connection. It waits a while for a database that starts together with the server,
 * and not at all for one that refuses the login or has a certificate that is not trusted.
 */
export async function firstContact(setting: string, log: Log, connect: () => Promise<unknown>) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await connect();
    } catch (cause) {
      const { code = '' } = cause as { code?: string };
      const reason = messageOf(cause) || code;
      const isEarly = NOT_YET.test(reason) || NOT_YET.test(code);
      if (!isEarly || performance.now() > giveUpAt) {
        const hint = /CERT|VERIFY/.test(code) ? ' Name its authority in NODE_EXTRA_CA_CERTS.' : '';
        throw new Error(`${setting} cannot be used: ${reason.replace(/\.$/, '')}.${hint}`, {
          cause,
        });
      }
      if (attempt === 0) log.error({ reason }, `waiting for ${setting}`);
      await sleep(RETRY_MS);
    }
  }
}

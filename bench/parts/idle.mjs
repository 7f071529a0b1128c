import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, standalone } from '../lib/lab.mjs';

/** Time for the last sound and animation to end. */
const SETTLE_MS = 3000;
const WATCH_MS = 2000;

export async function measure(lab) {
  const games = GAMES.map(({ name, tag }) => `<${name}-model><${tag}></${tag}></${name}-model>`);
  const body = `${games.join('')}<div style="height: 300vh"></div>`;
  const tab = await lab.open({ driver: 'idle', body, height: 2000 });
  await tab.call('watch');
  await tab.page.addScriptTag({ url: standalone('arcade') });

  const counts = [];
  async function count(situation) {
    await sleep(SETTLE_MS);
    const before = await tab.call('activity');
    // Every situation but the first follows play, which shows that the counting works.
    if (counts.length && !before) throw new Error(`Nothing ran before "${situation}".`);
    await sleep(WATCH_MS);
    counts.push({ situation, count: await tab.call('activity') });
  }
  const deal = (players) => tab.call('intend', 'uno', { type: 'new-match', options: { players } });

  await count('not started');

  // Real keys, since only a person's gesture turns the sound on.
  for (const tag of ['simon-board', 'debris-field']) {
    await tab.page.evaluate((tag) => document.querySelector(tag).focus(), tag);
    await tab.page.keyboard.press('Enter');
  }
  await deal([{ name: 'Ann' }, { name: 'Bo' }]);
  await sleep(1000);
  await tab.call('intend', 'debris', { type: 'pause' });
  await count('paused or waiting');

  await tab.call('intend', 'debris', { type: 'resume' });
  await deal(['Cy', 'Di'].map((name) => ({ name, bot: 'hard' })));
  await sleep(500);
  await tab.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await count('out of sight');
  await tab.close();

  return [
    {
      what: 'Timers, frames, animations and audio while idle',
      ours: counts.map(({ situation, count }) => `${situation}: ${count}`).join('; '),
      target: '0',
      met: counts.every(({ count }) => !count),
    },
  ];
}

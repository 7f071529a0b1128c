import { standalone } from '../lib/lab.mjs';
import { figure } from '../lib/samples.mjs';

const MINUTES = 10;
/** A leak of one small object a frame would be several times this. */
const MOST_GROWTH_KB = 200;

export async function measure(lab) {
  const tab = await lab.open({ driver: 'piloted', scripts: [standalone('debris')] });
  await tab.call('mount', 1, { byHand: true });
  await tab.page.keyboard.press('Enter');
  const heaps = [];
  for (let minute = 0; minute <= MINUTES; minute++) {
    await tab.call('playByHand', 60);
    heaps.push(await tab.heapKb());
  }
  await tab.close();
  const growth = heaps.at(-1) - heaps[0];
  return [
    {
      what: 'Heap over ten minutes of Debris',
      ours: `${figure(heaps[0])} kB, then ${figure(heaps.at(-1))} kB`,
      target: `grows under ${MOST_GROWTH_KB} kB`,
      met: growth < MOST_GROWTH_KB,
    },
  ];
}

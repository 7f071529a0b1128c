import { standalone } from '../lib/lab.mjs';
import { figure } from '../lib/samples.mjs';

const MINUTES = 10;
/** A leak of one small object a frame would be several times this. */
const MOST_GROWTH_KB = 200;

async function measureVariant(lab, name, variant) {
  const tab = await lab.open({ driver: 'piloted', scripts: [standalone('debris')] });
  await tab.call('mount', 1, { byHand: true, ...variant });
  await tab.page.keyboard.press('Enter');
  async function heapAfter(minutes) {
    await tab.call('playByHand', minutes * 60);
    return tab.heapKb();
  }
  // The first game meets each kind of rock and compiles the code, so only the second can be flat.
  const early = await heapAfter(1);
  const warm = await heapAfter(MINUTES - 1);
  const late = await heapAfter(MINUTES);
  await tab.close();
  return [
    {
      what: `Heap after 1, 10 and 20 minutes of Debris${name}`,
      ours: `${[early, warm, late].map(figure).join('; ')} kB`,
      target: `under ${MOST_GROWTH_KB} kB more in the last ten`,
      met: late - warm < MOST_GROWTH_KB,
    },
  ];
}

export const measure = async (lab) => [
  ...(await measureVariant(lab, '', {})),
  ...(await measureVariant(lab, ', with `fit` and pictures', { fit: true, pictures: true })),
];

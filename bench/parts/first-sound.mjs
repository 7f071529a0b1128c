import { openLab, standalone } from '../lib/lab.mjs';
import { interleave, summary } from '../lib/samples.mjs';

/** Each sample needs a browser of its own, which has never opened its audio device. */
async function timeFirstKey(mount) {
  const lab = await openLab();
  try {
    const tab = await lab.open({ driver: 'first-sound', scripts: [standalone('simon')] });
    await tab.call(mount);
    await tab.page.keyboard.press('Enter');
    return await tab.call('releaseMs');
  } finally {
    await lab.close();
  }
}

export async function measure() {
  const { ours, bare } = await interleave(
    { ours: () => timeFirstKey('mountGame'), bare: () => timeFirstKey('mountBareButton') },
    { rounds: 7 },
  );
  return [
    {
      what: 'Releasing the first key, in a browser that has played no sound',
      ours: `${summary(ours, 'ms')}; at most ${Math.ceil(Math.max(...ours))} ms`,
      against: `A bare \`new AudioContext()\`: ${summary(bare, 'ms')}`,
      target: 'no task over 50 ms',
      met: Math.max(...ours) <= 50,
    },
  ];
}

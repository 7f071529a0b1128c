import { standalone } from '../lib/lab.mjs';
import { figure, median, sum } from '../lib/samples.mjs';

const DEALS = 12;
const FRAME_MS = 1000 / 60;

/** Every deal counts, the first too, and so does the frame that draws the new table. */
export async function measure(lab) {
  const tab = await lab.open({ driver: 'deal', scripts: [standalone('uno')] });
  await tab.call('mount');
  await tab.slowDown(4);
  const frames = [];
  for (let seed = 1; seed <= DEALS; seed++) frames.push(...(await tab.call('deal', seed)));
  await tab.close();

  // A frame that the browser skipped counts as late.
  const due = sum(frames.map(({ sinceLastMs }) => Math.round(sinceLastMs / FRAME_MS) || 1));
  const work = frames.map(({ workMs }) => workMs);
  const share = work.filter((ms) => ms <= FRAME_MS).length / due;
  return [
    {
      what: 'Frames within 16.7 ms, a ten-player Uno deal, CPU slowed 4×',
      ours: `${(Math.floor(share * 1000) / 10).toFixed(1)}%; median ${figure(median(work))} ms`,
      target: '95%',
      met: share >= 0.95,
    },
  ];
}

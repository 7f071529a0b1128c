import { createDebris, createDebrisPilot } from '../../dist/models/index.js';
import { standalone } from '../lib/lab.mjs';
import { figure, median, quantile, sum } from '../lib/samples.mjs';

const SEEDS = 10;
const SECONDS = 10;
/** Nobody comes to a late level without the earlier ones having painted nearly all the rocks. */
const WARM_UPS = 3;
const REPLAYS = 3;
const MAX_RATIO = 1.8;
const FRAME_MS = 1000 / 60;

/** The stretch of the pilot's games with the most rocks, shots and recent events on the field. */
function findBusiestStretch(options) {
  let busiest = { bustle: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const model = createDebris({ seed, ...options });
    const pilot = createDebrisPilot({ seed });
    model.send({ type: 'start' });
    let view = model.view();
    while (view.phase === 'playing') {
      const stretch = { seed, level: view.level, save: model.save(), bustle: 0 };
      for (let tick = 0; tick < SECONDS * 60 && view.phase === 'playing'; tick++) {
        model.send(pilot(view));
        model.advance(model.wakeInMs());
        view = model.view();
        stretch.bustle += view.rocks.length + view.shots.length + view.events.length;
      }
      if (stretch.bustle > busiest.bustle) busiest = stretch;
    }
  }
  return busiest;
}

/** A frame that the browser skipped counts as late. */
function judge(frames) {
  const due = sum(frames.map(({ sinceLastMs }) => Math.round(sinceLastMs / FRAME_MS) || 1));
  const work = frames.map(({ workMs }) => workMs);
  const share = work.filter((ms) => ms <= FRAME_MS).length / due;
  const times = `median ${figure(median(work))} ms, 99th percentile ${figure(quantile(work, 0.99))} ms`;
  const text = `${(Math.floor(share * 1000) / 10).toFixed(1)}%; ${times}`;
  return { text, share, medianMs: median(work) };
}

const VARIANTS = [
  { name: '' },
  { name: ', `fit` at 1280 × 720', fit: true },
  { name: ', with pictures', pictures: true },
];

async function measureVariant(lab, { name, ...variant }) {
  const { seed, level, save } = findBusiestStretch(variant.fit && { aspect: 1280 / 720 });
  const tab = await lab.open({ driver: 'piloted', scripts: [standalone('debris')] });
  await tab.call('mount', seed, variant);
  // A real key, since only a person's gesture turns the sound on.
  await tab.page.keyboard.press('Enter');
  async function play(slowdown) {
    await tab.slowDown(slowdown);
    const replays = await tab.call('playInRealTime', save, SECONDS, WARM_UPS + REPLAYS);
    const { text, ...figures } = judge(replays.slice(WARM_UPS).flat());
    const resolution = Math.round(100 * (await tab.call('resolution')));
    return { ...figures, text: resolution < 100 ? `${text}; at ${resolution}% resolution` : text };
  }
  const lessSlowed = name ? null : await play(2);
  const ours = await play(4);
  const square = judge(await tab.call('moveSquare', REPLAYS * SECONDS));
  await tab.close();

  const ratio = ours.medianMs / square.medianMs;
  const row = {
    what: `Frames within 16.7 ms, busiest level (${level})${name}, CPU slowed 4×`,
    ours: ours.text,
    against: `One moving square: ${square.text}`,
    ratio: `${figure(ratio)}× the square's median`,
    target: `99%; at most ${MAX_RATIO}×`,
    met: ours.share >= 0.99 && ratio <= MAX_RATIO,
  };
  return lessSlowed ? [row, { what: 'The same, CPU slowed 2×', ours: lessSlowed.text }] : [row];
}

export async function measure(lab) {
  const rows = [];
  for (const variant of VARIANTS) rows.push(...(await measureVariant(lab, variant)));
  return rows;
}

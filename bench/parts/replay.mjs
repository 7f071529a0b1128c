import { replayToLink } from '../../dist/components/replay/index.js';
import { createDebris, createDebrisPilot, verify } from '../../dist/models/index.js';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { standalone } from '../lib/lab.mjs';
import { figure, interleave, median, sum, summary } from '../lib/samples.mjs';

const SEED = 1;
const SEEKS = 40;

/** The pilot's whole run over this many levels, and the minutes that it took. */
function record(levels) {
  const model = createDebris({ seed: SEED, levels });
  const pilot = createDebrisPilot({ seed: SEED });
  model.send({ type: 'start' });
  while (!model.result()) {
    const intent = pilot(model.view());
    if (intent) model.send(intent);
    model.advance(model.wakeInMs());
  }
  const replay = model.replay();
  return { replay, minutes: sum(replay.steps.map(([ms]) => ms)) / 60_000 };
}

function timeVerify({ replay }) {
  const start = performance.now();
  if (!verify(replay).ok) throw new Error('A replay did not verify.');
  return performance.now() - start;
}

async function measureVerify(short, long) {
  const times = await interleave(
    { short: () => timeVerify(short), long: () => timeVerify(long) },
    { rounds: 15, warmUp: 3 },
  );
  const speed = (long.minutes * 60_000) / median(times.long);
  const growth = (10 * (median(times.long) / long.minutes)) / (median(times.short) / short.minutes);
  return [
    {
      what: `Verifying ${figure(long.minutes)} minutes of Debris`,
      ours: summary(times.long, 'ms'),
      ratio: `${figure(speed)}× faster than played`,
      target: '1,000×',
      met: speed >= 1000,
    },
    {
      what: 'Cost of verifying ten times the length',
      ours: `${figure(growth)}×`,
      against: `${figure(short.minutes)} minutes: ${summary(times.short, 'ms')}`,
      target: 'at most 12×',
      met: growth <= 12,
    },
  ];
}

async function measureLink({ replay, minutes }) {
  const kb = new URL(await replayToLink(replay, 'https://example.org/')).hash.length / 1000;
  const what = `The link to those ${figure(minutes)} minutes`;
  return { what, ours: `${figure(kb)} kB`, target: '12 kB', met: kb <= 12 };
}

async function measureSeek(lab, title, replay) {
  const scripts = [standalone(replay.game), standalone('replay')];
  const tab = await lab.open({ driver: 'replay', scripts });
  const samples = await tab.call('seek', replay, SEEKS);
  await tab.close();
  const slowest = Math.max(...samples);
  return {
    what: `Seek to paint, ${title}`,
    ours: `${summary(samples, 'ms')}; at most ${figure(slowest)} ms`,
    target: 'under 100 ms',
    met: slowest < 100,
  };
}

export async function measure(lab) {
  const [short, long] = [record(3), record(10)];
  return [
    ...(await measureVerify(short, long)),
    await measureLink(long),
    await measureSeek(lab, 'Debris', long.replay),
    await measureSeek(lab, 'Uno', readJson(inRoot('test/fixtures/replays/uno-ruthless.json'))),
  ];
}

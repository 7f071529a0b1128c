import { PHASER, standalone } from '../lib/lab.mjs';
import { assertAlike, figure, interleave, median, race } from '../lib/samples.mjs';

const FRAMES = 6;
const SCENES = [
  { rocks: 500 },
  { rocks: 2000 },
  { rocks: 500, name: ', with `fit`', fit: true },
  { rocks: 500, name: ', with pictures', pictures: true },
];

export async function measure(lab) {
  const rows = [];
  for (const { rocks, name = '', ...variant } of SCENES) {
    const ours = await lab.open({ driver: 'frame', scripts: [standalone('debris')] });
    const peer = await lab.open({ driver: 'frame', scripts: [PHASER] });
    await ours.call('prepare', 'ours', rocks, variant);
    await peer.call('prepare', 'phaser', rocks, variant);
    const samples = await interleave(
      { ours: () => ours.call('sample', FRAMES), peer: () => peer.call('sample', FRAMES) },
      { rounds: 9, warmUp: 4 },
    );
    await ours.close();
    await peer.close();

    const both = (field) =>
      [samples.ours, samples.peer].map((side) => side.map((one) => one[field]));
    assertAlike('ticks', ...both('ticks').map(median), 0);
    assertAlike('pixels covered', ...both('coverage').map(median), 0.05);
    const [ourMs, peerMs] = both('ms');
    rows.push(
      race({
        what: `Debris frame, ${figure(rocks)} rocks${name}`,
        ours: ourMs,
        peer: peerMs,
        peerName: 'Phaser canvas',
        unit: 'ms',
        target: 3,
      }),
    );
  }
  return rows;
}

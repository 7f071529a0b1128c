import { PHASER } from '../lib/lab.mjs';
import { assertAlike, figure, interleave, median, race } from '../lib/samples.mjs';

const [FEW, MANY] = [1000, 10_000];
/** A sample of a few milliseconds would time cold caches, and code that is not yet optimised. */
const TICKS = { [FEW]: 300, [MANY]: 40 };

export async function measure(lab) {
  const tabs = [];
  const sides = {};
  for (const rocks of [FEW, MANY]) {
    for (const side of ['ours', 'phaser']) {
      const tab = await lab.open({ driver: 'tick', scripts: side === 'ours' ? [] : [PHASER] });
      await tab.call('prepare', side, rocks);
      tabs.push(tab);
      sides[side + rocks] = () => tab.call('sample', TICKS[rocks]);
    }
  }
  const samples = await interleave(sides, { rounds: 15, warmUp: 5 });
  for (const tab of tabs) await tab.close();

  const of = (side, rocks, field) => samples[side + rocks].map((sample) => sample[field]);
  const rows = [FEW, MANY].map((rocks) => {
    const [ours, peer] = ['ours', 'phaser'].map((side) => median(of(side, rocks, 'hits')));
    assertAlike('hits a tick', ours, peer, 0.25);
    return race({
      what: `Debris tick, ${figure(rocks)} rocks`,
      ours: of('ours', rocks, 'ms'),
      peer: of('phaser', rocks, 'ms'),
      peerName: 'Phaser Arcade',
      unit: 'ms',
      target: 15,
    });
  });
  const growth = median(of('ours', MANY, 'ms')) / median(of('ours', FEW, 'ms'));
  return [
    ...rows,
    {
      what: 'Cost of ten times the rocks',
      ours: `${figure(growth)}×`,
      target: 'at most 12×',
      met: growth <= 12,
    },
  ];
}

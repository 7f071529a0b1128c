import { GAMES, PHASER, standalone } from '../lib/lab.mjs';
import { interleave, race, sum } from '../lib/samples.mjs';

export async function measure(lab) {
  async function load(markup, ...call) {
    const tab = await lab.open({ driver: 'first-frame', body: `${markup}<p>The host's text</p>` });
    await tab.call('settle');
    await tab.slowDown(4);
    const sample = await tab.call(...call);
    await tab.close();
    return sample;
  }

  const sides = {
    phaser: () => load('<div id="game" style="height: 600px"></div>', 'loadPhaser', PHASER),
  };
  for (const { name, tag, width, height } of GAMES) {
    const reserve = `${tag}:not(:defined) { display: block; width: ${width}px; height: ${height}px }`;
    sides[name] = () =>
      load(`<style>${reserve}</style><${tag}></${tag}>`, 'loadKit', standalone(name), tag);
  }
  const samples = await interleave(sides, { rounds: 21 });

  const times = (name, field = 'ms') => samples[name].map((sample) => sample[field]);
  const shift = sum(GAMES.flatMap(({ name }) => samples[name].map(({ shift }) => shift)));
  const againstPhaser = (what, ours) =>
    race({ what, ours, peer: times('phaser'), peerName: 'Phaser', unit: 'ms', target: 5 });
  const poster = againstPhaser(
    "The next, with Debris's picture behind its title",
    times('debris', 'wholeMs'),
  );
  return [
    ...GAMES.map(({ name, title }) =>
      againstPhaser(`First frame of ${title}, CPU slowed 4×`, times(name)),
    ),
    { ...poster, target: undefined, met: undefined },
    { what: 'Layout shift in all those loads', ours: `${shift}`, target: '0', met: !shift },
  ];
}

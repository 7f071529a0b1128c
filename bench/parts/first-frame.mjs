import { GAMES, PHASER, standalone } from '../lib/lab.mjs';
import { interleave, race, sum } from '../lib/samples.mjs';

/** What a game adds to its title in the next frame. A canvas has no width until drawn. */
const TITLE_ART = { debris: 'canvas[width]' };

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
      load(
        `<style>${reserve}</style><${tag}></${tag}>`,
        'loadKit',
        standalone(name),
        tag,
        TITLE_ART[name],
      );
  }
  const samples = await interleave(sides, { rounds: 21 });

  const times = (name, field = 'ms') => samples[name].map((sample) => sample[field]);
  const shift = sum(GAMES.flatMap(({ name }) => samples[name].map(({ shift }) => shift)));
  const peer = { peer: times('phaser'), peerName: 'Phaser', unit: 'ms' };
  return [
    ...GAMES.map(({ name, title }) =>
      race({
        what: `First frame of ${title}, CPU slowed 4×`,
        ours: times(name),
        ...peer,
        target: 5,
      }),
    ),
    ...GAMES.filter(({ name }) => TITLE_ART[name]).map(({ name, title }) =>
      race({
        what: `The next frame of ${title}, with its title art`,
        ours: times(name, 'wholeMs'),
        ...peer,
      }),
    ),
    { what: 'Layout shift in all those loads', ours: `${shift}`, target: '0', met: !shift },
  ];
}

import { GAMES, LOADER, PHASER, standalone } from '../lib/lab.mjs';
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
  const loads = GAMES.flatMap((game) => [
    { ...game, from: 'its standalone', script: { src: standalone(game.name) } },
    { ...game, from: 'the loader', script: { src: LOADER, type: 'module' } },
  ]);
  for (const [index, { name, tag, width, height, script }] of loads.entries()) {
    const reserve = `${tag}:not(:defined) { display: block; width: ${width}px; height: ${height}px }`;
    const markup = `<style>${reserve}</style><${tag}></${tag}>`;
    sides[index] = () => load(markup, 'loadKit', script, tag, TITLE_ART[name]);
  }
  const samples = await interleave(sides, { rounds: 11 });

  const values = (side, field) => samples[side].map((sample) => sample[field]);
  const shift = sum(loads.flatMap((_, index) => values(index, 'shift')));
  const peer = { peer: values('phaser', 'ms'), peerName: 'Phaser', unit: 'ms' };
  return [
    ...loads.map(({ title, from }, index) =>
      race({
        what: `First frame of ${title}, from ${from}, CPU slowed 4×`,
        ours: values(index, 'ms'),
        ...peer,
        target: from === 'the loader' ? 6.5 : 5,
      }),
    ),
    ...loads.flatMap(({ name, title, from }, index) =>
      TITLE_ART[name]
        ? race({
            what: `The next frame of ${title}, with its title art, from ${from}`,
            ours: values(index, 'wholeMs'),
            ...peer,
          })
        : [],
    ),
    { what: 'Layout shift in all those loads', ours: `${shift}`, target: '0', met: !shift },
  ];
}

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRoot } from '../../scripts/lib/project.mjs';
import { CEILINGS_KB } from '../../scripts/lib/size-ceilings.mjs';
import { PHASER, standalone } from '../lib/lab.mjs';
import { figure } from '../lib/samples.mjs';

/** These hold no whole game, so there is no engine to set them against. */
const ADD_ONS = ['replay', 'online', 'leaderboard', 'simon-party', 'debris-team'];

const sizeKb = (path) => gzipSync(readFileSync(inRoot(path)), { level: 9 }).length / 1000;

export function measure() {
  const phaser = sizeKb(PHASER);
  const kaplay = sizeKb('bench/node_modules/kaplay/dist/kaplay.js');
  return Object.entries(CEILINGS_KB).map(([name, ceiling]) => {
    const ours = sizeKb(standalone(name));
    return {
      what: `Size of \`${name}.js\``,
      ours: `${ours.toFixed(1)} kB`,
      ...(!ADD_ONS.includes(name) && {
        against: `Phaser: ${figure(phaser)} kB; KAPLAY: ${figure(kaplay)} kB`,
        ratio: `${figure(ours / phaser)}×; ${figure(ours / kaplay)}× their size`,
      }),
      target: `${ceiling} kB`,
      met: ours <= ceiling,
    };
  });
}

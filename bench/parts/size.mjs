import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRoot } from '../../scripts/lib/project.mjs';
import { PHASER, standalone } from '../lib/lab.mjs';
import { figure } from '../lib/samples.mjs';

const BUDGETS_KB = { simon: 20, debris: 30, uno: 40, arcade: 65 };

const sizeKb = (path) => gzipSync(readFileSync(inRoot(path)), { level: 9 }).length / 1000;

export function measure() {
  const phaser = sizeKb(PHASER);
  const kaplay = sizeKb('bench/node_modules/kaplay/dist/kaplay.js');
  return Object.entries(BUDGETS_KB).map(([name, budget]) => {
    const ours = sizeKb(standalone(name));
    return {
      what: `Size of \`${name}.js\``,
      ours: `${ours.toFixed(1)} kB`,
      against: `Phaser: ${figure(phaser)} kB; KAPLAY: ${figure(kaplay)} kB`,
      ratio: `${figure(phaser / ours)}×; ${figure(kaplay / ours)}× smaller`,
      target: `${budget} kB`,
      met: ours <= budget,
    };
  });
}

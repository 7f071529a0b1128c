// Makes the pictures in docs/media/ from real games. `npm run media -- uno play` makes only those.
// It needs ImageMagick and img2webp.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from './lib/browsers.mjs';
import { build } from './lib/prepare.mjs';
import { inRoot } from './lib/project.mjs';
import { openScene } from './media/scene.mjs';

const MOST_BYTES = 2_000_000;
const LEAD_MS = 1000;
const FRAME_MS = 50;
const RECORDING_MS = 8000;
const SIDE_BY_SIDE = { widths: { simon: 372, debris: 744, uno: 560 }, height: 558 };

const STILLS = {
  arcade: SIDE_BY_SIDE,
  simon: { widths: { simon: 400 }, height: 600 },
  debris: { widths: { debris: 800 }, height: 600 },
  uno: { widths: { uno: 900 }, height: 640 },
};

/** The first of some programs that is installed, as a function. */
function findTool(names, needed) {
  const program = names.find((name) => spawnSync(name, ['-version']).status === 0);
  if (!program) throw new Error(`This needs ${needed}.`);
  return (...args) => execFileSync(program, args, { stdio: 'pipe' });
}

async function makeStill(name, folder, magick) {
  const scene = await openScene(STILLS[name]);
  const [raw, path] = [join(folder, 'still.png'), inRoot('docs/media', `${name}.png`)];
  try {
    await scene.cue('dealUno');
    await scene.cue('playDebris', LEAD_MS);
    await scene.run(LEAD_MS);
    await scene.cue('flashSimon');
    await scene.settle();
    await scene.shoot(raw);
  } finally {
    await scene.close();
  }
  magick(raw, '-strip', '-dither', 'FloydSteinberg', '-colors', '255', '-quality', '95', path);
  return path;
}

async function makeRecording(folder, img2webp) {
  const layout = { ...SIDE_BY_SIDE, backdrop: '#20243a', scale: 0.75 };
  const scene = await openScene(layout);
  const frames = [];
  try {
    await scene.cue('playSimon');
    await scene.cue('playUno');
    await scene.cue('playDebris', LEAD_MS);
    await scene.settle();
    for (let ms = 0; ms < RECORDING_MS; ms += FRAME_MS) {
      await scene.run(FRAME_MS);
      frames.push(join(folder, `${ms}.png`));
      await scene.shoot(frames.at(-1));
    }
  } finally {
    await scene.close();
  }
  const path = inRoot('docs/media/play.webp');
  img2webp('-lossy', '-q', '70', '-d', `${FRAME_MS}`, ...frames, '-o', path);
  return path;
}

const folder = mkdtempSync(join(tmpdir(), 'media-'));
try {
  const all = [...Object.keys(STILLS), 'play'];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'no-build': { type: 'boolean' } },
  });
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no picture "${unknown}", only ${all.join(', ')}.`);
  const magick = findTool(['magick', 'convert'], 'ImageMagick (in Debian, imagemagick)');
  const img2webp = findTool(['img2webp'], 'img2webp (in Debian and Homebrew, webp)');
  await ensureChromium();
  if (!values['no-build']) build();
  mkdirSync(inRoot('docs/media'), { recursive: true });
  for (const name of positionals.length ? positionals : all) {
    const path = await (name === 'play'
      ? makeRecording(folder, img2webp)
      : makeStill(name, folder, magick));
    const { size } = statSync(path);
    console.log(`${path}: ${Math.round(size / 1000)} kB`);
    if (size >= MOST_BYTES) throw new Error('That is too large for a README.');
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}

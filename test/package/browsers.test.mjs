import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inRoot, root } from '../../scripts/lib/project.mjs';
import { attempt, temporaryFolder } from './packing.mjs';

/** What `npm test` does first, on a machine that has only the programs in `folder`. */
function chooseBrowser(folder, env) {
  const script = `import * as b from './scripts/lib/browsers.mjs'; await b.ensureChromium(); console.log(b.findChromium())`;
  return attempt(root, `"${process.execPath}" --input-type=module -e "${script}"`, {
    PATH: folder,
    CHROME_PATH: '',
    ...env,
  });
}

function folderWith(name, script = '') {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return folder;
}

describe('choosing a browser', () => {
  it('takes Edge when that is all there is', async () => {
    const folder = folderWith('microsoft-edge');
    assert.equal((await chooseBrowser(folder)).stdout.trim(), join(folder, 'microsoft-edge'));
  });

  it('takes CHROME_PATH first', async () => {
    const CHROME_PATH = join(folderWith('mine'), 'mine');
    const { stdout } = await chooseBrowser(folderWith('chromium'), { CHROME_PATH });
    assert.equal(stdout.trim(), CHROME_PATH);
  });

  it('refuses a CHROME_PATH that names no file', async () => {
    const { failed, output } = await chooseBrowser(folderWith('chromium'), { CHROME_PATH: 'gone' });
    assert.ok(failed);
    assert.match(output, /CHROME_PATH names no file: gone/);
  });

  const isBareRoot =
    process.platform === 'linux' && !process.getuid() && !existsSync(inRoot('.cache/browsers'));
  const skip = !isBareRoot && 'needs root on Linux, and no downloaded browser';
  it('says so when there is none, and asks apt for chromium', { skip }, async () => {
    const folder = folderWith(
      'apt-get',
      'case "$*" in install*chromium) : > "$PATH/chromium";; esac',
    );
    const { stdout } = await chooseBrowser(folder);
    assert.match(stdout, /^Found no Chrome, Chromium or Edge/);
    assert.ok(stdout.endsWith(`${join(folder, 'chromium')}\n`));
  });
});

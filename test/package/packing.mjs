import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot, packageJson, root } from '../../scripts/lib/project.mjs';

const temporary = [];
process.once('exit', () => {
  for (const folder of temporary) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout, gone when this process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  temporary.push(folder);
  return folder;
}

/** Runs a command line in a folder, and gives `{ failed, stdout, output }`. */
export const attempt = (cwd, command, env) =>
  new Promise((resolve) => {
    const options = { cwd, shell: true, env: { ...process.env, NO_COLOR: '1', ...env } };
    execFile(command, options, (error, stdout, stderr) =>
      resolve({ failed: Boolean(error), stdout, output: stdout + stderr }),
    );
  });

/** The same, but gives only `stdout`, and throws if the command fails. */
export async function run(cwd, command, env) {
  const { failed, stdout, output } = await attempt(cwd, command, env);
  if (failed) throw new Error(`${command} failed:\n${output}`);
  return stdout;
}

/** A copy of all that a commit of the working tree would hold. */
export async function copyCheckout() {
  const folder = temporaryFolder();
  const listing = await run(root, 'git ls-files -z --cached --others --exclude-standard');
  for (const path of listing.split('\0').filter((path) => path && existsSync(inRoot(path)))) {
    cpSync(inRoot(path), join(folder, path));
  }
  return folder;
}

/** Packs the current build. It works on a copy without `prepare`, as other tests read `dist/`. */
export async function pack() {
  const folder = await copyCheckout();
  for (const path of ['dist', 'demo/kit', 'custom-elements.json']) {
    cpSync(inRoot(path), join(folder, path), { recursive: true });
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...packageJson, scripts: {} }));
  const [{ filename, files }] = JSON.parse(await run(folder, 'npm pack --json'));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

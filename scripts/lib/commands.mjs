import { spawnSync } from 'node:child_process';
import { root } from './project.mjs';

/** Runs a program on this terminal, and tells whether it succeeded. */
export const run = (program, args, options) =>
  spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;

export const node = (args, options) => run(process.execPath, args, options);

/** On Windows `npm` is a batch file, which only a shell can start. */
export const npm = (args, options) =>
  process.platform === 'win32'
    ? run(`npm ${args.join(' ')}`, [], { shell: true, ...options })
    : run('npm', args, options);

#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { create } from './create.mjs';

const USAGE = `Usage: arcade-kit create DIR [--server FILE]

Makes a project with a small game, its view and its tests, in a new or empty folder.

  --server FILE  the packed arcade-elements-server, for playing online.
                 By default, the one in the current folder`;

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { server: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  const [command, folder, ...more] = positionals;
  if (values.help) console.log(USAGE);
  else if (command !== 'create' || !folder?.trim() || more.length) throw new Error(USAGE);
  else {
    const { hasServer } = create(folder, values);
    console.log(`The project is in ${folder}. There, run:

  npm install
  npm start       opens the workbench
  npm test        runs the checker and your tests
  npm run online  serves the game, with rooms`);
    if (!hasServer) {
      console.log('\nFor that last one, first "npm install" the packed arcade-elements-server.');
    }
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

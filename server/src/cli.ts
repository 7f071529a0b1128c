#!/usr/bin/env node
import { messageOf } from '../../kit/rules/intents.js';
import { readFlags, USAGE, type Flags } from './flags.js';

async function backup({ command: [, file, ...more], data, databaseUrl }: Flags) {
  if (!file || more.length) throw new Error('backup takes the name of one file to write.');
  if (databaseUrl) throw new Error('With DATABASE_URL the data is in Postgres: use pg_dump.');
  const { backUp } = await import('./database/sqlite-file.js');
  backUp(data, file);
  console.log(`The data is backed up in ${file}.`);
}

async function main() {
  const flags = readFlags();
  const [command] = flags.command;
  if (flags.help) console.log(USAGE);
  else if (command === 'backup') await backup(flags);
  else if (command) throw new Error(`There is no command "${command}".\n${USAGE}`);
  else await (await import('./serve.js')).serve(flags);
}

await main().catch((error) => {
  console.error(`arcade-server: ${messageOf(error)}`);
  process.exit(1);
});

import { buildServer } from './lib/server.mjs';

await buildServer();

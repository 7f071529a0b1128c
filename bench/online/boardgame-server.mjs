import boardgame from 'boardgame.io/dist/cjs/server.js';
import { counting } from './counting-game.mjs';

// Its store is in memory, as by default.
const server = boardgame.Server({ games: [counting], origins: [] });
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${appServer.address().port}`);

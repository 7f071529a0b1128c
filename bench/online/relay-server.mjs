// Colyseus with no game and no store: the most that a server on it could do.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class Relay extends Room {
  patchRate = 3_600_000;

  onCreate() {
    this.onMessage('move', (_client, move) => this.broadcast('move', move));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('relay', Relay);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);

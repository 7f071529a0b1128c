import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { RoomState } from '../channels/room.js';
import type { ArcadeRoom } from '../components/online/index.js';
import '../components/online/index.js';
import { storeTabRoom } from '../components/online/room/seat-store.js';
import { CODE, FakeRoom, FOUR_SEATS, seatFor } from './support/fake-room.js';
import { argTypesOf, elementOf } from './support/manifest.js';
import { applyArgs, TABLES } from './support/stage.js';

const { summary, description } = elementOf('arcade-room');
const prepared = new WeakSet<Element>();

/** Each story has a server's name of its own, so that they do not find each other's seats. */
function prepare(element: ArcadeRoom, server: string, state?: () => Partial<RoomState>) {
  if (prepared.has(element)) return;
  prepared.add(element);
  const room = new FakeRoom(state?.());
  const venue = { server, game: 'uno' };
  element.client = room.client;
  storeTabRoom(venue, state && { code: CODE, watch: !room.token, token: room.token ?? undefined });
}

export default {
  title: 'Online/arcade-room',
  argTypes: argTypesOf('arcade-room', 'arcade-room'),
  parameters: { docs: { subtitle: summary, description: { component: description } } },
  render(args, { id, globals: { theme, scheme, language }, parameters: { room, box = '' } }) {
    const server = `https://${id}.example.org`;
    const setUp = (element?: Element) => {
      if (!element) return;
      prepare(element as ArcadeRoom, server, room);
      applyArgs(element as ArcadeRoom, { ...args, game: 'uno', server });
    };
    return html`<div class="page ${scheme} theme-${theme} ${box}">
      <div>
        <arcade-room .strings=${TABLES[language]?.room} ${ref(setUp)}>
          <uno-table .strings=${TABLES[language]?.uno}></uno-table>
        </arcade-room>
      </div>
    </div>`;
  },
} satisfies Meta;

const inRoom = (room: () => Partial<RoomState>, box?: string): StoryObj => ({
  parameters: { room, box },
});

const playing = { phase: 'playing', match: 1 } as const;

export const FirstScreen: StoryObj = {};

export const HostsLobby = inRoom(() => ({}));

export const GuestsLobbyOnAPhone = inRoom(() => ({ id: 1 }), 'phone');

export const Teams = inRoom(() => ({
  options: { teams: true },
  seats: FOUR_SEATS.map((seat, at) => ({ ...seat, team: at % 2 })),
}));

export const BigScreen = inRoom(() => ({ id: null, spectators: 1 }));

export const TenOnABigScreen = inRoom(() => ({
  id: null,
  seats: 'Ann Bo Cy Di Ed Flo Gus Hal Ida Jo'.split(' ').map((name, id) => seatFor(id, name)),
}));

export const ABotStandsIn = inRoom(() => ({
  ...playing,
  seats: FOUR_SEATS.with(0, seatFor(0, 'Ann', { standIn: true })),
}));

export const TimerAndAnAbsentPlayer = inRoom(() => ({
  ...playing,
  seats: FOUR_SEATS.with(2, seatFor(2, 'Cy', { away: true, standIn: true })),
  turn: { seats: [0], endsAt: Date.now() + 30_000, durationMs: 30_000 },
}));

export const Latecomer = inRoom(() => ({
  ...playing,
  id: 4,
  latecomers: [seatFor(4, 'Di')],
  spectators: 1,
}));

export const CutOff = inRoom(() => ({ ...playing, connection: 'cut-off' }));

export const TakenOver = inRoom(() => ({ ...playing, connection: 'taken-over' }));

import { fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import { RoomError } from '../../../channels/room.js';
import '../../../components/online/index.js';
import '../../../components/uno/index.js';
import { FakeRoom } from '../../../stories/support/fake-room.js';

export const SERVER = 'https://games.example.org';
export const PLAYING = { phase: 'playing', match: 1 };

export const words = (element) =>
  element?.textContent
    .replace(/[\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const nameOf = (element) => element?.getAttribute('aria-label') ?? words(element);

export const fixture = (name) =>
  fetch(new URL(`../../fixtures/online/${name}.json`, import.meta.url)).then((file) => file.text());

export const refusal = (code) => () => Promise.reject(new RoomError(code, 'For developers.'));

/** Each test starts with no stored seat and no invitation, and keeps warnings off the console. */
export function freshBrowser() {
  const address = location.href;
  beforeEach(() => {
    localStorage.clear();
    sessionStorage.clear();
    sinon.stub(console, 'warn');
  });
  afterEach(() => {
    history.replaceState(null, '', address);
    sinon.restore();
  });
}

export function followLink(query) {
  history.replaceState(null, '', `${location.search || '?'}&${query}`);
}

/** What a player can see of an element that talks to a server, and do with it. */
export function see(element) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const buttons = () =>
    all('button').filter((each) => !each.closest('[inert], [hidden], [aria-disabled=true]'));
  const button = (name) => buttons().find((each) => nameOf(each) === name);
  const settled = async () => {
    for (let turn = 0; turn < 80; turn++) {
      await element.updateComplete;
      // The element fetches this part, and was first to ask.
      if (turn === 40) await import('../../../components/online/room/interior.js');
    }
  };
  return {
    element,
    all,
    button,
    settled,
    offers: (name) => !!button(name),
    words: (selector) => words(all(selector)[0]),
    dialog: () => nameOf(all('[role=dialog]')[0]),
    news: () => words(all('.news')[0]),
    focused: () => element.shadowRoot.activeElement?.id || nameOf(element.shadowRoot.activeElement),
    async press(...names) {
      for (const name of names) {
        if (!button(name)) throw new Error(`No ${name} in: ${buttons().map(nameOf).join(' | ')}`);
        button(name).click();
        await settled();
      }
    },
    async fill(selector, value) {
      const [control] = all(selector);
      control.value = value;
      control.dispatchEvent(new Event(control.localName === 'select' ? 'change' : 'input'));
      await settled();
    },
  };
}

/** An `<arcade-room>` whose client leads to a fake room in this state. */
export async function openRoom(state = {}, { client: overrides, ...properties } = {}) {
  const room = new FakeRoom(state);
  const { createRoom, joinRoom } = { ...room.client, ...overrides };
  const client = { createRoom: sinon.spy(createRoom), joinRoom: sinon.spy(joinRoom) };
  const element = document.createElement('arcade-room');
  const table = Object.assign(document.createElement('uno-table'), { muted: true });
  Object.assign(element, { game: 'uno', server: SERVER, client, ...properties });
  element.style.height = '580px';
  element.append(table);
  fixtureSync('<div></div>').append(element);
  const seen = see(element);
  await seen.settled();
  return {
    ...seen,
    room,
    client,
    table,
    players: () => seen.all('[part=player] .who').map(words),
    async update(change) {
      room.update(change);
      await seen.settled();
    },
  };
}

/** The same, after going in through the form. */
export async function enterRoom(state = {}, properties = {}) {
  const seen = await openRoom(state, properties);
  seen.all('[data-primary]')[0].click();
  await seen.settled();
  await seen.fill('#name', 'Ann');
  seen.all('.primary')[0].click();
  await seen.settled();
  return seen;
}

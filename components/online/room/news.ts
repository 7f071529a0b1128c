import type { RoomState } from '../../../channels/room.js';
import { isolate } from '../names.js';
import { hostName, isHost, listNames, members } from './scene.js';
import type { RoomStrings } from './strings.js';

function newsOfPeople(before: RoomState, now: RoomState, text: RoomStrings) {
  const missingFrom = (state: RoomState, people: ReturnType<typeof members>) =>
    people.filter(({ id }) => !members(state).some((other) => other.id === id));
  const joined = missingFrom(before, members(now));
  const left = missingFrom(now, members(before));
  const news = [
    ...joined.map(({ name }) => text.joined(isolate(name))),
    ...left.map(({ name }) => text.left(isolate(name))),
  ];
  for (const seat of now.seats) {
    const was = before.seats.find(({ id }) => id === seat.id);
    const name = isolate(seat.name);
    if (!was || seat.id === now.id) continue;
    if (seat.away !== was.away) news.push(seat.away ? text.wentAway(name) : text.cameBack(name));
    if (seat.ready && !was.ready && !seat.bot) news.push(text.isReady(name));
  }
  const isReordered = now.seats.some(({ id }, seat) => id !== before.seats[seat]?.id);
  if (isReordered && !joined.length && !left.length) {
    news.push(text.order(listNames(now.seats, text)));
  }
  return news;
}

/** What a screen reader says when the room changes. The game speaks for itself. */
export function newsOf(before: RoomState | undefined, now: RoomState, text: RoomStrings) {
  if (!before) return [`${text.room([...now.code].join(' '))}.`];
  if (now.connection !== before.connection) {
    if (now.connection === 'cut-off') return [`${text.cutOff}.`, text.cutOffHint];
    if (now.connection === 'taken-over') return [text.takenOverHint];
  }
  const host = hostName(now);
  const areRulesNew = JSON.stringify(now.options) !== JSON.stringify(before.options);
  return [
    before.connection === 'cut-off' && now.connection === 'connected' && text.reconnected,
    now.match !== before.match && text.started,
    now.phase === 'lobby' && before.phase !== 'lobby' && text.inLobby,
    ...newsOfPeople(before, now, text),
    now.host !== before.host &&
      host &&
      (isHost(now) ? text.youAreHost : text.newHost(isolate(host))),
    areRulesNew && !isHost(now) && text.rulesChanged,
  ].filter((news) => typeof news === 'string');
}

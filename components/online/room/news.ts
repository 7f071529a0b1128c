import type { RoomState } from '../../../channels/room.js';
import { isolate } from '../names.js';
import { hostName, isHost, listNames, members } from './scene.js';
import type { RoomStrings } from './strings.js';

const told = (...news: (string | false | undefined)[]) =>
  news.filter((words) => typeof words === 'string');

const present = (state: RoomState) => members(state).filter(({ left }) => !left);

function comingsAndGoings(before: RoomState, now: RoomState, text: RoomStrings) {
  const onlyIn = (one: RoomState, other: RoomState) =>
    present(one).filter(({ id }) => !present(other).some((member) => member.id === id));
  return [
    ...onlyIn(now, before).map(({ name }) => text.joined(isolate(name))),
    ...onlyIn(before, now).map(({ name }) => text.left(isolate(name))),
  ];
}

function newsOfSeats(before: RoomState, now: RoomState, text: RoomStrings) {
  return now.seats.flatMap((seat) => {
    const was = before.seats.find(({ id }) => id === seat.id);
    const name = isolate(seat.name);
    if (!was || seat.left) return [];
    const hasNewStandIn = seat.standIn && !was.standIn && !seat.away;
    if (seat.id === now.id) return told(hasNewStandIn && text.botPlaysForYou);
    return told(
      seat.away !== was.away && (seat.away ? text.wentAway(name) : text.cameBack(name)),
      hasNewStandIn && `${text.botPlaysFor(name)}.`,
      seat.ready && !was.ready && !seat.bot && text.isReady(name),
    );
  });
}

function newsOfHost(before: RoomState, now: RoomState, text: RoomStrings) {
  const host = now.host !== before.host && hostName(now);
  return host && (isHost(now) ? text.youAreHost : text.newHost(isolate(host)));
}

/** What a screen reader says when the room changes. The game speaks for itself. */
export function newsOf(before: RoomState | undefined, now: RoomState, text: RoomStrings) {
  if (!before) return [`${text.room([...now.code].join(' '))}.`];
  if (now.connection !== before.connection) {
    if (now.connection === 'cut-off') return [`${text.cutOff}.`, text.cutOffHint];
    if (now.connection === 'taken-over') return [text.takenOverHint];
  }
  const people = comingsAndGoings(before, now, text);
  const isReordered = now.seats.some(({ id }, seat) => id !== before.seats[seat]?.id);
  const areRulesNew = JSON.stringify(now.options) !== JSON.stringify(before.options);
  return told(
    before.connection === 'cut-off' && now.connection === 'connected' && text.reconnected,
    now.match !== before.match && text.started,
    now.phase === 'lobby' && before.phase !== 'lobby' && text.inLobby,
    now.realTime && !!now.countdown && !before.countdown && `${text.getReady}.`,
    now.lagging && !before.lagging && `${text.slowConnection}.`,
    ...people,
    ...newsOfSeats(before, now, text),
    isReordered && !people.length && text.order(listNames(now.seats, text)),
    newsOfHost(before, now, text),
    areRulesNew && !isHost(now) && text.rulesChanged,
    now.locked && !before.locked && text.roomLocked,
  );
}

/** The part of the news that is shown as well. In the lobby, people are seen to come and go. */
export const headlinesOf = (before: RoomState, now: RoomState, text: RoomStrings) =>
  told(
    ...(now.phase === 'lobby' ? [] : comingsAndGoings(before, now, text)),
    newsOfHost(before, now, text),
  );

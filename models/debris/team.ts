// Who is in a team's seats, and how a room seats them.
import * as v from 'valibot';
import { DEBRIS_LIMITS, TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisEntrant } from '../../channels/debris.js';
import { wholeNumber, type OnlineRules } from '../../kit/rules.js';
import { team, type OPTIONS } from './options.js';
import { clearestPlace, launchShip } from './ship.js';
import { JOIN } from './tuning.js';
import { createPlayer, released, shipAt, type World } from './world.js';

const { min, max } = DEBRIS_LIMITS.players;

export const seat = wholeNumber(0, max - 1);
/** One player, checked and cleaned as those of the option are. */
export const entrant = v.pipe(
  v.custom<DebrisEntrant>((player) => v.is(team, [player]), 'a player: { name, bot? }'),
  v.transform((player): DebrisEntrant => v.parse(team, [player])[0]!),
);

export const peopleOf = ({ players }: World) => players.filter(({ member }) => !member?.bot);

export const noSeat = (seat: number) => ({
  code: 'not-allowed' as const,
  message: `No person of a team is in seat ${seat}.`,
});

/** What the person holds stays held, and counts again when they are back. */
export function standIn({ players }: World, seat: number, away: boolean) {
  const player = players[seat];
  if (!player?.member || player.member.bot) return noSeat(seat);
  player.member.away = away;
  player.tapped = released();
  return true;
}

const isFree = ({ players }: World, seat: number) =>
  !!players[0]!.member &&
  (players[seat] ? !!players[seat].member!.bot : seat === players.length && seat < max);

/** A latecomer has full lives, and the upgrades of the best ship. A seat keeps its share. */
export function join(world: World, seat: number, newcomer: DebrisEntrant) {
  const { players, settings } = world;
  if (!isFree(world, seat)) {
    return {
      code: 'not-allowed' as const,
      message: `Seat ${seat} is not a team's next, or a bot's.`,
    };
  }
  const player = createPlayer(settings, shipAt(0, 0), seat, newcomer);
  for (const { upgrades } of players) {
    if (upgrades.length > player.upgrades.length) player.upgrades = [...upgrades];
  }
  player.member!.share = players[seat]?.member!.share ?? 0;
  players[seat] = player;
  launchShip(world, player, 'join');
  return true;
}

/** On a field that never clears, a second comes round in which the shield has to do. */
const isSafeToJoin = (world: World) =>
  world.tick % (JOIN.waitTicks + TICKS_PER_SECOND) >= JOIN.waitTicks ||
  clearestPlace(world).gap >= JOIN.gap;

export const ONLINE: OnlineRules<'debris', World, typeof OPTIONS> = {
  predict: true,
  minSeats: min,
  maxSeats: max,
  hostOptions: ['difficulty', 'endless', 'levels', 'lives'],
  seating: (players) => ({ players }),
  standIn({ phase, players }, seat, away) {
    const member = players[seat]?.member;
    const isDue = phase === 'playing' && member && !member.bot && member.away !== away;
    return isDue ? { type: 'stand-in', seat, away } : null;
  },
  join: (world, seat, player) =>
    world.phase === 'playing' && isFree(world, seat) && isSafeToJoin(world)
      ? { type: 'join', seat, player }
      : null,
  smooth: ['ship', 'ships'],
  wrap: ({ width, height }) => ({ x: width, y: height }),
};

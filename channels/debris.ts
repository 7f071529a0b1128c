import type { BotLevel, Numbered, Seed } from './common.js';

/** Banners and respawns are part of `playing`. */
export type DebrisPhase = 'title' | 'playing' | 'paused' | 'won' | 'lost';

export type DebrisDifficulty = 'easy' | 'normal' | 'hard';

/** What the player chooses on the title screen, unless an option has fixed it. */
export interface DebrisChoice {
  /** The default is `normal`. */
  readonly difficulty?: DebrisDifficulty;
  /** Whether levels go on, and go on getting harder, until the last ship is lost. */
  readonly endless?: boolean;
}

/** A person or, with `bot`, the pilot. */
export interface DebrisEntrant {
  readonly name: string;
  readonly bot?: BotLevel;
}

export interface DebrisOptions extends DebrisChoice {
  /** A team of 1 to 4. Without it, the game is solo unless the player chooses a team. */
  readonly players?: readonly DebrisEntrant[];
  readonly seed?: Seed;
  /** Each game takes its seed from the player's own date, and so is the same for everyone that day. */
  readonly daily?: boolean;
  /** How many levels make a run, from 1 to 10. The default is 10. */
  readonly levels?: number;
  /** Whether the pilot flies a demonstration behind the title. */
  readonly attract?: boolean;
  /** How many ships a run starts with, from 1 to 9. The default is 3. */
  readonly lives?: number;
  /** Whether the field takes the shape of the view's box at each start, keeping its area. */
  readonly fit?: boolean;
  /**
   * The field's width over its height, from 0.5 to 2.5. The default is 4:3. With `fit`, a view's
   * box takes its place.
   */
  readonly aspect?: number;
}

/** What is held down, until the next `controls`. A tap shorter than a tick still counts. */
export interface DebrisControls {
  /** -1 is left (anticlockwise) and 1 is right. */
  readonly turn: -1 | 0 | 1;
  readonly thrust: boolean;
  readonly fire: boolean;
}

export type DebrisIntent =
  | { readonly type: 'start' | 'pause' | 'resume' | 'quit' }
  /** Starts the run of this replay, with its ship as a ghost. */
  | { readonly type: 'race'; readonly replay: string | object }
  /** `players` makes the next run a team's, or with null a solo one. */
  | ({ readonly type: 'choose'; readonly players?: readonly DebrisEntrant[] | null } & DebrisChoice)
  /** Has the pilot fly a person's ship, or hand it back. */
  | { readonly type: 'stand-in'; readonly seat: number; readonly away: boolean }
  /** Puts a latecomer into a team's next seat, or into a bot's. */
  | { readonly type: 'join'; readonly seat: number; readonly player: DebrisEntrant }
  /**
   * `aspect` is the width of the view's box over its height. With `fit`, it shapes the next field.
   * With `phone`, it also does if the options have no `fit`, `aspect`, `seed` or `daily`.
   */
  | { readonly type: 'resize'; readonly aspect: number; readonly phone?: boolean }
  /** `seat` is 0 by default. */
  | ({ readonly type: 'controls'; readonly seat?: number } & DebrisControls);

export interface DebrisFieldSize {
  readonly width: number;
  readonly height: number;
}

/** A place on the field, with y downward. */
export interface DebrisPoint {
  readonly x: number;
  readonly y: number;
}

/**
 * Something that moves. `vx` and `vy` are its step in a tick, so a fraction `f` of the way from the
 * tick before to this one, it is at `x - vx * (1 - f)`, also across the wrap.
 */
export interface DebrisBody extends DebrisPoint {
  readonly vx: number;
  readonly vy: number;
}

export interface DebrisTurningBody extends DebrisBody {
  /** Radians clockwise from pointing right, 0 to 2π. */
  readonly angle: number;
  /** Radians a tick. */
  readonly spin: number;
}

/**
 * `armoured` shrinks by half steps and stops piercing shots, `splitting` breaks in two at each hit,
 * `fast` is small and quick, and `magnetic` bends its path toward the nearest ship.
 */
export type DebrisRockKind = 'plain' | 'armoured' | 'splitting' | 'fast' | 'magnetic';

export interface DebrisRock extends DebrisTurningBody {
  readonly id: number;
  readonly kind: DebrisRockKind;
  /** Which outline it has, 0 to 6. */
  readonly shape: number;
  /** The distance to its farthest corner: 13, 23, 34 or 46, and if armoured also 18, 28 or 40. */
  readonly radius: number;
  /**
   * True while it is still coming in from outside, when it is only where it is. Otherwise a rock
   * that overlaps an edge is also at the opposite edge, as the ship and the shots are.
   */
  readonly entering: boolean;
}

/** The point on an edge where a rock is about to come in, and the way that it will go. */
export interface DebrisWarning extends DebrisBody {
  readonly edge: 'left' | 'right' | 'top' | 'bottom';
  readonly kind: DebrisRockKind;
  readonly radius: number;
  /** From 0, when the mark appears, to 1, when the rock does. */
  readonly progress: number;
}

export interface DebrisShot extends DebrisBody {
  readonly piercing: boolean;
  /** In a team, who fired it. */
  readonly seat?: number;
}

/** Four for the weapon, and two for the ship. `shield` takes one collision and is spent. */
export type DebrisUpgrade = 'rapid' | 'twin' | 'spread' | 'piercing' | 'boosters' | 'shield';

/** A ship that has every upgrade of its level is offered `points`. */
export type DebrisGift = DebrisUpgrade | 'points';

/** A green arrow. It drifts by, and does not wrap. */
export interface DebrisPickup extends DebrisBody {
  readonly gives: DebrisGift;
  /** True shortly before it fades. */
  readonly blinking: boolean;
}

/** A player who is out of lives flies a pod, which cannot shoot or be hit, until they return. */
export interface DebrisPod {
  /** From 0 to 1, when the ship returns. */
  readonly progress: number;
  /** The seat of a ship that is near enough to speed that up. */
  readonly helper?: number;
}

/** What a ship has only in a team. */
export interface DebrisTeammate extends DebrisEntrant {
  /** Whether the pilot is standing in. */
  readonly away: boolean;
  readonly lives: number;
  /** This player's share of the team's score. */
  readonly score: number;
  readonly pod?: DebrisPod;
}

export interface DebrisShip extends DebrisTurningBody, Partial<DebrisTeammate> {
  /** False from a death to the return, when the ship is not drawn. */
  readonly alive: boolean;
  readonly thrusting: boolean;
  /** How much longer nothing can hurt it: after a return, or after its `shield` took a rock. */
  readonly shieldMs: number;
  readonly upgrades: readonly DebrisUpgrade[];
}

/** What can happen. `points` are what the score gained, already multiplied. */
export type DebrisHappening =
  /** A level's banner opens. */
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'cleared'; readonly level: number; readonly points: number }
  | { readonly type: 'multiplier'; readonly multiplier: number }
  /** `shot` is one volley, at the ship's nose. `shield` is the upgrade taking a rock. */
  | ({ readonly type: 'shot' | 'shield' | 'death' | 'respawn' } & DebrisPoint)
  /** Only in a team. `out` follows the death that takes a player's last life. */
  | ({ readonly type: 'out' | 'join' } & DebrisPoint)
  /** `hit` is at the point struck, and `burst`, the end of a rock, at its centre. */
  | ({
      readonly type: 'hit' | 'burst';
      /** The rock's id. */
      readonly rock: number;
      readonly kind: DebrisRockKind;
      /** Before the blow. */
      readonly radius: number;
      readonly points: number;
    } & DebrisPoint)
  | ({ readonly type: 'pickup'; readonly gave: DebrisGift; readonly points: number } & DebrisPoint);

/** Ids go on rising from one game to the next. In a team, `seat` says whose doing it was. */
export type DebrisEvent = Numbered & {
  readonly tick: number;
  readonly seat?: number;
} & DebrisHappening;

/** How the run that is being raced stood at this tick. */
export interface DebrisRace {
  /** Null while it was lost, and after the run's end. */
  readonly ship: (DebrisTurningBody & { readonly thrusting: boolean }) | null;
  readonly score: number;
  readonly finalScore: number;
}

export interface DebrisState {
  readonly phase: DebrisPhase;
  /** Whether the rest of this state is a demonstration, flown behind the title. */
  readonly attract: boolean;
  /** 800 by 600, unless `fit` or `aspect` has shaped it. */
  readonly field?: DebrisFieldSize;
  /** Whether the model wants to know the shape of the view's box. */
  readonly fit?: boolean;
  /** Of this run, or on the title of the next. */
  readonly difficulty?: DebrisDifficulty;
  readonly endless?: boolean;
  /** What no option has fixed, and so the player may choose. */
  readonly choices?: readonly (keyof DebrisChoice)[];
  /** Whether the player may also choose who plays. */
  readonly choosesPlayers?: boolean;
  /** Whose state this is, if it is not the public one. */
  readonly seat?: number | null;
  /** Only in a race. */
  readonly race?: DebrisRace;
  /** Ticks since this game began, 60 a second. */
  readonly tick: number;
  readonly level: number;
  /** How many levels make this run. In an endless one, it rises with `level`. */
  readonly levels: number;
  /** Whether the level's banner is up. The ship flies meanwhile. */
  readonly banner: boolean;
  /** The level's rocks that are on the field or still to come. */
  readonly rocksLeft: number;
  /** Those of `ship`, counting the one in flight. The game is lost when nobody has any. */
  readonly lives: number;
  readonly score: number;
  readonly multiplier: number;
  /** The way to the next multiplier, from 0 to 1. It stays 1 at the highest. */
  readonly multiplierProgress: number;
  /** The viewing seat's own, or the first. */
  readonly ship: DebrisShip;
  /** By seat. */
  readonly ships?: readonly DebrisShip[];
  readonly rocks: readonly DebrisRock[];
  readonly warnings: readonly DebrisWarning[];
  readonly shots: readonly DebrisShot[];
  readonly pickups: readonly DebrisPickup[];
  /** What happened in the last 30 ticks, oldest first. */
  readonly events: readonly DebrisEvent[];
}

export interface DebrisResult {
  readonly game: 'debris';
  readonly score: number;
  readonly won: boolean;
  /** The level reached. */
  readonly level: number;
  /** In a team, each seat's part of `score`. */
  readonly shares?: readonly number[];
  /** In a team, every seat or none. */
  readonly winners?: readonly number[];
}

export interface DebrisProtocol {
  intent: DebrisIntent;
  state: DebrisState;
  result: DebrisResult;
  errorCode: never;
}

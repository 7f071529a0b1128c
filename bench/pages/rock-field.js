// The scene that both sides of a Debris benchmark are given.
import { addRock } from '../../dist/models/debris/rocks.js';
import { ROCKS } from '../../dist/models/debris/tuning.js';
import { createWorld } from '../../dist/models/debris/world.js';
import { createRandom, nextFraction, pick } from '../../dist/kit/rules/random.js';

export const RADII = ROCKS.plain.radii;

/** Makes bodies at random places, and the same ones each time. Speeds are in units a tick. */
export function createSpawner(width, height) {
  const random = createRandom('bench');
  const body = (speed) => {
    const heading = nextFraction(random) * 2 * Math.PI;
    const [x, y] = [nextFraction(random) * width, nextFraction(random) * height];
    return { x, y, vx: speed * Math.cos(heading), vy: speed * Math.sin(heading) };
  };
  return { body, rock: () => ({ ...body(1.5), kind: 'plain', radius: pick(random, RADII) }) };
}

/** A game in play among this many rocks, with a ship that cannot be hit. */
export function createRockField(rocks, width, height) {
  const spawn = createSpawner(width, height);
  const world = createWorld({ seed: '1', levels: 10, attract: false }, width, height);
  Object.assign(world, { phase: 'playing', pickupTicks: 1e9 });
  world.players[0].shieldTicks = 1e9;
  while (world.rocks.length < rocks) addRock(world, spawn.rock(), false);
  return { world, spawn };
}

/** Gives a Phaser game's scene, with the game's own loop stopped. */
export const startPhaser = (config) =>
  new Promise((resolve) => {
    function create() {
      setTimeout(() => {
        this.game.loop.stop();
        resolve(this);
      });
    }
    new window.Phaser.Game({
      ...config,
      banner: false,
      audio: { noAudio: true },
      scene: { create },
    });
  });

// What a test can ask of the browser's driver. The other end is `.config/test-commands.mjs`.
import { executeServerCommand } from '@web/test-runner-commands';

export {
  a11ySnapshot,
  resetMouse,
  sendKeys,
  sendMouse,
  setViewport,
} from '@web/test-runner-commands';

type Ability =
  | 'touch'
  | 'emulateMedia'
  | 'narrow viewport' // below 500 px
  | 'a11ySnapshot'
  | 'collectGarbage';

const driver: { engine: string; abilities: Ability[] } = await executeServerCommand('driver');

/** Skips the test, saying why, where the driver lacks a command: `needs(this, 'touch')`. */
export function needs(context: { test?: { title: string }; skip(): never }, ability: Ability) {
  if (driver.abilities.includes(ability)) return;
  console.info(`Skipped "${context.test?.title}": the ${driver.engine} driver has no ${ability}.`);
  context.skip();
}

interface Media {
  colorScheme?: 'light' | 'dark';
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

/** Replaces the emulated media features. With no argument, it ends the emulation. */
export const emulateMedia = (media: Media = {}) => executeServerCommand('media', media);

/** Puts a finger down at a point of the viewport. Any number can be down at once. */
export async function touch(x: number, y: number) {
  const finger = await executeServerCommand('touch-start', { x, y });
  return {
    moveTo: (x: number, y: number) => executeServerCommand('touch-move', { finger, x, y }),
    lift: () => executeServerCommand('touch-end', { finger }),
  };
}

/** Lifts every finger that is still down. */
export const resetTouch = () => executeServerCommand('touch-reset');

export const collectGarbage = () => executeServerCommand('collect-garbage');

/** What the built package's `verify` makes of a replay, in the runner's own process. */
export const verifyInNode = (replay: object) => executeServerCommand('verify', replay);

/** What the built package makes of `checksumsOf`, in the runner's own process. */
export const checksumsInNode = (seed: string) => executeServerCommand('checksums', seed);

import type { ReactiveController, ReactiveElement } from 'lit';

interface Settings {
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
}

const PREFIX = 'arcade-elements:';
const PEERS = Symbol.for('arcade-elements.sound-settings');

/** The settings of every connected view. A global, since each standalone file has its own modules. */
const peers = () => ((globalThis as { [PEERS]?: Set<SoundSettings> })[PEERS] ??= new Set());

export function storedSettings(): Settings {
  try {
    const volume = parseFloat(localStorage.getItem(`${PREFIX}volume`) ?? '');
    return {
      muted: localStorage.getItem(`${PREFIX}muted`) === 'true',
      volume: volume >= 0 && volume <= 1 ? volume : 1,
    };
  } catch {
    return { muted: false, volume: 1 };
  }
}

/** Mute and volume, which all the games on a page share, and a site's other tabs follow. */
export class SoundSettings implements ReactiveController {
  current = storedSettings();

  readonly #host: ReactiveElement;
  #listening?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    const [peer] = peers();
    this.follow(peer?.current ?? (this.#host.hasUpdated ? {} : storedSettings()));
    peers().add(this);
    const { signal } = (this.#listening = new AbortController());
    const changedElsewhere = ({ key }: StorageEvent) => {
      for (const name of ['muted', 'volume'] as const) {
        if (key === PREFIX + name) this.follow({ [name]: storedSettings()[name] });
      }
    };
    addEventListener('storage', changedElsewhere, { signal });
  }

  hostDisconnected() {
    peers().delete(this);
    this.#listening?.abort();
  }

  /** Changes a setting in every game. With `remember`, also for later visits. */
  set(change: Partial<Settings>, remember: boolean) {
    for (const settings of new Set([this, ...peers()])) settings.follow(change);
    if (!remember) return;
    try {
      for (const [name, value] of Object.entries(change)) {
        localStorage.setItem(PREFIX + name, `${value}`);
      }
    } catch {
      // With storage blocked or full, the choice holds for this visit.
    }
  }

  follow(change: Partial<Settings>) {
    this.current = { ...this.current, ...change };
    this.#host.requestUpdate();
  }
}

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from '../../../kit/elements/icon-button.js';
import type { Timeline } from '../playback/timeline.js';
import type { ReplayStrings } from '../strings.js';

export const SPEEDS = [0.5, 1, 2, 4];

export const ICONS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 5v14m7-14v14',
  again: 'M5.5 9A7.2 7.2 0 115 13M5 4.5V9h4.5',
  previous: 'M7 6v12M18 6.5v11L10 12z',
  next: 'M17 6v12M6 6.5v11l8-5.5z',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v7h14v-7',
  close: 'M6 6l12 12M18 6L6 18',
};

/** What the controls and the keys show and do. */
export interface Transport {
  readonly timeline: Timeline;
  readonly position: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly seat: number | null;
  toggle(this: void): void;
  seek(this: void, position: number): void;
  /** By moves; in a game with a clock, by a few seconds. */
  step(this: void, direction: 1 | -1): void;
  /** A finger has taken hold of the scrubber. */
  hold(this: void): void;
  setSpeed(this: void, speed: number): void;
  setSeat(this: void, seat: string): void;
}

/** How many moves have been made by this position. */
export const moveAt = (moves: readonly number[], position: number) =>
  moves.findLastIndex((at) => at <= position);

function clockTime(ms: number) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number) => `${value}`.padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

function playButton({ playing, position, timeline, toggle }: Transport, text: ReplayStrings) {
  const [label, path] = playing
    ? [text.pause, ICONS.pause]
    : position < timeline.duration
      ? [text.play, ICONS.play]
      : [text.playAgain, ICONS.again];
  return iconButton({ name: 'play', label, path, primary: true, press: toggle });
}

function scrubber({ timeline, position, seek, hold }: Transport, text: ReplayStrings) {
  const { moves, duration } = timeline;
  const [value, max] = moves
    ? [moveAt(moves, position), moves.length - 1]
    : [Math.ceil(position), Math.ceil(duration)];
  const write = moves ? (count: number) => count.toLocaleString(text.locale) : clockTime;
  const [now, all] = [write(value), write(max)];
  const slide = (event: Event) => {
    const chosen = Number(valueOf(event));
    seek(moves ? moves[chosen]! : chosen);
  };
  return html`<div class="track">
    <input
      type="range"
      part="scrubber"
      aria-label=${text.position}
      aria-valuetext=${(moves ? text.moveOf : text.timeOf)(now, all)}
      max=${max}
      .value=${live(`${value}`)}
      @pointerdown=${hold}
      @input=${slide}
    />
    <span class="time" part="time" aria-hidden="true" data-widest="${all} / ${all}"
      >${now} / ${all}</span
    >
  </div>`;
}

function speedMenu({ speed, setSpeed }: Transport, text: ReplayStrings) {
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  return html`<select
    class="button speed"
    part="button speed"
    aria-label=${text.speed}
    title=${text.speed}
    @change=${(event: Event) => setSpeed(Number(valueOf(event)))}
  >
    ${speeds.map(
      (value) =>
        html`<option value=${value} .selected=${live(value === speed)}>
          ${value.toLocaleString(text.locale)}×
        </option>`,
    )}
  </select>`;
}

function handMenu({ timeline, seat: shown, setSeat }: Transport, text: ReplayStrings) {
  if (!timeline.hands.length) return nothing;
  return html`<select
    class="button hand"
    part="button hand"
    aria-label=${text.hand}
    title=${text.hand}
    @change=${(event: Event) => setSeat(valueOf(event))}
  >
    ${timeline.hands.map(
      ({ seat, name }) =>
        html`<option value=${seat} .selected=${live(seat === shown)}>
          ${name ?? text.player(`${seat + 1}`)}
        </option>`,
    )}
    <option value="none" .selected=${live(shown === null)}>${text.noHand}</option>
  </select>`;
}

export function renderTransport(transport: Transport, text: ReplayStrings) {
  const stepButton = (name: 'previous' | 'next', label: string, direction: 1 | -1) =>
    transport.timeline.moves
      ? iconButton({ name, label, path: ICONS[name], press: () => transport.step(direction) })
      : nothing;
  return html`${stepButton('previous', text.previousMove, -1)} ${playButton(transport, text)}
  ${stepButton('next', text.nextMove, 1)} ${scrubber(transport, text)} ${speedMenu(transport, text)}
  ${handMenu(transport, text)}`;
}

import { html, nothing } from 'lit';
import type { DebrisShip } from '../../../channels/debris.js';
import { colorOf, face, inlineStyle, type Look } from '../../../kit/elements.js';
import type { TeamWording } from './words.js';

/** A player, as this screen shows them. */
export interface Teammate {
  readonly seat: number;
  readonly ship: DebrisShip;
  readonly look: Look;
  readonly picture?: string | null;
  /** Their place among the people at this screen, or -1. */
  readonly place: number;
  /** Whether theirs is the one ship that this screen flies. */
  readonly isYou: boolean;
}

export const portrait = ({ look, picture }: Teammate) => face(look, picture);

export const tinted = ({ look }: Teammate) => inlineStyle({ '--_tint': colorOf(look) });

/** With a note while the pilot stands in. */
export const nameOf = ({ ship }: Teammate, { words }: TeamWording) =>
  html`<bdi class="name">${ship.name}</bdi
    >${ship.away ? html`<small>${words.pilot}</small>` : nothing}`;

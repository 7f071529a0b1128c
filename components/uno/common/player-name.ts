import { html, nothing } from 'lit';
import type { UnoPlayer } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';
import { plainName, teamName } from './names.js';

const ROBOT = 'M3 6h10v7H3zM8 6V3M6 9v.5M10 9v.5M.5 9v1.5M15.5 9v1.5';

/** A star and a moon: shapes that no colour of card has. */
const TEAM_SHAPES = [
  'M8 1.5l2 4.3 4.6.6-3.4 3.2.9 4.7L8 12l-4.1 2.3.9-4.7L1.4 6.4 6 5.8z',
  'M8 2a6 6 0 106 7.5A5 5 0 018 2z',
];

const badge = (name: string, label: string, path?: string) =>
  html`<svg class="badge ${name}" viewBox="-1 -1 18 18" role="img" aria-label=${label}>
    <path d=${path} />
  </svg>`;

export const teamBadge = (text: UnoText, team?: number | null) =>
  team == null ? nothing : badge(`team team-${team}`, teamName(text, team), TEAM_SHAPES[team]);

export const botBadge = (text: UnoText, bot: UnoPlayer['bot']) =>
  bot ? badge('bot', text[bot], ROBOT) : nothing;

/** A name on one line, cut to the room that there is, with marks for a team and a bot. */
export function playerName(text: UnoText, { name, bot, team }: UnoPlayer) {
  const shown = plainName(name);
  return html`<span class="player" title=${bot ? `${shown} (${text[bot]})` : shown}>
    ${teamBadge(text, team)}<bdi class="name">${shown}</bdi>
    ${botBadge(text, bot)}
  </span>`;
}

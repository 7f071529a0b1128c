// The title screen's list of a team, and each person's keys.
import { html, nothing } from 'lit';
import { DEBRIS_LIMITS } from '../../../channels/debris-shapes.js';
import type { DebrisEntrant } from '../../../channels/debris.js';
import { iconButton } from '../../../kit/elements.js';
import { placeOfPad } from '../input/input-controller.js';
import { choiceButton, type Screen } from '../screens.js';
import { KEY_SETS } from './key-sets.js';
import { nameOf, portrait, tinted, type Teammate } from './teammate.js';
import type { TeamWording } from './words.js';

type TeamScreen = Screen & TeamWording;

const MAX_NAME_LENGTH = 24;

/** The first of "Player 1", "Player 2" and so on that nobody has. */
function freeName(
  players: readonly DebrisEntrant[],
  numbered: (number: string) => string,
  from = 1,
) {
  let number = from;
  while (isTaken(players, numbered(`${number}`)) && number < from + players.length) number++;
  return numbered(`${number}`);
}

const isTaken = (players: readonly DebrisEntrant[], name: string) =>
  players.some((player) => player.name === name);

function seatEditor(
  teammate: Teammate,
  players: readonly DebrisEntrant[],
  { text, words, choose }: TeamScreen,
) {
  const { seat } = teammate;
  const { name, bot } = players[seat]!;
  const others = players.toSpliced(seat, 1);
  const replace = (player: DebrisEntrant) => choose({ players: players.with(seat, player) });
  function rename({ target }: Event) {
    const field = target as HTMLInputElement;
    const typed = field.value.trim();
    // The model may refuse it, and otherwise sends it back.
    field.value = name;
    if (!typed) return;
    const numbered = (number: string) => `${typed} ${number}`;
    replace({ name: isTaken(others, typed) ? freeName(others, numbered, 2) : typed, bot });
  }
  function togglePilot() {
    const [given, next] = bot
      ? [text.pilotName, text.playerName]
      : [text.playerName, text.pilotName];
    // A name that somebody has typed stays.
    const isGiven = [1, 2, 3, 4].some((number) => name === given(`${number}`));
    replace({ name: isGiven ? freeName(others, next) : name, bot: bot ? undefined : 'normal' });
  }
  const remove = () => choose({ players: others.length > 1 ? others : null });
  return html`<li class="group switch" part="player" ${tinted(teammate)}>
    ${portrait(teammate)}
    <input
      aria-label="${words.name} ${seat + 1}"
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      spellcheck="false"
      .value=${name}
      @change=${rename}
    />
    ${choiceButton('pilot', words.pilot, !!bot, togglePilot)}
    ${iconButton({ name: 'remove', label: words.removePlayer(name), path: 'M7 7l10 10m0-10L7 17', press: remove })}
  </li>`;
}

export function roster(teammates: readonly Teammate[], screen: TeamScreen) {
  const { state, text, words, touch, choose } = screen;
  if (!state.choosesPlayers) {
    const entry = (teammate: Teammate) =>
      html`<li part="player">${portrait(teammate)} ${nameOf(teammate, screen)}</li>`;
    return html`<ul class="line-up" part="roster">
      ${teammates.map(entry)}
    </ul>`;
  }
  const players = teammates.map(({ ship: { name, bot } }) => ({ name: name!, bot }));
  const newcomer: DebrisEntrant = touch
    ? { name: freeName(players, text.pilotName), bot: 'normal' }
    : { name: freeName(players, text.playerName) };
  const add = html`<li class="group add">
    <button
      type="button"
      class="choice"
      part="choice add-player"
      @click=${() => choose({ players: [...players, newcomer] })}
    >
      + ${words.addPlayer}
    </button>
  </li>`;
  return html`<ul class="roster" part="roster">
    ${teammates.map((teammate) => seatEditor(teammate, players, screen))}
    ${players.length < DEBRIS_LIMITS.players.max ? add : nothing}
  </ul>`;
}

/** `people` are those at this screen, by place. */
export function keyTable(people: readonly Teammate[], pads: number, screen: TeamScreen) {
  const { text, words } = screen;
  const labels: Partial<Record<string, string>> = {
    ' ': words.spaceKey,
    ENTER: words.enterKey,
    ARROWLEFT: '←',
    ARROWRIGHT: '→',
    ARROWUP: '↑',
  };
  const key = (name: string) => html`<kbd>${labels[name] ?? name}</kbd>`;
  function entry(person: Teammate, place: number) {
    const { left, right, thrust, fire } = KEY_SETS[place]!;
    const pad = [...Array(pads).keys()].find(
      (pad) => placeOfPad(pad, pads, people.length) === place,
    );
    return html`<li>
      ${portrait(person)}<span class="unseen-text">${person.ship.name}</span>
      <span>${key(left)}${key(right)} ${text.turn}</span>
      <span>${key(thrust)} ${text.thrust}</span>
      <span>${key(fire)} ${text.fire}</span>
      ${pad === undefined ? nothing : html`<b>${words.gamepad} ${pad + 1}</b>`}
    </li>`;
  }
  return html`<ul class="key-sets">
    ${people.map(entry)}
  </ul>`;
}

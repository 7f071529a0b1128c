import { callFor } from './curtain.js';
import { justOut, type Contestant, type Scene } from './scene.js';
import { listNames } from './words.js';

const MOST_NAMES = 3;

export interface Caption {
  readonly headline: string;
  readonly detail: string;
}

/** The words over the console: what is going on, and a line of detail. */
export function captionOf(scene: Scene): Caption {
  const { state, text, words, isShowing } = scene;
  if (state.paused) return { headline: text.paused, detail: text.pausedHint };
  if (state.phase === 'idle') return { headline: words.title, detail: words.intro };
  if (state.phase === 'lost') return ending(scene);
  if (state.phase === 'resting') return reveal(scene);
  return isShowing ? showing(scene) : answering(scene);
}

const stillIn = ({ players, words, number }: Scene) =>
  words.stillIn(number(players.filter(({ outIn }) => outIn === null).length));

const says = ({ state, text }: Scene) => (state.says ? text.says(state.says) : '');

function showing(scene: Scene) {
  const { state, text, words, moves } = scene;
  if (state.attempt > 1) return { headline: text.watch, detail: says(scene) || stillIn(scene) };
  return { headline: moves ? text.watch : words.getReady, detail: words.intro };
}

function waitingFor({ state, players, text, words, number }: Scene) {
  const others = players.filter(({ answering, seat }) => answering && seat !== state.seat);
  if (others.length > MOST_NAMES) return words.waitingForMany(number(others.length));
  return others.length ? words.waitingFor(listNames(others, text.locale)) : '';
}

/** Tells a player who has slipped which pad it should have been. */
const missed = ({ state, text, number }: Scene) =>
  state.expected && text.missed(number(state.round), text[state.expected]);

function answering(scene: Scene) {
  const { state, players, text, words, moves } = scene;
  const detail = waitingFor(scene);
  if (!state.answer) {
    const isOut = players.some(({ isYou, outIn }) => isYou && outIn !== null);
    return { headline: isOut ? words.youAreOut : words.everyonesTurn, detail };
  }
  const { verdict } = state.answer;
  if (!verdict) {
    const headline = scene.isShared ? callFor(players[state.seat!]!, scene) : text.yourTurn;
    return { headline, detail: moves < state.round ? words.keys : detail };
  }
  const headlines = { right: text.right, wrong: words.wrongPad, passed: words.tooLate };
  return { headline: headlines[verdict], detail };
}

function reveal(scene: Scene) {
  const { players, text, words } = scene;
  const names = (some: Contestant[]) => listNames(some, text.locale);
  const out = justOut(players);
  const silent = players.filter(({ verdict }) => verdict === 'passed');
  const noAnswer = silent.length ? words.noAnswerFrom(names(silent)) : '';
  if (out.some(({ isYou }) => isYou)) {
    return { headline: words.youAreOut, detail: missed(scene) ?? noAnswer };
  }
  if (out.length) return { headline: words.areOut(names(out), out.length), detail: stillIn(scene) };
  if (players.every(({ verdict }) => verdict !== 'right')) {
    return { headline: words.nobodyRight, detail: `${noAnswer} ${words.onceMore}`.trim() };
  }
  return { headline: noAnswer ? words.nobodyOut : words.allRight, detail: noAnswer || says(scene) };
}

function ending(scene: Scene) {
  const { state, players, text, words } = scene;
  const winners = players.filter(({ seat }) => state.winners.includes(seat));
  const allSlipped = players.every(({ verdict }) => !verdict || verdict === 'wrong');
  const detail = allSlipped ? words.wentFurthest : (missed(scene) ?? '');
  if (!winners.length) return { headline: words.nobodyWins, detail };
  const isYours = winners.length === 1 && winners[0]!.isYou;
  const names = listNames(winners, text.locale);
  return { headline: isYours ? words.youWin : words.win(names, winners.length), detail };
}

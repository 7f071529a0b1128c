import { html } from 'lit';
import { button, dialog } from '../../../kit/elements.js';
import { portrait } from './roster.js';
import type { Contestant, Scene } from './scene.js';
import { listNames } from './words.js';

export const callFor = (player: Contestant, { text, words }: Scene) =>
  words.turnOf(listNames([player], text.locale));

/** On a shared screen, it calls the next person to answer. */
export const renderCurtain = (
  player: Contestant,
  scene: Scene,
  begin: (watchesAgain: boolean) => void,
) =>
  dialog({
    name: 'curtain',
    title: callFor(player, scene),
    content: html`${portrait(player)}
      <p>${scene.words.lookAway}</p>`,
    actions: [
      button(scene.words.answer, () => begin(false), { primary: true, name: 'answer' }),
      button(scene.words.watchAgain, () => begin(true), { name: 'watch-again' }),
    ],
  });

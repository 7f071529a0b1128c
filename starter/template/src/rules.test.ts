import { checkGame } from 'arcade-elements/kit/testing';
import { expect, test } from 'vitest';
import { highCard } from './rules.js';

// To see a problem's moves, run the checker in the workbench's Check tab.
test('the checker finds no problem', { timeout: 120_000 }, () => {
  const { problems } = checkGame(highCard);
  expect(problems.map(({ kind, message }) => `${kind}: ${message}`).join('\n')).toBe('');
});

test('a seat cannot play out of turn', () => {
  const model = highCard.create({ seed: 1 });
  const [card] = model.view(1).hand;
  expect(model.send({ type: 'play', seat: 1, card })).toMatchObject({ ok: false });
});

// The model judges the options, in a developer's words. This says the same plainly, by the field.
import { byId, create } from '../dom.js';
import { optionFields, optionOf } from './choices.js';

const players = (count) =>
  `Give ${count} different names, with commas between. Only easy, normal or hard may follow a colon.`;

/** By the option that a model refused: the field to mend, and how. */
const PROBLEMS = {
  message: ['message', 'Use up to 200 characters, with a letter from A to Z or a digit in them.'],
  words: ['words', 'Put commas between the words. Each needs a letter from A to Z or a digit.'],
  levels: ['levels', 'Give a whole number from 1 to 10.'],
  lives: ['lives', 'Give a whole number from 1 to 9.'],
  players: ['players', players('2 to 10')],
  'debris players': ['players', players('1 to 4')],
  teams: ['players', 'Teams need 4, 6, 8 or 10 players.'],
};

/** Marks the field that `error` is about, or with null none. Gives a line for beside the snippet. */
export function showProblem(form, error) {
  const option =
    error && (error.message.includes('"teams"') ? 'teams' : /"([\w-]+)/.exec(error.message)?.[1]);
  const [name, advice] =
    PROBLEMS[`${form.elements.game.value} ${option}`] ?? PROBLEMS[option] ?? [];
  const field = optionFields(form).find((each) => optionOf(each) === name);
  // An alert that is put in again is read out again, at every key.
  if (byId('problem')?.textContent !== advice || field?.ariaInvalid !== 'true')
    mark(form, field, advice);
  if (!error) return '';
  return field
    ? `First mend “${field.labels[0].firstChild.data.trim()}”, above.`
    : 'These choices do not go together.';
}

function mark(form, field, advice) {
  byId('problem')?.remove();
  for (const marked of form.querySelectorAll('[aria-invalid]')) {
    marked.removeAttribute('aria-invalid');
    marked.removeAttribute('aria-describedby');
  }
  if (!field) return;
  field.ariaInvalid = 'true';
  field.setAttribute('aria-describedby', 'problem');
  field.after(create('small', { id: 'problem', role: 'alert' }, advice));
}

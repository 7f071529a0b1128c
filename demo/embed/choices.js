import { tokensFor } from './colors.js';
import { GAMES } from './games.js';
import { isAbsolute } from './pictures.js';
import { rulesAttributes } from './uno-rules.js';

/** `"Ann,, Bo, "` is Ann and Bo. */
export const listIn = (text) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);

const LISTS = ['players', 'words'];

/** Fields of several games that set the same option need names of their own. */
export const optionOf = (field) => field.dataset.option ?? field.name;

/** Those of the chosen game. */
export const optionFields = (form) => [...form.querySelectorAll('.options:not([hidden]) [name]')];

/** A field as an attribute's value, or undefined to leave the attribute out. */
function valueOf(field) {
  if (field.disabled) return undefined;
  if (field.type === 'checkbox')
    return field.checked ? (field.getAttribute('value') ?? '') : undefined;
  return (
    (LISTS.includes(optionOf(field)) ? listIn(field.value).join(', ') : field.value.trim()) ||
    undefined
  );
}

/** Escapes all that could end the string or the `<style>`, and all that is not ASCII. */
const cssUrl = (address) =>
  `url("${address.replace(/["\\<]|[^ -~]/gu, (character) => `\\${character.codePointAt(0).toString(16)} `)}")`;

/**
 * All that a snippet is made from. `colors` are the picked ones, and `rules` Uno's. A preview leaves
 * out a picture with a relative address, which would be looked for in the wrong place.
 */
export function readChoices(form, { colors, rules, isPreview }) {
  const { game, theme, scheme, language, wide } = form.elements;
  const on = { model: {}, view: {}, style: {} };
  for (const field of optionFields(form)) {
    const value = valueOf(field);
    if (isPreview && field.type === 'url' && !isAbsolute(value)) continue;
    if (value !== undefined) on[field.dataset.on ?? 'model'][optionOf(field)] = value;
  }
  if (game.value === 'uno') Object.assign(on.model, rulesAttributes(rules));
  if (theme.value) on.model.class = `theme-${theme.value}`;
  const pictures = Object.entries(on.style).map(([name, url]) => [`--arcade-${name}`, cssUrl(url)]);
  return {
    game: game.value,
    theme: theme.value,
    language: language.value,
    modelAttributes: on.model,
    viewAttributes: on.view,
    styles: {
      // Always stated, since the view would otherwise take it from whatever page it is on.
      'color-scheme': scheme.value || 'light dark',
      ...(wide.checked && { width: '100%', height: 'min(600px, 100svh)' }),
      ...tokensFor(GAMES[game.value].colors, colors),
      ...Object.fromEntries(pictures),
    },
  };
}

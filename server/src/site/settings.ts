import * as v from 'valibot';

const TAG = 'takes the tag of a custom element, such as "my-game-board"';
const SCRIPT = 'takes the path of a bundled script, or its address';

const viewSchema = v.strictObject(
  {
    tag: v.pipe(v.string(TAG), v.trim(), v.toLowerCase(), v.regex(/^[a-z][\w.]*-[\w.-]*$/, TAG)),
    script: v.pipe(
      v.union([v.string(), v.instance(URL)], SCRIPT),
      v.transform((script) => String(script).trim()),
    ),
    title: v.optional(v.string('takes text')),
    about: v.optional(v.string('takes text')),
  },
  'takes "tag" and "script", and may have "title" and "about"',
);

/** The config's settings about the ready arcade. */
export const siteSettings = {
  title: v.optional(v.string('takes text'), 'Arcade'),
  /** By a game's name, what shows it. */
  views: v.optional(v.record(v.string(), viewSchema, 'takes an object'), {}),
};

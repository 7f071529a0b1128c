import { existsSync, readFileSync } from 'node:fs';
import { filesIn, inRoot } from '../../../scripts/lib/project.mjs';

const FENCED = /^[ \t]*(`{3,}|~{3,})(\w*).*\n([^]*?)\n[ \t]*\1$/gm;
const LAST_COMMENT = /<!--\s*(given|from):((?:(?!-->)[^])*)-->\s*$/;
const ALIASES = { bash: 'sh', shell: 'sh', javascript: 'js', typescript: 'ts' };

/** The fenced blocks of a Markdown text, each with the comment above it as `given` or `from`. */
export const findSnippets = (path, markdown) =>
  [...markdown.matchAll(FENCED)].map(({ 2: language, 3: code, index }) => {
    const above = markdown.slice(0, index);
    const [, kind, value] = LAST_COMMENT.exec(above) ?? [];
    return {
      place: `${path}:${above.split('\n').length}`,
      language: ALIASES[language] ?? language,
      code,
      ...(kind && { [kind]: value.trim() }),
    };
  });

export const readSnippets = () =>
  ['README.md', ...filesIn('docs', /\.md$/)]
    .filter((path) => existsSync(inRoot(path)))
    .flatMap((path) => findSnippets(path, readFileSync(inRoot(path), 'utf8')));

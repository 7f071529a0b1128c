import { readFileSync, writeFileSync } from 'node:fs';
import { filesIn, inRoot } from '../lib/project.mjs';

const NAVIGATION = {
  Arcade: 'index.html',
  Party: 'party.html',
  Online: 'online.html',
  Scores: 'scores.html',
  Embed: 'embed.html',
  Replays: 'replay.html',
  Workbench: 'workbench.html',
  Examples: 'index.html#examples',
  Manual: 'manual/index.html',
};

/** A whole page round `head` and `main`. Its addresses are relative, so any folder can serve it. */
export function layOut(path, head, main) {
  const root = '../'.repeat(path.split('/').length - 1);
  const link = ([label, target]) => {
    const isSection = path.startsWith(`${label.toLowerCase()}/`);
    const current = target === path ? 'page' : isSection;
    return `<a href="${root}${target}"${current ? ` aria-current="${current}"` : ''}>${label}</a>`;
  };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<link rel="icon" href="${root}icon.svg" />
<link rel="stylesheet" href="${root}site.css" />
<script src="${root}scheme.js"></script>
${head.replace('</title>', ' · arcade-elements</title>').trim()}
</head>
<body>
<header class="site-header">
  <a class="brand" href="${root}index.html">arcade-elements</a>
  <nav aria-label="Site">
    ${Object.entries(NAVIGATION).map(link).join('\n    ')}
  </nav>
</header>
${main.trim()}
<footer class="site-footer">
  MIT licence. UNO and Simon are trademarks of their owners, with whom this project is not affiliated.
</footer>
</body>
</html>
`;
}

/** The demo's pages, as paths below `demo/`. Each `NAME.html` is made from a `NAME.page.html`. */
export const demoPages = () =>
  filesIn('demo', /\.page\.html$/).map((source) =>
    source.replace(/^demo\/|\.page(?=\.html$)/g, ''),
  );

const read = (path) => readFileSync(inRoot('demo', path), 'utf8');

/**
 * A source holds the page's own part of the head, and then its `<main>`. There,
 * `<!-- part: look -->` stands for `demo/parts/look.html`.
 */
export function buildDemoPages() {
  for (const path of demoPages()) {
    const source = read(path.replace(/html$/, 'page.html')).replace(
      /<!-- part: ([\w-]+) -->/g,
      (_, name) => read(`parts/${name}.html`),
    );
    const start = source.indexOf('<main');
    if (start < 0) throw new Error(`The source of demo/${path} has no <main>.`);
    writeFileSync(inRoot('demo', path), layOut(path, source.slice(0, start), source.slice(start)));
  }
}

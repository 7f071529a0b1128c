// The ready arcade's pages. Every address is relative, since a proxy may put them under any path.
import type { Exhibit, Mode } from './exhibits.js';
import { html, type Html } from './html.js';
import { STRINGS, type Language } from './strings.js';

export interface Visit {
  readonly language: Language;
  /** The way from this page up to the arcade's root. */
  readonly root: string;
  readonly title: string;
}

export const pathOf = (name: string, mode: Mode) => `games/${encodeURIComponent(name)}/${mode}`;

const page = ({ language, root }: Visit, title: string, head: Html | null, body: Html) =>
  html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#0d0f18" />
        <meta property="og:title" content="${title}" />
        <title>${title}</title>
        <link rel="icon" href="${root}site/icon.svg" />
        <link rel="stylesheet" href="${root}site/arcade.css" />
        ${head}
      </head>
      <body>
        ${body}
      </body>
    </html>`.text;

const CHEVRON = 'm14.5 5-7 7 7 7';
const PODIUM = 'M9 20V5h6v15M9 11H3v9h18v-6h-6';

const iconLink = (name: string, href: string, label: string, icon: string) =>
  html`<a class="icon ${name}" href="${href}" aria-label="${label}" title="${label}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}" /></svg>
  </a>`;

const brand = ({ root, title }: Visit) =>
  html`<header class="brand"><img src="${root}site/icon.svg" alt="" />${title}</header>`;

function card({ language, root }: Visit, { name, title, about, hasArt, modes }: Exhibit) {
  const text = STRINGS[language];
  const link = (mode: Mode, index: number) =>
    html`<a
      class="button ${index ? '' : 'primary'}"
      href="${root + pathOf(name, mode)}"
      aria-label="${text[mode]}: ${title}"
      >${text[mode]}</a
    >`;
  return html`<li class="card">
    <a href="${root + pathOf(name, modes[0]!)}" tabindex="-1" aria-hidden="true">
      <img src="${root}site/${hasArt ? name : 'other'}.svg" alt="" width="400" height="240" />
    </a>
    <h2>${title}</h2>
    <p>${about ?? (hasArt && text.about[name])}</p>
    <div class="ways">${modes.map(link)}</div>
  </li>`;
}

export function homePage(visit: Visit, exhibits: readonly Exhibit[]) {
  const text = STRINGS[visit.language];
  const head = html`<meta name="description" content="${text.intro}" />`;
  const body = html`${brand(visit)}
    <main class="home">
      <h1>${text.heading}</h1>
      <p>${text.intro}</p>
      <ul>
        ${exhibits.map((exhibit) => card(visit, exhibit))}
      </ul>
    </main>`;
  return page(visit, visit.title, head, body);
}

/** `link` is where invitations lead, if not to this page. */
function stage(exhibit: Exhibit, mode: Mode, you: string, link?: string) {
  const { name, title, tag, script, hasBoards, opponents } = exhibit;
  // prettier-ignore
  const view = html`<${tag} ${mode !== 'online' && 'autofocus'}></${tag}>`;
  if (mode === 'online') {
    return html`<arcade-room game="${name}" ${link && html`link="${link}"`}>
      ${script && html`<h2 slot="title">${title}</h2>`} ${view}
    </arcade-room>`;
  }
  const daily = mode === 'daily' && html`options='{"daily":true}'`;
  const bots = Array.from({ length: opponents }, (_, index) => `Bot ${index + 1}:normal`);
  const players = opponents > 0 && html`players="${[you, ...bots].join()}"`;
  // prettier-ignore
  return html`${daily || players ? html`<${name}-model ${daily && 'daily'} ${players}>${view}</${name}-model>` : view}
    ${hasBoards && html`<arcade-leaderboard id="board" game="${name}" ${daily}></arcade-leaderboard>`}`;
}

export function gamePage(visit: Visit, exhibit: Exhibit, mode: Mode, link?: string) {
  const { name, title, tag, script, modes, hasBoards } = exhibit;
  const { root } = visit;
  const text = STRINGS[visit.language];
  const source = typeof script === 'string' ? script : script && 'view.js';
  const head = html`<script type="module" src="${root}kit/loader.js"></script>
    <script type="module" src="${root}site/words.js"></script>
    ${source && html`<script type="module" src="${source}"></script>`}`;
  const tab = (other: Mode) =>
    html`<a href="${other}" ${other === mode && html`aria-current="page"`}>${text[other]}</a>`;
  const body = html`<header class="bar">
      ${iconLink('back', root, text.allGames, CHEVRON)}
      <h1>${title}</h1>
      <nav aria-label="${text.modes}">${modes.map(tab)}</nav>
      ${hasBoards && mode !== 'online' && iconLink('to-board', '#board', text.board, PODIUM)}
    </header>
    <main class="game" data-game="${name}">
      ${tag ? stage(exhibit, mode, text.you, link) : html`<p>${text.noView}</p>`}
      <noscript><p>${text.noScript}</p></noscript>
    </main>`;
  return page(visit, `${title} · ${text[mode]} · ${visit.title}`, head, body);
}

export function notFoundPage(visit: Visit) {
  const text = STRINGS[visit.language];
  const body = html`${brand(visit)}
    <main class="home">
      <h1>${text.notFound}</h1>
      <a class="button primary" href="${visit.root}">${text.allGames}</a>
    </main>`;
  return page(visit, visit.title, null, body);
}

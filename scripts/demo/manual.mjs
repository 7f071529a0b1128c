import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked } from 'marked';
import { filesIn, inRoot } from '../lib/project.mjs';
import { layOut } from './pages.mjs';

const fileOf = (source) =>
  source === 'README.md' ? 'index.html' : `${posix.basename(source, '.md')}.html`;

/** As GitHub names a heading, since the pages' links are written for it. */
const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Where a link in a Markdown file leads on the site. Null for a source file, which is not there. */
function addressOf(link, source, sources) {
  if (/^(\w+:|#)/.test(link)) return link;
  const [path, heading] = link.split('#');
  const target = posix.join(posix.dirname(source), path);
  if (sources.includes(target)) return fileOf(target) + (heading ? `#${heading}` : '');
  if (target.startsWith('docs/media/')) return target.slice('docs/'.length);
  return /^demo\/.*\.(css|js)$/.test(target) ? `../${target.slice('demo/'.length)}` : null;
}

function render(source, sources) {
  const address = (link) => addressOf(link, source, sources);
  const marked = new Marked({
    renderer: {
      heading(html, level, plain) {
        const id = slugOf(plain.replace(/&\w+;|&#\d+;/g, ''));
        return `<h${level} id="${id}">${html}</h${level}>`;
      },
      link: (link, _, html) => (address(link) ? `<a href="${address(link)}">${html}</a>` : html),
      image: (link, _, alt) => `<img src="${address(link)}" alt="${alt}" />`,
      table: (head, body) =>
        `<div class="table" tabindex="0"><table><thead>${head}</thead><tbody>${body}</tbody></table></div>`,
    },
  });
  const html = marked.parse(readFileSync(inRoot(source), 'utf8'));
  return { file: fileOf(source), html, title: /<h1.*?>(.*?)<\/h1>/.exec(html)?.[1] ?? source };
}

/** The rows of the README's table of pages. */
function readSections() {
  const { rows } = new Marked()
    .lexer(readFileSync(inRoot('README.md'), 'utf8'))
    .findLast(({ type }) => type === 'table');
  return rows.map(([name, pages]) => ({
    name: name.text,
    links: pages.tokens.filter(({ href }) => href?.startsWith('docs/')),
  }));
}

function renderSidebar(sections, current) {
  const link = (file, text) =>
    `<a href="${file}"${file === current ? ' aria-current="page"' : ''}>${text}</a>`;
  const lines = sections.flatMap(({ name, links }) => [
    `<b>${name}</b>`,
    ...links.map(({ href, text }) => link(fileOf(href), text)),
  ]);
  return [link('index.html', 'Overview'), ...lines].join('\n');
}

/** `demo/manual/`: the README and `docs/` as pages of the demo. */
export function buildManual() {
  const sources = ['README.md', ...filesIn('docs', /\.md$/)];
  const pages = sources.map((source) => render(source, sources));
  const sections = readSections();
  rmSync(inRoot('demo/manual'), { recursive: true, force: true });
  cpSync(inRoot('docs/media'), inRoot('demo/manual/media'), { recursive: true });
  for (const page of pages) {
    const head = `<title>${page.title}</title>\n<link rel="stylesheet" href="../manual.css" />`;
    const main = `<main class="manual">
<nav aria-label="The manual">${renderSidebar(sections, page.file)}</nav>
<article>${page.html}</article>
</main>`;
    const path = `manual/${page.file}`;
    writeFileSync(inRoot('demo', path), layOut(path, head, main));
  }
}

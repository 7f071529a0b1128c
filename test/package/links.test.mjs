import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { it } from 'node:test';
import { filesIn, inRoot } from '../../scripts/lib/project.mjs';
import { linksIn, proseOf } from './links.mjs';

const pages = filesIn('docs', /\.md$/);

/** As GitHub makes them. */
const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const leadsSomewhere = ({ target, heading }) =>
  existsSync(inRoot(target)) && (!heading || anchorsIn(target).includes(heading));

it('every link in the README and the manual leads to a file, and to its heading', () => {
  const links = ['README.md', ...pages].flatMap(linksIn);
  assert.deepEqual(
    links.filter((link) => !leadsSomewhere(link)),
    [],
  );
});

it('the README lists every page, since the demo makes its sidebar from that list', () => {
  const listed = linksIn('README.md').map(({ target }) => target);
  assert.deepEqual(
    pages.filter((page) => !listed.includes(page)),
    [],
  );
});

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { inRoot } from '../../scripts/lib/project.mjs';

export const proseOf = (page) => readFileSync(inRoot(page), 'utf8').replace(/^```[^]*?^```$/gm, '');

/** A Markdown page's links into the project, each with its `target` as a path from the root. */
export const linksIn = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(
    ([, path, heading]) => ({
      page,
      target: path ? posix.join(posix.dirname(page), path) : page,
      heading,
    }),
  );

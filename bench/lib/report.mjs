import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { inRoot } from '../../scripts/lib/project.mjs';

const COLUMNS = ['What', 'Ours', 'Against', 'Ratio', 'Target', 'Met'];
const RESULTS = /(?<=<!-- results -->\n\n)[^]*(?=\n<!-- \/results -->)/;

const cellsOf = ({ what, ours, against = '', ratio = '', target = '', met }) => [
  what,
  ours,
  against,
  ratio,
  target,
  target && (met ? 'yes' : '**no**'),
];

/** The results as Markdown, just as the docs hold them. */
export function formatReport(machine, rows) {
  const lines = [COLUMNS, COLUMNS.map(() => '-'), ...rows.map(cellsOf)];
  const table = lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return format(`${machine}\n\n${table}`, { parser: 'markdown' });
}

export function writeReport(report) {
  const path = inRoot('docs/performance.md');
  const page = readFileSync(path, 'utf8');
  if (!RESULTS.test(page)) throw new Error(`${path} has lost its <!-- results --> comments.`);
  writeFileSync(
    path,
    page.replace(RESULTS, () => report),
  );
}

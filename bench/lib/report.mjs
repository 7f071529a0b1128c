import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';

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

const rowsOf = ([name, { rows, failure }]) =>
  failure === undefined
    ? rows.map(cellsOf)
    : [[`The part \`${name}\``, failure.replaceAll('|', '\\|'), '', '', '', '**failed**']];

/** A line for each machine, which names its parts if there are several. */
function describeMachines(parts) {
  const machines = new Set(parts.map(([, { machine }]) => machine));
  return [...machines].map((machine) => {
    const own = parts.filter(([, result]) => result.machine === machine);
    const load = Math.max(...own.map(([, result]) => result.load));
    const names = machines.size > 1 ? `${own.map(([name]) => `\`${name}\``).join(', ')}: ` : '';
    return `${names}${machine} The load average was at most ${load} at the start.`;
  });
}

/** Results by part, as Markdown, just as the docs hold them. */
export function formatReport(results) {
  const parts = Object.entries(results);
  const lines = [COLUMNS, COLUMNS.map(() => '-'), ...parts.flatMap(rowsOf)];
  const table = lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return format([...describeMachines(parts), table].join('\n\n'), { parser: 'markdown' });
}

/** Renews one part's result in `results.json`, and the docs' table from that file. */
export async function writeResult(part, result, order, folder = inRoot()) {
  const [store, docs] = [`${folder}/bench/results.json`, `${folder}/docs/performance.md`];
  const page = readFileSync(docs, 'utf8');
  if (!RESULTS.test(page)) throw new Error(`${docs} has lost its <!-- results --> comments.`);
  const all = { ...readJson(store), [part]: result };
  const results = Object.fromEntries(
    order.flatMap((name) => (all[name] ? [[name, all[name]]] : [])),
  );
  const style = { ...(await resolveConfig(store)), parser: 'json' };
  writeFileSync(store, await format(JSON.stringify(results, null, 2), style));
  const report = await formatReport(results);
  writeFileSync(
    docs,
    page.replace(RESULTS, () => report),
  );
}

import { create } from '../dom.js';
import { describeBotMove, summarize } from './summary.js';

export const TO_MODEL = ['intent', 'join', 'presence'];
export const TO_VIEW = ['state', 'status', 'refused', 'saved', 'game-over'];

/** By line: its row, and how many events the row showed when it was made. */
const drawn = new WeakMap();

function createRow(line) {
  const { topic, name, ms, detail, times } = line;
  const toModel = TO_MODEL.includes(topic);
  const botMove = describeBotMove(line);
  const details = create(
    'details',
    {},
    create(
      'summary',
      {},
      create('span', { className: 'seconds' }, (ms / 1000).toFixed(2)),
      create('b', {}, `${toModel ? '→' : '←'} ${name}`, times > 1 ? ` ×${times}` : ''),
      botMove && create('em', {}, botMove),
      create('span', { className: 'summary' }, summarize(line)),
    ),
  );
  // A state can be large, so it is written out only for a reader.
  const writeOut = () => details.append(create('pre', {}, JSON.stringify(detail, null, 2)));
  details.addEventListener('toggle', writeOut, { once: true });
  return create('li', { className: `${toModel ? 'to-model' : 'to-view'} ${topic}` }, details);
}

/** Brings a list up to date, newest first, touching only the rows that have changed. */
export function drawLog(list, lines) {
  const rows = new Set();
  for (const line of lines) {
    if (drawn.get(line)?.times !== line.times) {
      drawn.set(line, { row: createRow(line), times: line.times });
      list.prepend(drawn.get(line).row);
    }
    rows.add(drawn.get(line).row);
  }
  for (const row of [...list.children]) if (!rows.has(row)) row.remove();
}

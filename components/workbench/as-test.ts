import type { Timeline } from './timeline.js';

/** A value as JavaScript on one line. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string') {
    return /['\\\p{C}]/u.test(value) ? JSON.stringify(value) : `'${value}'`;
  }
  if (typeof value !== 'object' || !value) return Object.is(value, -0) ? '-0' : String(value);
  const fields = Object.entries(value).map(([key, field]) => `${keyOf(key)}: ${literal(field)}`);
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

const keyOf = (key: string) => (/^[a-z_$][\w$]*$/i.test(key) ? key : literal(key));

const fieldByField = (value: object) =>
  ['{', ...Object.entries(value).map(([key, field]) => `  ${keyOf(key)}: ${literal(field)},`), '}']
    .join('\n')
    .replaceAll('\n', '\n  ');

/** A Vitest file that plays the moves up to here, and expects what a seat now sees and may do. */
export function asTest({ game, options, played, position, model }: Timeline, seat: number | null) {
  const name = game.name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const body = [
    `const model = ${name}.create(${literal(options)});`,
    'const ok = { ok: true };',
    '',
    ...played.flatMap(({ ms, intent }) => [
      ...(ms ? [`model.advance(${ms});`] : []),
      ...(intent ? [`expect(model.send(${literal(intent)})).toEqual(ok);`] : []),
    ]),
    '',
    `expect(model.view(${seat})).toEqual(${fieldByField(model.view(seat))});`,
    ...(seat === null
      ? []
      : [`expect(model.legal(${seat})).toHaveLength(${model.legal(seat).length});`]),
    `expect(model.result()).toEqual(${literal(model.result())});`,
  ];
  return [
    `import { expect, test } from 'vitest';`,
    `import { ${name} } from './rules.js';`,
    '',
    `test('${game.name}, ${position ? `after move ${position}` : 'as dealt'}', () => {`,
    ...body.map((line) => line && `  ${line}`),
    '});\n',
  ].join('\n');
}

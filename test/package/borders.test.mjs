import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { inRoot, root } from '../../scripts/lib/project.mjs';

const eslint = new ESLint({
  cwd: root,
  overrideConfigFile: inRoot('.config/eslint.config.mjs'),
  // The files below are not on disk, so they have no types.
  overrideConfig: typescript.configs.disableTypeChecked,
});

async function complaints(filePath, code) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  assert.equal(fatalErrorCount, 0);
  return messages.filter(({ ruleId }) => /^(no-restricted-|borders\/)/.test(ruleId));
}

const REFUSED = [
  ['components/simon/pad.ts', "import '../../models/simon/index.js';"],
  ['components/simon/pad.ts', "import type { A } from '../../kit/match/model.js';"],
  ['components/simon/pad.ts', "export * from '../../models/index.js';"],
  ['components/simon/pad.ts', "import '../../kit/match/connect.js';"],
  ['components/simon/pad.ts', "import '../uno/view.js';"],
  ['components/simon/pad.ts', "await import('../../models/index.js');"],
  ['components/simon/simon-model.ts', "import '../../models/uno/index.js';"],
  ['components/simon/simon-model.ts', "import '../../models/index.js';"],
  ['kit/elements/theme.ts', "import '../../models/uno/uno.js';"],
  ['kit/elements/theme.ts', "import '../../components/simon/view.js';"],
  ['components/simon/pad.ts', "import '../../kit/elements/dialog.js';"],
  ['components/simon/pad.ts', "import '../../channels/protocol.js';"],
  ['components/simon/pad.ts', "import '../../kit/rules.js';"],
  ['components/uno/hand/fan.ts', "import '../../../kit/elements/dialog.js';"],
  ['components/uno/hand/fan.ts', "import '../../../online/client.js';"],
  ['components/online/lobby.ts', "import '../uno/view.js';"],
  ['components/online/lobby.ts', "import '../../server/src/index.js';"],
  ['components/replay/player/deck.ts', "import '../../../models/uno/uno.js';"],
  ['components/loader/loader.ts', "import 'lit';"],
  ['kit/elements/theme.ts', 'export let theme;'],
  ['channels/events.ts', "import '../models/index.js';"],
  ['channels/events.ts', "import '../components/index.js';"],
  ['channels/events.ts', "import '../kit/connect.js';"],
  ['channels/events.ts', "import 'lit';"],
  ['kit/match/clock.ts', "import 'lit';"],
  ['kit/match/clock.ts', "import '../../channels/uno.js';"],
  ['kit/match/clock.ts', "import '../../models/uno/uno.js';"],
  ['kit/rules.ts', "export * from '../kit/elements/define.js';"],
  ['online/client.ts', "import 'lit';"],
  ['online/client.ts', "import '../models/index.js';"],
  ['server/src/cli.ts', "import '../../components/index.js';"],
  ['models/simon/tempo.ts', "import '../../kit/rules/random.js';"],
  ['kit/rules/random.ts', "import '../../models/simon/index.js';"],
  ['models/simon/tempo.ts', "import '../../components/simon/view.js';"],
  ['models/simon/tempo.ts', "import '../uno/index.js';"],
  ['models/simon/tempo.ts', "import 'lit';"],
  ['models/simon/tempo.ts', 'document.title;'],
  ['models/simon/tempo.ts', 'setTimeout(() => {});'],
  ['models/simon/tempo.ts', 'Date.now();'],
  ['models/simon/tempo.ts', 'Math.random();'],
  ['models/simon/tempo.ts', 'Math.sin(1);'],
  ['models/simon/tempo.ts', '2 ** 0.5;'],
];

const ALLOWED = [
  ['components/simon/simon-model.ts', "import '../../models/simon/index.js';"],
  ['components/simon/pad.ts', "import '../../channels/simon.js';"],
  ['components/uno/hand/fan.ts', "import '../../../kit/elements.js';"],
  ['models/uno/stacking.ts', "import '../../channels/uno-house.js';"],
  ['server/src/cli.ts', "import '../../kit/match/connect.js';"],
  ['models/simon/tempo.ts', 'Math.sqrt(2);'],
];

describe("ESLint's borders", () => {
  for (const [file, code] of REFUSED) {
    it(`refuse ${code} in ${file}`, async () => assert.ok((await complaints(file, code)).length));
  }
  for (const [file, code] of ALLOWED) {
    it(`allow ${code} in ${file}`, async () => assert.deepEqual(await complaints(file, code), []));
  }
});

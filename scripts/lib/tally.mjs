// Reporters that count for `npm test`, one for each test runner.
import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { root } from './project.mjs';

export const emptyTally = () => ({ passed: 0, failed: 0, skipped: 0, failures: [], seconds: {} });

function addTime(tally, file, ms = 0) {
  const path = relative(root, file);
  tally.seconds[path] = (tally.seconds[path] ?? 0) + ms / 1000;
}

function fail(tally, file, name, error) {
  const [cause] = `${error?.message}`.split('\n');
  tally.failed++;
  tally.failures.push(`${relative(root, file)}: ${name}: ${cause.slice(0, 200)}`);
}

const allTests = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(allTests)] : []);

/** For @web/test-runner. A file that fails outside its tests counts as one failure. */
export const browserTally = (path) => ({
  onTestRunFinished({ sessions }) {
    const tally = emptyTally();
    for (const { testFile, testResults, passed, errors } of sessions) {
      const failedBefore = tally.failed;
      for (const test of allTests(testResults)) {
        addTime(tally, testFile, test.duration);
        if (test.skipped) tally.skipped++;
        else if (test.passed) tally.passed++;
        else fail(tally, testFile, test.name, test.error);
      }
      if (!passed && tally.failed === failedBefore) fail(tally, testFile, 'the file', errors[0]);
    }
    writeFileSync(path, JSON.stringify(tally));
  },
});

/** For node:test. A suite counts only when it fails for a reason of its own. */
export default async function* nodeTally(events) {
  const tally = emptyTally();
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const isSuite = data.details.type === 'suite';
    if (data.file && !data.nesting) addTime(tally, data.file, data.details.duration_ms);
    if (data.skip || data.todo) tally.skipped++;
    else if (type === 'test:pass') tally.passed += isSuite ? 0 : 1;
    else if (!isSuite || data.details.error?.failureType !== 'subtestsFailed') {
      fail(tally, data.file ?? root, data.name, data.details.error);
    }
  }
  yield JSON.stringify(tally);
}

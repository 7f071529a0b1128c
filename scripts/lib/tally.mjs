// Reporters that count for `npm test`, one for each test runner.
import { writeFileSync } from 'node:fs';

const allTests = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(allTests)] : []);

/** For @web/test-runner. A file that fails outside its tests counts as one failure. */
export const browserTally = (path) => ({
  onTestRunFinished({ sessions }) {
    const tally = { passed: 0, failed: 0, skipped: 0 };
    for (const session of sessions) {
      const outcomes = allTests(session.testResults).map((test) =>
        test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed',
      );
      if (!session.passed && !outcomes.includes('failed')) outcomes.push('failed');
      for (const outcome of outcomes) tally[outcome]++;
    }
    writeFileSync(path, JSON.stringify(tally));
  },
});

/** For node:test. A suite counts only when it fails for a reason of its own. */
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const isSuite = data.details.type === 'suite';
    if (data.skip || data.todo) tally.skipped++;
    else if (type === 'test:pass') tally.passed += isSuite ? 0 : 1;
    else if (!isSuite || data.details.error?.failureType !== 'subtestsFailed') tally.failed++;
  }
  yield JSON.stringify(tally);
}

import axe from 'axe-core';

/** What axe finds in a Playwright page, or in the part of it that a selector names, as text. */
export async function axeViolations(page, selector = 'html') {
  await page.evaluate(axe.source);
  return page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, selector);
}

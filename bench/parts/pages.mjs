import { PAGE_CEILINGS } from '../../scripts/lib/size-ceilings.mjs';
import { weighPages } from '../../test/support/page-weights.mjs';

export async function measure({ browser }) {
  const weights = await weighPages(browser);
  return Object.entries(PAGE_CEILINGS).map(([name, ceiling]) => {
    const { kb, files } = weights[name];
    return {
      what: `${ceiling.what}, through the loader`,
      ours: `${kb.toFixed(1)} kB in ${files.length} files`,
      target: `${ceiling.kb} kB`,
      met: kb <= ceiling.kb,
    };
  });
}

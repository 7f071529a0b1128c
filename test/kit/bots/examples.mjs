import { bundle } from '../../../scripts/lib/bundle.mjs';

/** The rules of an example, with a copy of the kit of their own, as an outside game may have. */
export async function loadExample(name) {
  const code = await bundle(`examples/${name}/rules.ts`, { format: 'esm', platform: 'node' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

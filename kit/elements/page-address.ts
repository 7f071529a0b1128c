/** A router's path in a fragment, up to the first segment that has parameters. */
const HASH_ROUTE = /^#[/!](?:[^/?&;#=]*(?:\/|$|(?=[?&;#])))*/;
/** As in `/games;jsessionid=…`. */
const PATH_PARAMETERS = /;[^/]*/g;

/**
 * Where a link to this page leads: to the address that the page has `named`, just as it is, or else
 * to its canonical address or its path, with its route. The rest of the address bar stays out,
 * since a login's token may be in it.
 */
export function pageAddress(page: Document, named?: string | null): string {
  const resolve = (address = '') =>
    address.trim() && URL.canParse(address, page.baseURI)
      ? new URL(address, page.baseURI).href
      : undefined;
  const chosen = resolve(named ?? undefined);
  if (chosen) return chosen;

  const here = new URL(page.URL);
  const route = HASH_ROUTE.exec(here.hash)?.[0] ?? '';
  here.username = here.password = here.search = here.hash = '';
  const link = page.querySelector('link[rel~="canonical" i]');
  const address =
    resolve(link?.getAttribute('href') ?? undefined) ?? here.href.replace(PATH_PARAMETERS, '');
  return address.includes('#') ? address : address + route;
}

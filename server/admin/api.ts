/** The tab keeps it, so that a reload needs no new sign-in and closing the tab signs out. */
const TOKEN_KEY = 'arcade-elements:admin:token';

export class NotAllowed extends Error {}

let token = '';
try {
  token = sessionStorage.getItem(TOKEN_KEY) ?? '';
} catch {
  // With storage blocked, the token lasts as long as the page.
}

export const hasToken = () => !!token;

export function setToken(typed: string) {
  token = typed.trim();
  try {
    sessionStorage.setItem(TOKEN_KEY, token);
  } catch {
    // As above.
  }
}

/** A path with each value encoded. */
export const path = (parts: TemplateStringsArray, ...values: string[]) =>
  String.raw(parts, ...values.map(encodeURIComponent));

/** Rejects with the server's own words. */
export async function ask<Answer = void>(address: string, method = 'GET') {
  const response = await fetch(address, { method, headers: { authorization: `Bearer ${token}` } });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) return answer as Answer;
  const { error } = (answer ?? {}) as { error?: { message: string } };
  const message = error?.message ?? `The server answered ${response.status}.`;
  throw response.status === 403 ? new NotAllowed(message) : new Error(message);
}

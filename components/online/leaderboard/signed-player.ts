/** Whom a token stands for. Only the server can tell whether that is true. */
export interface SignedPlayer {
  readonly token: string;
  readonly id: string;
  readonly name: string;
}

/** Throws if it is no JWT. */
export function readToken(token: string): SignedPlayer {
  const base64 = token.split('.')[1]!.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const { sub, name } = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, unknown>;
  return { token, id: String(sub), name: String(name) };
}

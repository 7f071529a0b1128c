/** A room, and how to enter it: to play, or as a screen that only shows the table. */
export interface Invitation {
  readonly code: string;
  readonly watch: boolean;
}

// The game is in the parameter's name, so that two rooms on one page each find their own.
const parameter = (game: string, watch: boolean) => `${game}-${watch ? 'watch' : 'room'}`;

function withoutInvitation(address: string, game: string) {
  const url = new URL(address);
  for (const watch of [false, true]) url.searchParams.delete(parameter(game, watch));
  return url;
}

/** The page's address with the room's code. It never holds a seat's token. */
export function makeLink(page: string, game: string, { code, watch }: Invitation) {
  const url = withoutInvitation(page, game);
  url.searchParams.set(parameter(game, watch), code);
  return url.href;
}

export function parseLink(address: string, game: string): Invitation | undefined {
  if (!URL.canParse(address)) return;
  const { searchParams } = new URL(address);
  for (const watch of [false, true]) {
    const code = searchParams.get(parameter(game, watch));
    if (code) return { code: code.trim().toUpperCase(), watch };
  }
}

/** Takes a used invitation out of the address bar, so that a reload does not follow it again. */
export function dropInvitation({ location, history }: Window, game: string) {
  if (!parseLink(location.href, game)) return;
  history.replaceState(history.state, '', withoutInvitation(location.href, game));
}

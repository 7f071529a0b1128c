/** What a view passes to the replay's buttons on its end screen, which may be of another bundle. */
export interface ReplayHost {
  /** What the player and the Share dialog are laid over. */
  readonly view: HTMLElement & { createCopy(): HTMLElement };
  readonly strings?: { readonly locale?: string; readonly replay?: object } | null;
  /** Undefined unless a room or a host page runs the match. */
  readonly seat?: number | null;
  /** Sends an intent that begins a game, with focus and sound. */
  readonly play: (intent: object) => void;
}

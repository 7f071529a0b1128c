/** A key that is the game's to take: unmodified, and not typed in content that the host slotted in. */
export const isGameKey = (event: KeyboardEvent, root: Node) =>
  !event.ctrlKey && !event.metaKey && !event.altKey && root.contains(event.target as Node);

/** Keeps a key that the game has used from scrolling the page or reaching the page's shortcuts. */
export function claimKey(event: KeyboardEvent) {
  event.preventDefault();
  event.stopPropagation();
}

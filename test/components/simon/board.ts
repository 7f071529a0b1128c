/** What a player can see of a `<simon-board>`. */
export function seeBoard(board: Element) {
  const part = (name) => board.shadowRoot.querySelector(`[part~="${name}"]`);
  const words = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
  return {
    part,
    words: (name) => words(part(name)),
    news: () => words(board.shadowRoot.querySelector('[aria-live]')),
    /** The pad that is glowing, by its looks alone. */
    glowing: () =>
      ['red', 'blue'].find((pad) => getComputedStyle(part(pad).firstElementChild).opacity === '1'),
  };
}

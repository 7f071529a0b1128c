import { moveTo, spotOf } from './places.js';

/** A pointer that moves less is pressing. */
const SLOP_PX = 10;
/** How long a card that was let go waits for the game to take it, before it is back in the hand. */
const PATIENCE_MS = 400;

/** Carries a copy of a card above the table, and says if it is let go clear of the hand. */
export class CardDrag {
  /** Whether the pointer's last press turned into a drag, so that its click means nothing. */
  hasMoved = false;

  #carried?: { readonly card: HTMLElement; readonly copy: HTMLElement };

  /** Follows a pointer that has gone down on a card's button. */
  begin(down: PointerEvent, drop: () => void) {
    if (down.button || !down.isPrimary) return;
    this.end();
    const slot = down.currentTarget as HTMLElement;
    const card = slot.firstElementChild as HTMLElement;
    const layer = (slot.getRootNode() as ShadowRoot).querySelector<HTMLElement>('.flights');
    if (!layer) return;
    const home = spotOf(card);
    const { top, width } = slot.parentElement!.getBoundingClientRect();
    // The page may have scaled the game.
    const scale = width / slot.parentElement!.offsetWidth;
    const listening = new AbortController();

    const move = ({ clientX, clientY }: PointerEvent) => {
      const [x, y] = [(clientX - down.clientX) / scale, (clientY - down.clientY) / scale];
      if (!this.hasMoved && Math.hypot(x, y) > SLOP_PX && card.isConnected) {
        this.hasMoved = true;
        this.#pickUp(card, layer, home.width);
      }
      if (this.#carried)
        moveTo(layer, this.#carried.copy, { ...home, x: home.x + x, y: home.y + y });
    };
    const letGo = ({ type, clientY }: PointerEvent) => {
      listening.abort();
      const copy = this.#carried?.copy;
      if (!copy || type !== 'pointerup' || clientY > top) return this.end();
      copy.animate(null, PATIENCE_MS).onfinish = () => copy.isConnected && this.end();
      drop();
    };
    // In the capture phase, since a game keeps its pointers from the page.
    const options = { signal: listening.signal, capture: true };
    const follow = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: typeof move) =>
      slot.ownerDocument.addEventListener(
        type,
        (event) => event.pointerId === down.pointerId && act(event),
        options,
      );
    follow('pointermove', move);
    follow('pointerup', letGo);
    follow('pointercancel', letGo);
  }

  /** A card that has left the hand, or is behind a dialog, is carried no further. */
  dropStale() {
    const card = this.#carried?.card;
    if (card && (!card.isConnected || card.closest('[inert]'))) this.end();
  }

  end() {
    this.#carried?.copy.remove();
    this.#carried?.card.style.removeProperty('opacity');
    this.#carried = undefined;
  }

  #pickUp(card: HTMLElement, layer: HTMLElement, width: number) {
    const copy = card.ownerDocument.createElement('div');
    copy.className = 'dragged';
    copy.dataset.card = card.dataset.card;
    copy.style.setProperty('--w', `${width}px`);
    copy.append(card.firstElementChild!.cloneNode(true));
    layer.append(copy);
    card.style.opacity = '0';
    this.#carried = { card, copy };
  }
}

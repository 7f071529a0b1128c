import { html, LitElement } from 'lit';
import { CardTable, cardTableStyles, standardDeck, type Scene } from '../../kit/cards.js';
import { dialogStyles, themeStyles } from '../../kit/elements.js';

/** Draws whatever scene it is given, so that a story or a test needs no rules. */
export class CardScene extends LitElement {
  static override styles = [themeStyles, dialogStyles, cardTableStyles];
  static override properties = { scene: { attribute: false }, strings: { attribute: false } };

  declare scene: Scene<number>;
  declare strings?: { locale: string };

  /** All that the table has said to screen readers. */
  readonly said: string[] = [];
  readonly table = new CardTable(this, {
    deck: standardDeck,
    announce: (news) => this.said.push(news),
  });

  change(changes: Partial<Scene<number>>) {
    this.scene = { ...this.scene, ...changes };
    return this.updateComplete;
  }

  protected override render() {
    return html`<div class="stage" part="stage" tabindex="-1">
      ${this.table.render(this.scene)}
    </div>`;
  }
}

customElements.define('card-scene', CardScene);

const NAMES = 'Ann Christopher Bo Maximiliane Di Mohammed Eve Alexandra Gus Hana'.split(' ');

export const seatsWith = (...counts: number[]) =>
  counts.map((cards, seat) => ({ name: NAMES[seat]!, cards }));

/** Four seats. `scene` is given the element, so that its presses can change what is shown. */
export function cardScene(scene: (element: CardScene) => Partial<Scene<number>>) {
  const element = new CardScene();
  element.scene = { seats: seatsWith(13, 13, 13, 13), seat: 0, turn: 0, ...scene(element) };
  return element;
}

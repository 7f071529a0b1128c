import { claimKey, PlayableView, themeStyles, type State } from 'arcade-elements/kit';
import { css, html, svg } from 'lit';
import { duel, RADIUS } from './rules.js';

type Game = typeof duel.name;

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const strings = {
  hint: 'Push the other puck out of the ring. Use the arrow keys, or hold a finger on the ring.',
  won: (name: string) => `${name} wins`,
};

const styles = css`
  .game {
    display: grid;
    justify-items: center;
    padding: 1em;
    text-align: center;
  }
  svg {
    max-height: 65vh;
    margin: 0.75em auto;
    border-radius: 50%;
    background: radial-gradient(#1d4a6e, #0b1626 70%);
    color: white;
    touch-action: none;
    font: bold 12px var(--arcade-font, system-ui);
  }
`;

export class DuelRing extends PlayableView<Game, typeof strings> {
  static override styles = [themeStyles, styles];
  readonly #keys = new Set<string>();
  #pushed = '0,0';

  constructor() {
    super({ game: duel.name, strings, options: ['players'] });
    this.addEventListener('keyup', ({ key }) => this.#keys.delete(key) && this.#pushByKeys());
  }

  protected override receive(game: State<Game>) {
    if (game.restTicks && this.state?.restTicks === 0) this.sound.play({ hz: 196, ms: 300 });
    // After a reload, the puck may still be pushed by a key that is long since up.
    const own = !this.state && game.pucks[this.#seat ?? -1];
    super.receive(game);
    if (!own) return;
    this.#pushed = `${own.across},${own.down}`;
    this.#pushByKeys();
  }

  protected override keyDown(event: KeyboardEvent) {
    if (!ARROWS.includes(event.key)) return;
    claimKey(event);
    this.#keys.add(event.key);
    this.#pushByKeys();
  }

  protected override playerLeft() {
    this.#keys.clear();
    this.#pushByKeys();
  }

  protected override renderGame({ ring, pucks, phase }: State<Game>) {
    const leader = pucks.reduce((best, puck) => (puck.wins > best.wins ? puck : best));
    const drawn = pucks.map(
      ({ x, y, name }, seat) => svg`<g transform="translate(${x} ${y})" text-anchor="middle">
        <circle r=${RADIUS} fill=${seat ? 'gold' : 'tomato'} stroke=${seat === this.#seat ? 'currentColor' : 'none'} stroke-width="2" />
        <text y="4">${[...name][0]}</text></g>`,
    );
    const aim = (event: PointerEvent) => this.#aim(event, pucks[this.#seat ?? 0]!);
    return html`<div class="game" ?inert=${phase === 'over'}>
        <h2 aria-live="polite">${pucks.map(({ name, wins }) => `${name} ${wins}`).join(' – ')}</h2>
        ${this.renderMuteButton()}
        <svg
          viewBox="-115 -115 230 230"
          tabindex="0"
          data-primary
          role="application"
          aria-label=${this.text.hint}
          @pointerdown=${aim}
          @pointermove=${aim}
          @pointerup=${aim}
        >
          <circle r=${ring} fill="#2f7f8f" stroke="currentColor" stroke-width="3" />
          ${drawn}
        </svg>
        <p>${this.text.hint}</p>
      </div>
      ${phase === 'over' ? this.renderEndScreen({ title: 'Duel', headline: this.text.won(leader.name) }) : ''}`;
  }

  /** Online, the status says which seat is ours. A spectator's is null. */
  get #seat() {
    return this.status?.seat === undefined ? 0 : this.status.seat;
  }

  #aim({ buttons, clientX, clientY, currentTarget }: PointerEvent, puck: { x: number; y: number }) {
    if (!buttons) return this.#pushByKeys();
    const toRing = (currentTarget as SVGSVGElement).getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toRing);
    const angle = Math.atan2(y - puck.y, x - puck.x);
    this.#push(Math.round(Math.cos(angle)) || 0, Math.round(Math.sin(angle)) || 0);
  }

  #pushByKeys() {
    const [left, right, up, down] = ARROWS.map((key) => Number(this.#keys.has(key)));
    this.#push(right! - left!, down! - up!);
  }

  #push(across: number, down: number) {
    if (this.#seat === null || this.#pushed === `${across},${down}`) return;
    this.#pushed = `${across},${down}`;
    this.send({ type: 'push', seat: this.#seat, across, down });
  }
}

import * as kit from 'arcade-elements/kit';
import type { State } from 'arcade-elements/channels';
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { boardStyles } from './board.styles.js';
import { gridOf, HEIGHT } from './grid.js';
import type { Opponent } from './rules.js';

type Position = State<'four-in-a-row'>;

const strings = {
  colors: ['Red', 'Yellow'],
  turn: (color: string) => `${color} to play`,
  won: (color: string) => `${color} wins`,
  draw: 'A draw',
  column: (number: number, discs: string) => `Column ${number}: ${discs || 'empty'}`,
  dropped: (color: string, number: number) => `${color} plays column ${number}.`,
  scores: (last: number, best: number) => `Score ${last}, best ${best}`,
  hint: 'Tap, or press 1 to 7',
  you: (color: string) => `You are ${color}`,
  withBot: 'Play the bot',
  withPerson: 'Two people',
};

export class FourInARowBoard extends kit.PlayableView<'four-in-a-row', typeof strings> {
  static override styles = [kit.themeStyles, kit.dialogStyles, boardStyles];

  constructor() {
    super({ game: 'four-in-a-row', strings, options: ['opponent'] });
  }

  protected override receive(position: Position) {
    const { drops, line } = position;
    if (this.state && drops.length === this.state.drops.length + 1) {
      const notes = line.length ? [523, 659, 784] : [drops.length % 2 ? 330 : 262];
      this.sound.play(...notes.map((hz, index) => ({ hz, ms: 140, afterMs: index * 120 })));
      const move = this.text.dropped(this.#colorOf(drops.length - 1), drops.at(-1)! + 1);
      this.announce(move, this.#headline(position));
    }
    super.receive(position);
  }

  protected override keyDown(event: KeyboardEvent) {
    const columns = [...this.renderRoot.querySelectorAll<HTMLElement>('.column')];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const digit = Number(event.key);
    const column = columns[step ? columns.indexOf(event.target as HTMLElement) + step : digit - 1];
    if (!column || this.state?.turn === null) return;
    kit.claimKey(event);
    column.focus();
    if (!step && !event.repeat) column.click();
  }

  protected override renderGame(position: Position) {
    const { drops, turn, line, opponent } = position;
    // Behind a seat's bridge, or online, the status says which seat is ours.
    const { seat = opponent === 'bot' ? 0 : turn } = this.status ?? {};
    const columns = gridOf(drops).map((discs, x) => {
      const isOpen = seat !== null && seat === turn && discs.length < HEIGHT;
      return html`<button
        class="column"
        aria-label=${this.text.column(x + 1, discs.map((disc) => this.#colorOf(disc)).join(', '))}
        aria-disabled=${!isOpen}
        ?data-primary=${x === 3}
        @click=${() => isOpen && this.send({ type: 'drop', seat, column: x })}
      >
        ${discs.map((disc, y) => {
          const wins = line.some((cell) => cell[0] === x && cell[1] === y);
          return html`<span class=${classMap({ disc: true, yellow: disc === 1, wins })}></span>`;
        })}
      </button>`;
    });
    const isHost = this.status?.seat === undefined && !this.watching;
    const asksNext = isHost && turn === null;
    const hint = seat === null ? '' : isHost ? this.text.hint : this.text.you(this.#colorOf(seat));
    const other = opponent === 'bot' ? 'person' : 'bot';
    return html`<div class="game" ?inert=${asksNext}>
        <header>
          <p><b>${this.#headline(position)}</b>${hint}</p>
          ${isHost && !drops.length ? this.#renderStart(other) : nothing} ${this.renderMuteButton()}
        </header>
        <div class="grid">${columns}</div>
      </div>
      ${asksNext ? this.#renderResult(position, other) : nothing}`;
  }

  #renderResult(position: Position, other: Opponent) {
    const scores = this.text.scores(this.status?.last ?? 0, this.status?.best ?? 0);
    return kit.dialog({
      title: this.#headline(position),
      content: [scores, this.renderEnding('Four in a Row')],
      actions: [this.#renderStart(position.opponent, true), this.#renderStart(other)],
    });
  }

  #renderStart(opponent: Opponent, primary = false) {
    const start = () => this.send({ type: 'start', opponent });
    return html`<button
      class=${classMap({ button: true, primary })}
      ?data-primary=${primary}
      @click=${start}
    >
      ${opponent === 'bot' ? this.text.withBot : this.text.withPerson}
    </button>`;
  }

  #colorOf(move: number) {
    return this.text.colors[move % 2]!;
  }

  #headline({ drops, turn, line }: Position) {
    if (turn !== null) return this.text.turn(this.#colorOf(turn));
    return line.length ? this.text.won(this.#colorOf(drops.length - 1)) : this.text.draw;
  }
}

import { claimKey, PlayableView, themeStyles, type State } from 'arcade-elements/kit';
import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { boardStyles } from './board.styles.js';
import { fourInARow } from './rules.js';

type Game = typeof fourInARow.name;

const strings = {
  colors: ['Red', 'Yellow'],
  turn: (color: string) => `${color} to play`,
  won: (color: string) => `${color} wins`,
  draw: 'A draw',
  column: (number: number, discs: string) => `Column ${number}: ${discs || 'empty'}`,
  hint: (color: string) => `You are ${color}. Tap, or press 1 to 7.`,
};

export class FourInARowBoard extends PlayableView<Game, typeof strings> {
  static override styles = [themeStyles, boardStyles];

  constructor() {
    super({ game: fourInARow.name, strings, options: ['players'] });
  }

  protected override receive(game: State<Game>) {
    if (this.state && game.drops.length === this.state.drops.length + 1) {
      const notes = game.line.length ? [523, 659, 784] : [game.turn ? 330 : 262];
      this.sound.play(...notes.map((hz, index) => ({ hz, ms: 140, afterMs: index * 120 })));
      this.announce(`${this.#describe(game, game.drops.at(-1)!)}.`, this.#headline(game));
    }
    super.receive(game);
  }

  protected override keyDown(event: KeyboardEvent) {
    const columns = [...this.renderRoot.querySelectorAll<HTMLElement>('.column')];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const from = columns.indexOf(event.target as HTMLElement);
    const column = columns[step ? from + step : Number(event.key) - 1];
    if (!column || this.state?.turn === null) return;
    claimKey(event);
    column.focus();
    if (!step && !event.repeat) column.click();
  }

  protected override renderGame(game: State<Game>) {
    const { grid, line, turn, players } = game;
    // Behind a seat's bridge, or online, the status says which seat is ours.
    const { seat = turn !== null && players[turn]!.bot ? 1 - turn : turn } = this.status ?? {};
    const columns = grid.map((discs, x) => {
      const isOpen = seat !== null && seat === turn && discs.length < 6;
      return html`<button
        class="column"
        aria-label=${this.#describe(game, x)}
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
    const headline = this.#headline(game);
    const hint = seat === null ? '' : this.text.hint(this.text.colors[seat]!);
    const isOver = turn === null && !this.watching;
    return html`<div class="game" ?inert=${isOver}>
        <p><b>${headline}</b>${hint}</p>
        ${this.renderMuteButton()}
        <div class="grid">${columns}</div>
      </div>
      ${isOver ? this.renderEndScreen({ title: 'Four in a Row', headline }) : ''}`;
  }

  #describe({ grid }: State<Game>, x: number) {
    return this.text.column(x + 1, grid[x]!.map((seat) => this.text.colors[seat]).join(', '));
  }

  #headline({ drops, turn, line }: State<Game>) {
    if (turn !== null) return this.text.turn(this.text.colors[turn]!);
    return line.length ? this.text.won(this.text.colors[(drops.length - 1) % 2]!) : this.text.draw;
  }
}

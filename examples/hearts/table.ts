import * as kit from 'arcade-elements/kit';
import { CardTable, cardTableStyles, standardDeck, suitOf } from 'arcade-elements/kit/cards';
import { css } from 'lit';
import { hearts } from './rules.js';
import { strings } from './strings.js';

type Game = kit.State<typeof hearts.name>;

const isBroken = ({ plays }: Game) => plays.some(({ card }) => suitOf(card) === 'hearts');
const namesOf = ({ players }: Game, seats: number[]) =>
  seats.map((seat) => players[seat]!.name).join(', ');

/** The last trick is seen before the scores cover it. */
const styles = css`
  .scores {
    animation: reveal 0.3s 1.4s backwards;
  }

  @keyframes reveal {
    from {
      opacity: 0;
    }
  }
`;

export class HeartsTable extends kit.PlayableView<typeof hearts.name, typeof strings> {
  static override styles = [kit.themeStyles, kit.dialogStyles, cardTableStyles, styles];

  readonly #seat = new kit.OwnSeat();
  readonly #table = new CardTable(this, {
    deck: standardDeck,
    sound: this.sound,
    announce: (news) => this.announce(news),
  });
  /** The cards to pass, until they are sent. */
  #chosen: number[] = [];

  constructor() {
    super({ game: hearts.name, strings, options: ['players', 'target'] });
  }

  protected override receive(game: Game) {
    if (!this.#seat.takes(game, this.status)) return;
    const [last, { winner }] = [this.state, game.trick];
    if (last && game.plays.length === last.plays.length + 1) {
      if (isBroken(game) && !isBroken(last)) this.#table.shout(this.text.heartsBroken);
      const points = winner !== null && game.players[winner]!.taken - last.players[winner]!.taken;
      if (points) this.#table.shout(`+${points}`, winner);
    }
    this.#chosen = this.#chosen.filter((card) => game.own?.cards.includes(card));
    super.receive(game);
  }

  protected override renderGame(game: Game) {
    const { seat = null, phase, players, turn, rounds, pass } = game;
    const { text, status } = this;
    const isPassing = phase === 'passing';
    const isOwnTurn = seat !== null && turn.includes(seat) && !this.watching;
    const task = isPassing ? text.choose(text.directions[pass - 1]!) : text.yourTurn;
    const waiting = turn.length ? text.waitingFor(namesOf(game, turn)) : '';
    const send = () => this.send({ type: 'pass', seat: seat!, cards: this.#chosen });
    const idle = this.#chosen.length < 3;
    const number = rounds.length + (turn.length ? 1 : 0);
    return this.#table.render({
      seats: players.map(({ name, cards, taken, total }) => {
        return { name, cards, detail: taken && turn.length ? `${total} + ${taken}` : `${total}` };
      }),
      seat,
      turn,
      status,
      trick: game.trick,
      hand: seat === null ? undefined : this.#hand(game, seat, waiting),
      prompt: isOwnTurn ? task : waiting,
      actions: isOwnTurn && isPassing ? kit.button(text.pass, send, { primary: !idle, idle }) : '',
      bar: {
        title: text.title,
        detail: text.hand(number, game.target),
        buttons: this.renderMuteButton(),
      },
      dialog: turn.length ? undefined : this.#renderScores(game),
    });
  }

  #hand({ own, phase, pass }: Game, seat: number, waiting: string) {
    const { hand, cards, rule } = own!;
    const chosen = this.#chosen;
    const toggle = (card: number) => {
      // A fourth card takes the place of the first.
      const others = chosen.filter((each) => each !== card);
      this.#chosen = chosen.includes(card) ? others : [...others, card].slice(-3);
      this.requestUpdate();
    };
    return {
      ...{
        cards: hand,
        playable: cards,
        passTo: (seat + pass) % 4,
        passFrom: (seat + 4 - pass) % 4,
      },
      selected: phase === 'passing' ? chosen : undefined,
      play:
        phase === 'passing' ? toggle : (card: number) => this.send({ type: 'play', seat, card }),
      whyNot: () => (rule ? this.text.rules[rule] : waiting),
    };
  }

  #renderScores(game: Game) {
    const { seat = null, players: seats, rounds, target, leaders } = game;
    const { text, status } = this;
    const content = this.#table.standings({ seats, seat, status }, rounds, {
      lowWins: true,
      target,
    });
    const shooter = seats.find(({ taken }) => taken === 26);
    const detail = shooter && text.moon(shooter.name);
    if (game.phase === 'over') {
      const won = leaders.includes(seat!) && !this.watching;
      const headline = won ? text.youWon : text.won(namesOf(game, leaders));
      const screen = { title: text.title, headline, detail, won, content };
      return this.renderEndScreen({ ...screen, score: null, name: 'scores' });
    }
    const idle = status?.ready?.includes(seat!);
    const deal = () => this.send({ type: 'deal', seat: seat! });
    const next = kit.button(text.next, deal, { primary: true, idle, note: idle ? text.ready : '' });
    const actions = seat === null || this.watching ? '' : next;
    return kit.dialog({ title: detail ?? text.scored, content, actions, name: 'scores' });
  }
}

import * as kit from 'arcade-elements/kit';
import { CardTable, cardTableStyles, standardDeck } from 'arcade-elements/kit/cards';
import { highCard } from './rules.js';

type Game = kit.State<typeof highCard.name>;

export class HighCardTable extends kit.PlayableView<typeof highCard.name> {
  static override styles = [kit.themeStyles, kit.dialogStyles, cardTableStyles];

  readonly #seat = new kit.OwnSeat();
  readonly #table = new CardTable(this, {
    deck: standardDeck,
    sound: this.sound,
    announce: (news) => this.announce(news),
  });

  constructor() {
    super({ game: highCard.name, options: ['players'] });
  }

  protected override receive(game: Game) {
    if (this.#seat.takes(game, this.status)) super.receive(game);
  }

  protected override renderGame(game: Game) {
    const { seat = null, players, hand, playable, trick, turn } = game;
    return this.#table.render({
      seats: players.map(({ name, cards, tricks }) => ({ name, cards, detail: `${tricks} won` })),
      seat,
      turn,
      trick,
      status: this.status,
      hand: {
        cards: hand,
        playable,
        play: (card) => this.send({ type: 'play', seat: seat!, card }),
      },
      prompt: playable.length ? 'Your turn: the highest card wins.' : '',
      bar: { title: 'High Card', buttons: this.renderMuteButton() },
      dialog: turn === null ? this.#renderEnd(game) : undefined,
    });
  }

  #renderEnd({ seat = null, players, leaders }: Game) {
    const tricks = players.map((player) => player.tricks);
    return this.renderEndScreen({
      title: 'High Card',
      headline: `${leaders.map((each) => players[each].name).join(' and ')} won`,
      won: seat !== null && leaders.includes(seat),
      score: null,
      content: this.#table.standings({ seats: players, seat, status: this.status }, [tricks]),
    });
  }
}

import type { SeatView } from '../../../kit/cards.js';
import type { Context } from '../common/context.js';
import { plainName } from '../common/names.js';
import { botBadge, teamBadge } from '../common/player-name.js';

export const seatsOf = ({ state, status, looks, text }: Context) =>
  state.players.map(({ name, bot, cards, score = 0, owed, out, team }, seat): SeatView => {
    const away = status.away?.includes(seat);
    const standIn = status.standIns?.includes(seat);
    const notes = [
      out && text.out,
      away ? text.away : standIn && text.botPlays,
      owed && text.owes(owed),
    ];
    return {
      name: plainName(name),
      look: looks[seat]!,
      picture: status.pictures?.[seat],
      cards,
      cardsLabel: text.cards(cards),
      detail: text.points(score),
      note: notes.filter(Boolean).join(', '),
      badges: [teamBadge(text, team), botBadge(text, bot)],
      onTurn: state.phase === 'playing' && seat === state.turn,
      out,
      away,
      classes: { 'last-card': cards === 1, 'team-0': team === 0, 'team-1': team === 1 },
    };
  });

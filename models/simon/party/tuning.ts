export const SEATS = { min: 2, max: 10 };

export const TUNING = {
  /** People have come straight from a lobby, and must find their screens. */
  firstLeadInMs: 3500,
  leadInMs: 1000,
  restMs: 1200,
  /** After a round in which somebody slipped, so that all can see who. */
  longRestMs: 3000,
  /** In a room, until its host sets another timer. Everyone waits this long for a latecomer. */
  turnSeconds: 20,
  /** So many passes in a row are forgiven, since a bad connection is nobody's mistake. */
  passesForgiven: 2,
  /** Someone who passed last time has this long to begin, beyond the time to watch again. */
  patienceMs: 8000,
  /** How often a round is played, if everybody fails it. */
  triesPerRound: 2,
  /** How long a press seems to take, for a bot and for someone who has already slipped. */
  pressMs: 350,
  /** A bot repeats `sure` moves. Over the next `span`, its chance falls evenly to none. */
  bots: {
    easy: { sure: 2, span: 10 },
    normal: { sure: 5, span: 14 },
    hard: { sure: 9, span: 20 },
  },
};

/** The least that boardgame.io can be asked to do: four players take turns to add one. */
export const counting = {
  name: 'counting',
  setup: () => ({ count: 0 }),
  moves: { add: { move: ({ G }) => void G.count++, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

/** Neighbours in these lists are easy to tell apart, since seats take them in order. */
export const LOOK_COLORS = [
  'sky',
  'coral',
  'gold',
  'violet',
  'mint',
  'pink',
  'orange',
  'blue',
  'lime',
  'silver',
] as const;

export const LOOK_FACES = [
  'fox',
  'panda',
  'frog',
  'cat',
  'owl',
  'rabbit',
  'penguin',
  'pig',
  'bear',
  'robot',
] as const;

/** A player's colour and face, which are the same from the lobby to the results. */
export interface Look {
  readonly color: (typeof LOOK_COLORS)[number];
  readonly face: (typeof LOOK_FACES)[number];
}

/** The look of a seat whose player has picked none. */
export const defaultLook = (seat: number): Look => ({
  color: LOOK_COLORS[seat % LOOK_COLORS.length]!,
  face: LOOK_FACES[seat % LOOK_FACES.length]!,
});

export function isLook(value: unknown): value is Look {
  const { color, face } = (value ?? {}) as Look;
  return LOOK_COLORS.includes(color) && LOOK_FACES.includes(face);
}

/** For a newcomer: the first colour and the first face that nobody has, while there are any. */
export const freeLook = (taken: readonly Look[]): Look => ({
  color:
    LOOK_COLORS.find((color) => taken.every((look) => look.color !== color)) ??
    defaultLook(taken.length).color,
  face:
    LOOK_FACES.find((face) => taken.every((look) => look.face !== face)) ??
    defaultLook(taken.length).face,
});

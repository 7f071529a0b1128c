/** A number or a string; `7` and `"7"` are one seed. */
export type Seed = number | string;

export type BotLevel = 'easy' | 'normal' | 'hard';

/** Something that just happened. Ids rise by one, so that a view shows each thing once. */
export interface Numbered {
  readonly id: number;
}

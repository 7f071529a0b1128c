import type { UnoHouse } from '../../../channels/uno.js';

/** Even seats against odd ones. */
export const teamOf = ({ teams }: UnoHouse, seat: number) => (teams ? ((seat % 2) as 0 | 1) : null);

/** Whether two seats win and score together: they are one, or partners. */
export const onSameSide = ({ teams }: UnoHouse, seat: number, other: number) =>
  teams ? seat % 2 === other % 2 : seat === other;

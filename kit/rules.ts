// `arcade-elements/kit/rules`: the half of the kit that needs no DOM and no Lit.
export type { GameName, Games } from '../channels/protocol.js';

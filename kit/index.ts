// `arcade-elements/kit`: all that a game is made from. Whatever is exported is supported for good.
export * from './elements.js';
export * from './rules.js';

// How one bundle recognises another's elements, where `instanceof` cannot.

/** On a view: the name of its game. */
export const VIEW_OF = Symbol.for('arcade-elements.view-of');

/** On a model element: its game's definition. */
export const DEFINITION = Symbol.for('arcade-elements.definition');

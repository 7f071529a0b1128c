import type { AnyGame } from '../../channels/protocol.js';
import type { GameDefinition } from '../rules/definition.js';
import { fits, type Schema } from '../rules/schemas.js';
import { asFlag, asJson, asKeyword, asNumber, asPlayers, kebabCase } from './attributes.js';
import { define } from './define.js';
import { ModelElement } from './model-element.js';

/** The element's own, which no option can be called. */
const TAKEN = ['storage', 'bots', 'style', 'class', 'id', 'slot', 'hidden', 'children'];

/** The first reading of what a page wrote that the option takes; else the likeliest, to refuse. */
function readOption(name: string, schema: Schema, given: unknown) {
  if (given == null) return undefined;
  if (name === 'players') return asPlayers(given);
  const readings = [given, asNumber(given), asFlag(given), asKeyword(given), asJson(given)];
  return readings.find((reading) => fits(schema, reading)) ?? asNumber(given);
}

/** Defines `<GAME-model>`, with an attribute and a property for each of the game's options. */
export function defineModelElement<G extends AnyGame, Options>(game: GameDefinition<G, Options>) {
  const fields = Object.entries(game.rules.options);
  const taken = fields.find(([name]) => TAKEN.includes(name));
  if (taken) throw new TypeError(`"options.${taken[0]}" has a name that every model element uses.`);

  class GameModel extends ModelElement<G> {
    static override properties = Object.fromEntries(
      fields.map(([name]) => [name, { attribute: kebabCase(name) }]),
    );

    constructor() {
      super(game as GameDefinition<G>);
    }

    protected override readOptions() {
      return Object.fromEntries(
        fields.map(([name, schema]) => [name, readOption(name, schema, Reflect.get(this, name))]),
      );
    }
  }
  define(`${game.name}-model`, GameModel);
  return GameModel as unknown as new () => ModelElement<G> & {
    -readonly [Name in keyof Options]?: Options[Name] | string | null;
  };
}

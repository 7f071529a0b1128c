import { asKeyword, define, ModelElement } from 'arcade-elements/kit';
import { property } from 'lit/decorators.js';
import { FourInARowBoard } from './board.js';
import { fourInARow } from './rules.js';

class FourInARowModel extends ModelElement<'four-in-a-row'> {
  @property() opponent?: string;

  constructor() {
    super(fourInARow);
  }

  protected override readOptions() {
    return { opponent: asKeyword(this.opponent) };
  }
}

define('four-in-a-row-model', FourInARowModel);
define('four-in-a-row-board', FourInARowBoard);

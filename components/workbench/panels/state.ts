import { html } from 'lit';
import { withSeat, type Party } from '../../../channels/seats.js';
import type { Bench } from '../bench.js';
import { select, type Choice } from '../controls.js';
import { JsonTree } from '../json-tree.js';
import type { Timeline } from '../timeline.js';
import { Panel } from './panel.js';

export const viewChoices = (bench: Bench): Choice<number | null>[] => [
  ...bench.table!.host.seats.map((seat) => [seat, `What ${bench.nameOf(seat)} sees`] as const),
  [null, 'What a spectator sees'],
];

/** The whole state, or one seat's view of it, with what the last move changed. */
export class StatePanel extends Panel {
  readonly title = 'State';
  readonly #tree = new JsonTree(this.changed);
  #party: Party;

  render(bench: Bench, { model, before }: Timeline) {
    const choices: Choice<Party>[] = [[undefined, 'The whole state'], ...viewChoices(bench)];
    const party = choices.find(([value]) => value === this.#party)?.[0];
    const seen = (state: unknown) =>
      party === undefined ? state : withSeat(model.rules.view(state, party), party);
    const { state } = model.match();
    return html`<div class="bar">
        ${select('Show', choices, party, (chosen) => this.update(() => (this.#party = chosen)))}
        <span class="legend changed">just changed</span>
      </div>
      <div class="scroll" tabindex="0">
        ${this.#tree.render(seen(state), seen(before ?? state))}
      </div>`;
  }
}

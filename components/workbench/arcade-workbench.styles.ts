import { css } from 'lit';

/** The tool keeps its own look. The `--arcade-*` tokens pass through it to the views. */
const frame = css`
  :host {
    display: block;
    height: 760px;
    container-type: inline-size;
    --_ground: light-dark(#eceef3, #0e1016);
    --_panel: light-dark(#fff, #171a23);
    --_control: light-dark(#f4f5f8, #222634);
    --_line: light-dark(#d5d9e2, #2e3446);
    --_ink: light-dark(#1b1f2a, #e7eaf2);
    --_soft: light-dark(#565e72, #a0a8bd);
    --_mark: light-dark(#2456d6, #8db0ff);
    --_good: light-dark(#13692f, #74d99a);
    --_warn: light-dark(#855000, #ffc861);
    --_bad: light-dark(#b3202a, #ff9299);
    --_mono: 12px/1.55 ui-monospace, 'SF Mono', Menlo, Consolas, monospace;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  .bench {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: inherit;
    background: var(--_ground);
    color: var(--_ink);
    font:
      13px/1.4 system-ui,
      sans-serif;
    text-align: start;
  }

  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(350px, 26%, 480px);
    min-height: 0;
  }

  @container (width < 760px) {
    .body {
      flex: none;
      grid-template: auto 440px / minmax(0, 1fr);
    }
  }

  code,
  pre,
  .tree,
  .row,
  .legal button,
  .position {
    font: var(--_mono);
  }

  h3 {
    font-size: inherit;
  }

  i,
  .legend,
  .empty,
  ::placeholder {
    color: var(--_soft);
    font-style: normal;
    font-weight: 400;
    opacity: 1;
  }

  .empty {
    padding: 24px;
    text-align: center;
  }

  .complaint {
    flex-basis: 100%;
    color: var(--_bad);
  }

  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }
`;

const controls = css`
  button,
  select,
  input:not([type='range']) {
    min-height: 28px;
    padding: 0 9px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_control);
    color: inherit;
    font: inherit;
  }

  button,
  summary {
    cursor: pointer;
  }

  button:hover {
    border-color: var(--_mark);
  }

  button:is(.primary, [aria-pressed='true']) {
    border-color: var(--_mark);
    background: var(--_mark);
    color: var(--_panel);
    font-weight: 600;
  }

  button:is([aria-disabled='true'], :disabled) {
    cursor: default;
    opacity: 0.5;
  }

  :where(button, select, input, summary, .scroll):focus-visible {
    outline: 2px solid var(--_mark);
    outline-offset: 1px;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    padding: 0;
  }

  .icon svg {
    width: 14px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }

  .chip {
    position: relative;
    flex: none;
    width: 18px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--seat, #9aa1b3) 65%, #fff);
    color: #11131a;
    font: 700 11px/18px system-ui;
    text-align: center;
  }

  .badge {
    flex: none;
    padding: 1px 7px;
    border-radius: 9px;
    background: color-mix(in srgb, currentColor 10%, var(--_panel));
    color: var(--_mark);
    font: 600 11px/16px system-ui;
  }

  .badge.warn {
    color: var(--_warn);
  }

  .badge.plain {
    color: var(--_soft);
  }
`;

const toolbar = css`
  .toolbar,
  .group,
  .transport,
  .notice,
  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .toolbar {
    gap: 8px 20px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--_line);
    background: var(--_panel);
  }

  h2 {
    font-size: 15px;
  }

  .transport {
    flex: 1 1 300px;
    flex-wrap: nowrap;
    gap: 4px;
  }

  .transport input {
    flex: 1;
    min-width: 0;
    margin-left: 8px;
    accent-color: var(--_mark);
  }

  .position {
    min-width: 9ch;
    text-align: center;
    white-space: nowrap;
  }

  .notice {
    --_tone: var(--_soft);
    gap: 4px 10px;
    min-height: 37px;
    padding: 4px 12px;
    border-bottom: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_tone) 8%, var(--_panel));
    box-shadow: inset 3px 0 var(--_tone);
    overflow-wrap: anywhere;
  }

  .notice.good {
    --_tone: var(--_good);
  }

  .notice.warn {
    --_tone: var(--_warn);
  }

  .notice.bad {
    --_tone: var(--_bad);
  }

  .notice details[open] {
    flex-basis: 100%;
    max-height: 160px;
    overflow: auto;
  }
`;

const seats = css`
  .seats {
    display: grid;
    grid-auto-rows: minmax(320px, 1fr);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(290px, 34%)), 1fr));
    gap: 8px;
    padding: 8px;
    overflow: auto;
  }

  .seats.in-threes {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(270px, 26%)), 1fr));
  }

  .seat {
    position: relative;
    display: flex;
    flex-direction: column;
    max-height: 560px;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_panel);
  }

  .seat.waited {
    border-color: var(--_mark);
  }

  .seat header {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 4px 0 8px;
    white-space: nowrap;
  }

  .seat h3 {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .seat select {
    margin-left: auto;
    padding: 0 2px;
  }

  .screen {
    position: relative;
    flex: 1;
    margin: 0 4px 4px;
  }

  /* A pane is a small screen, so a view is drawn as on a larger one, and shrunk. */
  .screen > :not(.tree) {
    position: absolute;
    width: 133.33%;
    max-width: none;
    height: 133.33%;
    max-height: none;
    scale: 0.75;
    transform-origin: 0 0;
  }

  .screen > .tree {
    position: absolute;
    inset: 0;
    overflow: auto;
  }

  .refusal {
    position: absolute;
    inset: 36px 0 auto;
    padding: 6px 8px;
    background: color-mix(in srgb, var(--_bad) 8%, var(--_panel));
    color: var(--_bad);
    pointer-events: none;
  }
`;

const side = css`
  .side,
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .side {
    background: var(--_panel);
    box-shadow: -1px -1px var(--_line);
  }

  [role='tablist'] {
    display: flex;
    border-bottom: 1px solid var(--_line);
  }

  button[role='tab'] {
    flex: auto;
    min-height: 36px;
    padding: 0 4px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--_soft);
    outline-offset: -2px;
  }

  button[aria-selected='true'] {
    box-shadow: inset 0 -2px var(--_mark);
    color: var(--_ink);
    font-weight: 600;
  }

  .bar {
    padding: 8px;
  }

  .bar input {
    flex: 1;
    min-width: 0;
  }

  form.bar {
    border-top: 1px solid var(--_line);
  }

  .legend {
    margin-left: auto;
    padding: 2px 6px;
    font-size: 11px;
  }

  .scroll {
    flex: 1;
    padding: 0;
    overflow: auto;
  }

  .scroll:focus-visible,
  .row:focus-visible {
    outline-offset: -2px;
  }

  .scroll h3 {
    display: flex;
    gap: 6px;
    padding: 6px 8px;
  }

  .legal {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 0 8px 10px;
  }

  .legal button {
    min-height: 24px;
    padding: 0 6px;
    font-size: 11px;
    text-align: start;
  }

  .legal code {
    font-size: inherit;
  }

  .legal .more {
    border-style: dashed;
    background: none;
  }

  .rows {
    list-style: none;
  }

  button.row {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    white-space: nowrap;
  }

  button.row:is(:hover, [aria-current], [aria-expanded='true']) {
    border-color: var(--_line);
    background: color-mix(in srgb, var(--_mark) 10%, var(--_panel));
  }

  .row code,
  summary code {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row.later,
  .number {
    color: var(--_soft);
  }

  .row.refused {
    color: var(--_bad);
  }

  .number {
    min-width: 3ch;
    text-align: end;
  }

  .finding {
    display: block;
    margin: 0 8px 8px;
    padding: 10px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    overflow-wrap: anywhere;
  }

  .finding button {
    margin-top: 8px;
  }

  .finding.good {
    color: var(--_good);
    font-weight: 600;
  }

  .source {
    padding: 8px;
    border-top: 1px solid var(--_line);
    user-select: all;
  }
`;

const tree = css`
  .tree {
    padding: 4px 8px 8px;
  }

  .tree details > :not(summary) {
    margin-left: 14px;
  }

  .field {
    display: flex;
    gap: 1ch;
    padding-left: 14px;
    border-radius: 3px;
  }

  summary.field {
    position: relative;
    align-items: center;
    min-height: 24px;
  }

  summary.field::before {
    content: '';
    position: absolute;
    left: 5px;
    border: 4px solid #0000;
    border-right: 0;
    border-left: 5px solid var(--_soft);
  }

  [open] > summary.field::before {
    rotate: 90deg;
  }

  .changed {
    background: color-mix(in srgb, var(--_warn) 11%, var(--_panel));
    box-shadow: inset 2px 0 var(--_warn);
  }

  .key {
    font-weight: 600;
  }

  .text {
    color: var(--_good);
  }

  .value {
    color: var(--_mark);
  }
`;

export const workbenchStyles = [frame, controls, toolbar, seats, side, tree];

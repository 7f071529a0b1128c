import { css } from 'lit';

/** The form's fields, in New game and in `<uno-rules>`. */
export const mixFormStyles = css`
  .form,
  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 10px 24px;
    font-size: 14px;
    text-align: start;
  }

  fieldset,
  .column {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 6px;
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 6px;
    font-weight: 800;
  }

  .form small {
    color: var(--_muted);
    font-size: 13px;
    line-height: 1.25;
  }

  .form .complaint {
    color: color-mix(in srgb, var(--_red) 60%, var(--_text));
    font-weight: 700;
  }

  select,
  input:not([type]) {
    height: 44px;
    padding: 0 8px;
    border: 1px solid color-mix(in srgb, var(--_text) 50%, var(--_surface));
    border-radius: 8px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: 16px;
    outline-offset: -1px;
    -webkit-user-select: text;
    user-select: text;
  }

  .form [aria-invalid='true'] {
    border: 2px solid var(--_red);
  }

  .mix {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    padding: 4px 10px;
    border: 2px solid var(--_border);
    border-radius: 10px;
    cursor: pointer;
    accent-color: var(--_text);
  }

  .mix b,
  .mix small {
    display: block;
  }

  .mix:has(:checked) {
    border-color: var(--_accent);
    background: var(--_raised);
  }

  .field {
    position: relative;
    display: grid;
    grid-template: 'label control' auto 'note control' 1fr / minmax(0, 1fr) auto;
    column-gap: 10px;
    min-height: 48px;
  }

  .field label {
    font-weight: 700;
  }

  .field small {
    grid-area: note;
  }

  .field :is(select, input) {
    grid-area: control;
    align-self: center;
    min-width: 72px;
    max-width: 160px;
  }

  .field input:not([type]) {
    width: 96px;
  }

  .field [type='checkbox'] {
    position: relative;
    width: 26px;
    min-width: 0;
    height: 26px;
    margin-inline: 9px;
    accent-color: var(--_text);
  }

  /* A list of words leaves no room for the line beside it. */
  .field:has([value='off'], [value='free']) {
    grid-template-areas: 'label control' 'note note';
    align-items: center;
  }

  /* The whole row is the box's target. */
  .field:has([type='checkbox']:enabled) label::after {
    content: '';
    position: absolute;
    inset: 0;
    cursor: pointer;
  }

  .customise {
    display: grid;
    grid-column: 1 / -1;
    gap: 10px;
  }

  .customise > .button::after {
    content: '';
    display: inline-block;
    margin-inline-start: 6px;
    border: 5px solid #0000;
    border-top: 6px solid;
    border-bottom: 0;
    vertical-align: middle;
  }

  .customise > [aria-expanded='true']::after {
    rotate: 180deg;
  }
`;

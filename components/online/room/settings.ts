import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { isHost, type Scene } from './scene.js';

const TIMER_CHOICES = [0, 10, 15, 30, 60, 120];

export function renderTimerSetting({ state, text, session }: Scene) {
  if (state.realTime) return nothing;
  const { turnSeconds } = state;
  const label = (seconds: number) => (seconds ? text.seconds(seconds) : text.noTimer);
  const choices = [...new Set([...TIMER_CHOICES, turnSeconds])].sort((a, b) => a - b);
  const choose = ({ target }: Event) =>
    session.send({ type: 'set-timer', seconds: Number((target as HTMLSelectElement).value) });
  return html`<section class="panel setting timer-setting" part="panel timer-setting">
    <div>
      <h3 id="timer">${text.turnTimer}</h3>
      <small>${text.timerHint}</small>
    </div>
    ${
      isHost(state)
        ? html`<select part="field" aria-labelledby="timer" @change=${choose}>
            ${choices.map(
              (seconds) =>
                html`<option value=${seconds} .selected=${live(seconds === turnSeconds)}>
                  ${label(seconds)}
                </option>`,
            )}
          </select>`
        : html`<b>${label(turnSeconds)}</b>`
    }
  </section>`;
}

export function renderLockSetting({ state, text, session }: Scene) {
  if (!isHost(state)) return nothing;
  const toggle = () => session.send({ type: 'lock', locked: !state.locked });
  return html`<section class="panel setting" part="panel lock-setting">
    <div>
      <h3 id="lock">${text.lock}</h3>
      <small>${text.lockHint}</small>
    </div>
    <button
      type="button"
      class="switch"
      role="switch"
      aria-labelledby="lock"
      aria-checked=${state.locked}
      @click=${toggle}
    ></button>
  </section>`;
}

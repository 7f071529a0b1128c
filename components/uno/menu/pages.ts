import { html, nothing } from 'lit';
import { button, dialog, type LazyPart } from '../../../kit/elements.js';
import type { Context } from '../common/context.js';
import { renderLog } from '../common/log.js';
import { narrate } from '../narration/events.js';
import type * as Forms from '../setup/forms.js';
import type { FormHost } from '../setup/setup-form.js';
import type { MenuController } from './menu-controller.js';
import { renderProblem } from './problem.js';

interface Pages {
  readonly menus: MenuController;
  readonly forms: LazyPart<typeof Forms>;
  readonly form: FormHost;
  readonly volume: unknown;
}

/** The dialog that is open over the main menu or the table, if any is. */
export function renderPage(context: Context, { menus, forms, form, volume }: Pages) {
  const { state, text } = context;
  const back = (label: string) => button(label, () => menus.back(), { primary: true });
  const show = (name: string, title: string, content: unknown, ...actions: unknown[]) =>
    dialog({ name, title, content: [content, renderProblem(menus.problem)], actions });

  switch (menus.page) {
    case undefined:
      return nothing;
    case 'setup':
      return show(
        'setup',
        text.newGame,
        forms.render(({ renderSetupForm }) => renderSetupForm(text, menus.draft!, form)),
        button(text.start, () => menus.submit(text), { primary: true }),
        button(text.cancel, () => menus.cancelSetup()),
      );
    case 'rules':
      return show(
        '',
        text.rules,
        forms.render(({ renderRules }) =>
          renderRules(text, { ...state.setup, ...state.house, target: state.target }),
        ),
        back(text.close),
      );
    case 'log':
      return show('', text.log, renderLog(text, narrate(context, state.history)), back(text.close));
    case 'menu': {
      const { runsMatch, mayPause } = menus;
      const goesOn = !mayPause && !state.paused && state.phase === 'playing';
      return show(
        'stacked',
        text.menu,
        goesOn ? html`<p class="muted">${text.playGoesOn}</p>` : nothing,
        back(text.resume),
        runsMatch ? button(text.save, () => menus.save()) : nothing,
        button(text.rules, () => menus.open('rules')),
        runsMatch ? button(text.leave, () => menus.leave()) : nothing,
        volume,
      );
    }
    case 'discard':
      return show(
        '',
        text.discardTitle,
        nothing,
        back(text.cancel),
        button(text.discard, () => menus.discard()),
      );
  }
}

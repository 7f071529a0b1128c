import type { StoryContext } from '@storybook/web-components-vite';
import { userEvent, waitFor, within } from 'storybook/test';

/** A story's `play`, which presses buttons in its view by their names. */
export const press =
  (tag: string, ...names: (string | RegExp)[]) =>
  async ({ canvasElement }: Pick<StoryContext, 'canvasElement'>) => {
    for (const name of names) {
      const button = await waitFor(() => {
        const stage = canvasElement.querySelector(tag)!.shadowRoot!.querySelector('[part~=stage]');
        return within(stage as HTMLElement).getByRole('button', { name });
      });
      await userEvent.click(button);
    }
  };

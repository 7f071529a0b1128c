import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { LeaderboardError } from '../channels/leaderboard.js';
import type { ArcadeLeaderboard } from '../components/online/index.js';
import '../components/online/index.js';
import { fakeLeaderboard } from './support/fake-leaderboard.js';
import { argTypesOf, elementOf } from './support/manifest.js';
import { applyArgs, TABLES } from './support/stage.js';

const { summary, description } = elementOf('arcade-leaderboard');

export default {
  title: 'Online/arcade-leaderboard',
  argTypes: argTypesOf('arcade-leaderboard', 'arcade-leaderboard'),
  parameters: {
    docs: { subtitle: summary, description: { component: description } },
    client: fakeLeaderboard(),
  },
  render(args, { id, globals: { theme, scheme, language }, parameters: { client, beside } }) {
    // Each story has a server's name of its own, so that they do not find each other's entries.
    const venue = { game: 'simon', server: `https://${id}.example.org` };
    const setUp = (element?: Element) => {
      if (!element) return;
      (element as ArcadeLeaderboard).client = client;
      applyArgs(element as ArcadeLeaderboard, { ...args, ...venue });
    };
    return html`<div class="page ${scheme} theme-${theme}">
      ${beside}
      <arcade-leaderboard
        .strings=${TABLES[language]?.leaderboard}
        ${ref(setUp)}
      ></arcade-leaderboard>
    </div>`;
  },
} satisfies Meta;

export const YourOwnRow: StoryObj = { parameters: { client: fakeLeaderboard(undefined, 'Di') } };

export const BelowTheTopTen: StoryObj = {
  parameters: { client: fakeLeaderboard(undefined, 'Lou') },
};

/** Finish a game, and the board offers to take it. */
export const BesideAGame: StoryObj = {
  parameters: {
    beside: html`<simon-model storage="none"><simon-board></simon-board></simon-model>`,
  },
};

export const Empty: StoryObj = { parameters: { client: fakeLeaderboard([]) } };

export const Unreachable: StoryObj = {
  parameters: {
    client: { page: () => Promise.reject(new LeaderboardError('unavailable', 'No server.')) },
  },
};

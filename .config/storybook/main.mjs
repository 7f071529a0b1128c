import { createManifest } from '../../scripts/lib/manifest.mjs';

const MANIFEST = 'virtual:manifest';

/** Read from the source, so that the docs pages need no build and are never behind it. */
const manifest = {
  name: 'manifest',
  resolveId: (id) => (id === MANIFEST ? `\0${MANIFEST}` : null),
  load: (id) =>
    id === `\0${MANIFEST}` ? `export default ${JSON.stringify(createManifest())};` : null,
};

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) => ({ ...config, plugins: [...config.plugins, manifest] }),
};

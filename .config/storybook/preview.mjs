import '../../components/index.ts';
import '../../demo/themes/neon.css';
import '../../demo/themes/paper.css';
import './preview.css';

const menu = (title, icon, items) => ({
  toolbar: {
    title,
    icon,
    dynamicTitle: true,
    items: Object.entries(items).map(([value, title]) => ({ value, title })),
  },
});

export default {
  tags: ['autodocs'],
  globalTypes: {
    theme: menu('Theme', 'paintbrush', { default: 'Default theme', neon: 'Neon', paper: 'Paper' }),
    scheme: menu('Colour scheme', 'mirror', { light: 'Light', dark: 'Dark' }),
    language: menu('Language', 'globe', {
      en: 'English',
      es: 'Español',
      de: 'Deutsch',
      fr: 'Français',
    }),
  },
  initialGlobals: { theme: 'default', scheme: 'light', language: 'en' },
  parameters: {
    layout: 'fullscreen',
    actions: { expandLevel: 0 },
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      storySort: {
        order: ['Simon', 'Space Debris', 'Uno', ['uno-table', 'uno-scoreboard', 'uno-rules']],
      },
    },
  },
};

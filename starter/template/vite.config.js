import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // The pages that players get. The workbench is not among them.
  build: { rolldownOptions: { input: ['index.html', 'online.html'] } },
});

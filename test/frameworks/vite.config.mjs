import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const apps = ['react', 'react-ssr', 'vue', 'svelte', 'angular'];

export default {
  plugins: [
    vue({
      template: {
        compilerOptions: { isCustomElement: (tag) => /^(simon|debris|uno|arcade)-/.test(tag) },
      },
    }),
    svelte({ configFile: false }),
  ],
  build: { rolldownOptions: { input: apps.map((app) => `${app}/index.html`) } },
};

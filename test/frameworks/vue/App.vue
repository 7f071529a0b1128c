<script setup lang="ts">
import { ref } from 'vue';
import Game from './Game.vue';

const shown = ref(true);
const renders = ref(0);
</script>

<template>
  <button @click="shown = !shown">Toggle</button>
  <button @click="renders++">Render {{ renders }}</button>
  <Game v-if="shown" message="TEA" :class="`render-${renders}`" />
</template>

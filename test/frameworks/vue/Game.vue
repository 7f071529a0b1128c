<script setup lang="ts">
import 'arcade-elements/simon';
import type {} from 'arcade-elements/types/vue';
import { ref } from 'vue';

defineProps<{ message: string }>();
const score = ref<number>();
</script>

<template>
  <simon-model :message="message" @game-over="(event) => (score = event.detail.score)">
    <simon-board :strings="{ start: 'Play' }" muted />
    <output>{{ score }}</output>
  </simon-model>
</template>

<script lang="ts">
  import 'arcade-elements/simon';
  import type {} from 'arcade-elements/types/svelte';

  let { message }: { message: string } = $props();
  let score = $state<number>();
</script>

<simon-model {message} ongame-over={(event) => (score = event.detail.score)}>
  <simon-board strings={{ start: 'Play' }} muted={true}></simon-board>
  <output>{score}</output>
</simon-model>

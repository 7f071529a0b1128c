<script lang="ts">
  import Game from './Game.svelte';

  let shown = $state(true);
  let renders = $state(0);
</script>

<button onclick={() => (shown = !shown)}>Toggle</button>
<button onclick={() => renders++}>Render {renders}</button>
{#if shown}
  <Game message="TEA" />
{/if}

<script lang="ts">
import { applySettings } from "../store/settings.svelte";
import { pocketWords } from "../words/pocket";

$effect(applySettings);
</script>

<main class="page">
  <h1>Kalooki</h1>
  <p class="panel" role="alert" data-unsupported>{pocketWords("unsupported")}</p>
</main>

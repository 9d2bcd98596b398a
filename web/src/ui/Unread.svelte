<script lang="ts">
import { chatWords } from "../words/chat";
import Icon from "./Icon.svelte";
</script>

<span class="badge" role="img" aria-label={chatWords("has-unread")} data-unread><Icon name="chat" size={16} /></span>

<style>
  span {
    display: grid;
    flex: none;
    padding: 0.3rem;
  }
</style>

<script lang="ts">
import type { Snippet } from "svelte";
import Icon from "./Icon.svelte";
import { t } from "./i18n";
import { closeOnBack } from "./router.svelte";
import { guardTaps } from "./taps";

let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
  $props();
const id = $props.id();

function open(dialog: HTMLDialogElement) {
  const opener = document.activeElement as HTMLElement | null;
  // The press must start outside too, or the tap that opened the dialog could close it.
  let pressed: EventTarget | null = null;
  dialog.addEventListener("pointerdown", (event) => (pressed = event.target));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && pressed === dialog) onclose();
  });
  dialog.showModal();
  guardTaps();
  const forget = closeOnBack(() => onclose());
  return () => {
    forget();
    guardTaps();
    queueMicrotask(() => opener?.focus());
  };
}
</script>

<dialog {@attach open} {onclose} aria-labelledby={id}>
  <div class="stack">
    <div class="field">
      <h2 {id}>{title}</h2>
      <button class="button icon" aria-label={t("close")} onclick={onclose}><Icon name="close" /></button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 1rem);
    max-width: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    color: var(--text);
  }

  dialog > div {
    padding: 0.7rem 1rem 1rem;
  }

  dialog::backdrop {
    background: #0009;
  }
</style>

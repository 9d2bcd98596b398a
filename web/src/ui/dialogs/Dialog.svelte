<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../../words/i18n";
import { closeOnBack } from "../browser/router.svelte";
import { guardTaps } from "../browser/taps";
import Icon from "../Icon.svelte";

/**
 * A `low` dialog is fixed to the bottom of the screen, so its buttons stay put as it grows.
 * A `high` one is at the top, and leaves the cards below it in plain sight.
 */
type Props = {
  title: string;
  low?: boolean;
  high?: boolean;
  onclose: () => void;
  children: Snippet;
};
let { title, low = false, high = false, onclose, children }: Props = $props();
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

<dialog {@attach open} class={{ low, high }} {onclose} aria-labelledby={id}>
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

  .low {
    max-height: calc(100% - 1rem);
    margin-bottom: max(0.5rem, env(safe-area-inset-bottom));
  }

  .low > div {
    gap: 0.5rem;
    padding: 0.6rem;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .low {
      width: min(44rem, 100vw - 1rem);
      max-height: calc(100% - 0.5rem);
      margin-bottom: 0.25rem;
    }
  }

  dialog::backdrop {
    background: #0009;
  }

  .high {
    max-height: calc(100% - 0.5rem);
    margin-top: 0.25rem;
    box-shadow: 0 6px 24px #0008;
  }

  .high > div {
    gap: 0.3rem;
    padding: 0.2rem 0.7rem 0.6rem;
  }

  .high::backdrop {
    background: none;
  }
</style>

<script lang="ts">
import type { Shapes } from "../../api/types";
import { ask } from "../../backend/ask";
import { settings } from "../../store/settings.svelte";
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { meWords } from "../../words/me";

function bytes(count: number): string {
  const [unit, size] = count < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  const style = { style: "unit", unit, maximumFractionDigits: 1 } as const;
  return (count / size).toLocaleString(settings.language, style);
}

function lastBackup({ backs_up, last_backup }: Shapes["ServerStatus"]): string {
  if (!last_backup) return meWords(backs_up ? "server-no-backup" : "server-own-backup");
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(last_backup * 1000).toLocaleString(settings.language, style);
}

const rowsOf = (status: Shapes["ServerStatus"]) =>
  [
    ["backup", lastBackup(status)],
    ["size", bytes(status.database_bytes)],
    ["free", status.free_bytes === null ? null : bytes(status.free_bytes)],
    ["who", meWords(status.private ? "server-family" : "server-anyone")],
    ["people", status.people],
    ["clubs", status.clubs],
    ["tables", status.tables],
    ["going-on", status.tables_going_on],
    ["pads", status.pads],
    ["version", status.version],
  ] as const;
</script>

<Page title={meWords("server")}>
  <h1>{meWords("server")}</h1>
  <Loading load={() => ask("server_status", { language: settings.language })}>
    {#snippet children(status)}
      {#if status.backup_failure}
        <p class="error" role="alert">{meWords("server-backup-failed", { cause: status.backup_failure })}</p>
      {/if}
      <div class="panel">
        <table class="figures">
          <tbody>
            {#each rowsOf(status).filter(([, value]) => value !== null) as [name, value]}
              <tr data-status={name}><th scope="row">{meWords(`server-${name}`)}</th><td>{value}</td></tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/snippet}
  </Loading>
</Page>

<style>
  th {
    width: 45%;
  }
</style>

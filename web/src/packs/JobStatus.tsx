import { ErrorNotice } from "../parts";
import type { Jobs } from "./useJobs";

/** A job's progress with a way to cancel it, or the reason why it failed. */
export function JobStatus({ jobs: { busy, failure, cancel } }: { jobs: Jobs }) {
  if (!busy) return <ErrorNotice error={failure} onDismiss={cancel} />;
  return (
    <div class="packs-job">
      <span role="status">{busy.label}…</span>
      {busy.fraction === undefined ? (
        <progress key="unknown" aria-label={busy.label} />
      ) : (
        <progress key="known" aria-label={busy.label} value={busy.fraction} />
      )}
      <button type="button" class="small" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}

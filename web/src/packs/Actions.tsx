import { useState } from "preact/hooks";
import { count, Dialog, Notice } from "../parts";
import { CreditsDialog } from "./CreditsDialog";
import { DownloadDialog } from "./DownloadDialog";
import { JobStatus } from "./JobStatus";
import type { Change } from "./jobs/change";
import type { Report } from "./report";
import type { Source } from "./source";
import { useJobs } from "./useJobs";

interface Props {
  source: Source;
  report?: Report;
  /** Whether the report is of the present text. */
  fresh: boolean;
  onAdded: (number: number) => void;
}

/** What can be done to the whole file. */
export function Actions({ source, report, fresh, onAdded }: Props) {
  const [dialog, setDialog] = useState<"credits" | "download" | "skip">();
  const [done, setDone] = useState<{ words: string; version: unknown }>();
  const jobs = useJobs();
  const close = () => setDialog(undefined);

  function apply(label: string, step: Change, outcome: (mended: number) => string) {
    const version = source.version;
    setDone(undefined);
    jobs.run(label, "change", { draft: source.draft(), step }, (draft) => {
      // Typing during a long job must not be overwritten by its result.
      const overtaken = source.version !== version;
      if (!overtaken) source.replace(draft);
      const words = overtaken
        ? "The text changed meanwhile, so it was left as it is. Try again."
        : outcome(draft.mended);
      setDone({ words, version: source.version });
    });
  }

  function convert(skipInvalid: boolean) {
    close();
    apply("Converting", { kind: "convert", skipInvalid }, () => "Converted to a pack.");
  }

  function add() {
    apply("Adding", { kind: "rewrite", changes: { append: [{ grid: ".".repeat(81) }] } }, () => {
      onAdded(Number.MAX_SAFE_INTEGER);
      return "Added an empty puzzle at the end. Fill it in on the grid.";
    });
  }

  const tidy = () =>
    apply("Tidying", { kind: "rewrite", changes: {} }, (mended) =>
      mended > 0 ? `Mended ${count(mended, "problem")}.` : "The pack is in the standard layout.",
    );
  const rate = () => apply("Rating", { kind: "rate" }, () => "Each puzzle now has the rating that it earns.");

  const action = (words: string, onClick: () => void, enabled = true, title?: string) => (
    <button type="button" class="small" disabled={!enabled} title={title} onClick={onClick}>
      {words}
    </button>
  );

  return (
    <div class="packs-actions">
      <div class="row">
        {action("Undo", () => source.undo(), source.canUndo)}
        {action("Redo", () => source.redo(), source.canRedo)}
        {report?.isPack && (
          <>
            {action("Tidy", tidy, true, "Lay the pack out neatly, and mend what has only one meaning")}
            {action("Rate all", rate, report.errors === 0, report.errors > 0 ? "Mend the errors first" : undefined)}
            {action("Add a puzzle", add)}
            {action("Credits…", () => setDialog("credits"))}
          </>
        )}
        {report?.isPack === false &&
          action("Convert to a pack", () => (report.errors > 0 ? setDialog("skip") : convert(false)))}
        <button type="button" class="small primary packs-download" onClick={() => setDialog("download")}>
          Download…
        </button>
      </div>
      <JobStatus jobs={jobs} />
      {done && done.version === source.version && <Notice onDismiss={() => setDone(undefined)}>{done.words}</Notice>}

      {dialog === "credits" && report && <CreditsDialog source={source} credits={report.credits} onClose={close} />}
      {dialog === "download" && <DownloadDialog source={source} report={fresh ? report : undefined} onClose={close} />}
      {dialog === "skip" && (
        <Dialog
          title="Leave out the faulty puzzles?"
          onClose={close}
          actions={
            <>
              <button type="button" onClick={close}>
                Mend them first
              </button>
              <button type="button" class="primary" onClick={() => convert(true)}>
                Leave them out
              </button>
            </>
          }
        >
          <p>
            The file has {count(report?.errors ?? 0, "error")}, and a pack takes only sound puzzles. Undo brings them
            back.
          </p>
        </Dialog>
      )}
    </div>
  );
}

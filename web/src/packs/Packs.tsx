import "./packs.css";
import { useState } from "preact/hooks";
import { count, Dialog, DropZone, FileButton, Notice, PageHeading, sentence } from "../parts";
import { Bench } from "./Bench";
import { JobStatus } from "./JobStatus";
import { keep, kept } from "./keeping";
import type { Draft, Opened } from "./report";
import { useJobs } from "./useJobs";
import { Welcome } from "./Welcome";

export default function Packs() {
  const [opened, setOpened] = useState<Opened | undefined>(() => kept()?.draft);
  const [choices, setChoices] = useState<Opened[]>();
  const [awaitingConsent, setAwaitingConsent] = useState<() => void>();
  const jobs = useJobs();

  function show(next: Opened | undefined) {
    keep(next && { draft: next, unsaved: false });
    setChoices(undefined);
    setOpened(next);
  }

  function leaveFor(step: () => void) {
    if (kept()?.unsaved) setAwaitingConsent(() => step);
    else step();
  }

  const open = (file: File) =>
    leaveFor(() =>
      jobs.run(`Opening ${file.name}`, "open", file, (found) =>
        found.length === 1 ? show(found[0]) : setChoices(found),
      ),
    );

  return (
    <DropZone onFile={open} class="stack packs">
      <PageHeading title="Packs" lead="Check, mend and publish Sudoku puzzles.">
        {opened && (
          <>
            <FileButton onFile={open}>Open another file</FileButton>
            <button type="button" onClick={() => leaveFor(() => show(undefined))}>
              Close the file
            </button>
          </>
        )}
      </PageHeading>
      <JobStatus jobs={jobs} />
      {opened?.remark && <Notice tone="warn">{sentence(opened.remark)}</Notice>}
      {opened ? <Bench key={opened} draft={opened} /> : <Welcome onFile={open} onDraft={show} />}

      {choices && <Chooser drafts={choices} onChoose={show} onClose={() => setChoices(undefined)} />}
      {awaitingConsent && <Consent onAgree={awaitingConsent} onClose={() => setAwaitingConsent(undefined)} />}
    </DropZone>
  );
}

function Chooser({
  drafts,
  onChoose,
  onClose,
}: {
  drafts: Draft[];
  onChoose: (draft: Draft) => void;
  onClose: () => void;
}) {
  return (
    <Dialog title="Choose a pack" onClose={onClose}>
      <p class="muted">This archive holds {count(drafts.length, "pack")}.</p>
      <div class="packs-choices">
        {drafts.map((draft) => (
          <button key={draft} type="button" onClick={() => onChoose(draft)}>
            {draft.name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Consent({ onAgree, onClose }: { onAgree: () => void; onClose: () => void }) {
  function agree() {
    onClose();
    onAgree();
  }
  const actions = (
    <>
      <button type="button" class="primary" onClick={onClose}>
        Keep working
      </button>
      <button type="button" class="danger" onClick={agree}>
        Discard the changes
      </button>
    </>
  );
  return (
    <Dialog title="Discard your changes?" onClose={onClose} actions={actions}>
      <p>You have changed {kept()?.draft.name} and not downloaded it since.</p>
    </Dialog>
  );
}

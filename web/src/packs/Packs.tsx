import "./packs.css";
import { useState } from "preact/hooks";
import { count, Dialog, DropZone, FileButton, Notice, PageHeading, SavedItem, useAddress, when } from "../parts";
import { remove, useRows } from "../storage";
import { addDraft, addressOf, PASTED, type SavedDraft } from "./drafts";
import { Editor } from "./Editor";
import { EncodingDialog, useOpening } from "./EncodingDialog";
import { JobStatus } from "./JobStatus";
import type { Draft } from "./report";
import { Welcome } from "./Welcome";

export default function Packs() {
  const [, id] = useAddress();
  const drafts = useRows("drafts").filter((draft) => draft.id !== PASTED);
  const draft = drafts.find((draft) => draft.id === id);
  const [choices, setChoices] = useState<Draft[]>();

  function show(next: Draft, unsaved?: boolean) {
    setChoices(undefined);
    location.hash = addressOf(addDraft(next, unsaved));
  }

  const opening = useOpening((found) => (found[0] && found.length === 1 ? show(found[0]) : setChoices(found)));

  return (
    <DropZone onFile={opening.open} class="stack packs">
      <PageHeading title="Packs" lead="Check, fix and publish Sudoku puzzles.">
        {draft && (
          <>
            <FileButton onFile={opening.open}>Open another file</FileButton>
            <a class="button" href="#/packs">
              All your files
            </a>
          </>
        )}
      </PageHeading>
      <JobStatus jobs={opening.jobs} />
      {draft ? (
        <Editor key={draft.id} id={draft.id} />
      ) : (
        <>
          {id && <Notice>This browser does not hold the file at this address. It may have been removed.</Notice>}
          <Drafts drafts={drafts} />
          <Welcome onFile={opening.open} onDraft={show} />
        </>
      )}
      <EncodingDialog opening={opening} />
      {choices && <Chooser drafts={choices} onChoose={show} onClose={() => setChoices(undefined)} />}
    </DropZone>
  );
}

function Drafts({ drafts }: { drafts: SavedDraft[] }) {
  if (drafts.length === 0) return null;
  return (
    <section class="panel packs-drafts" aria-label="Your files">
      <h2>Your files</h2>
      <ul class="saved-list">
        {drafts
          .toSorted((a, b) => b.changed.localeCompare(a.changed))
          .map((draft) => (
            <SavedItem
              key={draft.id}
              title={draft.name}
              facts={`${when(draft.changed)}${draft.unsaved ? " · not downloaded yet" : ""}`}
              action="Open"
              onAction={() => location.assign(addressOf(draft.id))}
              loss={lossOf(draft)}
              onRemove={() => remove("drafts", draft.id)}
            />
          ))}
      </ul>
    </section>
  );
}

function lossOf({ unsaved, earlier = [], forms }: SavedDraft): string {
  const losses = [
    unsaved && "You have not downloaded it as it is now, so your work on it will be lost.",
    earlier.length > 0 && "The versions that Undo brings back will be lost, with any puzzles that were left out.",
    Object.keys(forms?.credits ?? {}).length > 0 &&
      "What you typed under Credits is not in the pack, and will be lost.",
  ];
  return losses.filter(Boolean).join(" ") || "Only this browser's copy is removed.";
}

interface ChooserProps {
  drafts: Draft[];
  onChoose: (draft: Draft) => void;
  onClose: () => void;
}

function Chooser({ drafts, onChoose, onClose }: ChooserProps) {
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

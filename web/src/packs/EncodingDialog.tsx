import "./encodings.css";
import { useState } from "preact/hooks";
import { Dialog } from "../parts";
import type { Reading } from "./jobs/open";
import type { Draft } from "./report";
import { type Jobs, useJobs } from "./useJobs";

export interface Opening {
  jobs: Jobs;
  open: (file: File, encoding?: string) => void;
  /** Set while a file waits for its encoding to be chosen. */
  question: { file: File; readings: Reading[] } | undefined;
  cancel: () => void;
}

/** Opens files as text. Show an `EncodingDialog` and a `JobStatus` for it. */
export function useOpening(onOpened: (found: Draft[]) => void): Opening {
  const [question, setQuestion] = useState<Opening["question"]>();
  const jobs = useJobs();
  const cancel = () => setQuestion(undefined);
  function open(file: File, encoding?: string) {
    cancel();
    jobs.run(`Opening ${file.name}`, "open", { file, encoding }, (opened) =>
      "readings" in opened ? setQuestion({ file, readings: opened.readings }) : onOpened(opened.drafts),
    );
  }
  return { jobs, open, question, cancel };
}

/** Shows how a file that is not in UTF-8 reads in each encoding, for the visitor to choose. */
export function EncodingDialog({ opening: { question, open, cancel } }: { opening: Opening }) {
  if (!question) return null;
  const { file, readings } = question;
  return (
    <Dialog wide title="Which of these reads right?" onClose={cancel}>
      <p class="muted">
        {file.name} is not in UTF-8, and does not say how its letters are encoded. Choose the reading in which they look
        as they should.
      </p>
      <div class="packs-encodings">
        {readings.map(({ encoding, name, preview }) => (
          <button key={encoding} type="button" onClick={() => open(file, encoding)}>
            <bdi>{preview}</bdi>
            <small class="muted">{name}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

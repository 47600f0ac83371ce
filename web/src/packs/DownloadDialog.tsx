import { useState } from "preact/hooks";
import { count, Dialog, download, Message, Notice } from "../parts";
import { type DraftForm, markDownloaded, useForm } from "./drafts";
import { JobStatus } from "./JobStatus";
import type { Kind, Order, Published } from "./jobs/publish";
import type { Report } from "./report";
import type { Source } from "./source";
import { useJobs } from "./useJobs";

const KINDS: [kind: Kind, title: string, note: string][] = [
  ["spp", "Pack", "The .spp file that the game opens"],
  ["cab", "CAB installer", "Made for Windows Mobile devices"],
  ["zip", "Zip", "The pack, compressed"],
  ["pdf", "PDF booklet", "To print and solve in pencil"],
];

interface Props {
  /** The draft's. */
  id: string;
  source: Source;
  /** Missing until the present text has been checked. */
  report?: Report;
  onClose: () => void;
}

export function DownloadDialog({ id, source, report, onClose }: Props) {
  const [published, setPublished] = useState<Pick<Published, "name" | "diagnostics">>();
  const [kind, setKind] = useState<Kind>("spp");
  const form = useForm(id, "download");
  const jobs = useJobs();

  function saveText() {
    const draft = source.draft();
    download(draft.name, draft.text);
    markDownloaded(id, draft);
    setPublished({ name: draft.name, diagnostics: [] });
  }

  function publish(form: HTMLFormElement, { is_pack: isPack }: Report) {
    const draft = source.draft();
    setPublished(undefined);
    jobs.run("Making the file", "publish", { draft, isPack, order: orderOf(kind, new FormData(form)) }, (file) => {
      download(file.name, file.bytes);
      // The puzzles cannot be got back out of a booklet.
      if (kind !== "pdf") markDownloaded(id, draft);
      // Those with a line are in the list of problems already.
      setPublished({ name: file.name, diagnostics: file.diagnostics.filter(({ line }) => !line) });
    });
  }

  const isValid = report?.errors === 0;
  return (
    <Dialog title="Download" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (isValid) publish(event.currentTarget, report);
        }}
      >
        <fieldset class="packs-kinds" aria-label="Kind of file">
          {KINDS.map(([each, title, note]) => (
            <label key={each}>
              <input type="radio" name="kind" checked={each === kind} onChange={() => setKind(each)} />
              <strong>{title}</strong>
              <small class="muted">{note}</small>
            </label>
          ))}
        </fieldset>
        {kind === "cab" && <InstallerFields {...form} />}
        {kind === "pdf" && <BookletFields />}
        {(kind === "spp" || kind === "zip") && (
          <Tick name="plain" words="Move the credits into a comment, for the oldest readers" />
        )}

        {!report && <Notice>This text has not been checked yet. Until then you can save it as it is.</Notice>}
        {report && !isValid && (
          <Notice tone="warn">
            Fix the {count(report.errors, "error")} before you publish. Until then you can save the text as it is.
          </Notice>
        )}
        <JobStatus jobs={jobs} />
        {published && (
          <Notice tone={published.diagnostics.length > 0 ? "warn" : "good"}>
            <p>Downloaded {published.name}.</p>
            {published.diagnostics.map(({ message }) => (
              <p key={message}>
                <Message text={message} />
              </p>
            ))}
          </Notice>
        )}
        <div class="row dialog-actions">
          {!(isValid && report.is_pack) && (
            <button type="button" onClick={saveText}>
              Save the text as it is
            </button>
          )}
          <button type="submit" class="primary" disabled={!isValid}>
            Download
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function orderOf(kind: Kind, form: FormData): Order {
  const text = (name: string) => String(form.get(name) ?? "").trim() || undefined;
  return {
    kind,
    plain: form.has("plain"),
    installer: {
      provider: text("provider"),
      name: text("name"),
      install_dir: text("folder"),
      target: text("target") === "ppc2003" ? "ppc2003" : "wm5",
    },
    booklet: {
      paper: text("paper") === "letter" ? "letter" : "a4",
      per_page: PER_PAGE.find((number) => String(number) === text("perPage")),
      cover: form.has("cover"),
      solutions: form.has("solutions"),
    },
  };
}

const PER_PAGE = [4, 6, 2, 1] as const;

function InstallerFields({ typed, type }: DraftForm) {
  const field = (name: string, label: string, usual: string) => (
    <label class="field">
      <span>{label}</span>
      <input
        name={name}
        placeholder={usual}
        value={typed[name] ?? ""}
        onInput={(event) => type(name, event.currentTarget.value)}
      />
    </label>
  );
  return (
    <div class="packs-fields">
      {field("provider", "Provider", "From the credits")}
      {field("name", "Installer's name", "From the credits")}
      {field("folder", "Folder on the device", "My Documents")}
      <label class="field">
        <span>Oldest device</span>
        <select name="target">
          <option value="wm5">Windows Mobile 5</option>
          <option value="ppc2003">Pocket PC 2003</option>
        </select>
      </label>
    </div>
  );
}

function BookletFields() {
  return (
    <div class="packs-fields">
      <label class="field">
        <span>Paper</span>
        <select name="paper">
          <option value="a4">A4</option>
          <option value="letter">US Letter</option>
        </select>
      </label>
      <label class="field">
        <span>Puzzles on a page</span>
        <select name="perPage">
          {PER_PAGE.map((number) => (
            <option key={number}>{number}</option>
          ))}
        </select>
      </label>
      <Tick name="cover" words="Cover and contents" ticked />
      <Tick name="solutions" words="Solutions" ticked />
    </div>
  );
}

function Tick({ name, words, ticked = false }: { name: string; words: string; ticked?: boolean }) {
  return (
    <label class="choice">
      <input type="checkbox" name={name} defaultChecked={ticked} />
      {words}
    </label>
  );
}

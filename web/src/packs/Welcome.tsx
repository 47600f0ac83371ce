import { packs } from "parlour";
import { FileButton } from "../parts";
import { put, remove, useRow } from "../storage";
import { PASTED } from "./drafts";
import { Emblem } from "./Emblem";
import type { Draft } from "./report";
import { blankPack, faultyPack, spreadsheet } from "./samples";

const STARTS: [title: string, note: string, draft: Draft][] = [
  ["Try a pack with mistakes", "Twelve puzzles, three of which need you.", faultyPack],
  ["Try a spreadsheet", "Turn a CSV file into a rated pack.", spreadsheet],
  ["Start a new pack", "Set a puzzle of your own on an empty grid.", blankPack],
];

interface Props {
  onFile: (file: File) => void;
  /** `unsaved` if no file holds it. */
  onDraft: (draft: Draft, unsaved?: boolean) => void;
}

export function Welcome({ onFile, onDraft }: Props) {
  const typed = useRow("drafts", PASTED)?.text ?? "";
  const nameOf = (text: string) =>
    `Pasted.${packs.inspect({ name: "Pasted", text: text.slice(0, 4096) }).is_pack ? "spp" : "txt"}`;

  function setTyped(text: string) {
    if (text) put("drafts", { id: PASTED, name: "Pasted.txt", text, unsaved: true, changed: new Date().toISOString() });
    else remove("drafts", PASTED);
  }

  function check(text: string) {
    onDraft({ name: nameOf(text), text: text.replace(/\r\n?/g, "\n") }, true);
    setTyped("");
  }

  return (
    <>
      <div class="packs-welcome">
        <section class="baize">
          <div class="packs-target">
            <Emblem />
            <h2>Drop a puzzle file here</h2>
            <p class="muted">
              A pack, a CAB or a zip; lines, grids, CSV, JSON or a workbook; or a file from another Sudoku program.
            </p>
            <FileButton class="primary" onFile={onFile}>
              Choose a file
            </FileButton>
          </div>
        </section>
        <section class="panel packs-paste">
          <h2>
            <label for="packs-pasted">Or paste puzzles</label>
          </h2>
          <textarea
            id="packs-pasted"
            spellcheck={false}
            wrap="off"
            placeholder={"81 cells for each puzzle,\nwith . or 0 for a blank,\nor an f-puzzles or SudokuPad link"}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onPaste={(event) => {
              // A text area would take minutes to lay out a huge paste.
              const text = event.clipboardData?.getData("text") ?? "";
              if (text.length < 100_000) return;
              event.preventDefault();
              check(`${typed}\n${text}`.trimStart());
            }}
          />
          <button type="button" disabled={!typed.trim()} onClick={() => check(typed)}>
            Check the text
          </button>
        </section>
      </div>
      <div class="packs-starts">
        {STARTS.map(([title, note, draft]) => (
          <button key={title} type="button" class="panel" onClick={() => onDraft(draft)}>
            <strong>{title}</strong>
            <span class="muted">{note}</span>
          </button>
        ))}
      </div>
    </>
  );
}

import { useState } from "preact/hooks";
import { FileButton } from "../parts";
import page from "./page";
import type { Draft } from "./report";
import { blankPack, faultyPack, spreadsheet } from "./samples";

const STARTS: [title: string, note: string, draft: Draft][] = [
  ["Try a pack with mistakes", "Twelve puzzles, three of which need you.", faultyPack],
  ["Try a spreadsheet", "Turn a CSV file into a rated pack.", spreadsheet],
  ["Start a new pack", "Set a puzzle of your own on an empty grid.", blankPack],
];

export function Welcome({ onFile, onDraft }: { onFile: (file: File) => void; onDraft: (draft: Draft) => void }) {
  const [typed, setTyped] = useState("");
  const check = (text: string) => onFile(new File([text], text.includes("<puzzlePack") ? "Pasted.spp" : "Pasted.txt"));

  return (
    <>
      <div class="packs-welcome">
        <section class="baize">
          <div class="packs-target">
            <page.Emblem />
            <h2>Drop a puzzle file here</h2>
            <p class="muted">
              A pack, a CAB or a zip; lines, grids, CSV or JSON; or a file from another Sudoku program.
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
            placeholder={"81 cells for each puzzle,\nwith . or 0 for a blank"}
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

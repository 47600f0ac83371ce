import { useRef, useState } from "preact/hooks";
import { useAttempt } from "../../decks/attempt";
import { count, DropZone, ErrorNotice, FileButton, useStored } from "../../parts";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import { fresh, levels, type Opening, resumed } from "./origin";
import { addPacks, bookmarks, isStored, keepPacks, keptPacks, type PackFile } from "./shelf";

export function Setup({ previous, start }: SetupProps<"sudoku">) {
  const [players, setPlayers] = usePlayers(1, previous?.players);
  const [level, setLevel] = useStored(
    "sudoku:level",
    (stored) => levels().find((level) => level === stored) ?? levels()[0],
  );
  const [files, setFiles] = useState(keptPacks);
  const [error, attempt] = useAttempt();
  const form = useRef<HTMLFormElement>(null);

  function begin({ setup, ...from }: Opening) {
    if (form.current?.reportValidity()) start(setup, players, from);
  }

  function submit(event: Event) {
    event.preventDefault();
    begin(fresh(level));
  }

  const open = (file: File) =>
    attempt(async () => {
      const { added, errors } = await addPacks(file);
      setFiles(keptPacks());
      if (errors.length > 0) throw errors[0];
      if (added[0] && added.length === 1) begin(resumed(added[0]));
    });

  function remove({ name }: PackFile) {
    keepPacks(keptPacks().filter((file) => file.name !== name));
    setFiles(keptPacks());
  }

  return (
    <DropZone class="stack" onFile={open}>
      <form ref={form} class="stack" onSubmit={submit}>
        <PlayersFields players={players} onChange={setPlayers} />
        <fieldset>
          <legend>Level</legend>
          <div class="sudoku-levels">
            {levels().map((each) => (
              <label key={each} class="choice">
                <input type="radio" name="level" checked={each === level} onChange={() => setLevel(each)} />
                {each}
              </label>
            ))}
          </div>
        </fieldset>
        <button type="submit" class="primary">
          Start
        </button>
      </form>
      <section class="stack sudoku-shelf" aria-label="Your packs">
        <div class="row spread">
          <h3>Or play a pack</h3>
          <FileButton onFile={open}>Open a file…</FileButton>
        </div>
        <ErrorNotice error={error} />
        {files.length > 0 ? (
          <Packs files={files} onPlay={(file) => attempt(async () => begin(resumed(file)))} onRemove={remove} />
        ) : (
          <p class="muted">Open or drop a pack (.spp), a CAB, a zip or another file of puzzles.</p>
        )}
      </section>
    </DropZone>
  );
}

interface PacksProps {
  files: readonly PackFile[];
  onPlay: (file: PackFile) => void;
  onRemove: (file: PackFile) => void;
}

function Packs({ files, onPlay, onRemove }: PacksProps) {
  const played = bookmarks();
  return (
    <ul>
      {files.map((file) => {
        const number = played.get(file.name);
        const action = number ? "Continue" : "Play";
        return (
          <li key={file.name}>
            <div>
              <b>{file.title}</b>
              <p class="muted">
                {file.name} · {count(file.total, "puzzle")}
                {number && ` · last played no. ${number}`}
                {!isStored(file) && " · no room to store it, so open it again next time"}
              </p>
            </div>
            <button type="button" aria-label={`${action} ${file.name}`} onClick={() => onPlay(file)}>
              {action}
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${file.name}`}
              title="Remove from this list"
              onClick={() => onRemove(file)}
            >
              ×
            </button>
          </li>
        );
      })}
    </ul>
  );
}

import { useRef } from "preact/hooks";
import { EncodingDialog, useOpening } from "../../packs/EncodingDialog";
import { JobStatus } from "../../packs/JobStatus";
import { count, DropZone, ErrorNotice, FileButton, KeptItem, useAttempt } from "../../parts";
import { remove, useRows, useSetting } from "../../storage";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import { bookmarkOf, fresh, levels, playIn } from "./origin";
import { addPacks, gamesIn, type PackFile, solvedIn } from "./shelf";

export function Setup({ previous, ...ways }: SetupProps<"sudoku">) {
  const [players, setPlayers] = usePlayers(1, previous?.players);
  const [level, setLevel] = useSetting(
    "sudoku:level",
    (stored) => levels().find((level) => level === stored) ?? levels()[0],
  );
  const files = useRows("packs").toSorted((a, b) => a.name.localeCompare(b.name));
  const [error, attempt] = useAttempt();
  const form = useRef<HTMLFormElement>(null);

  function submit(event: Event) {
    event.preventDefault();
    fresh(level, players, ways);
  }

  function play(file: PackFile) {
    if (form.current?.reportValidity()) playIn(file, bookmarkOf(file), players, ways);
  }

  const opening = useOpening((found) =>
    attempt(async () => {
      const { added, errors } = addPacks(found);
      if (errors.length > 0) throw errors[0];
      if (added[0] && added.length === 1) play(added[0]);
    }),
  );
  const { open } = opening;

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
        <JobStatus jobs={opening.jobs} />
        <EncodingDialog opening={opening} />
        <ErrorNotice error={error} />
        {files.length > 0 ? (
          <ul class="kept-list">
            {files.map((file) => (
              <Pack key={file.id} file={file} onPlay={() => attempt(async () => play(file))} />
            ))}
          </ul>
        ) : (
          <p class="muted">Open or drop a pack (.spp), a CAB, a zip or another file of puzzles.</p>
        )}
      </section>
    </DropZone>
  );
}

function Pack({ file, onPlay }: { file: PackFile; onPlay: () => void }) {
  const [last] = gamesIn(file);
  const solved = solvedIn(file).size;
  const facts = [
    file.name,
    count(file.total, "puzzle"),
    solved === file.total ? "finished" : solved > 0 && `${solved} solved`,
    last && `last played no. ${last.number}`,
  ];
  return (
    <KeptItem
      title={file.title}
      name={file.name}
      facts={facts.filter(Boolean).join(" · ")}
      action={last && solved < file.total ? "Continue" : "Play"}
      onAction={onPlay}
      loss="You will need its file to play it again. Your games and scores in it stay."
      onRemove={() => remove("packs", file.id)}
    />
  );
}

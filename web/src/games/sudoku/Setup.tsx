import { useMemo, useRef } from "preact/hooks";
import { EncodingDialog, useOpening } from "../../packs/EncodingDialog";
import { JobStatus } from "../../packs/JobStatus";
import { count, DropZone, ErrorNotice, FileButton, Form, SavedItem, useAttempt } from "../../parts";
import { remove, useRows, useSetting } from "../../storage";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import { addPacks, gamesIn, type PackFile, solvedIn } from "./packs";
import { bookmarkOf, levels, nextIn, playIn, playNew } from "./start";

export function Setup({ previous, ...actions }: SetupProps<"sudoku">) {
  const [players, setPlayers] = usePlayers(1, previous?.players);
  const [level, setLevel] = useSetting(
    "sudoku:level",
    (stored) => levels().find((level) => level === stored) ?? levels()[0],
  );
  const files = useRows("packs").toSorted((a, b) => a.name.localeCompare(b.name));
  const [error, attempt] = useAttempt();
  const name = useRef<HTMLDivElement>(null);

  function play(file: PackFile) {
    if (name.current?.querySelector("input")?.reportValidity()) playIn(file, bookmarkOf(file), players, actions);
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
      <Form submit="Start" onSubmit={() => playNew(level, players, actions)}>
        <div ref={name}>
          <PlayersFields players={players} onChange={setPlayers} />
        </div>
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
      </Form>
      <section class="stack sudoku-packs" aria-label="Your packs">
        <div class="row spread">
          <h3>Or play a pack</h3>
          <FileButton onFile={open}>Open a file…</FileButton>
        </div>
        <JobStatus jobs={opening.jobs} />
        <EncodingDialog opening={opening} />
        <ErrorNotice error={error} />
        {files.length > 0 ? (
          <ul class="saved-list">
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
  // The total counts faulty puzzles, which nobody can solve.
  const isFinished = useMemo(() => solved > 0 && nextIn(file, 0) === undefined, [file.id, solved]);
  const facts = [
    file.name,
    count(file.total, "puzzle"),
    isFinished ? "finished" : solved > 0 && `${solved} solved`,
    last && `last played no. ${last.number}`,
  ];
  return (
    <SavedItem
      title={file.title}
      name={file.name}
      facts={facts.filter(Boolean).join(" · ")}
      action={last && !isFinished ? "Continue" : "Play"}
      onAction={onPlay}
      loss="You will need its file to play it again. Your games and scores in it stay."
      onRemove={() => remove("packs", file.id)}
    />
  );
}

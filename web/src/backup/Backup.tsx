import { useEffect, useState } from "preact/hooks";
import { isHostedTable } from "../games/remote/tables";
import { count, DropZone, download, ErrorNotice, FileButton, Notice, PageHeading, useAttempt } from "../parts";
import { useRows } from "../storage";
import { makeBackup, type Restored, restore } from "./file";

export default function Backup() {
  const [restored, setRestored] = useState<Restored>();
  const [error, attempt] = useAttempt();
  const secrets = [
    useRows("decks").length + useRows("keys").length > 0 && "the secret keys of your decks",
    useRows("settings").some(isHostedTable) && "the secret links of your online tables",
  ].filter(Boolean);

  const save = () =>
    attempt(async () => download(`parlour-backup-${new Date().toLocaleDateString("sv")}.json`, await makeBackup()));
  const read = (file: File) =>
    attempt(async () => {
      setRestored(undefined);
      setRestored(await restore(file));
    });

  return (
    <DropZone class="stack" onFile={read}>
      <PageHeading title="Backup" lead="Your work is kept in this browser alone. One file can hold all of it." />
      <ErrorNotice error={error} />
      {restored && (
        <Notice tone="good">
          {restored.added > 0
            ? `Restored ${count(restored.added, "item")}.`
            : "The backup holds nothing newer than this browser has."}
        </Notice>
      )}
      {restored?.forked.map((name) => (
        <Notice key={name} tone="warn">
          The deck {name} has changed both here and in the backup, and the two cannot be merged. This browser's is kept.
          To use the backup's, remove the deck on the Decks page and restore again.
        </Notice>
      ))}
      <div class="columns">
        <section class="panel stack">
          <h2>In this browser</h2>
          <Holdings />
          <Persistence />
          {secrets.length > 0 && (
            <Notice tone="warn">The backup holds {secrets.join(" and ")}. Keep it safe, and never mail it.</Notice>
          )}
          <div class="row">
            <button type="button" class="primary" onClick={save}>
              Download a backup
            </button>
          </div>
        </section>
        <section class="panel stack">
          <h2>Restore</h2>
          <p>
            Open a backup here, or in another browser, to add what it holds. Nothing is removed, and nothing is replaced
            by an older copy.
          </p>
          <p class="muted">Once a deck has moved to another browser, swap with it only there.</p>
          <div class="row">
            <FileButton onFile={read}>Restore a backup…</FileButton>
          </div>
        </section>
      </div>
    </DropZone>
  );
}

function Holdings() {
  const games = useRows("games");
  const finished = games.filter(({ result }) => result).length;
  const older = useRows("scores").length;
  const lines = [
    `${count(useRows("drafts").length, "file")} of the Packs page`,
    `${count(useRows("decks").length, "deck")}, ${count(useRows("keys").length, "key file")} and ${count(useRows("mail").length, "mailed file")}`,
    `${count(games.length - finished, "unfinished game")}, and ${count(finished, "finished one")} with any scores`,
    older > 0 && count(older, "older score table"),
    `${count(useRows("packs").length, "Sudoku pack")} to play`,
  ];
  return <ul aria-label="Contents">{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}

function Persistence() {
  const [isPromised, setPromised] = useState(false);
  useEffect(() => {
    navigator.storage?.persisted?.().then(setPromised);
  }, []);
  return (
    <p class="muted">
      {isPromised
        ? "The browser keeps all this until you clear the site's data."
        : "All this goes if you clear the site's data, and the browser may clear it when its disk is nearly full."}
    </p>
  );
}

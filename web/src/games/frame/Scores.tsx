import type { games, scores } from "parlour";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Dialog, day, download, ErrorNotice, Message, Notice, tried } from "../../parts";
import { useRows } from "../../storage";
import { categoriesOf, mark, withTable } from "./tables";

const NONE: readonly string[] = [];

interface Props {
  game: games.Name;
  category: string | null;
  /** The entries to highlight, which are shown even below the top ten. */
  fresh?: readonly string[];
  /** Whether entries can be removed and restored. */
  editable?: boolean;
}

function read(game: games.Name, category: string | null, fresh: readonly string[]) {
  return withTable(game, category, (table, { changes, error }) => {
    const top = table.standings();
    const below = fresh.flatMap((highlight) => table.standings({ highlight }).entries);
    const entries = [...new Map([...top.entries, ...below].map((row) => [row.id, row])).values()];
    const isHidden = ({ id }: scores.Change) => fresh.includes(id) && !entries.some((row) => row.id === id);
    const removed = table.standings({ removed: true, all: true });
    return { shown: { ...top, entries }, removed, hidden: changes.filter(isHidden), bytes: table.toBytes(), error };
  });
}

/** The top ten of one table, and its file. */
export function TopTen({ game, category, fresh = NONE, editable }: Props) {
  const stored = [useRows("games"), useRows("scores")];
  const { value, error: failure } = useMemo(
    () => tried(() => read(game, category, fresh)),
    [game, category, fresh, ...stored],
  );
  if (!value) return <ErrorNotice error={failure} />;

  const { shown, removed, hidden, bytes, error } = value;
  const fileName = [game, category, "scores"].join(" ").replace(/[^\p{L}\p{N}]+/gu, "-");
  const button = (verb: "remove" | "restore", label: string, words: string) => (row: scores.Row) => (
    <button
      type="button"
      class="small quiet"
      title={label}
      aria-label={`${label} ${row.player}, ${row.text}`}
      onClick={({ detail }) => detail < 2 && mark(game, category, verb, row.id)}
    >
      {words}
    </button>
  );
  return (
    <section class="game-scores stack">
      <div class="row spread">
        <h3>Top ten {category && <span class="muted">{category}</span>}</h3>
        {shown.total + removed.total > 0 && (
          <button type="button" class="small" onClick={() => download(`${fileName}.json`, bytes)}>
            Download the table
          </button>
        )}
      </div>
      {shown.total > 0 ? (
        <Rows label="Top ten" standings={shown} fresh={fresh} button={editable && button("remove", "Remove", "×")} />
      ) : (
        <p class="muted">No scores yet.</p>
      )}
      {hidden.slice(0, 1).map(({ id, message }) => (
        <Notice key={id}>
          <Message text={`this result ${message}`} />
        </Notice>
      ))}
      {editable && removed.total > 0 && (
        <details>
          <summary>Removed scores ({removed.total})</summary>
          <Rows
            label="Removed scores"
            standings={removed}
            fresh={NONE}
            button={button("restore", "Restore", "Restore")}
          />
        </details>
      )}
      <ErrorNotice error={error} />
    </section>
  );
}

interface RowsProps {
  label: string;
  standings: scores.Standings;
  fresh: readonly string[];
  button: ((row: scores.Row) => ComponentChildren) | false | undefined;
}

function Rows({ label, standings: { unit, entries }, fresh, button }: RowsProps) {
  const hasHints = entries.some(({ hints }) => hints);
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th>Player</th>
          <th class="number game-unit">{unit === "milliseconds" ? "time" : unit}</th>
          {hasHints && <th class="number">Hints</th>}
          <th class="number">Date</th>
          {button && <td />}
        </tr>
      </thead>
      <tbody>
        {entries.map((row) => (
          <tr key={row.id} aria-current={fresh.includes(row.id) || undefined}>
            <td class="number">{row.rank}</td>
            <td class="game-scorer">
              {row.player} {fresh.includes(row.id) && <span class="badge">New</span>}
            </td>
            <td class="number">{row.text}</td>
            {hasHints && <td class="number">{row.hints}</td>}
            <td class="number muted">{row.date && day(row.date)}</td>
            {button && <td class="game-mark">{button(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every table of a game. */
export function ScoresDialog({ game, onClose }: { game: games.Name; onClose: () => void }) {
  const categories = categoriesOf(game).sort();
  return (
    <Dialog title="Scores" onClose={onClose}>
      {(categories.length > 0 ? categories : [null]).map((category) => (
        <TopTen key={category ?? ""} game={game} category={category} editable />
      ))}
    </Dialog>
  );
}

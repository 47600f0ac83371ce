import type { games, scores } from "parlour";
import { useMemo } from "preact/hooks";
import { Dialog, day, download, ErrorNotice, tried } from "../../parts";
import { useRows } from "../../storage";
import { clockTime } from "./Clock";
import { categoriesOf, tableOf } from "./tables";

const NONE: readonly string[] = [];

interface Props {
  game: games.Name;
  category: string | null;
  /** The entries to highlight, which are shown even below the top ten. */
  fresh?: readonly string[];
}

/** The top ten of one table, and its file. */
export function TopTen({ game, category, fresh = NONE }: Props) {
  const [played, older] = [useRows("games"), useRows("tables")];
  const { value: found, error: failure } = useMemo(
    () =>
      tried(() => {
        const { table, error } = tableOf(game, category);
        const standings = table.standings();
        const below = fresh.flatMap((highlight) => table.standings({ highlight }).entries);
        const rows = new Map([...standings.entries, ...below].map((row) => [row.id, row]));
        const bytes = table.toBytes();
        table.free();
        return { bytes, error, standings: { ...standings, entries: [...rows.values()] } };
      }),
    [game, category, fresh, played, older],
  );

  if (!found) return <ErrorNotice error={failure} />;
  const { bytes, standings, error } = found;
  const fileName = [game, category, "scores"].join(" ").replace(/[^a-z0-9]+/gi, "-");
  return (
    <section class="game-scores stack">
      <div class="row spread">
        <h3>Top ten {category && <span class="muted">{category}</span>}</h3>
        {standings.total > 0 && (
          <button type="button" class="small" onClick={() => download(`${fileName}.json`, bytes)}>
            Download the table
          </button>
        )}
      </div>
      {standings.total > 0 ? <Rows standings={standings} fresh={fresh} /> : <p class="muted">No scores yet.</p>}
      <ErrorNotice error={error} />
    </section>
  );
}

/** A time as its game's result gives it. */
function timeOf(game: string, milliseconds: number): string {
  return game === "sudoku" ? clockTime(milliseconds / 1000) : `${(Math.round(milliseconds / 100) / 10).toFixed(1)} s`;
}

function Rows({ standings, fresh }: { standings: scores.Standings; fresh: readonly string[] }) {
  const isTimed = standings.game === "sudoku" || standings.game === "4digits";
  return (
    <table aria-label="Top ten">
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th>Player</th>
          <th class="number game-unit">{isTimed ? "time" : standings.unit}</th>
          <th class="number">Date</th>
        </tr>
      </thead>
      <tbody>
        {standings.entries.map(({ id, rank, player, value, text, date }) => (
          <tr key={id} aria-current={fresh.includes(id) || undefined}>
            <td class="number">{rank}</td>
            <td class="game-scorer">
              {player} {fresh.includes(id) && <span class="badge">New</span>}
            </td>
            <td class="number">{isTimed ? timeOf(standings.game, value) : text}</td>
            <td class="number muted">{date && day(date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every table of a game. */
export function ScoresDialog({ game, onClose }: { game: games.Name; onClose: () => void }) {
  const categories = categoriesOf(game);
  return (
    <Dialog title="Scores" onClose={onClose}>
      {(categories.length > 0 ? categories : [null]).map((category) => (
        <TopTen key={category ?? ""} game={game} category={category} />
      ))}
    </Dialog>
  );
}

import type { games, scores } from "parlour";
import { useMemo } from "preact/hooks";
import { Dialog, download, ErrorNotice, Notice } from "../../parts";
import { clockTime } from "./Clock";
import { categoriesOf, isStored, tableOf } from "./tables";

const NONE: readonly string[] = [];

interface Props {
  game: games.Name;
  category: string | null;
  /** The entries to highlight, which are shown even below the top ten. */
  fresh?: readonly string[];
}

/** The top ten of one table, and its file. */
export function TopTen({ game, category, fresh = NONE }: Props) {
  const { table, standings, error } = useMemo(() => {
    try {
      const table = tableOf(game, category);
      const standings = table.standings();
      const below = fresh.flatMap((highlight) => table.standings({ highlight }).entries);
      const rows = new Map([...standings.entries, ...below].map((row) => [row.id, row]));
      return { table, standings: { ...standings, entries: [...rows.values()] } };
    } catch (error) {
      return { error };
    }
  }, [game, category, fresh]);

  if (!table) return <ErrorNotice error={error} />;
  const fileName = [game, category, "scores"].join(" ").replace(/[^a-z0-9]+/gi, "-");
  return (
    <section class="game-scores stack">
      <div class="row spread">
        <h3>Top ten {category && <span class="muted">{category}</span>}</h3>
        {standings.total > 0 && (
          <button type="button" class="small" onClick={() => download(`${fileName}.json`, table.toBytes())}>
            Download the table
          </button>
        )}
      </div>
      {standings.total > 0 ? <Rows standings={standings} fresh={fresh} /> : <p class="muted">No scores yet.</p>}
      {!isStored(game) && <Notice tone="warn">This browser would not store the table. Download it to keep it.</Notice>}
    </section>
  );
}

/** A time as its game's result gives it. The file keeps milliseconds. */
function timeOf(game: string, seconds: number): string {
  return game === "sudoku" ? clockTime(seconds) : `${(Math.round(seconds * 10) / 10).toFixed(1)}s`;
}

function Rows({ standings, fresh }: { standings: scores.Standings; fresh: readonly string[] }) {
  return (
    <table aria-label="Top ten">
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th>Player</th>
          <th class="number game-unit">{standings.unit === "seconds" ? "time" : standings.unit}</th>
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
            <td class="number">{standings.unit === "seconds" ? timeOf(standings.game, value) : text}</td>
            <td class="number muted">{date?.slice(0, 10)}</td>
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

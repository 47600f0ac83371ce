import { GAME, type Page } from "../../shell/page";

/** Two boxes of a puzzle. */
const CLUES = ["7.9..4", ".4.8..", "..5.16"];
const CELL = 22;

function Emblem() {
  const centre = (index: number) => (index + 0.5) * CELL;
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="translate(14 17)" font-size="14" text-anchor="middle" fill="var(--on-card)">
        <rect width="132" height="66" rx="4" fill="var(--card)" />
        <rect x="44" y="22" width="22" height="22" fill="var(--brass-bright)" />
        <path d="M22 0v66M44 0v66M88 0v66M110 0v66M0 22h132M0 44h132" stroke="var(--on-card)" stroke-opacity="0.2" />
        <path d="M66 0v66" stroke="var(--on-card)" stroke-width="1.5" />
        {CLUES.flatMap((clues, row) =>
          [...clues].map((clue, column) => (
            <text key={`${row} ${column}`} x={centre(column)} y={centre(row) + 5} font-weight="600">
              {clue !== "." && clue}
            </text>
          )),
        )}
        <text x={centre(2)} y={centre(1) + 5}>
          1
        </text>
      </g>
    </svg>
  );
}

export default {
  ...GAME,
  path: "sudoku",
  title: "Sudoku",
  summary: "Solve a fresh puzzle or a pack of your own, with hints that say why.",
  order: 1,
  Emblem,
  parts: [...GAME.parts, "packs", "sudoku"],
  tables: [...GAME.tables, "packs"],
  load: () => import("./Sudoku"),
} satisfies Page;

import { Paths } from "../../decks/art";
import { GAME, type Page } from "../../shell/page";
import { House, Pawn } from "./pieces";
import type { Direction, Tile } from "./types";

type Strand = Tile["strands"][number];

const strand = (colour: Strand["colour"], ...sides: Direction[]) => ({ colour, sides });

function Emblem() {
  const tiles = [
    [strand("red", "south", "east"), strand(null, "north", "west")],
    [strand("green", "north", "south"), strand("red", "east", "west")],
    [strand("red", "west", "south"), strand(null, "north", "east")],
    [strand("red", "north", "east", "south", "west")],
    null,
    [strand("red", "north", "west", "east")],
  ];
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="translate(26 14) scale(0.36)">
        {tiles.map(
          (strands, index) =>
            strands && (
              <g key={index} transform={`translate(${(index % 3) * 100} ${Math.floor(index / 3) * 100})`}>
                <rect x="1" y="1" width="98" height="98" rx="6" fill="var(--card)" />
                <Paths strands={strands} />
                {index === 3 && <House side="Red" />}
              </g>
            ),
        )}
        <rect x="110" y="110" width="80" height="80" rx="8" fill="none" stroke="var(--brass-bright)" stroke-width="4" />
        <g transform="translate(250 150)">
          <Pawn side="Red" />
        </g>
      </g>
    </svg>
  );
}

export default {
  ...GAME,
  path: "tralihs",
  title: "Tralihs",
  summary: "Lay a path with the cards of your own deck, and race your pawn home.",
  order: 3,
  Emblem,
  tables: [...GAME.tables, "decks", "keys"],
  load: () => import("./Tralihs"),
} satisfies Page;

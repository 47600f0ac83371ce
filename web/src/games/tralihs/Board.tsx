import type { ComponentChildren } from "preact";
import { middleOf, Paths } from "../../decks/art";
import { House, Pawn } from "./pieces";
import { COMPASS, isSame, type Move, type Player, SIDES, type Square, sideOf, type Tile, type View } from "./types";

interface Props {
  view: View;
  /** A square's size in pixels. */
  square: number;
  /** What the person at the screen can do. */
  moves: readonly Move[];
  /** Where the keyboard would play the picked card. */
  aim: Square | undefined;
  onMove: (move: Move) => void;
}

/** The whole board, with a button on each square where something can be done. */
export function Board({ view, square, moves, aim, onMove }: Props) {
  const { width, height, board, players, loose } = view;
  return (
    <div class="tralihs-board" style={{ "--square": `${square}px`, "--width": width, "--height": height }}>
      <svg viewBox={`0 0 ${width * 100} ${height * 100}`} role="img" aria-label={describe(view)}>
        {board.flatMap((row, y) =>
          row.map(
            (tile, x) => tile && <TileArt key={`${x} ${y}`} {...{ tile, x, y }} loose={isSame({ x, y }, loose)} />,
          ),
        )}
        {SIDES.map((side, index) => {
          const { x, y } = standing(view, players[index] ?? players[0], index);
          return (
            <g key={side} class="tralihs-pawn" style={{ translate: `${x}px ${y}px` }}>
              <Pawn side={side} />
            </g>
          );
        })}
      </svg>
      {spots(view, moves).map(({ move, at, label, sign }) => (
        <button
          key={label}
          type="button"
          class={`tralihs-spot ${move.type}`}
          style={{ "--x": at.x, "--y": at.y }}
          data-aim={isSame(at, aim) || undefined}
          aria-label={label}
          title={label}
          tabIndex={-1}
          onClick={() => onMove(move)}
        >
          <span>{sign}</span>
        </button>
      ))}
    </div>
  );
}

function describe({ width, height, players }: View): string {
  const where = ({ x, y }: Square) => `(${x}, ${y})`;
  const pawns = players.map(
    ({ colour, pawn, home }) => `The ${colour} pawn is on ${where(pawn)}, its home ${where(home)}.`,
  );
  return `${width} by ${height} squares. ${pawns.join(" ")}`;
}

function TileArt({ tile, x, y, loose }: Square & { tile: Tile; loose: boolean }) {
  return (
    <g
      class={`tralihs-tile ${tile.kind}`}
      data-loose={loose || undefined}
      transform={`translate(${x * 100} ${y * 100})`}
    >
      <rect x="1" y="1" width="98" height="98" rx="5" />
      {tile.kind === "border" && <path d="M50 36L64 50L50 64L36 50Z" />}
      <Paths strands={tile.strands} />
      {tile.kind === "home" && <House side={sideOf(tile.seat)} />}
    </g>
  );
}

/** Where a pawn is drawn: on its strand, and clear of a home's letter and of the other pawn. */
function standing({ board, players }: View, { pawn, strand }: Player, index: number): Square {
  const tile = board[pawn.y]?.[pawn.x];
  const sides = tile?.strands[strand]?.sides ?? [];
  let { x, y } = middleOf(sides);
  const aside = index === 0 ? -22 : 22;
  const isCrowded = isSame(players[0].pawn, players[1].pawn) && players[0].strand === players[1].strand;
  if (tile?.kind === "path" && tile.part === "viaduct") {
    if (sides.includes("north")) y += aside;
    else x += aside;
  } else if (isCrowded) {
    x += aside;
  } else if (tile?.kind === "home") {
    [x, y] = [78, 24];
  }
  return { x: pawn.x * 100 + x, y: pawn.y * 100 + y };
}

interface Spot {
  move: Move;
  at: Square;
  label: string;
  sign: ComponentChildren;
}

/** One move to a square. A bomb comes before turning the card, and that before stepping onto it. */
function spots(view: View, moves: readonly Move[]): Spot[] {
  const pawn = view.players[view.seat - 1]?.pawn;
  const all = moves.flatMap((move): Spot[] => {
    if (move.type === "place") return [{ move, at: move, label: `Place on (${move.x}, ${move.y})`, sign: "+" }];
    if (move.type === "bomb") return [{ move, at: move, label: `Bomb (${move.x}, ${move.y})`, sign: "×" }];
    if (move.type === "rotate" && view.loose) return [{ move, at: view.loose, label: "Turn this card", sign: "↻" }];
    if (move.type !== "step" || !pawn) return [];
    const { x, y, arrow } = COMPASS[move.direction];
    return [{ move, at: { x: pawn.x + x, y: pawn.y + y }, label: `Walk ${move.direction}`, sign: arrow }];
  });
  const rank = ({ move }: Spot) => ["step", "rotate", "bomb"].indexOf(move.type);
  return all.filter((spot) => !all.some((other) => isSame(spot.at, other.at) && rank(other) > rank(spot)));
}

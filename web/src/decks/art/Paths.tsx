import type { decks, games } from "parlour";

type Direction = games.tralihs.Direction;

const EDGES: Record<Direction, string> = { north: "50 0", east: "100 50", south: "50 100", west: "0 50" };

/** For two neighbouring sides, the one from which the arc between them runs anticlockwise, and the other. */
const CORNERS: [Direction, Direction][] = [
  ["north", "east"],
  ["east", "south"],
  ["south", "west"],
  ["west", "north"],
];

const SHAPES: Record<decks.PathPart, Direction[][]> = {
  curve: [
    ["north", "east"],
    ["south", "west"],
  ],
  viaduct: [
    ["north", "south"],
    ["east", "west"],
  ],
  bifurcation: [["east", "south", "west"]],
  crossing: [["north", "east", "south", "west"]],
};

function cornerOf(sides: readonly Direction[]) {
  return sides.length === 2 ? CORNERS.find((corner) => corner.every((side) => sides.includes(side))) : undefined;
}

function outline(sides: readonly Direction[]): string {
  const corner = cornerOf(sides);
  if (corner) return `M${EDGES[corner[0]]}A50 50 0 0 0 ${EDGES[corner[1]]}`;
  return sides.map((side) => `M${EDGES[side]}L50 50`).join("");
}

/** The middle of a strand, in a square of 100. */
export function middleOf(sides: readonly Direction[]): { x: number; y: number } {
  const pull = cornerOf(sides) ? 15 : 0;
  const towards = (side: Direction) => (sides.includes(side) ? pull : 0);
  return { x: 50 + towards("east") - towards("west"), y: 50 + towards("south") - towards("north") };
}

/** Strands of path in a square of 100. Each colour has a marking of its own, and a later strand bridges an earlier. */
export function Paths({ strands }: { strands: readonly games.tralihs.Strand[] }) {
  return (
    <>
      {strands.map(({ sides, colour }, index) => {
        const d = outline(sides);
        const isJunction = sides.length > 2;
        const isBridge = index > 0 && !cornerOf(sides);
        return (
          <g key={d} class="art-strand" data-colour={colour ?? undefined}>
            {isBridge && <Bridge upright={sides.includes("north")} />}
            <path class="art-verge" d={d} />
            {isJunction && <circle class="art-hub" cx="50" cy="50" r="21" />}
            <path class="art-road" d={d} />
            {colour && <path class="art-marking" d={d} pathLength={isJunction ? sides.length * 50 : 100} />}
          </g>
        );
      })}
    </>
  );
}

function Bridge({ upright }: { upright: boolean }) {
  return (
    <g transform={upright ? "rotate(90 50 50)" : undefined}>
      <path class="art-gap" d="M28 50H72" />
      <path class="art-parapet" d="M18 25l8 7h48l8-7M18 75l8-7h48l8 7" />
    </g>
  );
}

/** A path part as its card shows it, before it is turned. */
export function Part({ part }: { part: decks.PathPart }) {
  return <Paths strands={SHAPES[part].map((sides) => ({ sides, colour: null }))} />;
}

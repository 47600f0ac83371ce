/** The drawings of PlaneFight, in cells of 10. */

import { type Cell, FACINGS, type Facing, type Plane, type Reply } from "./types";

const OUTLINE =
  "M0-4.4C2.4-3.6 3.2 0 3.2 4.6L22 8.4Q24.2 9 24.2 11.5V13.6H3L2 25.6L12.4 28.4Q14 29 14 31V33.4H1.6L0 34.4" +
  "L-1.6 33.4H-14V31Q-14 29-12.4 28.4L-2 25.6L-3 13.6H-24.2V11.5Q-24.2 9-22 8.4L-3.2 4.6C-3.2 0-2.4-3.6 0-4.4Z";
const BURST = "M0-5L1.3-2.6 3.9-3.5 3-.9 5 .9 2.5 1.7 2.4 4.6 0 3-2.4 4.6-2.5 1.7-5 .9-3-.9-3.9-3.5-1.3-2.6Z";

const middleOf = ({ x, y }: Cell) => `translate(${x * 10 + 5} ${y * 10 + 5})`;

export function Aircraft({ plane }: { plane: Plane }) {
  return (
    <g transform={`${middleOf(plane)} rotate(${FACINGS.indexOf(plane.facing) * 90})`}>
      <path d={OUTLINE} fill="currentColor" />
      <ellipse cy="0.4" rx="1.4" ry="2.3" fill="#fffcf5" />
    </g>
  );
}

export function AircraftIcon({ facing = "up" }: { facing?: Facing }) {
  return (
    <svg class="planefight-icon" viewBox="-25 -25 50 50" aria-hidden="true">
      <path d={OUTLINE} fill="currentColor" transform={`rotate(${FACINGS.indexOf(facing) * 90}) translate(0 -15)`} />
    </svg>
  );
}

/** Squared paper. */
export function Paper({ width, height }: { width: number; height: number }) {
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x * 10 + 10} 0V${height * 10}`);
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y * 10 + 10}H${width * 10}`);
  return (
    <>
      <rect width={width * 10} height={height * 10} rx="1.5" fill="var(--card)" />
      <path d={[...columns, ...rows].join("")} stroke="#a9bfd1" stroke-width="0.3" />
    </>
  );
}

/** One plane on its cells, to remind a player of its shape. */
export function Shape() {
  return (
    <svg
      class="planefight-shape"
      viewBox="0 0 50 40"
      role="img"
      aria-label="A head, five cells of wing, one of body and three of tail"
    >
      <Paper width={5} height={4} />
      <Aircraft plane={{ x: 2, y: 0, facing: "up" }} />
    </svg>
  );
}

/** Each reply has its own shape: a dot, a cross and a burst. */
export function Mark({ reply, ...cell }: Cell & { reply: Reply }) {
  return (
    <g transform={middleOf(cell)} stroke="#25241f" stroke-width="0.4" stroke-linejoin="round">
      {reply === "void" && <circle r="1.4" fill="#635d4e" stroke="#fffcf5" />}
      {reply === "hit" && (
        <>
          <circle r="3.3" fill="#f2b233" />
          <path d="M-1.4-1.4L1.4 1.4M1.4-1.4L-1.4 1.4" stroke-width="0.9" stroke-linecap="round" />
        </>
      )}
      {reply === "destroy" && (
        <>
          <path d={BURST} fill="#c23b2c" />
          <path d={BURST} fill="#ffe9a8" stroke="none" transform="scale(0.42)" />
        </>
      )}
    </g>
  );
}

/** The drawings of Tralihs, in squares of 100. */

import type { decks } from "parlour";
import type { Side } from "./types";

const FILLS: Record<Side, string> = { Red: "var(--art-red)", Green: "var(--art-green)" };

function Letters({ y, size, fill, children }: { y: number; size: number; fill: string; children: string }) {
  return (
    <text y={y} fill={fill} font-size={size} font-weight="700" font-family="var(--sans)" text-anchor="middle">
      {children}
    </text>
  );
}

/** A pawn, centred on the origin: Red's is round, and Green's a diamond. */
export function Pawn({ side }: { side: Side }) {
  const shape = side === "Red" ? "M0-26A26 26 0 0 0 0 26A26 26 0 0 0 0-26Z" : "M0-32L32 0L0 32L-32 0Z";
  return (
    <g stroke-linejoin="round">
      <path d={shape} stroke="#25241f" stroke-width="12" />
      <path d={shape} fill={FILLS[side]} stroke="#fffcf5" stroke-width="6" />
      <Letters y={11} size={31} fill="#fff">
        {side.charAt(0)}
      </Letters>
    </g>
  );
}

export function House({ side }: { side: Side }) {
  return (
    <g transform="translate(50 50)" stroke-linejoin="round">
      <path d="M0-38L38-8H29V32H-29V-8H-38Z" fill="#fffcf5" stroke={FILLS[side]} stroke-width="6" />
      <path d="M0-38L38-8H-38Z" fill={FILLS[side]} />
      <Letters y={23} size={32} fill={FILLS[side]}>
        {side.charAt(0)}
      </Letters>
    </g>
  );
}

export function Bonus({ bonus }: { bonus: decks.BonusCard }) {
  if (bonus === "bomb") {
    return (
      <g stroke-linecap="round">
        <circle cx="45" cy="60" r="27" fill="#25241f" />
        <path d="M58 42l7-10q5-8 13-9" fill="none" stroke="#25241f" stroke-width="7" />
        <path d="M29 56a17 17 0 0 1 12-12" fill="none" stroke="#fffcf5" stroke-width="4" />
        <path d="M81 10v6M91 22h-5M89 13l-4 4M72 12l3 4" stroke="var(--art-red)" stroke-width="4" />
      </g>
    );
  }
  return (
    <g transform="translate(50 50)">
      <circle r="35" fill="var(--brass-bright)" stroke="#85600f" stroke-width="4" />
      <Letters y={13} size={36} fill="#25241f">
        {bonus === "one-credit" ? "+1" : "+2"}
      </Letters>
    </g>
  );
}

export function Back() {
  return (
    <g fill="none" stroke="var(--brass-bright)" stroke-width="3">
      <rect width="100" height="100" fill="#5b2a27" stroke="none" />
      <rect x="9" y="9" width="82" height="82" rx="4" />
      <path d="M50 9A41 41 0 0 0 91 50A41 41 0 0 0 50 91A41 41 0 0 0 9 50A41 41 0 0 0 50 9" />
      <circle cx="50" cy="50" r="6" fill="var(--brass-bright)" />
    </g>
  );
}

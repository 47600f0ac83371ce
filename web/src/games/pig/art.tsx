/** The drawings of Pig, in squares of 100. */

export function PigHead() {
  return (
    <g fill="#f4b6b6" stroke="#7a3540" stroke-width="4" stroke-linejoin="round">
      <path d="M17 42Q7 22 13 11Q29 10 40 23ZM83 42Q93 22 87 11Q71 10 60 23Z" />
      <ellipse cx="50" cy="55" rx="39" ry="35" />
      <ellipse cx="50" cy="65" rx="18" ry="13" fill="#ec8f98" />
      <path d="M43 63v4M57 63v4M33 45v1M67 45v1" stroke-width="7" stroke-linecap="round" />
    </g>
  );
}

export function SheepHead() {
  return (
    <g stroke="#4a3f28" stroke-width="4" stroke-linejoin="round">
      <path
        d="M36 18a16 16 0 0 1 28 0a16 16 0 0 1 20 20a16 16 0 0 1 0 28a16 16 0 0 1-20 18a16 16 0 0 1-28 0a16 16 0 0 1-20-18a16 16 0 0 1 0-28a16 16 0 0 1 20-20Z"
        fill="#fff"
      />
      <path d="M36 40Q22 38 17 50Q28 54 35 48Q36 76 50 76T65 48Q72 54 83 50Q78 38 64 40Q50 30 36 40Z" fill="#4a3f28" />
      <path d="M43 50v1M57 50v1" stroke="#fff" stroke-width="6" stroke-linecap="round" />
    </g>
  );
}

export function Bolt() {
  return (
    <path d="M60 6L20 56H45L38 94L80 41H54Z" fill="#f2b233" stroke="#5c430b" stroke-width="4" stroke-linejoin="round" />
  );
}

const SUITS: Record<string, string> = {
  S: "M50 6C62 28 90 40 90 60C90 78 66 84 55 69Q56 84 65 94H35Q44 84 45 69C34 84 10 78 10 60C10 40 38 28 50 6Z",
  H: "M50 92C38 70 8 56 8 32C8 8 42 4 50 28C58 4 92 8 92 32C92 56 62 70 50 92Z",
  C: "M45 62A20 20 0 1 1 35 40A20 20 0 1 1 65 40A20 20 0 1 1 55 62Q55 82 65 94H35Q45 82 45 62Z",
  D: "M50 4Q66 30 86 50Q66 70 50 96Q34 70 14 50Q34 30 50 4Z",
};

/** A suit's sign, by its letter. Drawn, since some systems set the characters as emoji. */
export function Pip({ suit }: { suit: string }) {
  return <path d={SUITS[suit]} fill={"HD".includes(suit) ? "#c23b2c" : "#25241f"} />;
}

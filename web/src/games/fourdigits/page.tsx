import { GAME, type Page } from "../../shell/page";

const GUESSES = [
  ["1234", "1A1B"],
  ["3456", "0A2B"],
  ["5184", "4A0B"],
] as const;

function Emblem() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true" font-weight="600" text-anchor="middle">
      {GUESSES.map(([guess, reply], row) => (
        <g key={guess} transform={`translate(16 ${12 + row * 26})`}>
          {[...guess].map((digit, place) => (
            <g key={digit} transform={`translate(${place * 23} 0)`}>
              <rect width="20" height="23" rx="3" fill={reply === "4A0B" ? "var(--brass-bright)" : "var(--card)"} />
              <text x="10" y="16.5" font-size="14" fill="var(--on-card)">
                {digit}
              </text>
            </g>
          ))}
          <text x="113" y="16" font-size="12" fill="var(--on-baize)">
            {reply}
          </text>
        </g>
      ))}
    </svg>
  );
}

export default {
  ...GAME,
  path: "4digits",
  title: "4digits",
  summary: "Find the secret number in eight guesses, against the clock.",
  order: 2,
  Emblem,
  load: () => import("./FourDigits"),
} satisfies Page;

import type { Page } from "../shell/page";
import { Part, Picture } from "./art";

function Emblem() {
  const fan = [
    { angle: -24, face: <Part part="curve" /> },
    { angle: 24, face: <Part part="viaduct" /> },
    { angle: 0, face: <Picture card="01-4" /> },
  ];
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      {fan.map(({ angle, face }) => (
        <g key={angle} transform={`rotate(${angle} 80 135) translate(57 18) scale(0.46)`}>
          <rect width="100" height="130" rx="8" fill="var(--card)" stroke="var(--baize-deep)" stroke-width="2" />
          <g transform="translate(0 15)">{face}</g>
        </g>
      ))}
    </svg>
  );
}

export default {
  path: "decks",
  title: "Decks",
  summary: "Collect the 180 Tralihs cards, and swap them with friends by e-mail.",
  kind: "tool",
  order: 2,
  Emblem,
  parts: ["decks"],
  tables: ["decks", "keys", "mail"],
  load: () => import("./Decks"),
} satisfies Page;

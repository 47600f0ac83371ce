import { GAME, type Page } from "../../shell/page";
import { Bolt, PigHead, Pip, SheepHead } from "./art";

function Emblem() {
  const cards = [
    { suit: "C", turn: -24, Picture: Bolt },
    { suit: "D", turn: 24, Picture: SheepHead },
    { suit: "S", turn: 0, Picture: PigHead },
  ];
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      {cards.map(({ suit, turn, Picture }) => (
        <g key={suit} transform={`rotate(${turn} 80 150) translate(56 12)`}>
          <rect width="48" height="68" rx="5" fill="var(--card)" stroke="#8f836a" stroke-width="0.6" />
          <g transform={`translate(${turn > 0 ? 31 : 4} 4) scale(0.13)`}>
            <Pip suit={suit} />
          </g>
          <g transform="translate(7 22) scale(0.34)">
            <Picture />
          </g>
        </g>
      ))}
    </svg>
  );
}

export default {
  ...GAME,
  path: "pig",
  title: "Pig",
  summary: "A trick game for four: dodge the hearts and the Pig, and catch the Sheep.",
  order: 5,
  Emblem,
  load: () => import("./Pig"),
} satisfies Page;

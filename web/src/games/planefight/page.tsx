import { GAME, type Page } from "../../shell/page";
import { Aircraft, Mark, Paper } from "./art";

function Emblem() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="translate(24 8) scale(1.4)" style={{ color: "#27578a" }}>
        <Paper width={8} height={6} />
        <Aircraft plane={{ x: 3, y: 1, facing: "up" }} />
        <Mark x={6} y={0} reply="void" />
        <Mark x={6} y={4} reply="void" />
        <Mark x={0} y={4} reply="void" />
        <Mark x={4} y={2} reply="hit" />
        <Mark x={3} y={1} reply="destroy" />
      </g>
    </svg>
  );
}

export default {
  ...GAME,
  path: "planefight",
  title: "PlaneFight",
  summary: "Hide your planes on squared paper, and find the heads of your opponent's.",
  order: 4,
  Emblem,
  load: () => import("./PlaneFight"),
} satisfies Page;

import "./planefight.css";
import type { games } from "parlour";
import { count } from "../../parts";
import type { BoardProps, Secrets, Session } from "../frame";
import { RemoteGamePage } from "../remote";
import { Shape } from "./art";
import { Placing } from "./Placing";
import { Setup } from "./Setup";
import { Shooting } from "./Shooting";
import { type FieldView, opponentOf, type View } from "./types";

const emptied = (field: FieldView): FieldView => ({ ...field, planes: [] });

/** Shooting needs no secret, so two people hand the screen over only to place their planes. */
const SECRETS: Secrets<"planefight"> = {
  conceal: (view) => ({ ...view, fields: [emptied(view.fields[0]), emptied(view.fields[1])] }),
  needed: (view) => view.phase === "placing",
};

const Rules = () => (
  <>
    <ul>
      <li>
        Hide your planes on your field. Each covers ten cells, one of which is its head. They may touch, but not
        overlap.
      </li>
      <li>
        Take turns to shoot at a cell of the other field. The reply is <b>void</b> for nothing, <b>hit</b> for a plane,
        or <b>destroy</b> for its head.
      </li>
      <li>Only a shot at the head destroys a plane, so use the hits to work out how it lies.</li>
      <li>Destroy all the other's planes first to win. The fewer shots you need, the higher you rank.</li>
    </ul>
    <Shape />
  </>
);

const pause = (view: View) => (view.phase === "placing" ? 150 : 900);

function summary({ nameOf }: Session<"planefight">, { winners: [winner = 1], ending, scores }: games.Outcome): string {
  if (ending === "surrendered") return `${nameOf(opponentOf(winner))} surrendered.`;
  return `${nameOf(winner)} won with ${count(scores[0]?.value ?? 0, "shot")}.`;
}

function Play({ session }: BoardProps<"planefight">) {
  return session.view.phase === "placing" ? (
    <Placing key={session.seat} session={session} />
  ) : (
    <Shooting session={session} />
  );
}

export default function PlaneFight() {
  return (
    <RemoteGamePage
      game="planefight"
      title="PlaneFight"
      seats={2}
      Rules={Rules}
      secrets={SECRETS}
      pause={pause}
      summary={summary}
      Setup={Setup}
      Play={Play}
    />
  );
}

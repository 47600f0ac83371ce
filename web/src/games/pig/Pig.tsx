import "./pig.css";
import type { Secrets } from "../frame";
import { RemoteGamePage } from "../remote";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { Setup } from "./Setup";
import type { View } from "./types";

const SECRETS: Secrets<"pig"> = { conceal: (view) => ({ ...view, cards: [], showable: [], playable: [] }) };

/** A finished trick lies on the table for a while before the next is led. */
const pause = ({ phase, trick }: View) => (phase === "showing" ? 350 : trick?.cards.length ? 600 : 1400);

export default function Pig() {
  return (
    <RemoteGamePage
      game="pig"
      title="Pig"
      seats={4}
      Rules={Rules}
      guardsEveryMove
      secrets={SECRETS}
      pause={pause}
      Setup={Setup}
      Play={Play}
    />
  );
}

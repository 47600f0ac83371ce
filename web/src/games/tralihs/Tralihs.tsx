import "./tralihs.css";
import type { Secrets } from "../frame";
import { RemoteGamePage } from "../remote";
import { Play } from "./Play";
import { Setup } from "./Setup";
import type { Place, Player } from "./types";

function faceDown(player: Player): Player {
  const turned = (place: Place | null) =>
    place?.fee ? { ...place, face: { kind: "back" as const }, price: null } : place;
  return { ...player, row: player.row.map(turned) };
}

/** The only secret is a top card that is not paid for. */
const SECRETS: Secrets<"tralihs"> = {
  conceal: (view) => ({ ...view, players: [faceDown(view.players[0]), faceDown(view.players[1])] }),
  needed: (view) => view.top_card !== "back",
};

const Rules = () => (
  <ul>
    <li>Your pawn starts on the other player's home. Lay a path to your own home, and walk there first.</li>
    <li>
      A turn gives 4 credits, and the very first 2. A step costs 1. Taking the top card costs 1, and placing a card 1
      for a curve or a viaduct, 2 for a bifurcation and 3 for a crossing.
    </li>
    <li>
      A card goes on an empty square that your colour leads to, and can be turned until you pick the next. Red paths are
      dashed and green ones dotted. Where they meet they turn blue, with a solid line, and serve both players.
    </li>
    <li>
      The cards of a complete collection are free to take. Bonus cards give credits, or bomb a card off the board.
    </li>
    <li>A game in which nobody gets anywhere for 100 turns is a draw.</li>
  </ul>
);

export default function Tralihs() {
  return (
    <RemoteGamePage
      game="tralihs"
      title="Tralihs"
      seats={2}
      Rules={Rules}
      secrets={SECRETS}
      Setup={Setup}
      Play={Play}
    />
  );
}

import "./pig.css";
import { GamePage, type Secrets } from "../frame";
import { Play } from "./Play";
import { Setup } from "./Setup";
import type { View } from "./types";

const SECRETS: Secrets<"pig"> = { conceal: (view) => ({ ...view, cards: [], showable: [], playable: [] }) };

const RULES = (
  <ul>
    <li>Follow suit if you can. The highest card of the suit led takes the trick, and leads the next.</li>
    <li>
      <b>Plus is bad.</b> The hearts that you take add up to +200, and the Pig (queen of spades) is +100. The Sheep
      (jack of diamonds) is −100. The Transformer (ten of clubs) doubles your score for the hand, or is −50 alone.
    </li>
    <li>
      Before a hand you may show the Pig, the Sheep, the Transformer or the ace of hearts. That doubles it, or all
      hearts, for whoever takes it. A shown card sits out the first trick of its suit.
    </li>
    <li>All 13 hearts together are −200. Take the other three as well, and you win at once.</li>
    <li>When someone reaches +1000, the lowest total wins. In pairs, partners sit opposite and add their scores.</li>
  </ul>
);

/** A finished trick lies on the table for a while before the next is led. */
const pause = ({ phase, trick }: View) => (phase === "showing" ? 350 : trick?.cards.length ? 600 : 1400);

export default function Pig() {
  return <GamePage game="pig" title="Pig" rules={RULES} secrets={SECRETS} pause={pause} Setup={Setup} Play={Play} />;
}

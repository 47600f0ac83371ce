import { games } from "parlour";

const OPENINGS = {
  "2S": "The two of spades opens the game.",
  "2C": "The two of clubs opens the game.",
  free: "Seat 1 opens the game with any card.",
};

/** The rules as a game's options have them. */
export function Rules({ setup }: { setup?: games.Setup<"pig"> | undefined }) {
  const options = { ...games.pig.defaultOptions(), ...setup?.options };
  const { pairs, no_show: noShow, limit } = options;
  const reacher = !pairs ? "someone" : options.pair_limit === "team" ? "a pair's sum" : "one partner's total";
  return (
    <ul>
      <li>
        Follow suit if you can. The highest card of the suit led takes the trick, and leads the next.{" "}
        {OPENINGS[options.opening]}
        {options.hearts_lead === "broken" &&
          " A heart may be led only once one has been played, or for want of another card."}
      </li>
      <li>
        <b>Plus is bad.</b> The hearts that you take add up to +200, and the Pig (
        {options.pig === "QS" ? "queen" : "jack"} of spades) is +100. The Sheep (jack of diamonds) is −100. The
        Transformer (ten of clubs) doubles your score for the hand, or is −50 alone
        {options.alone === "lenient" && " or with only hearts worth nothing"}.
      </li>
      {noShow ? (
        <li>No card is shown in this game.</li>
      ) : (
        <li>
          Before a hand you may show the Pig, the Sheep, the Transformer or the ace of hearts. That doubles it, or all
          hearts, for whoever takes it. A shown card{" "}
          {options.shown_delay === "on" ? "sits out the first trick of its suit" : "may be played at once"}.
        </li>
      )}
      <li>
        All 13 hearts together are −200
        {!noShow && (options.moon_shown === "double" ? ", or −400 with the ace shown" : ", even with the ace shown")}
        {options.moon_pig === "flips" && ", and beside them the Pig counts minus"}. Take the other three as well, and{" "}
        {options.slam === "ends" ? "you win at once" : "that slam only scores: the game goes on"}.
      </li>
      {(pairs || !setup) && (
        <li>
          In pairs, partners sit opposite and{" "}
          {options.pair_score === "sum" ? "add their scores" : "score their cards as one pile"}.
        </li>
      )}
      <li>
        When {reacher} reaches +{limit}
        {options.end === "either" && ` or −${limit}`}, the lowest total wins.
      </li>
    </ul>
  );
}

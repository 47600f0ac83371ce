import { games } from "parlour";
import { useState } from "preact/hooks";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import type { Options } from "./types";

type Disputed = Omit<Options, "pairs" | "no_show" | "limit">;

/** The words for each rule on which descriptions of the game differ, and for its readings. */
const READINGS: { [Rule in keyof Disputed]: [string, Record<Disputed[Rule], string>] } = {
  pig: ["The Pig is", { QS: "The queen of spades", JS: "The jack of spades" }],
  opening: ["The game opens with", { "2S": "The two of spades", "2C": "The two of clubs", free: "Any card of seat 1" }],
  shown_delay: ["A shown card", { on: "Sits out its suit's first trick", off: "May be played at once" }],
  hearts_lead: ["A heart may be led", { free: "At any time", broken: "Once one has been played" }],
  moon_shown: ["All hearts, with the ace shown", { double: "Count −400", flat: "Count −200" }],
  moon_pig: ["Beside all hearts, the Pig", { stays: "Still counts plus", flips: "Counts minus" }],
  alone: ["Hearts worth nothing", { strict: "Spoil a lone Transformer", lenient: "Leave a Transformer alone" }],
  slam: ["Taking all 16 scoring cards", { ends: "Wins the game", scores: "Only scores" }],
  end: ["Reaching minus the limit", { plus: "Does nothing", either: "Wins the game" }],
  pair_score: ["A pair's cards are scored", { sum: "Apart, then added", pooled: "As one pile" }],
  pair_limit: ["In pairs, the limit is for", { team: "The pair's sum", player: "Each partner's total" }],
};

export function Setup({ previous, start }: SetupProps<"pig">) {
  const [players, setPlayers] = usePlayers(4, previous?.players);
  const [usual] = useState(games.pig.defaultOptions);
  const [options, setOptions] = useState<Options>({ ...usual, ...previous?.setup.options });
  const [limit, setLimit] = useState(String(options.limit));
  const rules = Object.keys(READINGS) as (keyof Disputed)[];
  const changed = rules.filter((rule) => options[rule] !== usual[rule]).length;

  function submit(event: Event) {
    event.preventDefault();
    const names = players.map(({ name }) => name) as games.pig.BySeat<string>;
    start({ players: names, options: { ...options, limit: Number(limit) } }, players);
  }

  const choice = (name: "pairs" | "no_show", label: string, words: string) => (
    <label class="choice">
      <input
        type="checkbox"
        checked={options[name]}
        onChange={(event) => setOptions({ ...options, [name]: event.currentTarget.checked })}
      />
      <span>
        {label} <span class="muted">{words}</span>
      </span>
    </label>
  );

  return (
    <form class="stack" onSubmit={submit}>
      <PlayersFields players={players} labels={["Seat 1", "Seat 2", "Seat 3", "Seat 4"]} onChange={setPlayers} />
      <div class="game-players">
        <label class="field">
          <span>The game ends at</span>
          <input
            type="number"
            required
            min={1}
            max={1_000_000}
            value={limit}
            onInput={(event) => setLimit(event.currentTarget.value)}
          />
        </label>
        <div class="field">
          {choice("pairs", "Pairs:", "1 and 3 play 2 and 4")}
          {choice("no_show", "No-show:", "no card is shown")}
        </div>
      </div>
      <details class="pig-readings">
        <summary>House rules {changed > 0 && <span class="badge">{changed} changed</span>}</summary>
        <div class="game-players">
          {rules.map((rule) => (
            <label key={rule} class="field">
              <span>{READINGS[rule][0]}</span>
              <select
                value={options[rule]}
                onChange={(event) => setOptions({ ...options, [rule]: event.currentTarget.value })}
              >
                {Object.entries(READINGS[rule][1]).map(([value, words]) => (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      </details>
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
}

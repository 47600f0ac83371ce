import { games } from "parlour";
import { useState } from "preact/hooks";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import { DISPUTED, READINGS } from "./readings";
import type { Options } from "./types";

export function Setup({ previous, start }: SetupProps<"pig">) {
  const [players, setPlayers] = usePlayers(4, previous?.players);
  const [usual] = useState(games.pig.defaultOptions);
  const [options, setOptions] = useState<Options>({ ...usual, ...previous?.setup.options });
  const [limit, setLimit] = useState(String(options.limit));
  const changed = DISPUTED.filter((rule) => options[rule] !== usual[rule]).length;

  function submit(event: Event) {
    event.preventDefault();
    const names = players.map(({ name }) => name.trim()) as games.pig.BySeat<string>;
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
          {DISPUTED.map((rule) => (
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

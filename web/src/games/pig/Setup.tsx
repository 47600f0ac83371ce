import { games } from "parlour";
import { useState } from "preact/hooks";
import { binder, Checkbox, Form, NumberField, SelectField } from "../../parts";
import { type FormProps, PlayersFields, usePlayers } from "../frame";
import { DISPUTED, HOUSE_RULES } from "./houseRules";
import type { BySeat, Options } from "./types";

export function Setup({ previous, start }: FormProps<"pig">) {
  const [players, setPlayers] = usePlayers(4, previous?.players);
  const [usual] = useState(games.pig.defaultOptions);
  const [options, setOptions] = useState<Options>({ ...usual, ...previous?.setup.options });
  const bind = binder(options, setOptions);
  const changed = DISPUTED.filter((rule) => options[rule] !== usual[rule]).length;
  const names = players.map(({ name }) => name.trim()) as BySeat<string>;

  return (
    <Form submit="Start" onSubmit={() => start({ players: names, options }, players)}>
      <PlayersFields players={players} labels={["Seat 1", "Seat 2", "Seat 3", "Seat 4"]} onChange={setPlayers} />
      <div class="game-players">
        <NumberField label="The game ends at" min={1} max={1_000_000} {...bind("limit")} />
        <div class="field">
          <Checkbox label="Pairs:" note="1 and 3 play 2 and 4" {...bind("pairs")} />
          <Checkbox label="No-show:" note="no card is shown" {...bind("no_show")} />
        </div>
      </div>
      <details class="pig-house-rules">
        <summary>House rules {changed > 0 && <span class="badge">{changed} changed</span>}</summary>
        <div class="game-players">
          {DISPUTED.map((rule) => (
            <SelectField
              key={rule}
              label={HOUSE_RULES[rule][0]}
              options={Object.entries(HOUSE_RULES[rule][1])}
              value={options[rule]}
              onChange={(value) => setOptions({ ...options, [rule]: value })}
            />
          ))}
        </div>
      </details>
    </Form>
  );
}

import { games } from "parlour";
import { useState } from "preact/hooks";
import { binder, Checkbox, Form, NumberField, SelectField } from "../../parts";
import { type FormProps, PlayersFields, usePlayers } from "../frame";

export function Setup({ previous, start }: FormProps<"planefight">) {
  const [players, setPlayers] = usePlayers(2, previous?.players);
  const [options, setOptions] = useState(() => ({ ...games.planefight.defaultOptions(), ...previous?.setup.options }));
  const [first, setFirst] = useState(previous?.setup.first ?? null);
  const bind = binder(options, setOptions);

  return (
    <Form submit="Start" onSubmit={() => start({ options, first }, players)}>
      <PlayersFields players={players} labels={["Seat 1", "Seat 2"]} onChange={setPlayers} />
      <div class="game-players">
        <div class="planefight-numbers">
          <NumberField label="Width" min={5} max={64} {...bind("width")} />
          <NumberField label="Height" min={5} max={64} {...bind("height")} />
          <NumberField label="Planes" min={1} max={409} {...bind("planes")} />
        </div>
        <SelectField
          label="First shot"
          options={Object.entries({ 0: "By chance", 1: "Seat 1", 2: "Seat 2" })}
          value={String(first ?? 0)}
          onChange={(seat) => setFirst((Number(seat) || null) as games.Seat | null)}
        />
      </div>
      <div class="field">
        <Checkbox
          label="Cross-border:"
          note="a plane may go over an edge and on at the opposite one"
          {...bind("cross_border")}
        />
        <Checkbox
          label="Completely destroy:"
          note="a destroyed plane's cells reply void"
          {...bind("completely_destroy")}
        />
      </div>
    </Form>
  );
}

import { games } from "parlour";
import { useState } from "preact/hooks";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";

export function Setup({ previous, start }: SetupProps<"planefight">) {
  const [players, setPlayers] = usePlayers(2, previous?.players);
  const [options, setOptions] = useState(() => ({ ...games.planefight.defaultOptions(), ...previous?.setup.options }));
  const [first, setFirst] = useState(previous?.setup.first ?? null);

  function submit(event: Event) {
    event.preventDefault();
    start({ options, first }, players);
  }

  const number = (name: "width" | "height" | "planes", label: string, min: number, max: number) => (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        {...{ min, max }}
        value={options[name] || ""}
        onInput={(event) => setOptions({ ...options, [name]: Number(event.currentTarget.value) })}
      />
    </label>
  );
  const choice = (name: "cross_border" | "completely_destroy", label: string, words: string) => (
    <label class="choice">
      <input
        type="checkbox"
        checked={options[name]}
        onChange={() => setOptions({ ...options, [name]: !options[name] })}
      />
      <span>
        {label} <span class="muted">{words}</span>
      </span>
    </label>
  );

  return (
    <form class="stack" onSubmit={submit}>
      <PlayersFields players={players} labels={["Seat 1", "Seat 2"]} onChange={setPlayers} />
      <div class="game-players">
        <div class="planefight-numbers">
          {number("width", "Width", 5, 64)}
          {number("height", "Height", 5, 64)}
          {number("planes", "Planes", 1, 409)}
        </div>
        <label class="field">
          <span>First shot</span>
          <select
            value={first ?? 0}
            onChange={(event) => setFirst((Number(event.currentTarget.value) || null) as games.Seat | null)}
          >
            <option value={0}>By chance</option>
            <option value={1}>Seat 1</option>
            <option value={2}>Seat 2</option>
          </select>
        </label>
      </div>
      <div class="field">
        {choice("cross_border", "Cross-border:", "a plane may go over an edge and on at the opposite one")}
        {choice("completely_destroy", "Completely destroy:", "a destroyed plane's cells reply void")}
      </div>
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
}

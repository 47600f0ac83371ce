import type { games } from "parlour";
import { useMemo, useState } from "preact/hooks";
import { type DeckStore, useDeckStore } from "../../decks/store";
import { short } from "../../decks/wording";
import {
  binder,
  bytesOf,
  count,
  ErrorNotice,
  FileButton,
  Form,
  NumberField,
  SelectField,
  tried,
  useAttempt,
} from "../../parts";
import { type FormProps, PlayersFields, usePlayers } from "../frame";
import { type Choice, cardsOf, choicesOf, fromFile } from "./decks";
import { SIDES, type Side } from "./types";

const TOP_CARDS: [games.tralihs.TopCard, string][] = [
  ["path", "Its path part"],
  ["picture", "Its picture"],
  ["back", "Its back"],
];

export function Setup({ previous, start }: FormProps<"tralihs">) {
  const [players, setPlayers] = usePlayers(2, previous?.players);
  const { width = 20, height = 15, top_card = "path" } = previous?.setup ?? {};
  const [options, setOptions] = useState({ width, height, top_card });
  const bind = binder(options, setOptions);
  const [chosen, setChosen] = useState(choicesOf(previous?.about) ?? [null, null]);
  const store = useDeckStore();

  // Until a choice is made, the first person plays the only deck that the browser has.
  const only = store.decks.length === 1 && !chosen.some((choice) => choice?.id) ? store.decks[0] : undefined;
  const holder = players.findIndex(({ computer }) => !computer);
  const choices = chosen.map((choice, side): Choice | null => {
    const saved = choice ? store.decks.find(({ id }) => id === choice.id) : side === holder ? only : undefined;
    if (saved) return { id: saved.id, name: saved.name };
    return choice?.id && !choice.cards ? null : choice;
  });

  function submit() {
    const [red, green] = choices.map((choice) => cardsOf(choice, store));
    start({ ...options, red, green }, players, { decks: choices });
  }

  return (
    <Form submit="Start" onSubmit={submit}>
      <PlayersFields players={players} labels={["Red", "Green"]} onChange={setPlayers} />
      <div class="game-players">
        {SIDES.map((side, at) => (
          <DeckField
            key={side}
            {...{ side, store }}
            choice={choices[at] ?? null}
            onChoice={(choice) => setChosen(choices.with(at, choice))}
          />
        ))}
      </div>
      <div class="game-players">
        <div class="tralihs-size">
          <NumberField label="Width" note="8 to 32 squares" min={8} max={32} {...bind("width")} />
          <NumberField label="Height" note="7 to 31 squares" min={7} max={31} {...bind("height")} />
        </div>
        <SelectField label="An unpaid top card shows" options={TOP_CARDS} {...bind("top_card")} />
      </div>
    </Form>
  );
}

interface DeckFieldProps {
  side: Side;
  store: DeckStore;
  choice: Choice | null;
  onChoice: (choice: Choice) => void;
}

/** A fresh deck, one that the Decks page keeps, or one from a file. */
function DeckField({ side, store, choice, onChoice }: DeckFieldProps) {
  const [error, attempt] = useAttempt();
  const { value: deck, error: damage } = useMemo(
    () => tried(() => cardsOf(choice, store)),
    [choice?.id, choice?.cards, store],
  );
  const options = store.decks.map(({ id, name }): [string, string] => [id, `${name} (${short(id)})`]);
  if (choice?.cards) options.push([choice.id ?? "", choice.name ?? ""]);

  return (
    <div class="field">
      <div class="game-player">
        <SelectField
          label={`${side}'s deck`}
          options={[["", "A fresh deck"], ...options]}
          value={choice?.id ?? ""}
          onChange={(id) => onChoice(id ? { id } : {})}
        />
        <FileButton onFile={(file) => attempt(async () => onChoice(fromFile(file.name, await bytesOf(file), store)))}>
          <span class="visually-hidden">{side}'s </span>File…
        </FileButton>
      </div>
      {deck && (
        <small>
          {count(deck.cards.length, "card")} and {count(deck.bonus.length, "bonus card")}
          {choice?.cards && ", as the file had them. Open it again after a swap."}
        </small>
      )}
      <ErrorNotice error={error ?? damage} />
    </div>
  );
}

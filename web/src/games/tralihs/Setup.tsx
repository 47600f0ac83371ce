import type { games } from "parlour";
import { useMemo, useState } from "preact/hooks";
import { type Shelf, useShelf } from "../../decks/shelf";
import { short } from "../../decks/wording";
import { bytesOf, count, ErrorNotice, FileButton, tried, useAttempt } from "../../parts";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import { type Choice, cardsOf, choicesOf, fromFile } from "./decks";
import { SIDES, type Side } from "./types";

type TopCard = games.tralihs.TopCard;

export function Setup({ previous, start }: SetupProps<"tralihs">) {
  const [players, setPlayers] = usePlayers(2, previous?.players);
  const [width, setWidth] = useState(String(previous?.setup.width ?? 20));
  const [height, setHeight] = useState(String(previous?.setup.height ?? 15));
  const [topCard, setTopCard] = useState(previous?.setup.top_card ?? "path");
  const [chosen, setChosen] = useState(choicesOf(previous?.about) ?? [null, null]);
  const shelf = useShelf();

  // Until a choice is made, the first person plays the only deck that the browser has.
  const only = shelf.decks.length === 1 && !chosen.some((choice) => choice?.id) ? shelf.decks[0] : undefined;
  const holder = players.findIndex(({ computer }) => !computer);
  const choices = chosen.map((choice, side): Choice | null => {
    const kept = choice ? shelf.decks.find(({ id }) => id === choice.id) : side === holder ? only : undefined;
    if (kept) return { id: kept.id, name: kept.name };
    return choice?.id && !choice.cards ? null : choice;
  });

  function submit(event: Event) {
    event.preventDefault();
    const [red, green] = choices.map((choice) => cardsOf(choice, shelf));
    start({ width: Number(width), height: Number(height), top_card: topCard, red, green }, players, { decks: choices });
  }

  const size = (label: string, min: number, max: number, value: string, set: (value: string) => void) => (
    <label class="field">
      <span>{label}</span>
      <input type="number" required {...{ min, max, value }} onInput={(event) => set(event.currentTarget.value)} />
      <small>
        {min} to {max} squares
      </small>
    </label>
  );

  return (
    <form class="stack" onSubmit={submit}>
      <PlayersFields players={players} labels={["Red", "Green"]} onChange={setPlayers} />
      <div class="game-players">
        {SIDES.map((side, at) => (
          <DeckField
            key={side}
            {...{ side, shelf }}
            choice={choices[at] ?? null}
            onChoice={(choice) => setChosen(choices.with(at, choice))}
          />
        ))}
      </div>
      <div class="game-players">
        <div class="tralihs-size">
          {size("Width", 8, 32, width, setWidth)}
          {size("Height", 7, 31, height, setHeight)}
        </div>
        <label class="field">
          <span>An unpaid top card shows</span>
          <select value={topCard} onChange={(event) => setTopCard(event.currentTarget.value as TopCard)}>
            <option value="path">Its path part</option>
            <option value="picture">Its picture</option>
            <option value="back">Its back</option>
          </select>
        </label>
      </div>
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
}

interface DeckFieldProps {
  side: Side;
  shelf: Shelf;
  choice: Choice | null;
  onChoice: (choice: Choice) => void;
}

/** A fresh deck, one that the Decks page keeps, or one from a file. */
function DeckField({ side, shelf, choice, onChoice }: DeckFieldProps) {
  const [error, attempt] = useAttempt();
  const { value: deck, error: damage } = useMemo(
    () => tried(() => cardsOf(choice, shelf)),
    [choice?.id, choice?.cards, shelf],
  );

  return (
    <div class="field">
      <div class="game-player">
        <label class="field">
          <span>{side}'s deck</span>
          <select
            value={choice?.id ?? ""}
            onChange={({ currentTarget: { value } }) => onChoice(value ? { id: value } : {})}
          >
            <option value="">A fresh deck</option>
            {shelf.decks.map(({ id, name }) => (
              <option key={id} value={id}>
                {name} ({short(id)})
              </option>
            ))}
            {choice?.cards && <option value={choice.id}>{choice.name}</option>}
          </select>
        </label>
        <FileButton onFile={(file) => attempt(async () => onChoice(fromFile(file.name, await bytesOf(file), shelf)))}>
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

import type { decks, games } from "parlour";
import { useState } from "preact/hooks";
import { useAttempt } from "../../decks/attempt";
import { contextOf, type Shelf, useShelf, withDeck } from "../../decks/shelf";
import { short } from "../../decks/wording";
import { bytesOf, count, ErrorNotice, FileButton } from "../../parts";
import { PlayersFields, type SetupProps, usePlayers } from "../frame";
import type { Side } from "./types";

type TopCard = games.tralihs.TopCard;

export function Setup({ previous, start }: SetupProps<"tralihs">) {
  const [players, setPlayers] = usePlayers(2, previous?.players);
  const [width, setWidth] = useState(String(previous?.setup.width ?? 20));
  const [height, setHeight] = useState(String(previous?.setup.height ?? 15));
  const [topCard, setTopCard] = useState(previous?.setup.top_card ?? "path");
  const [red, setRed] = useState(previous?.setup.red ?? null);
  const [green, setGreen] = useState(previous?.setup.green ?? null);
  const shelf = useShelf();

  function submit(event: Event) {
    event.preventDefault();
    start({ width: Number(width), height: Number(height), top_card: topCard, red, green }, players);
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
        <DeckField side="Red" shelf={shelf} deck={red} onDeck={setRed} />
        <DeckField side="Green" shelf={shelf} deck={green} onDeck={setGreen} />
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
  shelf: Shelf | undefined;
  deck: decks.PlayDeck | null;
  onDeck: (deck: decks.PlayDeck | null) => void;
}

/** A fresh deck, one that the Decks page keeps, or one from a file. */
function DeckField({ side, shelf, deck, onDeck }: DeckFieldProps) {
  const [source, setSource] = useState({ id: "other", name: "The last game's deck" });
  const [error, attempt] = useAttempt();

  function use(id: string, name: string, bytes: Uint8Array) {
    onDeck(withDeck(bytes, (own) => own.playDeck(contextOf(shelf?.keys ?? [], own.summary().owner.key))));
    setSource({ id, name });
  }

  async function choose(id: string) {
    const kept = shelf?.decks.find((each) => each.id === id);
    if (kept) use(id, kept.name, kept.bytes);
    else onDeck(null);
  }

  return (
    <div class="field">
      <div class="game-player">
        <label class="field">
          <span>{side}'s deck</span>
          <select
            value={deck ? source.id : ""}
            onChange={({ currentTarget: { value } }) => attempt(() => choose(value))}
          >
            <option value="">A fresh deck</option>
            {shelf?.decks.map(({ id, name }) => (
              <option key={id} value={id}>
                {name} ({short(id)})
              </option>
            ))}
            {deck && source.id === "other" && <option value="other">{source.name}</option>}
          </select>
        </label>
        <FileButton onFile={(file) => attempt(async () => use("other", file.name, await bytesOf(file)))}>
          <span class="visually-hidden">{side}'s </span>File…
        </FileButton>
      </div>
      {deck && (
        <small>
          {count(deck.cards.length, "card")} and {count(deck.bonus.length, "bonus card")}
        </small>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}

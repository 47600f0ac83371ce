import { decks } from "parlour";
import { bytesOf, type Tone } from "../parts";
import { get, idOf, put } from "../storage";
import { type Comparison, importDeck, saveKey } from "./store";
import { KINDS, nameOf } from "./wording";

/** What became of a file that the visitor opened. */
export interface Opened {
  news?: { tone: Tone; words: string };
  deck?: decks.Id;
  /** An own deck that the browser has never seen, and which may be somebody else's. */
  unknown?: UnknownDeck;
}

export interface UnknownDeck {
  name: string;
  bytes: Uint8Array;
  summary: decks.DeckSummary;
}

const COPIES: Partial<Record<Comparison, Opened["news"]>> = {
  same: { tone: "good", words: "This browser has just the same copy of the deck." },
  newer: { tone: "good", words: "This is a newer copy of the deck, and has taken the place of the browser's." },
  older: {
    tone: "warn",
    words: "This is an older copy of the deck. The browser's newer one is kept: download it to replace your file.",
  },
  forked: {
    tone: "bad",
    words:
      "This file and the browser's copy of the deck have each been changed in their own way, and cannot be merged. " +
      "The browser's is kept. Go on with only one of them, since using both looks like cheating. " +
      "To use the file, remove the deck here and open the file again.",
  },
};

/** Takes a deck as the visitor's own. */
export async function claim({ name, bytes }: UnknownDeck): Promise<Opened> {
  const { id, comparison } = await importDeck(name, bytes);
  return { deck: id, news: COPIES[comparison] };
}

/** Verifies a file of any kind, and puts it where it belongs. */
export async function openFile(file: File): Promise<Opened> {
  const bytes = await bytesOf(file);
  const found = decks.inspect(bytes);
  if ("expires" in found) {
    put("mail", { id: idOf(new TextDecoder().decode(bytes)), name: file.name, bytes });
    return {};
  }
  switch (found.kind) {
    case "own": {
      const unknown = { name: file.name.replace(/(?<=.)\.deck$/i, ""), bytes, summary: found };
      const isOwn = get("decks", found.deck) ?? get("keys", found.owner.key);
      return isOwn ? claim(unknown) : { unknown };
    }
    case "registration": {
      const { key, code } = found.owner;
      const name = nameOf(found.owner);
      await saveKey({ id: key, kind: "registration", name, code, bytes });
      return { news: { tone: "good", words: `This browser now remembers the registration of ${name}.` } };
    }
    case "issuer": {
      const { key, code } = found.owner;
      const name = nameOf(found.owner);
      await saveKey({ id: key, kind: "issuer", name, code, bytes });
      return { news: { tone: "good", words: `You now trust the names that ${name} (${code}) has registered.` } };
    }
    default: {
      const words = `This ${KINDS[found.kind]} is valid, but it is for registering players, which this page does not do.`;
      return { news: { tone: "note", words } };
    }
  }
}

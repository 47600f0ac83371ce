import { decks } from "parlour";
import { bytesOf, type Tone } from "../parts";
import { keepKey, type Standing, shelve } from "./shelf";
import { KINDS, nameOf } from "./wording";

/** What became of a file that the visitor opened. */
export interface Opened {
  news?: { tone: Tone; words: string };
  deck?: decks.Id;
  /** A propose, swap or swapped deck. */
  mail?: Uint8Array;
}

const COPIES: Record<Standing, Opened["news"]> = {
  new: undefined,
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

/** Verifies a file of any kind, and puts it where it belongs. */
export async function openFile(file: File): Promise<Opened> {
  const bytes = await bytesOf(file);
  const found = decks.inspect(bytes);
  switch (found.kind) {
    case "own": {
      const { id, standing } = await shelve(file.name.replace(/(?<=.)\.deck$/i, ""), bytes);
      return { deck: id, news: COPIES[standing] };
    }
    case "propose":
    case "swap":
    case "swapped":
      return { mail: bytes };
    case "registration": {
      const { key, code } = found.player;
      const name = nameOf(found.player);
      await keepKey({ id: key, kind: "registration", name, code, bytes });
      return { news: { tone: "good", words: `This browser now remembers the registration of ${name}.` } };
    }
    case "issuer": {
      const { key, name, code } = found;
      await keepKey({ id: key, kind: "issuer", name, code, bytes });
      return { news: { tone: "good", words: `You now trust the names that ${name} (${code}) has registered.` } };
    }
    default: {
      const words = `This ${KINDS[found.kind]} is sound, but only the deck command has a use for it.`;
      return { news: { tone: "note", words } };
    }
  }
}

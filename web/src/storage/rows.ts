/** What the browser holds, table by table. Pages import only the types: the checks are for a backup that is read in. */

import * as z from "zod/mini";

const id = z.string();
const game = z.enum(["4digits", "pig", "planefight", "sudoku", "tralihs"]);
/** In UTC, such as `2030-01-07T09:00:00.000Z`. */
const instant = z.iso.datetime();
const text = z.object({ name: z.string(), text: z.string() });
const table = { category: z.nullable(z.string()), file: z.string() };

/** The shape of each table's rows, given the way in which bytes are held. */
export function rowShapes<Bytes extends z.ZodMiniType>(bytes: Bytes) {
  return {
    settings: z.object({ id, value: z.unknown() }),
    /** Every game that was played, finished or not. */
    games: z.object({
      id,
      game,
      setup: z.record(z.string(), z.unknown()),
      /** In the order of the seats. `helped` is set once the computer has moved for a person. */
      players: z.array(z.object({ name: z.string(), computer: z.boolean(), helped: z.optional(z.boolean()) })),
      record: z.string(),
      /** What the game's page keeps with it, such as the pack that a puzzle is from. */
      about: z.optional(z.unknown()),
      /** How many moves people have made. */
      moves: z.int(),
      changed: instant,
      /** Set at the end, with the game's own entries as a score table. */
      result: z.optional(z.object({ entries: z.array(z.string()), table: z.optional(z.object(table)) })),
    }),
    /** The time played in each unfinished game, by the game's id. */
    clocks: z.object({ id, milliseconds: z.number() }),
    /** Score tables that belong to no game: those of version 1, and those with a removal or a restoration. */
    scores: z.object({ id, game, ...table }),
    /** The packs to play. `total` counts faulty puzzles too. */
    packs: z.object({ id, ...text.shape, title: z.string(), total: z.int() }),
    /** The files of the Packs page. */
    drafts: z.object({
      id,
      ...text.shape,
      /** Whether it holds anything that no file outside the browser has. */
      unsaved: z.boolean(),
      changed: instant,
      /** The file as it was before each step that left puzzles out. */
      earlier: z.optional(z.array(text)),
      /** What was typed into a dialog, by the dialog's name and the field's. */
      forms: z.optional(z.record(z.string(), z.record(z.string(), z.string()))),
    }),
    decks: z.object({
      id,
      /** The name of its file, without `.deck`. */
      name: z.string(),
      owner: z.string(),
      bytes,
      revision: z.int(),
      /** The latest revision that the visitor has as a file, if any. */
      downloaded: z.nullable(z.int()),
    }),
    /** Registrations, and the public files of trusted issuers. */
    keys: z.object({ id, kind: z.enum(["registration", "issuer"]), name: z.string(), code: z.string(), bytes }),
    /** Mailed files that were opened and not yet dealt with. */
    mail: z.object({ id, name: z.string(), bytes }),
  };
}

type Shapes = ReturnType<typeof rowShapes<z.ZodMiniType<Uint8Array>>>;

export type Table = keyof Shapes;
export type Row<T extends Table = Table> = z.infer<Shapes[T]>;

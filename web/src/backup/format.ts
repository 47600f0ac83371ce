import * as z from "zod/mini";
import { rowShapes } from "../storage/rows";

function backupShape<Bytes extends z.ZodMiniType>(bytes: Bytes) {
  const rows = rowShapes(bytes);
  type Lists = { [T in keyof typeof rows]: z.ZodMiniArray<(typeof rows)[T]> };
  const lists = Object.fromEntries(Object.entries(rows).map(([table, row]) => [table, z.array(row)])) as Lists;
  return z.object({ format: z.literal(FORMAT), version: z.literal(VERSION), date: z.iso.datetime(), ...lists });
}

export const FORMAT = "parlour-backup";
/** That of the storage. Version 1 had no backup. */
export const VERSION = 2;

/** A backup as the page holds it. */
export const BACKUP = backupShape(z.instanceof(Uint8Array));
export type Backup = z.infer<typeof BACKUP>;

/** The JSON schema of its file. */
export const schema = () => z.toJSONSchema(backupShape(z.base64()), { io: "input" });

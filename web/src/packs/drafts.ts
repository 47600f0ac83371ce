/** Each file that is opened here is a draft of its own, and stays until the visitor removes it. */

import { all, get, newId, put, type Row, useRow } from "../storage";
import type { Draft } from "./report";

export type SavedDraft = Row<"drafts">;

/** The draft that holds the text in the box for pasting. */
export const PASTED = "pasted";

export const addressOf = (id: string): string => `#/packs/${id}`;

export const isSameDraft = (a: Draft, b: Draft): boolean => a.name === b.name && a.text === b.text;

/** Keeps a file, unless a draft has just that name and text, and gives the draft's id. */
export function addDraft({ name, text }: Draft, unsaved = false): string {
  const same = all("drafts").find((draft) => draft.id !== PASTED && isSameDraft(draft, { name, text }));
  if (same) return same.id;
  const id = newId();
  put("drafts", { id, name, text, unsaved, changed: new Date().toISOString() });
  return id;
}

export function update(id: string, changes: Partial<SavedDraft>): void {
  const draft = get("drafts", id);
  if (draft) put("drafts", { ...draft, changed: new Date().toISOString(), ...changes });
}

/** Notes that the visitor has a file of this text. */
export function markDownloaded(id: string, { text }: Draft): void {
  if (get("drafts", id)?.text === text) update(id, { unsaved: false });
}

export interface DraftForm {
  typed: Record<string, string>;
  type: (field: string, value: string) => void;
  clear: () => void;
}

/** What has been typed into one of a draft's dialogs. It outlasts the dialog, and a reload. */
export function useForm(id: string, name: "credits" | "download"): DraftForm {
  const formsNow = () => get("drafts", id)?.forms;
  const set = (form: DraftForm["typed"]) => update(id, { forms: { ...formsNow(), [name]: form } });
  return {
    typed: useRow("drafts", id)?.forms?.[name] ?? {},
    type: (field, value) => set({ ...formsNow()?.[name], [field]: value }),
    clear: () => set({}),
  };
}

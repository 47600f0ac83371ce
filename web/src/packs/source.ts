import {
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type ChangeDesc, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { markup, problemMarks, puzzleMark, setProblems, setPuzzle } from "./decorations";
import type { Draft, Problem } from "./report";

const rename = StateEffect.define<string>();

/** The file's name is part of the editor's state, so that undoing a conversion brings back the old name too. */
const fileName = StateField.define<string>({
  create: () => "",
  update: (name, { effects }) => effects.findLast((effect) => effect.is(rename))?.value ?? name,
});

const undoRenaming = invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(rename)) ? [rename.of(startState.field(fileName))] : [],
);

/** The smallest single change that leads to a new version, as one step to undo. */
function replacing(state: EditorState, { name, text }: Draft) {
  const old = state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    effects: rename.of(name),
    annotations: isolateHistory.of("full"),
  };
}

interface Listeners {
  onChange: () => void;
  /** The visitor moved the cursor. */
  onCursor: (offset: number) => void;
}

/**
 * The file being worked on, in a text editor. Every change goes through it, so one history undoes them all.
 * Offsets given to it and by it refer to the text that was last checked, however that has been edited since.
 */
export class Source {
  readonly #view: EditorView;
  #sinceCheck: ChangeDesc;

  /** `versions` are the file as it was, for Undo to go back to, and last as it is. */
  constructor([{ name, text }, ...later]: [Draft, ...Draft[]], { onChange, onCursor }: Listeners) {
    const extensions = [
      fileName.init(() => name),
      undoRenaming,
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      lineNumbers(),
      highlightSpecialChars(),
      markup,
      puzzleMark,
      problemMarks,
      // A dropped file is for the page to open, not for the editor to insert.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.contentAttributes.of({ "aria-label": "The file's text", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        this.#sinceCheck = this.#sinceCheck.composeDesc(update.changes);
        if (update.docChanged || update.startState.field(fileName) !== this.name) onChange();
        if (update.transactions.some((each) => each.isUserEvent("select"))) {
          onCursor(this.#sinceCheck.invertedDesc.mapPos(update.state.selection.main.head));
        }
      }),
    ];
    const first = EditorState.create({ doc: text, extensions });
    const state = later.reduce((state, draft) => state.update(replacing(state, draft)).state, first);
    this.#sinceCheck = state.changes();
    this.#view = new EditorView({ state });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get name(): string {
    return this.#view.state.field(fileName);
  }

  /** A value that stays the same for as long as the text does. */
  get version(): unknown {
    return this.#view.state.doc;
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0;
  }

  draft(): Draft {
    return { name: this.name, text: this.#view.state.doc.toString() };
  }

  read(from: number, length: number): string {
    const start = this.#now(from);
    return this.#view.state.sliceDoc(start, start + length);
  }

  /** Overwrites the character that stands `index` places after `from`. */
  overwrite(from: number, index: number, insert: string): void {
    const at = this.#now(from) + index;
    this.#view.dispatch({ changes: { from: at, to: at + 1, insert }, annotations: isolateHistory.of("full") });
  }

  rename(name: string): void {
    this.#view.dispatch({ effects: rename.of(name), annotations: isolateHistory.of("full") });
  }

  /** Takes a new version of the file, as one step to undo, and shows where it first differs. */
  replace(draft: Draft): void {
    const step = replacing(this.#view.state, draft);
    this.#view.dispatch(step, { effects: EditorView.scrollIntoView(step.changes.from, { y: "nearest" }) });
  }

  /** Records that the present text has been checked. */
  markProblems(problems: readonly Problem[]): void {
    this.#sinceCheck = this.#view.state.changes();
    this.#view.dispatch({ effects: setProblems.of(problems) });
  }

  markPuzzle(from: number | undefined, length = 0): void {
    const start = from === undefined ? 0 : this.#now(from);
    const end = Math.min(start + length, this.#view.state.doc.length);
    const marks = end > start ? [Decoration.mark({ class: "packs-current" }).range(start, end)] : [];
    this.#view.dispatch({ effects: setPuzzle.of(Decoration.set(marks)) });
  }

  /** Puts the cursor at an offset and scrolls the text there. */
  reveal(offset: number): void {
    const anchor = this.#now(offset);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 60, xMargin: 60 }),
    });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #now(offset: number): number {
    return this.#sinceCheck.mapPos(Math.min(offset, this.#sinceCheck.length), -1);
  }
}

import { type Range, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  gutterLineClass,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { plain } from "../parts";
import type { Problem } from "./report";

export const setProblems = StateEffect.define<readonly Problem[]>();
export const setPuzzle = StateEffect.define<DecorationSet>();

class LineSign extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

const SIGNS = { error: new LineSign("packs-line-error"), warning: new LineSign("packs-line-warning") };

/** Underlines each problem, and flags its line's number. The marks follow edits until the next check. */
export const problemMarks = StateField.define({
  create: () => ({ marks: Decoration.none, signs: RangeSet.empty as RangeSet<GutterMarker> }),
  update(value, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(setProblems))?.value;
    if (!problems) return { marks: value.marks.map(changes), signs: value.signs.map(changes) };

    const marks: Range<Decoration>[] = [];
    const lines = new Map<number, LineSign>();
    for (const { severity, message, ranges } of problems) {
      const mark = Decoration.mark({ class: `packs-${severity}`, attributes: { title: plain(message) } });
      for (const [from, to] of ranges) {
        const { from: line, to: lineEnd } = newDoc.lineAt(Math.min(from, newDoc.length));
        // A mark between two characters is drawn on the next one, or at a line's end on the last.
        const start = to > from ? from : Math.max(Math.min(from, lineEnd - 1), line);
        const end = Math.min(Math.max(to, start + 1), newDoc.length);
        if (end > start) marks.push(mark.range(start, end));
        if (lines.get(line) !== SIGNS.error) lines.set(line, SIGNS[severity]);
      }
    }
    const signs = Array.from(lines, ([line, sign]) => sign.range(line));
    return { marks: Decoration.set(marks, true), signs: RangeSet.of(signs, true) };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ marks }) => marks),
    gutterLineClass.from(field, ({ signs }) => signs),
  ],
});

/** Shades the puzzle that the grid shows. */
export const puzzleMark = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setPuzzle))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const tags = new MatchDecorator({ regexp: /<[^<>]*>/g, decoration: Decoration.mark({ class: "packs-tag" }) });

/** Dims the tags in view, so that the puzzles stand out. */
export const markup = ViewPlugin.define(
  (view) => ({
    marks: tags.createDeco(view),
    update(update) {
      this.marks = tags.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

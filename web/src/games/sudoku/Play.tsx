import type { games } from "parlour";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "../../parts";
import { type CellLook, DigitPad, digitOf, Grid } from "../../sudoku/Grid";
import { keepFocus, type PlayProps, Status, useKeys } from "../frame";
import { Heading } from "./Heading";
import { Hint, targetOf } from "./Hint";

type View = games.sudoku.View;

const KEYS = [
  ["Arrows", "move"],
  ["Shift+digit", "pencil mark"],
  ["Del", "erase"],
  ["P", "pencil on or off"],
  ["Z", "undo"],
  ["F", "fill marks"],
  ["Y", "redo"],
  ["H", "hint, then follow it"],
];

export function Play(props: PlayProps<"sudoku">) {
  const { session } = props;
  const { view, myTurn, stopwatch, play } = session;
  const [selected, select] = useState(
    () =>
      targetOf(view.hint) ??
      Math.max(
        view.cells.findIndex(({ digit }) => !digit),
        0,
      ),
  );
  const [pencil, setPencil] = useState(false);
  const board = useRef<HTMLDivElement>(null);

  const focusCell = (cell = selected) => board.current?.querySelectorAll("td")[cell]?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!myTurn) return;
    stopwatch.start();
    focusCell(targetOf(view.hint));
  }, [targetOf(view.hint), view.hints]);

  function write(cell: number, digit: number, event?: KeyboardEvent) {
    // Where Shift is needed to type a digit at all, it does not mean the pencil.
    const shifted = event?.shiftKey === true && event.key !== String(digit);
    play(digit === 0 ? { type: "erase", cell } : { type: pencil !== shifted ? "mark" : "enter", cell, digit });
  }

  const tools = {
    pencil: () => setPencil(!pencil),
    fill: () => play({ type: "fill-marks" }),
    undo: () => play({ type: "undo" }),
    redo: () => play({ type: "redo" }),
    hint: () => play(view.hint?.action ?? { type: "hint" }),
  };

  useKeys((event) => {
    if (!myTurn) return undefined;
    const key = event.key.toLowerCase();
    if (key === "z" || key === "y") return key === "y" || event.shiftKey ? tools.redo : tools.undo;
    if (event.ctrlKey || event.metaKey || event.repeat) return undefined;
    const digit = digitOf(event);
    if (digit !== undefined) return () => write(selected, digit, event);
    if (key.startsWith("arrow")) return () => focusCell();
    return { p: tools.pencil, f: tools.fill, h: tools.hint }[key];
  });

  const empty = view.cells.filter(({ digit }) => !digit).length;
  return (
    <div class="sudoku baize">
      <Heading {...props} />
      <div ref={board} class="sudoku-board">
        <Grid
          label="Puzzle"
          guides={myTurn}
          cells={looksOf(view)}
          selected={myTurn ? selected : -1}
          onSelect={select}
          onDigit={myTurn ? write : undefined}
        />
      </div>
      {myTurn && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
        <div class="sudoku-controls stack" data-pencil={pencil || undefined} onMouseDown={keepFocus}>
          <Status refusal={session.refusal}>
            {empty > 0 ? `${count(empty, "cell")} to go` : "The grid is full, but not yet right"}
            {view.hints > 0 && ` · ${count(view.hints, "hint")}`}
          </Status>
          <DigitPad
            onDigit={(digit) => write(selected, digit)}
            spent={(digit) => view.cells.filter((cell) => cell.digit === digit && !cell.clash).length === 9}
          />
          <div class="sudoku-tools">
            <button type="button" aria-pressed={pencil} onClick={tools.pencil}>
              Pencil
            </button>
            <button type="button" title="Pencil in every digit that does not clash" onClick={tools.fill}>
              Fill marks
            </button>
            <button type="button" disabled={!view.can_undo} onClick={tools.undo}>
              Undo
            </button>
            <button type="button" disabled={!view.can_redo} onClick={tools.redo}>
              Redo
            </button>
            <button type="button" disabled={view.hint !== null} onClick={tools.hint}>
              Hint
            </button>
          </div>
          <div aria-live="polite">{view.hint && <Hint hint={view.hint} onFollow={tools.hint} />}</div>
          <p class="sudoku-keys muted">
            {KEYS.map(([key, effect]) => (
              <span key={key}>
                <kbd>{key}</kbd> {effect}
              </span>
            ))}
          </p>
        </div>
      )}
    </div>
  );
}

function looksOf({ cells, hint }: View): CellLook[] {
  function markOf(cell: number, clash: boolean): CellLook["mark"] {
    const hinted = hint?.cells.includes(cell);
    if (clash || (hinted && hint?.action.type === "erase")) return "fault";
    if (cell === targetOf(hint)) return "target";
    return hinted ? "reason" : undefined;
  }
  return cells.map(({ digit, clue, marks, clash }, cell) => ({
    digit: digit ?? 0,
    given: clue,
    notes: marks,
    mark: markOf(cell, clash),
  }));
}

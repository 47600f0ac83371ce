import "./grid.css";
import { useRef } from "preact/hooks";

/** How one of the 81 cells looks. */
export interface CellLook {
  /** 1 to 9, or 0 for a blank. */
  digit: number;
  /** A clue, drawn in ink; other digits look handwritten. */
  given?: boolean;
  /** Pencil marks, shown while the cell is blank. */
  notes?: readonly number[];
  /** A fault gets a corner flag, a hint's target a ring, and the cells that explain it hatching. */
  mark?: "fault" | "target" | "reason";
}

interface Props {
  label: string;
  /** Row by row. */
  cells: readonly CellLook[];
  /** 0 to 80. */
  selected: number;
  onSelect: (cell: number) => void;
  /** Whether to number the rows and columns, and shade those of the selected cell. */
  guides?: boolean;
  /** A digit was typed, or 0 to clear the cell. The event tells whether Shift was held. */
  onDigit?: (cell: number, digit: number, event: KeyboardEvent) => void;
}

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MARK_WORDS = { fault: "has a problem", target: "hinted", reason: "explains the hint" };

/** A Sudoku grid with one tab stop. Arrows, Home and End move; digits fill; 0, Space, Delete and Backspace clear. */
export function Grid({ label, cells, selected, guides, onSelect, onDigit }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const selectedDigit = cells[selected]?.digit;

  function onKeyDown(event: KeyboardEvent, cell: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cellAfter(cell, event.key);
    const digit = digitOf(event);
    if (next !== undefined) table.current?.querySelectorAll("td")[next]?.focus();
    else if (digit !== undefined) onDigit?.(cell, digit, event);
    else return;
    event.preventDefault();
  }

  function drawCell(cell: number) {
    const look = cells[cell] ?? { digit: 0 };
    return (
      <td
        key={cell}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the cell of an ARIA grid
        role="gridcell"
        tabIndex={cell === selected ? 0 : -1}
        aria-selected={cell === selected}
        aria-label={describe(cell, look)}
        data-focus={cell === selected || undefined}
        data-given={look.given || undefined}
        data-mark={look.mark}
        data-twin={(look.digit !== 0 && look.digit === selectedDigit) || undefined}
        data-peer={(guides && arePeers(cell, selected)) || undefined}
        onFocus={() => onSelect(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
      >
        {look.digit || <Notes notes={look.notes} twin={selectedDigit} />}
      </td>
    );
  }

  return (
    <div class="sudoku-grid">
      {guides && <Ruler side="top" />}
      {guides && <Ruler side="left" />}
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds its grid on a table */}
      <table ref={table} role="grid" aria-label={label} aria-readonly={!onDigit}>
        <tbody>
          {NINE.map((row) => (
            <tr key={row}>{NINE.map((column) => drawCell(row * 9 + column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Ruler({ side }: { side: "top" | "left" }) {
  return (
    <div class="sudoku-ruler" data-side={side} aria-hidden="true">
      {NINE.map((index) => (
        <span key={index}>{index + 1}</span>
      ))}
    </div>
  );
}

interface PadProps {
  onDigit: (digit: number) => void;
  disabled?: boolean;
  /** The digits to show as used up. They can still be pressed. */
  spent?: (digit: number) => boolean;
}

/** The digits and an eraser (0), for pointers and phones. */
export function DigitPad({ onDigit, disabled, spent }: PadProps) {
  return (
    <fieldset class="sudoku-pad" aria-label="Digits" disabled={disabled}>
      {NINE.map((index) => (
        <button
          key={index}
          type="button"
          data-spent={spent?.(index + 1) || undefined}
          onClick={() => onDigit(index + 1)}
        >
          {index + 1}
        </button>
      ))}
      <button type="button" aria-label="Erase" onClick={() => onDigit(0)}>
        ⌫
      </button>
    </fieldset>
  );
}

function Notes({ notes, twin }: { notes: CellLook["notes"]; twin: number | undefined }) {
  if (!notes?.length) return null;
  return (
    <span class="sudoku-notes">
      {NINE.map((index) => (
        <span key={index} data-twin={index + 1 === twin || undefined}>
          {notes.includes(index + 1) && index + 1}
        </span>
      ))}
    </span>
  );
}

function describe(cell: number, { digit, given, notes, mark }: CellLook): string {
  const blank = notes?.length ? `notes ${notes.join(" ")}` : "blank";
  const content = digit ? `${digit}${given ? ", given" : ""}` : blank;
  return `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}: ${content}${mark ? `, ${MARK_WORDS[mark]}` : ""}`;
}

function arePeers(a: number, b: number): boolean {
  const housesOf = (cell: number) => [
    Math.floor(cell / 9),
    cell % 9,
    Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  ];
  return housesOf(a).some((house, kind) => house === housesOf(b)[kind]);
}

function cellAfter(cell: number, key: string): number | undefined {
  const rowStart = cell - (cell % 9);
  const moves: Record<string, number> = {
    ArrowLeft: Math.max(cell - 1, rowStart),
    ArrowRight: Math.min(cell + 1, rowStart + 8),
    ArrowUp: cell < 9 ? cell : cell - 9,
    ArrowDown: cell > 71 ? cell : cell + 9,
    Home: rowStart,
    End: rowStart + 8,
  };
  return moves[key];
}

/** The digit that a key enters, or 0 for one that clears. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  if (["Backspace", "Delete", " ", "."].includes(key)) return 0;
  // With Shift held, and on French keyboards, only the key's position names the digit.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

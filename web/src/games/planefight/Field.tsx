import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useArrowKeys } from "../frame";
import { Aircraft, Mark, Paper } from "./art";
import { type Cell, type FieldView, nameOfCell, type Options, type Placement } from "./types";

interface Props {
  label: string;
  options: Options;
  field: FieldView;
  /** Without it, the field is only to look at. */
  onCell?: (cell: Cell) => void;
  /** Follows the mouse or the keyboard over the cells. */
  onAim?: (cell: Cell | undefined) => void;
  /** More to draw, over the planes. */
  children?: ComponentChildren;
}

/** The room for the numbers along the top and the left, in tenths of a cell. */
const MARGIN = 7;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** One player's sheet of squared paper. */
export function Field({ label, options, field, onCell, onAim, children }: Props) {
  const { width, height } = options;
  const { cursor, group, item } = useArrowKeys(width, width * height, (height >> 1) * width + (width >> 1));
  const contents = contentsOf(field);
  const lastShot = field.shots.at(-1);
  const destroyed = new Set(field.shots.filter(({ reply }) => reply === "destroy").map(nameOfCell));

  // A field too large for the screen scrolls to a shot that lands out of sight.
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    const frame = scroller.current?.getBoundingClientRect();
    const mark = scroller.current?.querySelector(".planefight-last")?.getBoundingClientRect();
    if (!frame || !mark) return;
    const [x, y] = [mark.x + mark.width / 2 - frame.x, mark.y + mark.height / 2 - frame.y];
    const way = (at: number, room: number) => (at < 0 || at > room ? at - room / 2 : 0);
    scroller.current?.scrollBy(way(x, frame.width), way(y, frame.height));
  }, [field.shots.length]);

  function cellButton(index: number) {
    const cell = { x: index % width, y: Math.floor(index / width) };
    const name = nameOfCell(cell);
    return (
      <button
        key={index}
        type="button"
        {...item(index)}
        data-focus={index === cursor || undefined}
        aria-label={[name, ...(contents.get(name) ?? [])].join(" ")}
        onClick={() => onCell?.(cell)}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && onAim?.(cell)}
        onFocusIn={({ currentTarget }) => currentTarget.matches(":focus-visible") && onAim?.(cell)}
      />
    );
  }

  return (
    <section ref={scroller} class="planefight-field" aria-label={label}>
      <div class="planefight-paper" style={{ "--width": width, "--height": height, "--margin": MARGIN / 10 }}>
        <svg
          viewBox={`${-MARGIN} ${-MARGIN} ${width * 10 + MARGIN} ${height * 10 + MARGIN}`}
          role="img"
          aria-label={describe(field)}
        >
          {upTo(width).map((x) => (
            <text key={x} x={x * 10 + 5} y="-2.2">
              {x}
            </text>
          ))}
          {upTo(height).map((y) => (
            <text key={y} x="-3.5" y={y * 10 + 6.2}>
              {y}
            </text>
          ))}
          <svg width={width * 10} height={height * 10} aria-hidden="true">
            <Paper width={width} height={height} />
            {field.planes.map((placement) => {
              const head = nameOfCell(placement.plane);
              return <PlaneArt key={head} {...{ options, placement }} look={destroyed.has(head) ? "wreck" : "whole"} />;
            })}
            {children}
            {field.shots.map((shot) => (
              <Mark key={nameOfCell(shot)} {...shot} />
            ))}
            {lastShot && (
              <rect
                key={field.shots.length}
                class="planefight-last"
                x={lastShot.x * 10}
                y={lastShot.y * 10}
                width="10"
                height="10"
                rx="1.5"
              />
            )}
          </svg>
        </svg>
        {onCell && (
          <div class="planefight-cells" {...group} onPointerLeave={() => onAim?.(undefined)}>
            {upTo(width * height).map(cellButton)}
          </div>
        )}
      </div>
    </section>
  );
}

interface PlaneArtProps {
  options: Options;
  placement: Placement;
  look: "whole" | "wreck" | "ghost";
}

/** A plane on the cells that it covers. One that crosses a border is drawn again beyond each. */
export function PlaneArt({
  options: { width, height, cross_border },
  placement: { plane, cells },
  look,
}: PlaneArtProps) {
  const shifts = cross_border ? [-1, 0, 1] : [0];
  const copies = shifts.flatMap((x) =>
    shifts.map((y) => ({ ...plane, x: plane.x + x * width, y: plane.y + y * height })),
  );
  return (
    <g class={`planefight-plane ${look}`}>
      <path d={cells.map(({ x, y }) => `M${x * 10} ${y * 10}h10v10h-10Z`).join("")} />
      {copies.map((copy) => (
        <Aircraft key={nameOfCell(copy)} plane={copy} />
      ))}
    </g>
  );
}

/** The words for what is on each cell, by its name. */
function contentsOf({ planes, shots }: FieldView): Map<string, string[]> {
  const contents = new Map<string, string[]>();
  const add = (cell: Cell, words: string) =>
    contents.set(nameOfCell(cell), [...(contents.get(nameOfCell(cell)) ?? []), words]);
  for (const { cells } of planes) for (const [part, cell] of cells.entries()) add(cell, part === 0 ? "head" : "plane");
  for (const shot of shots) add(shot, shot.reply);
  return contents;
}

function describe({ planes, shots }: FieldView): string {
  const things = [
    ...planes.map(({ plane }) => `plane at ${nameOfCell(plane)} facing ${plane.facing}`),
    ...shots.map((shot) => `${shot.reply} at ${nameOfCell(shot)}`),
  ];
  return things.join(", ") || "Nothing to see";
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "./types";

/** A square that a finger can hit, in pixels. */
const COMFORTABLE = 44;
/** The closest zoom still shows this many squares each way. */
const SMALLEST_WINDOW = 5;
const ZOOM_STEP = 1.25;

/** The window on the board. */
export interface Viewport {
  /** For the element that scrolls. */
  ref: RefObject<HTMLElement | null>;
  /** A square's size in pixels. */
  square: number;
  /** Its own size in pixels. */
  room: Square;
  /** Each is undefined at its limit. */
  zoomIn: (() => void) | undefined;
  zoomOut: (() => void) | undefined;
  shift: (by: Square) => void;
  centre: () => void;
  /** Scrolls just enough to show a square and its neighbours. */
  reveal: (square: Square) => void;
}

export function useViewport(width: number, height: number): Viewport {
  const ref = useRef<HTMLElement>(null);
  const [room, setRoom] = useState({ x: 0, y: 0 });
  const [wanted, setWanted] = useState<number>();
  /** The point, in squares, to have in the middle after the next zoom. */
  const anchor = useRef<Square | undefined>({ x: width / 2, y: height / 2 });

  const least = Math.floor(Math.min(room.x / width, room.y / height));
  const most = Math.floor(Math.min(room.x, room.y) / SMALLEST_WINDOW);
  const square = Math.max(least, Math.min(wanted ?? COMFORTABLE, most));

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setRoom({ x: element.offsetWidth, y: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    measure();
    return () => observer.disconnect();
  }, []);

  const lookAt = ({ x, y }: Square) => ref.current?.scrollTo(x * square - room.x / 2, y * square - room.y / 2);

  useLayoutEffect(() => {
    if (!square || !anchor.current) return;
    lookAt(anchor.current);
    anchor.current = undefined;
  }, [square]);

  function zoom(factor: number) {
    const { scrollLeft = 0, scrollTop = 0 } = ref.current ?? {};
    const middle = (scrolled: number, room: number, squares: number) =>
      Math.min((scrolled + room / 2) / square, scrolled ? squares : squares / 2);
    anchor.current = { x: middle(scrollLeft, room.x, width), y: middle(scrollTop, room.y, height) };
    setWanted(Math.round(square * factor));
  }

  function reveal({ x, y }: Square) {
    const { scrollLeft = 0, scrollTop = 0 } = ref.current ?? {};
    const nearest = (scrolled: number, at: number, room: number) =>
      Math.min(Math.max(scrolled, (at + 2.3) * square - room), (at - 1.3) * square);
    ref.current?.scrollTo(nearest(scrollLeft, x, room.x), nearest(scrollTop, y, room.y));
  }

  return {
    ref,
    square,
    room,
    zoomIn: square < most ? () => zoom(ZOOM_STEP) : undefined,
    zoomOut: square > least ? () => zoom(1 / ZOOM_STEP) : undefined,
    shift: ({ x, y }) => ref.current?.scrollBy(x * square, y * square),
    centre: () => lookAt({ x: width / 2, y: height / 2 }),
    reveal,
  };
}

/** Reveals `square` whenever it moves, or the screen is turned. */
export function useFollowing(viewport: Viewport, square: Square | null | undefined): void {
  useLayoutEffect(() => {
    if (square) viewport.reveal(square);
  }, [square?.x, square?.y, viewport.room.x]);
}

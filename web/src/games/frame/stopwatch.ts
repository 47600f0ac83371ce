import { useLayoutEffect, useState } from "preact/hooks";
import { get, put, remove, watch } from "../../storage";

/** Counts the time for which a game has been on the screen, in any tab. */
export class Stopwatch {
  readonly #id: string;
  #banked: number;
  #since: number | undefined;
  #started: boolean;

  /** `recorded` is the time of the game's last move. */
  constructor(id: string, recorded: number) {
    this.#id = id;
    this.#banked = recorded;
    this.#started = recorded > 0;
    this.catchUp();
  }

  /** Whether play has begun. */
  get started(): boolean {
    return this.#started;
  }

  get milliseconds(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  start(): void {
    if (this.#started) return;
    this.#started = true;
    this.resume();
    this.save();
  }

  resume(): void {
    if (this.#started && !document.hidden) this.#since ??= performance.now();
  }

  pause(): void {
    this.save();
    this.#banked = this.milliseconds;
    this.#since = undefined;
  }

  save(): void {
    if (this.#since === undefined || get("games", this.#id)?.result || !get("games", this.#id)) return;
    put("clocks", { id: this.#id, milliseconds: this.milliseconds });
  }

  /** Takes on any later reading of another tab. */
  catchUp(): void {
    const stored = get("clocks", this.#id)?.milliseconds;
    if (stored === undefined) return;
    this.#started = true;
    this.#banked += Math.max(stored - this.milliseconds, 0);
    this.resume();
  }

  /** The record has the final time. */
  finish(): void {
    this.pause();
    remove("clocks", this.#id);
  }
}

/** How many milliseconds a crash of the browser can take off a clock. */
const SAVE_EVERY = 2000;

/** A game's stopwatch, which stands still while the game is out of sight. */
export function useStopwatch(id: string, recorded: number): Stopwatch {
  const [stopwatch] = useState(() => new Stopwatch(id, recorded));
  useLayoutEffect(() => {
    const follow = () => (document.hidden ? stopwatch.pause() : stopwatch.resume());
    const save = () => stopwatch.save();
    const timer = setInterval(save, SAVE_EVERY);
    const unwatch = watch("clocks", () => stopwatch.catchUp());
    document.addEventListener("visibilitychange", follow);
    addEventListener("pagehide", save);
    follow();
    return () => {
      clearInterval(timer);
      unwatch();
      document.removeEventListener("visibilitychange", follow);
      removeEventListener("pagehide", save);
      stopwatch.pause();
    };
  }, [stopwatch]);
  return stopwatch;
}

/** Counts the time for which a game has been on the screen. */
export class Stopwatch {
  #banked: number;
  #since: number | undefined;
  /** Whether play has begun. */
  started: boolean;

  constructor(milliseconds: number) {
    this.#banked = milliseconds;
    this.started = milliseconds > 0;
  }

  get milliseconds(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  start(): void {
    this.started = true;
    this.#since ??= performance.now();
  }

  pause(): void {
    this.#banked = this.milliseconds;
    this.#since = undefined;
  }
}

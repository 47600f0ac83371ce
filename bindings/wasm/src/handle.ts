import { call } from "./bridge.js";

const abandoned = new FinalizationRegistry((handle: number) => call("free", { handle }));

/** An object that lives in the module's memory. It cannot pass to a worker: send its file instead. */
export abstract class Handle {
  /** @internal */
  readonly handle: number;

  protected constructor(handle: number) {
    this.handle = handle;
    abandoned.register(this, handle, this);
  }

  /** Frees its memory now, rather than when the garbage collector finds it. Using it afterwards throws. */
  free(): void {
    if (abandoned.unregister(this)) call("free", { handle: this.handle });
  }

  /** @internal */
  call<T>(job: string, args: object = {}): T {
    return call(job, { ...args, handle: this.handle });
  }
}

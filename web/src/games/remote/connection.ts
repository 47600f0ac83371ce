import type { ClientMessage, Line, Refusal, ServerMessage, State } from "./protocol";

/** In milliseconds. The server speaks at least every 15 seconds. */
const SILENCE = 40_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5000;

export interface Link {
  table: string;
  key: string;
  host?: string | undefined;
}

/** Undefined if the request was done. */
type Answer = Refusal | undefined;

interface Request {
  message: ClientMessage;
  settle: (answer: Answer) => void;
}

/**
 * A table's WebSocket, which comes back by itself. It sends one request at a time, and repeats one that was not
 * answered; the server counts it once.
 */
export class Connection {
  state: State | undefined;
  talk: readonly Line[] = [];
  status: "connecting" | "joined" | "lost" | "ended" = "connecting";
  /** Why the server closed the last connection, if it said. */
  reason: Refusal | undefined;

  #socket: WebSocket | undefined;
  #queue: Request[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retry = FIRST_RETRY;
  readonly #link: Link;
  readonly #onChange: () => void;

  constructor(link: Link, onChange: () => void) {
    this.#link = link;
    this.#onChange = onChange;
  }

  open(): void {
    const { table, key, host } = this.#link;
    const address = new URL(`api/tables/${encodeURIComponent(table)}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => this.#send({ type: "join", key, host });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reopen();
    this.#wait(SILENCE, () => this.#reopen());
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  request(message: ClientMessage): Promise<Answer> {
    return new Promise((settle) => {
      if (this.#queue.push({ message, settle }) === 1 && this.status === "joined") this.#send(message);
    });
  }

  /** Whether a move is still on its way. */
  get isMoving(): boolean {
    return this.#queue.some(({ message }) => message.type === "move");
  }

  /** A move may follow others that are still on their way. */
  play(move: unknown): Promise<Answer> {
    const last = this.#queue.map(({ message }) => message).findLast((message) => message.type === "move");
    return this.request({ type: "move", number: (last?.number ?? this.state?.moves ?? 0) + 1, move });
  }

  #send(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #wait(milliseconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }

  #reopen(): void {
    this.close();
    this.status = "lost";
    // The chance keeps a restarted server's players from all coming at once.
    this.#wait(this.#retry * (1 + Math.random()), () => this.open());
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
    this.#onChange();
  }

  #receive(message: ServerMessage): void {
    this.#wait(SILENCE, () => this.#reopen());
    switch (message.type) {
      case "state":
        this.state = message;
        break;
      case "talk":
        this.talk = [...this.talk, ...message.lines.filter(({ number }) => number > (this.talk.at(-1)?.number ?? 0))];
        break;
      case "done":
      case "refused":
        this.#answer(message.type === "refused" ? message : undefined);
        break;
      case "closed":
        this.reason = message;
        this.close();
        this.status = "ended";
        if (message.retry) this.#reopen();
        break;
      case "alive":
        return;
    }
    this.#onChange();
  }

  #answer(answer: Answer): void {
    if (this.status === "joined") {
      const request = this.#queue.shift();
      request?.settle(answer);
      // Moves that were typed ahead must not land in a position that the player has not seen.
      const goesOn = !answer && this.state?.waiting.some((seat) => seat === this.state?.seat);
      if (request?.message.type === "move" && !goesOn) {
        this.#queue = this.#queue.filter(({ message }) => message.type !== "move");
      }
    }
    this.status = "joined";
    this.reason = undefined;
    this.#retry = FIRST_RETRY;
    if (this.#queue[0]) this.#send(this.#queue[0].message);
  }
}

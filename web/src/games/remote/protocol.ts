// Generated from the Rust types by `cargo run -p generate`.

/** Who is to sit in a seat. */
export interface NewPlayer {
  name: string;
  /** Whether the computer plays the seat, which then has no key. */
  computer?: boolean | undefined;
}

/** The body of `POST api/tables`. */
export interface NewTable {
  /** `pig`, `planefight` or `tralihs`. */
  game: string;
  /** One for each seat, in order. */
  players: readonly NewPlayer[];
  /** The game's setup, without a seed. */
  setup?: { [key: string]: unknown } | undefined;
}

/** The keys to a new table. The server keeps only their digests, so it can give them just once. */
export interface Invitation {
  /** The table's id. */
  table: string;
  /** The key to each seat that a person plays. */
  seats: (string | null)[];
  /** The key for spectators. */
  watch: string;
  /** The key that lets its holder give seats to the computer. */
  host: string;
}

/** A player's place at a game. */
export type Seat = 1 | 2 | 3 | 4;

/** What a client sends on the WebSocket `api/tables/ID`. Each is answered, in order, by `done` or `refused`. */
export type ClientMessage =
  /** The first message, and only that. */
  | {
      type: "join";
      /** A seat's key, or the spectators'. */
      key: string;
      /** The host's key. */
      host?: string | null | undefined;
    }
  /** Makes a move. Sent again with the same number, it is acknowledged and changes nothing. */
  | {
      type: "move";
      /** One more than `moves` in the state that the player saw. */
      number: number;
      move: unknown;
    }
  /** Adds a line to the talk. Sent again with the same id, it is acknowledged and changes nothing. */
  | {
      type: "say";
      /** A random number. */
      id: number;
      text: string;
    }
  /** Lets the computer play a seat until its player returns. Only the host may. */
  | { type: "computer"; seat: Seat };

/** Who sits in a seat. */
export interface Player {
  name: string;
  /** Whether the computer plays the seat now. */
  computer: boolean;
  /** Whether the computer has made any of its moves, so that it gets no score. */
  helped: boolean;
  /** How many connections hold the seat's key. */
  screens: number;
}

/** All that one seat, or a spectator, may know of a table. */
export interface State {
  game: string;
  /** A spectator has none. */
  seat: Seat | null;
  players: Player[];
  /** How many moves this seat has made. */
  moves: number;
  /** The seats that the game waits for. */
  waiting: Seat[];
  view: unknown;
  /** The game's record, once it is over. */
  record: string | null;
  /** The name of the score table that the game has entered. */
  scores: string | null;
}

/** A line of talk. */
export interface Line {
  /** Counted from 1 at each table. */
  number: number;
  seat: Seat;
  /** Plain text. */
  text: string;
}

/** Why something was refused. It is also the body of an HTTP error. */
export interface Refusal {
  /** A stable name: the server's own, or that of a game's rule. */
  code: string;
  message: string;
}

/** What the server sends. */
export type ServerMessage =
  /** The table as it is now. A slow client gets only the latest. */
  | State & { type: "state" }
  /** The lines of talk that this connection has not had. */
  | { type: "talk"; lines: Line[] }
  /** The request is on disk, and the state that shows it has been sent. */
  | { type: "done" }
  /** The request changed nothing. */
  | Refusal & { type: "refused" }
  /** The last message of a connection. */
  | {
      type: "closed";
      /** A stable name: the server's own, or that of a game's rule. */
      code: string;
      message: string;
      /** Whether connecting again may help. */
      retry: boolean;
    }
  /** Sent at intervals, so that a client can tell a quiet table from a dead connection. */
  | { type: "alive" };

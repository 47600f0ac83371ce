import type { games } from "parlour";
import type { FunctionComponent } from "preact";
import type { BoardProps, FormProps, GamePageProps } from "../frame/GamePage";

/** A game that can also be played at a server's table, with the same form and the same board. */
export interface RemoteGame<N extends games.Name> extends Omit<GamePageProps<N>, "Setup" | "Play"> {
  seats: number;
  Setup: FunctionComponent<FormProps<N>>;
  Play: FunctionComponent<BoardProps<N>>;
}

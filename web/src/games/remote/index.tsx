import "./remote.css";
import type { games } from "parlour";
import { hasServer, PageHeading, useAddress } from "../../parts";
import { GamePage } from "../frame";
import type { RemoteGame } from "./game";
import { Lobby } from "./Lobby";
import { RemoteTable } from "./RemoteTable";

/** `#/GAME` is played on this screen, `#/GAME/online` opens a table, and `#/GAME/TABLE/KEY` is a place at one. */
export function RemoteGamePage<N extends games.Name>(props: RemoteGame<N>) {
  const [, table, key = ""] = useAddress();
  if (!table) {
    return (
      <GamePage {...props}>
        {hasServer && (
          <a class="button small" href={`#/${props.game}/online`}>
            Online
          </a>
        )}
      </GamePage>
    );
  }
  if (!hasServer) {
    return <PageHeading title={props.title} lead="This copy of the site has no server, so it has no online tables." />;
  }
  return table === "online" ? <Lobby {...props} /> : <RemoteTable key={table + key} {...props} link={{ table, key }} />;
}

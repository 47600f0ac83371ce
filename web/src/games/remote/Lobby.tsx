import type { games } from "parlour";
import { ErrorNotice, listed, PageHeading, SavedItem, useAttempt, when } from "../../parts";
import type { Player } from "../frame";
import { rememberName, usePlayers } from "../frame/Players";
import type { RemoteGame } from "./game";
import { forget, linkTo, openTable, useHostedTables } from "./tables";

/** The game's own setup form, which here opens a table on the server. */
export function Lobby<N extends games.Name>({ game, title, seats, Setup }: RemoteGame<N>) {
  const [error, attempt] = useAttempt();
  const tables = useHostedTables(game);
  const [usual] = usePlayers(seats, undefined);
  const people = usual.map((player) => ({ ...player, computer: false }));

  async function open(setup: games.Setup<N>, players: readonly Player[]) {
    const hosted = await openTable({ game, setup: { ...setup }, players: [...players] });
    rememberName(players);
    location.href = linkTo(hosted, hosted.watch);
  }

  return (
    <div class="game-page stack">
      <PageHeading title={`${title} online`}>
        <a class="button small" href={`#/${game}`}>
          Play on this screen
        </a>
      </PageHeading>
      <div class="game-lobby columns">
        <section class="panel stack" aria-label="New table">
          <h2>New table</h2>
          <Setup
            previous={{ setup: {} as games.Setup<N>, players: people }}
            start={(setup, players) => attempt(() => open(setup, players))}
          />
          <ErrorNotice error={error} />
        </section>
        <div class="stack">
          {tables.length > 0 && (
            <section class="panel" aria-label="Your tables">
              <h2>Your tables</h2>
              <ul class="saved-list">
                {tables.map((hosted) => (
                  <SavedItem
                    key={hosted.table}
                    title={listed(hosted.names)}
                    name={`the table of ${listed(hosted.names)}`}
                    facts={`Opened on ${when(hosted.opened)}`}
                    action="Open"
                    onAction={() => location.assign(linkTo(hosted, hosted.watch))}
                    loss="The game goes on, but this browser loses its links and is no longer its host."
                    onRemove={() => forget(hosted)}
                  />
                ))}
              </ul>
            </section>
          )}
          <section class="baize stack game-rules">
            <h2>How it works</h2>
            <ul>
              <li>You get a secret link for each person's seat, and one for spectators. Nobody needs an account.</li>
              <li>The server deals, and sends each seat only what it may see.</li>
              <li>Whoever loses their connection, or closes the page, comes back with the same link.</li>
              <li>If someone stays away, you can let the computer play for them.</li>
              <li>A finished game enters the server's score table with its players' names, which anyone can read.</li>
            </ul>
          </section>
        </div>
      </div>
    </div>
  );
}

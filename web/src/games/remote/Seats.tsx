import type { games } from "parlour";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm, ErrorNotice, useAttempt } from "../../parts";
import type { Connection } from "./connection";
import type { Player, State } from "./protocol";

interface Props {
  connection: Connection;
  state: State;
  isHost: boolean;
  children?: ComponentChildren;
}

/** A second screen on a seat is shown, since whoever is there sees that player's secrets. */
function presence({ computer, screens }: Player): [tone: string, words: string] {
  if (computer) return ["note", "computer"];
  if (screens === 1) return ["good", "here"];
  return ["warn", screens === 0 ? "away" : `${screens} screens`];
}

/** Who is at the table. The host can give the computer the seat of anyone who is away. */
export function Seats({ connection, state, isHost, children }: Props) {
  const [asking, setAsking] = useState<number>();
  const [error, attempt] = useAttempt();
  async function handOver(index: number) {
    const refusal = await connection.request({ type: "computer", seat: (index + 1) as games.Seat });
    if (refusal) throw refusal;
  }

  return (
    <section class="remote-seats panel stack" aria-label="Players">
      <h2>At the table</h2>
      <ul>
        {state.players.map((player, index) => {
          const [tone, words] = presence(player);
          return (
            <li key={index}>
              <span>
                <bdi>{player.name}</bdi> {index + 1 === state.seat && <span class="muted">(you)</span>}
              </span>
              {isHost && words === "away" && !state.record && (
                <button
                  type="button"
                  class="small"
                  aria-label={`Replace ${player.name}`}
                  onClick={() => setAsking(index)}
                >
                  Replace…
                </button>
              )}
              <span class={`badge ${tone}`}>{words}</span>
            </li>
          );
        })}
      </ul>
      <ErrorNotice error={error} />
      {children}
      {asking !== undefined && (
        <Confirm
          title={`Let the computer play for ${state.players[asking]?.name}?`}
          no="Wait"
          yes="Let it play"
          onYes={() => attempt(() => handOver(asking))}
          onClose={() => setAsking(undefined)}
        >
          <p>They get the seat back by opening their link. Once the computer has moved for them, they get no score.</p>
        </Confirm>
      )}
    </section>
  );
}

import type { games } from "parlour";
import { useRef, useState } from "preact/hooks";
import { Dialog, ErrorNotice, Notice, PageHeading, sentence } from "../../parts";
import { useFocusFallback } from "../frame/focus";
import { Result } from "../frame/Result";
import { Bell } from "./Bell";
import type { Connection, Link } from "./connection";
import type { RemoteGame } from "./game";
import { Links } from "./Links";
import type { State } from "./protocol";
import { Seats } from "./Seats";
import { isWaitedFor, useConnection, useRemoteSession } from "./session";
import { LatestLine, Talk } from "./Talk";
import { hostedTable } from "./tables";

/** What a link opens: a seat at a table, or a place to watch it. */
export function RemoteTable<N extends games.Name>({ link, ...props }: RemoteGame<N> & { link: Link }) {
  const { game, title, Rules } = props;
  const hosted = hostedTable(link.table);
  const connection = useConnection({ ...link, host: hosted?.host });
  const { status, reason } = connection;
  const state = connection.state?.game === game && status !== "ended" ? connection.state : undefined;
  const misled = connection.state && !state && { message: "this link is for a table of another game" };
  const [dialog, setDialog] = useState<"rules" | "links">();
  const close = () => setDialog(undefined);
  const invites = hosted && state && !state.seat && !state.record;
  const options = Object(state?.view).options;

  return (
    <div class="game-page stack">
      <PageHeading title={title}>
        {state && !state.seat && <span class="badge note">You are watching</span>}
        <button type="button" class="small" onClick={() => setDialog("rules")}>
          Rules
        </button>
        {hosted && state && !invites && (
          <button type="button" class="small" onClick={() => setDialog("links")}>
            Links
          </button>
        )}
        <a class="button small" href={`#/${game}/online`}>
          New table
        </a>
      </PageHeading>
      {status === "connecting" && !state && <p class="muted">Joining the table…</p>}
      <ErrorNotice error={status === "ended" ? reason : misled} />
      {status === "lost" && (
        <div class="remote-lost">
          <Notice tone="warn">{sentence(reason?.message ?? "the server cannot be reached")} Trying again…</Notice>
        </div>
      )}
      {invites && (
        <section class="remote-invite panel stack" aria-label="Links">
          <h2>Invite the players, and take your seat</h2>
          <Links hosted={hosted} canSit />
        </section>
      )}
      {state && (
        <div class="remote">
          <LatestLine {...{ connection, state }} />
          <Board {...props} {...{ connection, state }} />
          <aside aria-label="Table">
            <Talk {...{ connection, state }} />
            <Seats {...{ connection, state }} isHost={hosted !== undefined}>
              {state.seat && <Bell isMyTurn={isWaitedFor(state)} />}
            </Seats>
          </aside>
        </div>
      )}
      {dialog === "rules" && (
        <Dialog title={`How to play ${title}`} onClose={close}>
          <div class="stack game-rules">
            <Rules setup={options && { options }} />
          </div>
        </Dialog>
      )}
      {dialog === "links" && hosted && (
        <Dialog title="The table's links" onClose={close}>
          <Links hosted={hosted} canSit={false} />
        </Dialog>
      )}
    </div>
  );
}

function Board<N extends games.Name>(props: RemoteGame<N> & { connection: Connection; state: State }) {
  const { game, connection, state, Play } = props;
  const session = useRemoteSession(connection, state, props);
  const { outcome } = session.view;
  const { record, scores, players } = state;
  const newGame = () => location.assign(`#/${game}/online`);
  const table = useRef<HTMLDivElement>(null);
  useFocusFallback(table);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a disabled fieldset would drop the focus
    <div ref={table} class="game-table stack" role="group" aria-label="Game" aria-disabled={session.isGuarded}>
      {outcome && record && (
        <Result
          {...{ game, players, outcome }}
          record={() => record}
          summary={props.summary?.(session, outcome) ?? sentence(outcome.summary)}
          next={{ label: "New table", take: newGame }}
        >
          {scores && (
            <div class="stack">
              <p>The game is in the server's score table, replayed and signed.</p>
              <div class="row">
                <a class="button" href={`scores/${scores}.html`} target="_blank" rel="noopener">
                  See the top ten
                </a>
                <a class="button" href={`scores/${scores}.json`} download>
                  Download the table
                </a>
              </div>
            </div>
          )}
        </Result>
      )}
      <Play session={session} newGame={newGame} />
    </div>
  );
}

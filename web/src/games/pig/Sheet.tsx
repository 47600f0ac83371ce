import { useState } from "preact/hooks";
import { Dialog, listed, sentence } from "../../parts";
import { Chips } from "./cards";
import { after, at, type Row, signed, type Trick, type View } from "./types";

/** The running score: a line for each hand, which opens its explanation, and a column for each player or pair. */
export function Sheet({ view }: { view: View }) {
  const [explained, setExplained] = useState<number>();
  const sides = view.standings.toSorted((a, b) => Math.min(...a.seats) - Math.min(...b.seats));
  const row = explained === undefined ? undefined : view.sheet[explained];

  return (
    <section class="pig-sheet panel stack" aria-label="Score sheet">
      <h3>Score sheet</h3>
      <table>
        <thead>
          <tr>
            <th>Hand</th>
            {sides.map(({ name }) => (
              <th key={name} class="number" title={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.sheet.map((_, index) => (
            <tr key={index}>
              <th scope="row">
                <button
                  type="button"
                  class="small"
                  aria-label={`Explain hand ${index + 1}`}
                  onClick={() => setExplained(index)}
                >
                  {index + 1}
                </button>
              </th>
              {sides.map(({ name, hands }) => (
                <td key={name} class="number">
                  {signed(hands[index] ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {sides.map(({ name, total }) => (
              <td key={name} class="number">
                {signed(total)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p class="muted">
        Plus is bad. The game ends at {view.options.end === "either" ? "±" : "+"}
        {view.options.limit}.{view.sheet.length > 0 && " A hand's number explains it."}
      </p>
      {row && (
        <Dialog wide title={`Hand ${view.sheet.indexOf(row) + 1}`} onClose={() => setExplained(undefined)}>
          <Breakdown view={view} row={row} />
        </Dialog>
      )}
    </section>
  );
}

/** How each score of one hand came about. */
export function Breakdown({ view, row }: { view: View; row: Row }) {
  return (
    <div class="pig-breakdown">
      {row.piles.map(({ seats, score, steps, total }) => (
        <section key={seats.join()} class="panel">
          <h3>
            <span>{listed(seats.map((seat) => at(view.players, seat)))}</span>
            <span class="pig-points">{signed(score)}</span>
          </h3>
          {steps.map(({ cards, reason, change }) => (
            <div key={reason} class="pig-step">
              <p class="pig-chips">
                <span>{sentence(reason).slice(0, -1)}</span>
                <Chips cards={cards} />
              </p>
              <span>{signed(change)}</span>
            </div>
          ))}
          <p class="muted">
            {steps.length === 0 && "No scoring card. "}Game total so far: {signed(total)}
          </p>
        </section>
      ))}
    </div>
  );
}

export function LastTrick({ view, trick }: { view: View; trick: Trick }) {
  return (
    <section class="pig-last panel stack" aria-label="Last trick">
      <h3>Last trick</h3>
      <ol>
        {trick.cards.map((card, index) => {
          const seat = after(trick.leader, index);
          return (
            <li key={card}>
              <Chips cards={[card]} />
              <span>{at(view.players, seat)}</span>
              {seat === trick.taker && <span class="badge">took it</span>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

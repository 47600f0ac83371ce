import { CardFace, Paths, Picture } from "../../decks/art";
import { Back, Bonus } from "./pieces";
import type { Place } from "./types";

interface Props {
  label: string;
  row: readonly (Place | null)[];
  picked: number | null;
  /** Without it, the row is only to look at. */
  onPick?: (place: number) => void;
}

const GROUPS = [
  { name: "Top", places: [0] },
  { name: "Collection", places: [1, 2, 3, 4, 5, 6] },
  { name: "Bonus", places: [7, 8, 9] },
];

const BONUS_NAMES = { "one-credit": "1 credit", "two-credits": "2 credits", bomb: "bomb" };

/** A player's ten places. The picked card has a yellow frame, and a top card that is paid for but not picked a pink one. */
export function Row({ label, row, picked, onPick }: Props) {
  return (
    <section class="tralihs-row" aria-label={label}>
      {GROUPS.map(({ name, places }) => (
        <div
          key={name}
          class={`tralihs-group ${name.toLowerCase()}`}
          data-empty={places.every((at) => !row[at]) || undefined}
        >
          <span class="eyebrow">{name}</span>
          {places.map((at) => {
            const place = row[at];
            if (!place) return <span key={at} class="tralihs-place empty" aria-hidden="true" data-key={at} />;
            const frame = at === picked ? "picked" : at === 0 && place.fee === 0 ? "paid" : undefined;
            const words = [`${name} card ${at}: ${nameOf(place)}`, costOf(place), frame].filter(Boolean).join(", ");
            return (
              <button
                key={at}
                type="button"
                class="tralihs-place"
                data-key={at}
                data-frame={frame}
                data-unaffordable={(onPick && !place.affordable) || undefined}
                aria-label={words}
                title={words}
                disabled={!onPick}
                onClick={() => onPick?.(at)}
              >
                <CardFace caption={costOf(place)}>
                  <FaceArt face={place.face} />
                </CardFace>
                {frame && <span class="tralihs-frame">{frame}</span>}
              </button>
            );
          })}
        </div>
      ))}
    </section>
  );
}

function FaceArt({ face }: Pick<Place, "face">) {
  if (face.kind === "path") return <Paths strands={face.strands} />;
  if (face.kind === "picture") return <Picture card={face.card} />;
  return face.kind === "bonus" ? <Bonus bonus={face.bonus} /> : <Back />;
}

function nameOf({ face }: Place): string {
  if (face.kind === "path") return face.part;
  if (face.kind === "picture") return `the picture of ${face.card}`;
  return face.kind === "bonus" ? BONUS_NAMES[face.bonus] : "face down";
}

function costOf({ fee, price }: Place): string {
  const parts = [fee, price ?? "?"].filter(Boolean);
  return parts.length > 0 ? `cost ${parts.join("+")}` : "free";
}

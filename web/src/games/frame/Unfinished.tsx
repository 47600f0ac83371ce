import { SavedItem, when } from "../../parts";
import { discard, type Saved } from "./match";

interface Props {
  games: Saved[];
  titleOf: (saved: Saved) => string;
  onContinue: (saved: Saved) => void;
}

/** The games that were left for another. */
export function Unfinished({ games, titleOf, onContinue }: Props) {
  if (games.length === 0) return null;
  return (
    <section class="panel" aria-label="Unfinished games">
      <h2>Unfinished games</h2>
      <p class="muted">They stay here when you start another.</p>
      <ul class="saved-list">
        {games.map((saved) => (
          <SavedItem
            key={saved.id}
            title={titleOf(saved)}
            name={`the game ${titleOf(saved)}`}
            facts={`Last played on ${when(saved.changed)}`}
            action="Continue"
            onAction={() => onContinue(saved)}
            loss="Its moves will be lost."
            onRemove={() => discard(saved)}
          />
        ))}
      </ul>
    </section>
  );
}

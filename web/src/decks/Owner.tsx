import type { decks } from "parlour";

/** A player's name and code, and how far the name can be believed. */
export function Owner({ player }: { player: decks.Player }) {
  return (
    <span class="decks-owner">
      {player.name && <b>{player.name}</b>}
      <code>{player.code}</code>
      {player.standing === "trusted" && <span class="decks-issuer">✓ registered by {player.issuer}</span>}
      {player.standing === "untrusted" && (
        <span class="decks-issuer untrusted">Name unconfirmed: you do not trust its issuer, {player.issuer}</span>
      )}
    </span>
  );
}

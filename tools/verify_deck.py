"""Checks the signatures, ids and cards of deck and key files by docs/deck-format.md, with none of parlour's code.

It does not check the rules of a history, such as its dates.

Usage: verify_deck.py FILE...
"""

import hashlib
import json
import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

Json = dict[str, Any]

KEY_FILES = {
    "parlour-issuer": "issuer",
    "parlour-issuer-key": "issuer",
    "parlour-key-request": "key-request",
    "parlour-player-key": "key-request",
    "parlour-certificate": "certificate",
    "parlour-registration": "certificate",
}
# The types of an entry's own statement and of its partner's.
ENTRIES = {
    "offered": ("offer", "proposal"),
    "accepted": ("acceptance", "offer"),
    "completed": ("completion", "acceptance"),
    "cancelled": ("cancellation", ""),
    "returned": ("return", "acceptance"),
    "undone": ("undo", "return"),
}
RESERVATION = timedelta(hours=336)


def require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"wrong {what}")


def signed_bytes(kind: str, body: Json) -> bytes:
    name = f"parlour.{kind}.v1".encode()
    text = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()
    return b"DSSEv1 %d %s %d %s" % (len(name), name, len(text), text)


def verified_id(kind: str, statement: Json, key: str) -> str:
    message = signed_bytes(kind, statement["body"])
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(statement["signature"]), message)
    except InvalidSignature:
        raise ValueError(f"wrong signature of the {kind}") from None
    return hashlib.sha256(message).hexdigest()


def certified_key(kind: str, statement: Json) -> str:
    body = statement["body"]
    verified_id(kind, statement, body.get("issuer", body)["key"])
    return str(body["key"])


def deck_id(record: Json) -> str:
    if "certificate" in record:
        require(certified_key("certificate", record["certificate"]) == record["owner"], "certificate")
    return hashlib.sha256(signed_bytes("deck", record)).hexdigest()


def dealt_card(deck: str, draw: int) -> str:
    lot = int.from_bytes(hashlib.sha256(bytes.fromhex(deck) + bytes([draw])).digest()[:8], "big") % 324
    collection, number = divmod(lot // 2 if lot < 288 else lot - 144, 6)
    return f"{collection + 1:02}-{number + 1}"


class Cards:
    """A deck's cards, reservations and debts, as its history is replayed."""

    def __init__(self, deck: str, size: int) -> None:
        self.held = Counter(dealt_card(deck, draw) for draw in range(size))
        self.reserving: dict[str, Json] = {}
        self.acceptances: dict[str, Json] = {}
        # Each is the card that is owed, and the card that is due.
        self.debts: list[tuple[str, str]] = []

    def swap(self, gave: str, got: str) -> None:
        require(self.held[gave] > 0, "card")
        self.held[gave] -= 1
        self.held[got] += 1

    def replay(self, name: str, entry_id: str, own: Json, theirs: Json) -> None:
        date = datetime.fromisoformat(own["date"])
        for offer_id, offer in list(self.reserving.items()):
            if abs(datetime.fromisoformat(offer["date"]) - date) > RESERVATION:
                del self.reserving[offer_id]
        if name == "offered":
            self.reserving[entry_id] = own
        elif name == "accepted":
            self.acceptances[entry_id] = own
            self.swap(own["gives"], own["gets"])
        elif name == "completed":
            self.reserving.pop(theirs["offer"], None)
            self.swap(theirs["gets"], theirs["gives"])
        elif name == "cancelled":
            self.reserving.pop(own["offer"], None)
        elif name == "undone":
            acceptance = self.acceptances.pop(theirs["acceptance"])
            self.debts.append((acceptance["gets"], acceptance["gives"]))
        reserved = Counter(card for offer in self.reserving.values() for card in offer["discard"])
        while debt := next((debt for debt in self.debts if self.held[debt[0]] > reserved[debt[0]]), None):
            self.debts.remove(debt)
            self.swap(*debt)


def partner_key(partner: Json, may_be_withheld: bool) -> str:
    if "deck" not in partner:
        require(may_be_withheld, "partner")
        return str(partner["owner"])
    theirs = partner["statement"]["body"]
    require(theirs.get("link", theirs)["deck"] == deck_id(partner["deck"]), "partner")
    return str(partner["deck"]["owner"])


def check_deck(file: Json) -> str:
    """Gives the owner's key."""
    owner: str = file["deck"]["owner"]
    deck = head = deck_id(file["deck"])
    seal, history = file["seal"]["body"], file["history"]
    require(file["version"] in (1, 2) and file["version"] == seal.get("version", 1), "version")
    earlier = {"own": 0, "propose": len(history)}.get(seal["kind"], len(history) - 1)
    cards = Cards(deck, file["deck"]["size"])
    for sequence, entry in enumerate(history, 1):
        [(name, parts)] = entry.items()
        own_kind, their_kind = ENTRIES[name]
        require(file["version"] == 2 or name not in ("returned", "undone"), "version")
        own, theirs = parts["statement"]["body"], {}
        require(own["link"] == {"deck": deck, "sequence": sequence, "previous": head}, "link")
        head = verified_id(own_kind, parts["statement"], owner)
        if partner := parts.get("partner"):
            theirs = partner["statement"]["body"]
            key = partner_key(partner, file["version"] == 2 and sequence <= earlier)
            require(own[their_kind] == verified_id(their_kind, partner["statement"], key), "id")
        cards.replay(name, head, own, theirs)
    if "proposal" in file:
        verified_id("proposal", file["proposal"], owner)
    verified_id("seal", file["seal"], owner)
    require((seal["deck"], seal["head"], seal["cards"]) == (deck, head, sorted(cards.held.elements())), "seal")
    require(file["format"] == f"parlour-{seal['kind']}-deck", "format")
    return owner


def check(file: Json) -> None:
    kind = KEY_FILES.get(file["format"])
    require(not kind or file["version"] == 1, "version")
    key = certified_key(kind, file["statement"]) if kind else check_deck(file)
    if "secret_key" in file:
        secret = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(file["secret_key"]))
        require(secret.public_key().public_bytes_raw().hex() == key, "secret key")


def main(paths: list[str]) -> int:
    failures = 0
    for path in paths:
        try:
            check(json.loads(Path(path).read_bytes()))
            print(f"{path}: intact")
        except (ValueError, KeyError) as error:
            print(f"{path}: {error}")
            failures += 1
    return 1 if failures or not paths else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Checks the signatures, ids and cards of deck and key files by docs/deck-format.md, with none of parlour's code.

It does not check the rules of a history, such as dates and reservations.

Usage: verify_deck.py FILE...
"""

import hashlib
import json
import sys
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
}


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


def check_deck(file: Json) -> str:
    """Gives the owner's key."""
    owner: str = file["deck"]["owner"]
    deck = head = deck_id(file["deck"])
    cards = [dealt_card(deck, draw) for draw in range(file["deck"]["size"])]
    for sequence, entry in enumerate(file["history"], 1):
        [(name, parts)] = entry.items()
        own_kind, their_kind = ENTRIES[name]
        own = parts["statement"]["body"]
        require(own["link"] == {"deck": deck, "sequence": sequence, "previous": head}, "link")
        head = verified_id(own_kind, parts["statement"], owner)
        if partner := parts.get("partner"):
            theirs = partner["statement"]["body"]
            require(theirs.get("link", theirs)["deck"] == deck_id(partner["deck"]), "partner")
            require(own[their_kind] == verified_id(their_kind, partner["statement"], partner["deck"]["owner"]), "id")
            if name != "offered":
                gave, got = (own["gives"], own["gets"]) if name == "accepted" else (theirs["gets"], theirs["gives"])
                cards[cards.index(gave)] = got
    if "proposal" in file:
        verified_id("proposal", file["proposal"], owner)
    verified_id("seal", file["seal"], owner)
    seal = file["seal"]["body"]
    require((seal["deck"], seal["head"], seal["cards"]) == (deck, head, sorted(cards)), "seal")
    require(file["format"] == f"parlour-{seal['kind']}-deck", "format")
    return owner


def check(file: Json) -> None:
    require(file["version"] == 1, "version")
    kind = KEY_FILES.get(file["format"])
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
        except (ValueError, KeyError) as fault:
            print(f"{path}: {fault}")
            failures += 1
    return 1 if failures or not paths else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

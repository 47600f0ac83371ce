import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fixture, fixturesIn, present, textOf } from "./support.js";
import { decks, refused } from "./watched.js";

const terms = { discard: "all", obtain: ["missing"] };
const frozen = (name: string) => fixture(`deck/v1/${name}`);
const inDays = (days: number) => new Date(Date.now() + days * 24 * 3600 * 1000);
const named = (files: Uint8Array[]) => files.map((bytes, index) => ({ name: `mail ${index}`, bytes }));
/** The date goes into the deal too. */
const deal = (seed: number) =>
  decks.Deck.deal({ random: new Uint8Array(32).fill(seed), now: new Date("2020-01-01") });

describe("decks", () => {
  test("there are 180 cards, and a seed fixes a fresh deck", () => {
    assert.equal(decks.collections().flatMap(({ cards }) => cards).length, 180);
    assert.deepEqual(decks.freshPlayDeck(1), decks.freshPlayDeck(1));
    assert.notDeepEqual(decks.freshPlayDeck(), decks.freshPlayDeck());
  });

  test("each frozen file is known, and a changed one is refused", () => {
    const now = new Date("2030-01-10");
    assert.equal(
      new Set(
        ["deck/v1", "deck/v2"].flatMap(fixturesIn).map((path) => decks.inspect(fixture(path), { now }).kind),
      ).size,
      11,
    );
    refused("bad-signature", () =>
      decks.inspect(textOf(frozen("bob.swap")).replace("2030-01-08", "2030-01-09")),
    );
    refused("wrong-kind", () => decks.Deck.read(frozen("club.pub")));
  });

  test("the frozen cases end as listed", () => {
    for (const { deck, file, now, expect } of JSON.parse(textOf(fixture("deck/cases.json")))) {
      const context = { user: frozen("Tralihs.usr"), now: new Date(now) };
      const apply = () => decks.Deck.read(frozen(deck)).apply(frozen(file), context);
      if (typeof expect === "string") refused(expect, apply);
      else assert.deepEqual({ gave: apply().gave, got: apply().got }, expect);
    }
  });

  test("a registered player and a guest swap a card", () => {
    const [club, key] = [decks.newIssuer("Club"), decks.newPlayerKey()];
    const user = decks.install(key.secret, decks.certify(club.secret, "Änn", key.public));
    const [ann, bob] = [decks.Deck.deal({ user, size: 64 }), deal(1)];
    const before = decks.Deck.read(ann.toBytes());

    const offered = bob.reply(ann.propose(terms, { user }).mail);
    assert.equal(bob.freeCards().length, 48 - present(bob.offers().offers[0]).reserved.length);
    refused("registration-missing", () => ann.apply(offered.mail));
    refused("registration-missing", () =>
      ann.apply(offered.mail, { user: decks.register(club.secret, "Cy") }),
    );
    const [best] = ann.preview(offered.mail).swaps;
    const { gave, got, answer } = ann.apply(offered.mail, { user });
    assert.deepEqual({ gave, got }, best);
    assert.equal(bob.apply(present(answer)).got, gave);
    assert.equal(bob.apply(ann.resend(offered.id, { user }).mail).outcome, "already-completed");

    assert.ok(ann.revision > before.revision);
    assert.deepEqual([ann.compare(before), before.compare(ann)], ["older", "newer"]);
    assert.ok(ann.summary().cards.includes(got) && bob.playDeck().cards.includes(gave));
    assert.equal(ann.bonus({ user }).registered, true);
    assert.equal(bob.offers().offers[0]?.partner?.standing, "untrusted");
    assert.equal(bob.offers({ trust: [club.public] }).offers[0]?.partner?.standing, "trusted");
  });

  test("a refusal has its facts and its rule, and changes nothing", () => {
    const [ann, bob, cy] = [deal(1), deal(2), deal(3)];
    const { id, mail } = ann.offer(terms, { deck: bob.id });
    const before = bob.toBytes();
    const { refusal, rule } = refused("expired", () => bob.apply(mail, { terms, now: inDays(8) }));
    assert.deepEqual([refusal?.reason, rule?.[0]], ["expired", 1]);
    refused("selection-needed", () => bob.apply(mail));
    refused("no-match", () =>
      bob.apply(mail, {
        terms: { discard: "all", obtain: ann.summary().collections.flatMap(({ missing }) => missing) },
      }),
    );
    refused("wrong-deck", () => cy.apply(mail, { terms }));
    refused("card-reserved", () =>
      ann.offer(
        {
          discard: present(ann.summary().cards.find((card) => !ann.freeCards().includes(card))),
          obtain: "missing",
        },
        "anyone",
      ),
    );
    refused("unknown-offer", () => cy.cancel(id));
    assert.deepEqual(bob.toBytes(), before);
  });

  test("an offer is renewed, cancelled and completed late", () => {
    const [ann, bob] = [deal(1), deal(2)];
    const { id, mail } = ann.renew(ann.offer(terms, { player: bob.summary().owner.key }).id);
    assert.deepEqual([ann.cancel(id).repeated, ann.cancel(id).repeated], [false, true]);
    refused("offer-ended", () => ann.resend(id));
    const answer = present(bob.apply(mail, { terms }).answer);
    refused("late", () => ann.apply(answer));
    assert.equal(ann.apply(answer, { late: true }).outcome, "completed");
  });

  test("of several files each is judged on its own, and an audit finds an offer taken twice", () => {
    const ann = deal(1);
    const { mail } = ann.offer(terms, "anyone");
    const answers = [deal(2), deal(3)].map((deck) => present(deck.apply(mail, { terms }).answer));
    const { files } = ann.applyAll(named([...answers, deal(4).offer(terms, { deck: deal(5).id }).mail]));
    const outcomes = files.map(({ outcome, refusal, answer }) => [
      outcome ?? refusal?.reason,
      answer !== null,
    ]);
    assert.deepEqual(outcomes.sort(), [
      ["completed", false],
      ["taken-twice", true],
      ["wrong-deck", false],
    ]);
    assert.ok(
      decks.audit(named([ann.toBytes(), ...answers])).findings.some(({ code }) => code === "taken-twice"),
    );
  });

  test("an audit proves a restored backup", () => {
    const backup = deal(1).toBytes();
    const mails = [1, 2].map(() => decks.Deck.read(backup).offer(terms, "anyone").mail);
    const [finding] = decks.audit(named(mails)).findings;
    assert.deepEqual([finding?.code, finding?.proof], ["restored-backup", true]);
  });

  test("the second taker of an open offer gets a return, and all cards are conserved", () => {
    const [ann, bob, cy] = [deal(1), deal(2), deal(3)];
    const allCards = () => [ann, bob, cy].flatMap((deck) => deck.summary().cards).sort();
    const before = allCards();
    const { mail } = ann.offer(terms, "anyone");
    const [first, second] = [bob.apply(mail, { terms }), cy.apply(mail, { terms })];
    ann.apply(present(first.answer));
    assert.equal(ann.preview(present(second.answer)).outcome, "taken-twice");
    const returned = present(ann.apply(present(second.answer)).answer);
    assert.equal(decks.inspect(returned).kind, "return");

    const resent = ann.resend(present(ann.offers().offers[0]?.returns[0]).id).mail;
    assert.equal(cy.apply(resent, { now: inDays(400) }).outcome, "undone");
    assert.equal(cy.apply(returned, { now: inDays(400) }).outcome, "already-undone");
    assert.deepEqual([allCards(), cy.offers().offers[0]?.state], [before, "returned"]);
  });

  test("a late answer can be returned, and a card that is not free is owed until it is", () => {
    const [ann, bob] = [deal(1), deal(2)];
    const { id, mail } = ann.offer(terms, { deck: bob.id });
    const { answer, gave, got } = bob.apply(mail, { terms });
    refused("offer-live", () => ann.apply(present(answer), { return_answer: true }));
    ann.cancel(id);
    const { revision } = ann;
    const dry = ann.apply(present(answer), { return_answer: true, dry_run: true });
    assert.deepEqual([dry.outcome, dry.answer, ann.revision], ["returned", null, revision]);
    const returned = present(ann.apply(present(answer), { return_answer: true }).answer);

    const reserving = bob.offer({ discard: got, obtain: "missing" }, "anyone");
    assert.equal(bob.apply(returned).outcome, "owed");
    assert.deepEqual(bob.summary().debts, [{ offer: id, owes: got, due: gave }]);
    bob.cancel(reserving.id);
    assert.deepEqual([bob.summary().debts, bob.summary().cards], [[], deal(2).summary().cards]);
  });

  test("replying to a proposal twice gives the same offer", () => {
    const [proposal, bob] = [deal(1).propose(terms).mail, deal(2)];
    const [first, second] = [bob.reply(proposal), bob.reply(proposal)];
    assert.deepEqual([second.id, second.repeated, bob.offers().offers.length], [first.id, true, 1]);
  });
});

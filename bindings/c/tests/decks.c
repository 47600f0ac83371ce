#include "check.h"

#define FIXTURES "fixtures/deck/v1/"

static const ParlourTerms ANY_NEW_CARD = {.discard = "all", .obtain = "missing"};

static ParlourDeck *dealt(void) {
    ParlourDeck *deck;
    OK(parlour_deck_new(0, NULL, NOW, &deck));
    return deck;
}

// Takes the mail, and gives it back as its receiver reads it.
static ParlourMail *posted(ParlourMail *mail) {
    ParlourBytes *bytes;
    OK(parlour_mail_write(mail, &bytes));
    parlour_mail_free(mail);
    OK(parlour_mail_read(bytes->data, bytes->length, &mail));
    parlour_bytes_free(bytes);
    return mail;
}

static size_t copies(const ParlourDeck *deck, ParlourCard card) {
    ParlourSummary *summary;
    OK(parlour_deck_summary(deck, NULL, &summary));
    CHECK(summary->cards.count == 48 && summary->collection_count == 30 && !summary->message);
    const ParlourHolding *holding = &summary->collections[card.collection - 1];
    CHECK(same(holding->cards[card.number - 1].name, card.name) &&
          holding->is_rare == (card.collection > 24));
    const size_t count = holding->copies[card.number - 1];
    parlour_summary_free(summary);
    return count;
}

static void a_proposal_leads_to_a_swap(void) {
    ParlourDeck *ann = dealt(), *bob = dealt();
    ParlourMail *proposal, *offer;
    OK(parlour_deck_propose(ann, &ANY_NEW_CARD, NULL, NOW, &proposal));
    proposal = posted(proposal);
    OK(parlour_deck_reply(bob, proposal, &ANY_NEW_CARD, NULL, NOW, &offer));
    offer = posted(offer);

    ParlourProspect *prospect;
    OK(parlour_deck_preview(ann, offer, NOW, &prospect));
    CHECK(prospect->swap_count > 0 && !prospect->needs_terms && !prospect->done);
    CHECK(copies(ann, prospect->swaps[0].got) == 0);

    ParlourApplied accepted, completed;
    OK(parlour_deck_apply(ann, offer, NULL, NULL, NOW, &accepted));
    CHECK(accepted.outcome == PARLOUR_OUTCOME_ACCEPTED && !accepted.can_be_taken_twice);
    CHECK(copies(ann, prospect->swaps[0].got) == 1);
    ParlourMail *answer = posted(accepted.answer);
    OK(parlour_deck_apply(bob, answer, NULL, NULL, NOW, &completed));
    CHECK(completed.outcome == PARLOUR_OUTCOME_COMPLETED && !completed.answer);
    CHECK(same(completed.swap.got.name, accepted.swap.gave.name) && copies(bob, completed.swap.got) == 1);
    OK(parlour_deck_apply(bob, answer, NULL, NULL, NOW, &completed));
    CHECK(completed.outcome == PARLOUR_OUTCOME_ALREADY_COMPLETED);

    parlour_prospect_free(prospect);
    parlour_mail_free(proposal);
    parlour_mail_free(offer);
    parlour_mail_free(answer);
    parlour_deck_free(ann);
    parlour_deck_free(bob);
}

static void an_offer_is_resent_renewed_cancelled_and_completed_late(void) {
    ParlourDeck *ann = dealt(), *bob = dealt();
    ParlourSummary *partner, *shown;
    ParlourMail *offer, *again, *renewed;
    OK(parlour_deck_summary(bob, NULL, &partner));
    OK(parlour_deck_offer(ann, &ANY_NEW_CARD, partner->deck, NULL, NOW, &offer));
    OK(parlour_mail_summary(offer, NULL, NOW + 8 * DAY, &shown));
    const ParlourMessage *message = shown->message;
    CHECK(message->kind == PARLOUR_MAIL_KIND_SWAP && same(message->to_deck, partner->deck) &&
          !message->to_player);
    CHECK(message->validity == PARLOUR_VALIDITY_EXPIRED && message->expires == NOW + 7 * DAY);

    const int64_t later = NOW + 8 * DAY;
    ParlourOffers *offers;
    OK(parlour_deck_resend(ann, message->offer, NULL, NOW, &again));
    OK(parlour_deck_renew(ann, message->offer, NULL, later, &renewed));
    OK(parlour_deck_offers(ann, NULL, later, &offers));
    CHECK(offers->count == 2 && same(offers->items[0].id, message->offer));
    CHECK(offers->items[0].state == PARLOUR_OFFER_STATE_CANCELLED && offers->items[0].reserved.count == 0);
    CHECK(offers->items[1].state == PARLOUR_OFFER_STATE_LIVE && offers->items[1].reserved.count > 0);
    CHECK(offers->items[1].lapses == later + 14 * DAY && !offers->items[1].swap);

    const ParlourApplyOptions willing = {.terms = &ANY_NEW_CARD};
    ParlourApplied accepted, completed;
    FAILS(parlour_deck_apply(bob, again, &willing, NULL, later, &accepted), "expired", "");
    CHECK(!accepted.answer);
    OK(parlour_deck_apply(bob, renewed, &willing, NULL, later, &accepted));
    OK(parlour_deck_cancel(ann, offers->items[1].id, NULL, later));
    FAILS(parlour_deck_apply(ann, accepted.answer, NULL, NULL, later, &completed), "late", "");
    OK(parlour_deck_apply(ann, accepted.answer, &(ParlourApplyOptions){.late = true}, NULL, later,
                          &completed));
    parlour_offers_free(offers);

    OK(parlour_deck_offers(ann, NULL, later, &offers));
    CHECK(same(offers->items[1].swap->got.name, accepted.swap.gave.name));
    CHECK(same(offers->items[1].partner->key, partner->owner.key));

    parlour_offers_free(offers);
    parlour_summary_free(partner);
    parlour_summary_free(shown);
    parlour_mail_free(offer);
    parlour_mail_free(again);
    parlour_mail_free(renewed);
    parlour_mail_free(accepted.answer);
    parlour_deck_free(ann);
    parlour_deck_free(bob);
}

static void a_returned_answer_is_owed_until_its_card_is_free(void) {
    ParlourDeck *ann = dealt(), *bob = dealt();
    const ParlourApplyOptions willing = {.terms = &ANY_NEW_CARD};
    ParlourMail *offer, *onward;
    ParlourSummary *offered, *reserving, *shown;
    ParlourApplied accepted, returned, taken;
    OK(parlour_deck_offer(ann, &ANY_NEW_CARD, NULL, NULL, NOW, &offer));
    OK(parlour_mail_summary(offer, NULL, NOW, &offered));
    OK(parlour_deck_apply(bob, offer, &willing, NULL, NOW, &accepted));
    FAILS(parlour_deck_return(ann, accepted.answer, NULL, NOW, &returned), "offer-live", "");
    OK(parlour_deck_cancel(ann, offered->message->offer, NULL, NOW));
    OK(parlour_deck_return(ann, accepted.answer, NULL, NOW, &returned));
    CHECK(returned.outcome == PARLOUR_OUTCOME_RETURNED);
    ParlourMail *back = posted(returned.answer);
    OK(parlour_mail_summary(back, NULL, NOW, &shown));
    CHECK(shown->message->kind == PARLOUR_MAIL_KIND_RETURN && shown->message->expires == INT64_MAX);

    ParlourDebts *debts;
    OK(parlour_deck_offer(bob, &ANY_NEW_CARD, NULL, NULL, NOW, &onward));
    OK(parlour_mail_summary(onward, NULL, NOW, &reserving));
    OK(parlour_deck_apply(bob, back, NULL, NULL, NOW, &taken));
    OK(parlour_deck_debts(bob, &debts));
    CHECK(taken.outcome == PARLOUR_OUTCOME_OWED && debts->count == 1);
    CHECK(same(debts->items[0].owes.name, accepted.swap.got.name));
    OK(parlour_deck_cancel(bob, reserving->message->offer, NULL, NOW));
    CHECK(copies(bob, accepted.swap.got) == 0 && copies(bob, accepted.swap.gave) > 0);

    parlour_debts_free(debts);
    parlour_summary_free(offered);
    parlour_summary_free(reserving);
    parlour_summary_free(shown);
    parlour_mail_free(offer);
    parlour_mail_free(onward);
    parlour_mail_free(back);
    parlour_mail_free(accepted.answer);
    parlour_deck_free(ann);
    parlour_deck_free(bob);
}

static ParlourStanding ann_as_seen_by(const ParlourUser *user) {
    ParlourMail *mail;
    ParlourSummary *summary;
    OK(parlour_mail_open(FIXTURES "ann.propose", &mail));
    OK(parlour_mail_summary(mail, user, NOW, &summary));
    CHECK(same(summary->owner.name, "Änn") && summary->message->kind == PARLOUR_MAIL_KIND_PROPOSE);
    const ParlourStanding standing = summary->owner.standing;
    parlour_summary_free(summary);
    parlour_mail_free(mail);
    return standing;
}

static void a_name_counts_once_its_issuer_is_trusted(void) {
    const File issuer = load(FIXTURES "club.pub");
    ParlourUser *guest;
    OK(parlour_user_new(&guest));
    CHECK(ann_as_seen_by(guest) == PARLOUR_STANDING_UNTRUSTED);
    OK(parlour_user_trust(guest, issuer.data, issuer.length));
    CHECK(ann_as_seen_by(guest) == PARLOUR_STANDING_TRUSTED);
    parlour_user_free(guest);
}

typedef struct {
    ParlourMail *mail;
    ParlourUser *user;
    ParlourApplied applied;
} Job;

static ParlourError *apply(ParlourDeck *deck, void *context) {
    Job *job = context;
    return parlour_deck_apply(deck, job->mail, NULL, job->user, NOW, &job->applied);
}

static ParlourError *apply_and_fail(ParlourDeck *deck, void *context) {
    OK(apply(deck, context));
    parlour_mail_free(((Job *)context)->applied.answer);
    return parlour_deck_cancel(deck, NULL, NULL, NOW);
}

static void a_file_changes_only_if_the_change_succeeds(void) {
    const File original = load(FIXTURES "ann.deck"), registration = load(FIXTURES "Tralihs.usr");
    ParlourDeck *deck;
    OK(parlour_deck_read(original.data, original.length, &deck));
    OK(parlour_deck_save(deck, "ann.deck"));
    FAILS(parlour_deck_save(deck, "ann.deck"), "file-exists", "ann.deck");
    parlour_deck_free(deck);

    Job job = {0};
    OK(parlour_mail_open(FIXTURES "bob.swap", &job.mail));
    FAILS(parlour_deck_update("ann.deck", apply, &job), "registration-missing", "");
    OK(parlour_user_read(registration.data, registration.length, &job.user));
    FAILS(parlour_deck_update("ann.deck", apply_and_fail, &job), "null-argument", "`offer`");
    CHECK(load("ann.deck").length == original.length);

    OK(parlour_deck_update("ann.deck", apply, &job));
    CHECK(job.applied.outcome == PARLOUR_OUTCOME_ACCEPTED);
    CHECK(same(job.applied.swap.gave.name, "02-3") && same(job.applied.swap.got.name, "03-2"));
    OK(parlour_mail_save(job.applied.answer, "answer.swap"));
    FAILS(parlour_mail_save(job.applied.answer, "ann.deck"), "file-exists", "");

    ParlourBytes *bytes;
    ParlourBonus bonus;
    OK(parlour_deck_open("ann.deck", &deck));
    OK(parlour_deck_write(deck, &bytes));
    CHECK(bytes->length > original.length);
    OK(parlour_deck_bonus(deck, NULL, &bonus));
    CHECK(bonus.one_credit + bonus.two_credits + bonus.bombs == 2);
    OK(parlour_deck_bonus(deck, job.user, &bonus));
    CHECK(bonus.one_credit + bonus.two_credits + bonus.bombs > 2);

    parlour_bytes_free(bytes);
    parlour_deck_free(deck);
    parlour_mail_free(job.applied.answer);
    parlour_mail_free(job.mail);
    parlour_user_free(job.user);
}

int main(void) {
    a_proposal_leads_to_a_swap();
    an_offer_is_resent_renewed_cancelled_and_completed_late();
    a_returned_answer_is_owed_until_its_card_is_free();
    a_name_counts_once_its_issuer_is_trusted();
    a_file_changes_only_if_the_change_succeeds();
    return 0;
}

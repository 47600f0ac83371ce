// The slips that a C programmer makes are refused, by the argument's name.

#include "check.h"

#define IS_NULL(name, call) FAILS(call, "null-argument", "`" name "` is NULL")

static void null_is_refused_for_packs(void) {
    ParlourPack *pack;
    ParlourTally tally;
    ParlourGrid grid = {{0}};
    ParlourHint *hint;
    IS_NULL("out", parlour_pack_open("a.spp", NULL));
    IS_NULL("path", parlour_pack_open(NULL, &pack));
    IS_NULL("bytes", parlour_pack_read(NULL, 1, &pack));
    IS_NULL("bytes", parlour_validate(NULL, 1, NULL, NULL, NULL, &tally));
    IS_NULL("allow", parlour_validate("", 0, &(ParlourCheckOptions){.allow_count = 1}, NULL, NULL, &tally));
    IS_NULL("text", parlour_grid_parse(NULL, &grid));
    IS_NULL("puzzle", parlour_solve(NULL, &(ParlourSolutions){0}));
    IS_NULL("puzzle", parlour_rate(NULL, &(ParlourGrade){0}));
    IS_NULL("position", parlour_hint(&grid, NULL, &hint));

    OK(parlour_validate(NULL, 0, NULL, NULL, NULL, &tally));
    CHECK(!tally.ok && tally.errors == 1);
}

static void null_is_refused_for_decks(ParlourDeck *deck) {
    ParlourMail *mail;
    ParlourBytes *bytes;
    ParlourSummary *summary;
    IS_NULL("user", parlour_user_trust(NULL, "", 0));
    IS_NULL("deck", parlour_deck_write(NULL, &bytes));
    IS_NULL("mail", parlour_mail_write(NULL, &bytes));
    IS_NULL("path", parlour_deck_save(deck, NULL));
    IS_NULL("change", parlour_deck_update("a.deck", NULL, NULL));
    IS_NULL("mail", parlour_mail_summary(NULL, NULL, NOW, &summary));
    IS_NULL("terms", parlour_deck_propose(deck, NULL, NULL, NOW, &mail));
    IS_NULL("obtain", parlour_deck_offer(deck, &(ParlourTerms){.discard = "all"}, NULL, NULL, NOW, &mail));
    IS_NULL("proposal", parlour_deck_reply(deck, NULL, NULL, NULL, NOW, &mail));
    IS_NULL("mail", parlour_deck_apply(deck, NULL, NULL, NULL, NOW, &(ParlourApplied){0}));
    IS_NULL("offer", parlour_deck_renew(deck, NULL, NULL, NOW, &mail));

    // An offer that has nowhere to go is not made.
    ParlourOffers *offers;
    IS_NULL("out", parlour_deck_offer(deck, &(ParlourTerms){"all", "missing"}, NULL, NULL, NOW, NULL));
    OK(parlour_deck_offers(deck, NULL, NOW, &offers));
    CHECK(offers->count == 0);
    parlour_offers_free(offers);
}

static void null_is_refused_for_scores(ParlourTable *table) {
    ParlourTable *other;
    ParlourAdded added;
    IS_NULL("settings", parlour_table_new(NULL, &other));
    IS_NULL("game", parlour_table_new(&(ParlourSettings){0}, &other));
    IS_NULL("score", parlour_table_add(table, NULL, &added));
    IS_NULL("player", parlour_table_add(table, &(ParlourScore){.date = NOW}, &added));
    IS_NULL("table", parlour_table_merge(NULL, table));
    IS_NULL("other", parlour_table_merge(table, NULL));
}

static void wrong_values_are_refused(ParlourTable *table) {
    ParlourAdded added;
    ParlourDeck *deck;
    ParlourPack *pack;
    ParlourTable *other;
    FAILS(parlour_table_add(table, &(ParlourScore){"Zo\xeb", 1, NOW, 0}, &added), "bad-utf8", "`player`");
    FAILS(parlour_table_add(table, &(ParlourScore){"Bo", 1, NOW, 86400}, &added), "bad-argument",
          "`utc_offset`");
    FAILS(parlour_table_new(&(ParlourSettings){.game = "Comet", .order = "up"}, &other), "usage", "up");
    FAILS(parlour_pack_open("\xff.spp", &pack), "bad-utf8", "`path`");
    FAILS(parlour_pack_read("", (size_t)-1, &pack), "bad-argument", "length");
    FAILS(parlour_solve(&(ParlourGrid){{0, '5'}}, &(ParlourSolutions){0}), "bad-argument", "r1c2");
    FAILS(parlour_deck_new(0, NULL, NOW * 1000, &deck), "bad-argument", "seconds");
    FAILS(parlour_deck_new(0, NULL, -1, &deck), "bad-argument", "seconds");
    FAILS(parlour_deck_new(SIZE_MAX, NULL, NOW, &deck), "bad-size", "64");
    CHECK(!deck && !pack && !other);
}

static void null_can_be_freed(void) {
    parlour_error_free(NULL);
    parlour_bytes_free(NULL);
    parlour_pack_free(NULL);
    parlour_hint_free(NULL);
    parlour_user_free(NULL);
    parlour_deck_free(NULL);
    parlour_mail_free(NULL);
    parlour_summary_free(NULL);
    parlour_prospect_free(NULL);
    parlour_offers_free(NULL);
    parlour_table_free(NULL);
    parlour_standings_free(NULL);
}

int main(void) {
    ParlourDeck *deck;
    ParlourTable *table;
    OK(parlour_deck_new(0, NULL, NOW, &deck));
    OK(parlour_table_new(&(ParlourSettings){.game = "sudoku"}, &table));
    null_is_refused_for_packs();
    null_is_refused_for_decks(deck);
    null_is_refused_for_scores(table);
    wrong_values_are_refused(table);
    null_can_be_freed();
    parlour_deck_free(deck);
    parlour_table_free(table);
    return 0;
}

#include "check.h"

static const ParlourSettings COMET = {.game = "Comet", .order = "highest", .top = 2};

static ParlourAdded add(ParlourTable *table, const char *player, int64_t value) {
    ParlourAdded added;
    OK(parlour_table_add(table, &(ParlourScore){.player = player, .value = value, .date = NOW}, &added));
    return added;
}

static size_t rows_in(const ParlourTable *table, ParlourView view) {
    ParlourStandings *standings;
    OK(parlour_table_standings(table, &view, &standings));
    const size_t count = standings->row_count;
    parlour_standings_free(standings);
    return count;
}

static void a_view_chooses_the_rows(void) {
    ParlourTable *table;
    OK(parlour_table_new(&COMET, &table));
    add(table, "Ann", 300);
    const ParlourAdded best = add(table, "Zoë", 450), worst = add(table, "Ann", 20);
    CHECK(best.rank == 1 && best.in_top && best.personal_best);
    CHECK(worst.rank == 3 && !worst.in_top && !worst.personal_best);
    CHECK(rows_in(table, (ParlourView){0}) == 2);
    CHECK(rows_in(table, (ParlourView){.all = true}) == 3);
    CHECK(rows_in(table, (ParlourView){.all = true, .best_per_player = true}) == 2);

    ParlourStandings *standings;
    OK(parlour_table_standings(table, &(ParlourView){.highlight = worst.id}, &standings));
    parlour_table_free(table);
    CHECK(same(standings->game, "Comet") && same(standings->unit, "points") && !standings->category);
    CHECK(standings->total == 3 && standings->row_count == 3);
    const ParlourRow *rows = standings->rows;
    CHECK(same(rows[0].player, "Zoë") && rows[0].value == 450 && !rows[0].highlighted);
    CHECK(same(rows[2].id, worst.id) && rows[2].rank == 3 && rows[2].highlighted);
    parlour_standings_free(standings);
}

static void merging_keeps_each_game_once(void) {
    ParlourTable *table, *copy, *other;
    ParlourBytes *bytes;
    OK(parlour_table_new(&COMET, &table));
    const ParlourAdded removed = add(table, "Ann", 1);
    OK(parlour_table_write(table, &bytes));
    OK(parlour_table_read(bytes->data, bytes->length, &copy));
    parlour_bytes_free(bytes);

    // Two games that look alike are still two.
    add(table, "Bo", 2);
    add(copy, "Bo", 2);
    OK(parlour_table_remove(table, removed.id));
    FAILS(parlour_table_remove(table, removed.id), "no-such-entry", "");
    OK(parlour_table_merge(table, copy));
    OK(parlour_table_merge(table, table));
    CHECK(rows_in(table, (ParlourView){.all = true}) == 2);

    // The copy has the removal now, and cannot repeat it.
    OK(parlour_table_merge(copy, table));
    OK(parlour_table_restore(table, removed.id));
    FAILS(parlour_table_restore(table, removed.id), "no-such-entry", "not removed");
    OK(parlour_table_merge(table, copy));
    CHECK(rows_in(table, (ParlourView){.all = true}) == 3);

    OK(parlour_table_open("fixtures/scores/v1/valid/club.json", &other));
    FAILS(parlour_table_merge(table, other), "table-mismatch", "4digits");
    parlour_table_free(table);
    parlour_table_free(copy);
    parlour_table_free(other);
}

static void a_file_keeps_times_and_zones(void) {
    const ParlourSettings laps = {.game = "Laps", .order = "lowest", .unit = "seconds", .category = "Rain"};
    const ParlourScore score = {.player = "Ann", .value = 96300, .date = NOW, .utc_offset = 3600};
    ParlourTable *table;
    ParlourAdded added;
    FAILS(parlour_table_open("data/laps.json", &table), "not-found", "laps.json");
    OK(parlour_add_score("data/laps.json", &laps, &score, &added));
    OK(parlour_add_score("data/laps.json", &laps, &score, &added));
    CHECK(added.rank == 2);
    FAILS(parlour_add_score("data/laps.json", &COMET, &score, &added), "table-mismatch", "laps.json");

    ParlourStandings *standings;
    OK(parlour_table_open("data/laps.json", &table));
    OK(parlour_table_standings(table, NULL, &standings));
    CHECK(standings->total == 2 && same(standings->category, "Rain") && same(standings->unit, "seconds"));
    CHECK(same(standings->rows[0].text, "96.3s") &&
          same(standings->rows[0].date, "2030-01-10T10:00:00+01:00"));
    parlour_standings_free(standings);
    parlour_table_free(table);
}

int main(void) {
    a_view_chooses_the_rows();
    merging_keeps_each_game_once();
    a_file_keeps_times_and_zones();
    return 0;
}

#include "check.h"

static void a_pack_has_its_puzzles_and_credits(void) {
    ParlourPack *pack;
    OK(parlour_pack_open("fixtures/spp/v1/valid/Credited-Easy.spp", &pack));
    CHECK(pack->puzzle_count == 2 && pack->credit_count == 5);
    CHECK(same(pack->credits[0].property, "title") && same(pack->credits[0].value, "Café & Crumbs"));

    const ParlourPuzzle *first = &pack->puzzles[0], *second = &pack->puzzles[1];
    CHECK(first->rating == 1 && first->credit_count == 0);
    CHECK(first->grid.cells[0] == 0 && first->grid.cells[1] == 9 && first->grid.cells[79] == 7);
    CHECK(second->credit_count == 1 && same(second->credits[0].value, "B. Guest"));
    parlour_pack_free(pack);
}

static void utf16_is_read_from_memory(void) {
    const File file = load("fixtures/spp/v1/valid/Notepad-Easy.spp");
    ParlourPack *pack;
    CHECK(memchr(file.data, 0, file.length));
    OK(parlour_pack_read(file.data, file.length, &pack));
    CHECK(pack->puzzle_count > 0);
    parlour_pack_free(pack);
}

static void an_error_has_its_code_and_place(void) {
    const char *text = "<puzzlePack>\n<puzzles rating='1'><puzzle>123</puzzle></puzzles></puzzlePack>";
    ParlourPack *pack;
    ParlourError *error = parlour_pack_read(text, strlen(text), &pack);
    CHECK(error && !pack);
    CHECK(error->line == 2 && error->column == 29);
    FAILS(error, "puzzle-length", "line 2, column 29: ");
    FAILS(parlour_pack_open("absent.spp", &pack), "not-found", "absent.spp: ");
}

static void options_decide_the_verdict(void) {
    const File file = load("fixtures/spp/v1/valid/Starter-Easy.spp");
    ParlourTally tally;
    OK(parlour_validate(file.data, file.length, NULL, NULL, NULL, &tally));
    CHECK(tally.ok && tally.puzzles == 2 && tally.errors == 0 && tally.warnings == 0);

    ParlourCheckOptions options = {.name = "starter.spp", .strict = true};
    OK(parlour_validate(file.data, file.length, &options, NULL, NULL, &tally));
    CHECK(!tally.ok && tally.warnings == 1);

    const char *codes[] = {"name-lacks-difficulty", "no-solution"};
    options.allow = codes;
    options.allow_count = 1;
    OK(parlour_validate(file.data, file.length, &options, NULL, NULL, &tally));
    CHECK(tally.ok && tally.warnings == 0);

    options.allow_count = 2;
    FAILS(parlour_validate(file.data, file.length, &options, NULL, NULL, &tally), "usage", "no-solution");
}

static void a_deep_check_doubts_a_rating(void) {
    const char *text = "<puzzlePack><puzzles rating='10'><puzzle>"
                       "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8"
                       "</puzzle></puzzles></puzzlePack>";
    ParlourTally quick, deep;
    OK(parlour_validate(text, strlen(text), NULL, NULL, NULL, &quick));
    OK(parlour_validate(text, strlen(text), &(ParlourCheckOptions){.deep = true}, NULL, NULL, &deep));
    CHECK(deep.warnings == quick.warnings + 1);
}

static void find_nul(const ParlourDiagnostic *found, void *seen) {
    if (found->mark_count > 0 && found->excerpt[found->marks[0].start] == 0x1a)
        *(bool *)seen = strstr(found->excerpt, "</puzzlePack>");
}

static void a_nul_does_not_cut_an_excerpt_short(void) {
    const char text[] = "<puzzlePack><!-- a\0b --></puzzlePack>";
    bool seen = false;
    ParlourTally tally;
    OK(parlour_validate(text, sizeof text - 1, NULL, find_nul, &seen, &tally));
    CHECK(seen && !tally.ok);
}

int main(void) {
    a_pack_has_its_puzzles_and_credits();
    utf16_is_read_from_memory();
    an_error_has_its_code_and_place();
    options_decide_the_verdict();
    a_deep_check_doubts_a_rating();
    a_nul_does_not_cut_an_excerpt_short();
    return 0;
}

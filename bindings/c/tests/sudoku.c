#include "check.h"

static const char *const EASY =
    "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
static const char *const HARD =
    "1..5......93..7...57.....41..8.4.1...1.....6...9....7.6...83..7....9..86....6...5";

static ParlourGrid parsed(const char *text) {
    ParlourGrid grid;
    OK(parlour_grid_parse(text, &grid));
    return grid;
}

static void solutions_are_counted_up_to_two(void) {
    ParlourGrid grid = {{0}};
    ParlourSolutions found;
    OK(parlour_solve(&grid, &found));
    CHECK(found.count == 2 && memcmp(&found.grids[0], &found.grids[1], sizeof grid) != 0);

    grid.cells[0] = grid.cells[1] = 5;
    OK(parlour_solve(&grid, &found));
    CHECK(found.count == 0 && found.grids[0].cells[0] == 0);
}

static void only_a_sound_puzzle_is_rated(void) {
    ParlourGrid grid = parsed(EASY);
    ParlourGrade grade;
    OK(parlour_rate(&grid, &grade));
    CHECK(grade.rating == 3 && same(grade.hardest, "hidden single") && grade.ladder < 2 && grade.effort > 10);

    grid.cells[1] = 7;
    FAILS(parlour_rate(&grid, &grade), "clue-clash", "r1c2");
    FAILS(parlour_rate(&(ParlourGrid){{0}}, &grade), "multiple-solutions", "");
    FAILS(parlour_grid_parse("123", &grid), "puzzle-length", "3 cells");
}

static void a_hint_names_the_next_digit_or_the_mistakes(void) {
    const ParlourGrid puzzle = parsed(EASY);
    ParlourGrid position = {{0}};
    ParlourHint *hint;
    OK(parlour_hint(&puzzle, &position, &hint));
    CHECK(hint->mistake_count == 0 && hint->step_count == 1);
    CHECK(same(hint->steps[0].technique, "hidden single") && strstr(hint->steps[0].text, "r1c2 is 1"));
    parlour_hint_free(hint);

    position.cells[1] = 5;
    OK(parlour_hint(&puzzle, &position, &hint));
    CHECK(hint->step_count == 0 && hint->mistake_count == 1 && hint->mistakes[0] == 1);
    parlour_hint_free(hint);
}

static void hints_lead_to_the_solution(void) {
    const ParlourGrid puzzle = parsed(HARD);
    ParlourSolutions found;
    OK(parlour_solve(&puzzle, &found));
    CHECK(found.count == 1);

    ParlourGrid position = puzzle;
    size_t eliminated = 0;
    for (bool solved = false; !solved;) {
        ParlourHint *hint;
        OK(parlour_hint(&puzzle, &position, &hint));
        CHECK(hint->mistake_count == 0);
        for (size_t i = 0; i < hint->step_count; i++) {
            const ParlourStep *step = &hint->steps[i];
            CHECK(step->cell_count > 0 && step->cells[step->cell_count - 1] < 81);
            for (size_t j = 0; j < step->elimination_count; j++, eliminated++)
                CHECK(found.grids[0].cells[step->eliminations[j].cell] != step->eliminations[j].digit);
            for (size_t j = 0; j < step->placement_count; j++)
                position.cells[step->placements[j].cell] = step->placements[j].digit;
        }
        solved = hint->step_count == 0;
        parlour_hint_free(hint);
    }
    CHECK(eliminated > 0 && memcmp(&position, &found.grids[0], sizeof position) == 0);
}

int main(void) {
    solutions_are_counted_up_to_two();
    only_a_sound_puzzle_is_rated();
    a_hint_names_the_next_digit_or_the_mistakes();
    hints_lead_to_the_solution();
    return 0;
}

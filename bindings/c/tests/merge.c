// Prints the players of two tables, once they are merged.

#include "check.h"

int main(int count, char **paths) {
    ParlourTable *table, *other;
    ParlourStandings *standings;
    CHECK(count == 3);
    OK(parlour_table_open(paths[1], &table));
    OK(parlour_table_open(paths[2], &other));
    OK(parlour_table_merge(table, other));
    OK(parlour_table_standings(table, &(ParlourView){.all = true}, &standings));
    for (size_t row = 0; row < standings->row_count; row++)
        puts(standings->rows[row].player);
    parlour_standings_free(standings);
    parlour_table_free(table);
    parlour_table_free(other);
    return 0;
}

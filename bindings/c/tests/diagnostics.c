// Prints every field of each pack's diagnostics, for comparing with those of spp.

#include "check.h"

#include <inttypes.h>

static void print(const ParlourDiagnostic *found, void *stream) {
    fprintf(stream, "code: %s %s at %" PRIu64 ":%" PRIu64 " in puzzle %" PRIu64 "\n", found->code,
            found->is_error ? "error" : "warning", found->line, found->column, found->puzzle);
    fprintf(stream, "message: %s\n", found->message);
    if (found->help)
        fprintf(stream, "help: %s\n", found->help);
    for (size_t i = 0; i < found->cell_count; i++)
        fprintf(stream, "cell: %d\n", found->cells[i]);
    if (found->excerpt)
        fprintf(stream, "excerpt: %s\n", found->excerpt);
    for (size_t i = 0; i < found->mark_count; i++)
        fprintf(stream, "mark: %zu..%zu %s\n", found->marks[i].start, found->marks[i].end,
                found->marks[i].label);
}

int main(int argc, char **argv) {
    ParlourCheckOptions options = {0};
    for (int i = 1; i < argc; i++) {
        if (same(argv[i], "--strict")) {
            options.strict = true;
        } else if (same(argv[i], "--deep")) {
            options.deep = true;
        } else {
            const File file = load(argv[i]);
            ParlourTally tally;
            options.name = argv[i];
            OK(parlour_validate(file.data, file.length, &options, print, stdout, &tally));
            printf("%s: ok %s, %" PRIu64 " puzzles, %" PRIu64 " errors, %" PRIu64 " warnings\n", argv[i],
                   tally.ok ? "true" : "false", tally.puzzles, tally.errors, tally.warnings);
        }
    }
    return 0;
}

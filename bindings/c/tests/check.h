// What the test programs share. The first failed check ends the program.

#ifndef CHECK_H
#define CHECK_H

#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, "expected", #condition))
#define OK(call) expect(__FILE__, __LINE__, (call), NULL, "")
// The call fails with `code`, and its message holds `words`.
#define FAILS(call, code, words) expect(__FILE__, __LINE__, (call), (code), (words))

// 2030-01-10 09:00:00 UTC, when the mail in the fixtures is valid.
#define NOW INT64_C(1894266000)
#define DAY INT64_C(86400)

static inline bool same(const char *one, const char *other) {
    return one && other && strcmp(one, other) == 0;
}

static inline _Noreturn void fail(const char *file, int line, const char *what, const char *detail) {
    fprintf(stderr, "%s:%d: %s: %s\n", file, line, what, detail);
    exit(1);
}

static inline void expect(const char *file, int line, ParlourError *error, const char *code,
                          const char *words) {
    if (!error && code)
        fail(file, line, "no error, but expected", code);
    if (error && !(same(error->code, code) && strstr(error->message, words)))
        fail(file, line, error->code, error->message);
    parlour_error_free(error);
}

typedef struct {
    char data[1 << 16];
    size_t length;
} File;

static inline File load(const char *path) {
    File file = {0};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        fail(__FILE__, __LINE__, "cannot open", path);
    file.length = fread(file.data, 1, sizeof file.data, stream);
    CHECK(feof(stream));
    fclose(stream);
    return file;
}

#endif

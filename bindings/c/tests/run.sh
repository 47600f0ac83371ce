# Builds the C programs against the copy that `make test` installs in build/, and runs them.
# PARLOUR_BIN may name a folder that holds the commands, to compare with; otherwise they are built.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$PWD/build
root=$(cd ../.. && pwd)
export PKG_CONFIG_PATH=$build/lib/pkgconfig LD_LIBRARY_PATH=$build/lib

warnings=(-Wall -Wextra -Werror -pedantic)
read -ra cflags <<< "$(pkg-config --cflags parlour)"
read -ra shared <<< "$(pkg-config --libs parlour)"
read -ra static <<< "$(pkg-config --libs --static parlour | sed 's/-lparlour/-l:libparlour.a/') -Wl,--gc-sections"
valgrind=(valgrind --quiet --error-exitcode=99 --leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all
    --suppressions="$PWD/valgrind.supp")

compile() { "${CC:-cc}" -std=c11 -g "${warnings[@]}" "${cflags[@]}" "$@"; }

# Runs a command in a new folder that holds only the fixtures.
in_sandbox() {
    rm -rf "$build/sandbox"
    mkdir "$build/sandbox"
    ln -s "$root/fixtures" "$build/sandbox/fixtures"
    (cd "$build/sandbox" && "$@")
}

for name in packs sudoku decks scores arguments; do
    echo "$name"
    compile "tests/$name.c" -o "$build/shared" "${shared[@]}"
    in_sandbox "${valgrind[@]}" "$build/shared"
    compile "tests/$name.c" -o "$build/static" "${static[@]}"
    in_sandbox env -u LD_LIBRARY_PATH "$build/static"
done

echo "the header in C++"
"${CXX:-c++}" -std=c++11 "${warnings[@]}" "${cflags[@]}" -x c++ - -o "$build/cpp" "${shared[@]}" <<'END'
#include <parlour.h>
int main() { return *parlour_version() == '\0'; }
END
"$build/cpp"
readelf --dynamic "$build/cpp" | grep -E 'NEEDED.*libparlour\.so\.[0-9]+\.[0-9]+'

echo "the library exports just what the header declares"
diff <(grep -v '^ *\(//\|\*\)' include/parlour.h | grep -oP 'parlour_\w+(?=\()' | sort) \
    <(nm -D --defined-only --format=just-symbols "$build/lib/libparlour.so" | sort)

echo "the programs in the manual"
for page in embedding c; do
    rm -f "$build"/snippet-*.c
    awk -v to="$build/snippet-" '/^```/ { file = $0 == "```c" ? to NR ".c" : ""; next } file { print > file }' \
        "$root/docs/$page.md"
    for snippet in "$build"/snippet-*.c; do
        compile "$snippet" -o "$build/snippet" "${shared[@]}"
        in_sandbox "${valgrind[@]}" "$build/snippet"
    done
done

echo "a merge hides a copied game, as the command's does"
[ -n "${PARLOUR_BIN:-}" ] || cargo build --quiet --locked --manifest-path "$root/Cargo.toml" --bins
bin=${PARLOUR_BIN:-${CARGO_TARGET_DIR:-$root/target}/debug}
compile tests/merge.c -o "$build/merge" "${shared[@]}"
merge_a_copy() {
    export PARLOUR_HOME=$PWD/settings
    "$bin/deck" issuer new --name Club -o club.key
    "$bin/deck" register --issuer club.key --name Ann -o Ann.usr
    for name in Ann Mal; do "$bin/scores" new $name.json --game 4digits; done
    "$bin/scores" add Ann.json --record fixtures/record/v1/4digits.json --player Ann --user Ann.usr
    "$bin/scores" add Mal.json --record fixtures/record/v1/4digits.json --player Mal
    [ "$("$build/merge" Ann.json Mal.json)" = Ann ]
}
in_sandbox merge_a_copy > /dev/null

echo "the same diagnostics as spp"
compile tests/diagnostics.c -o "$build/diagnostics" "${shared[@]}"
cd "$root"
packs=(fixtures/spp/v1/*/*.spp)
for flags in "" "--strict --deep"; do
    # Each pack has a run of its own, since spp also looks for repeats between packs.
    for pack in "${packs[@]}"; do
        "$bin/spp" validate --json $flags "$pack" || [ $? -eq 1 ]
    done | jq --raw-output --from-file bindings/c/tests/diagnostics.jq > "$build/expected.txt"
    "${valgrind[@]}" "$build/diagnostics" $flags "${packs[@]}" | diff -u "$build/expected.txt" -
    echo "$(grep -c '^code: ' "$build/expected.txt") diagnostics agree in ${#packs[@]} packs $flags"
done

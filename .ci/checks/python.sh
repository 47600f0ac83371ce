# Lints the Python package, builds its wheel, and tests that as it is installed.
. .ci/tools.sh
need_debian python3-venv
tools=$PWD/target/python
[ -x "$tools/bin/pip" ] || python3 -m venv "$tools"
export PATH=$tools/bin:$PATH
pip install --quiet -r bindings/python/requirements-dev.txt
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cd bindings/python
ruff check --quiet --config pyproject.toml . ../../examples
ruff format --quiet --check --config pyproject.toml . ../../examples
mypy --no-error-summary

# PyO3 changes the features of shared crates, so little of the tests' build serves, and optimising would take minutes.
CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_TARGET_DIR=$tools/build \
    pip wheel --quiet --no-build-isolation --config-settings maturin.build-args="--profile dev" --wheel-dir "$folder" .
pip install --quiet --force-reinstall "$folder"/parlour-*-abi3-*.whl
pytest --quiet

cd "$folder"
python -m mypy.stubtest parlour.{_native,archives,decks,games,packs,scores,sudoku}

# The wheel alone, in a new environment outside the checkout, does its main job and brings the commands.
python3 -m venv --without-pip new
pip --python new/bin/python install --quiet --no-index parlour-*.whl
new/bin/python -c '
import parlour
pack = parlour.sudoku.generate(3, ratings={"start": 1, "end": 1})
assert parlour.sudoku.check_all([pack["puzzles"][0]["grid"], None]) == ["unique", "puzzle-length"]
parlour.save("New-Easy.spp", parlour.packs.write(pack))
parlour.scores.Table.open("pig.json", game="pig").add("Ann", -100)
parlour.decks.Deck.deal("ann.deck")'
new/bin/spp validate New-Easy.spp | grep '3 puzzles'
new/bin/scores show pig.json | grep Ann
new/bin/deck verify ann.deck

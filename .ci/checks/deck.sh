# A verifier in Python, which follows docs/deck-format.md alone, takes the frozen decks and refuses a changed one.
. .ci/tools.sh
need_debian python3-venv
python=target/deck-python
[ -x "$python/bin/pip" ] || python3 -m venv "$python"
"$python/bin/pip" install --quiet --disable-pip-version-check cryptography==51.0.1 mypy==2.5.0 ruff==0.17.8

"$python/bin/ruff" check --no-cache --line-length 120 --select E,F,W,I,B,UP,ANN,SIM tools/verify_deck.py
"$python/bin/ruff" format --no-cache --line-length 120 --check tools/verify_deck.py
"$python/bin/mypy" --strict --cache-dir "$python/cache" tools/verify_deck.py

"$python/bin/python" tools/verify_deck.py fixtures/deck/v*/*
sed 's/2030-01-09/2030-01-10/' fixtures/deck/v1/ann.swapped > "$python/changed.swapped"
refusal=$("$python/bin/python" tools/verify_deck.py "$python/changed.swapped") && exit 1
grep 'wrong signature' <<< "$refusal"

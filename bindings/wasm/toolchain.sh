# Sourced. Puts the modules' Rust on the PATH, from rustup or else from conda-forge.
# It is one fixed version, because the options that keep them small are unstable.

version=1.96.0
target=wasm32-unknown-unknown
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/parlour/rust-wasm-$version

is_whole() { [ -d "$1/lib/rustlib/src" ] && [ -d "$1/lib/rustlib/$target" ]; }

if is_whole "$toolchain"; then
    export PATH=$toolchain/bin:$PATH
elif is_whole "$(rustup run "$version" rustc --print sysroot 2> /dev/null)" ||
    rustup toolchain install "$version" --no-self-update --profile minimal -c rust-src -t "$target"; then
    export RUSTUP_TOOLCHAIN=$version
elif command -v micromamba > /dev/null; then
    micromamba create -y -q -p "$toolchain" -c conda-forge {rust,rust-src,"rust-std-$target"}="$version"
    export PATH=$toolchain/bin:$PATH
else
    echo "error: cannot get Rust $version. Install rustup or micromamba." >&2
    exit 1
fi

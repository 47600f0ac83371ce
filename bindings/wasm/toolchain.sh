# Sourced. Puts a Rust that builds for WebAssembly on the PATH: the usual one, or else one from conda-forge.

target=wasm32-unknown-unknown
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/parlour/rust-wasm

has_target() { [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ]; }

if ! has_target && [ ! -d "$toolchain/lib/rustlib/$target" ] && ! rustup target add "$target"; then
    if ! command -v micromamba > /dev/null; then
        echo "error: Rust lacks the target $target. Add it with rustup, or install micromamba." >&2
        exit 1
    fi
    micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0"
fi
has_target || export PATH=$toolchain/bin:$PATH

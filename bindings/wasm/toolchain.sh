# Sourced. Finds a stable Rust that can build WebAssembly: your own, or else one from conda-forge.

target=wasm32-unknown-unknown
conda_version=1.96.0
conda_rust=${XDG_CACHE_HOME:-$HOME/.cache}/parlour/rust-wasm-$conda_version

has_target() { [ -d "$("$1" --print sysroot 2> /dev/null)/lib/rustlib/$target" ]; }

if ! has_target rustc; then
    if has_target "$conda_rust/bin/rustc"; then
        export PATH=$conda_rust/bin:$PATH
    elif rustup target add "$target"; then
        :
    elif command -v micromamba > /dev/null; then
        micromamba create -y -q -p "$conda_rust" -c conda-forge {rust,"rust-std-$target"}="$conda_version"
        export PATH=$conda_rust/bin:$PATH
    else
        echo "error: Rust lacks the target $target. Run: rustup target add $target" >&2
        exit 1
    fi
fi

# Runs a cargo command on the modules.
cargo_wasm() {
    local flags=(
        -Ctarget-feature=+simd128
        # The zip crate wants randomness for encrypted archives, which parlour never makes.
        '--cfg=getrandom_backend="unsupported"'
        # Panic messages name source files, and should not name the builder's home.
        "--remap-path-prefix=$HOME=~"
        "--remap-path-prefix=$(cd ../.. && pwd)=parlour"
    )
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}") \
        cargo "$1" --manifest-path rust/Cargo.toml --target "$target" --target-dir rust/target "${@:2}"
}

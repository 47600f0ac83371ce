# The library and the commands type-check for Windows, with rustup's target or else with conda-forge's Rust.
target=x86_64-pc-windows-msvc
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/parlour/rust-windows

if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
    if [ -d "$toolchain/lib/rustlib/$target" ] || ! rustup target add "$target"; then
        [ -d "$toolchain/lib/rustlib/$target" ] ||
            micromamba create -y -q -p "$toolchain" -c conda-forge {rust,"rust-std-$target"}=1.96.0
        export PATH=$toolchain/bin:$PATH
    fi
fi
RUSTFLAGS=-Dwarnings cargo check --quiet --locked --target "$target" --target-dir target/windows

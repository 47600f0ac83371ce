//! The `deck` command.

fn main() -> std::process::ExitCode {
    parlour::cli::deck::main()
}

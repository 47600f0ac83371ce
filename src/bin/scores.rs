//! The `scores` command.

fn main() -> std::process::ExitCode {
    parlour::cli::scores::main()
}

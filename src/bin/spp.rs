//! The `spp` command.

fn main() -> std::process::ExitCode {
    parlour::cli::spp::main()
}

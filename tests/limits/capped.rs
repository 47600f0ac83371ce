//! Runs a command with little memory and little time. The system kills one that takes more.

use std::io::Write;
use std::process::Stdio;

use crate::common::{Run, Sandbox};

/// Far more than any of these jobs needs in a debug build, and far less than a quadratic one would.
const CPU_SECONDS: u32 = 20;

/// Runs `line` in `mib` MiB of memory. Its standard input is `start`, and then `unit` without end.
pub fn run(sandbox: &Sandbox, mib: u32, line: &str, [start, unit]: [&str; 2]) -> Run {
    let words: Vec<_> = line.split(' ').collect();
    let script = format!(r#"ulimit -d {}; ulimit -t {CPU_SECONDS}; ulimit -c 0; exec "$@""#, mib << 10);
    let mut command = sandbox.command(&["sh", "-c", &script, "sh"]);
    command.arg(sandbox.command(&words).get_program()).args(&words[1..]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let block = unit.repeat(65_536 / unit.len().max(1));
    let output = std::thread::scope(|scope| {
        scope.spawn(move || {
            let _ = stdin.write_all(start.as_bytes());
            while !block.is_empty() && stdin.write_all(block.as_bytes()).is_ok() {}
        });
        child.wait_with_output().unwrap()
    });
    Run::from_output(line.to_owned(), &output)
}

//! The time and memory that a command or a closure takes.

use std::hint::black_box;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;
use std::{fs, io, mem};

/// What one run took.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// Seconds of user and system time, on all threads.
    pub cpu: f64,
    /// Seconds by the clock.
    pub wall: f64,
    /// The most resident memory. A command's is never under what the benchmark held when it started the
    /// command, so drop large inputs first.
    pub peak_mib: f64,
}

/// Runs `command`, which must succeed, and discards its output.
pub fn run(command: &mut Command) -> Usage {
    run_expecting(0, command)
}

/// Runs `command`, which must exit with `code`, and discards its output.
pub fn run_expecting(code: i32, command: &mut Command) -> Usage {
    // A child inherits its parent's peak, so bring ours down to what we hold now.
    // SAFETY: it only gives freed memory back to the system.
    unsafe { libc::malloc_trim(0) };
    fs::write("/proc/self/clear_refs", "5").expect("resetting the peak memory");
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let child = command.spawn().map(|child| child.id().cast_signed());
    let child = child.unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    let (mut status, mut usage) = (0, blank_usage());
    // SAFETY: both pointers are to live values of the right types.
    let reaped = unsafe { libc::wait4(child, &mut status, 0, &mut usage) };
    let wall = start.elapsed().as_secs_f64();
    assert_eq!(reaped, child, "{}", io::Error::last_os_error());
    assert_eq!(ExitStatus::from_raw(status).code(), Some(code), "the exit code of {command:?}");
    Usage { cpu: cpu_seconds(&usage), wall, peak_mib: usage.ru_maxrss as f64 / 1024.0 }
}

/// Runs `work` in this process.
pub fn time<T>(work: impl FnOnce() -> T) -> Usage {
    let (before, start) = (own_usage(), Instant::now());
    black_box(work());
    let (wall, after) = (start.elapsed().as_secs_f64(), own_usage());
    Usage { cpu: cpu_seconds(&after) - cpu_seconds(&before), wall, peak_mib: after.ru_maxrss as f64 / 1024.0 }
}

/// Runs the contenders in turn, `rounds` times, so that a busy machine slows all alike. Gives the least
/// times of each, and its most memory.
pub fn best_of<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut() -> Usage; N]) -> [Usage; N] {
    let mut bests = [Usage { cpu: f64::INFINITY, wall: f64::INFINITY, peak_mib: 0.0 }; N];
    for _ in 0..rounds {
        for (best, contender) in bests.iter_mut().zip(&mut contenders) {
            let usage = contender();
            best.cpu = best.cpu.min(usage.cpu);
            best.wall = best.wall.min(usage.wall);
            best.peak_mib = best.peak_mib.max(usage.peak_mib);
        }
    }
    bests
}

fn blank_usage() -> libc::rusage {
    // SAFETY: the struct holds only integers.
    unsafe { mem::zeroed() }
}

fn own_usage() -> libc::rusage {
    let mut usage = blank_usage();
    // SAFETY: the pointer is to a live value of the right type.
    assert_eq!(unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut usage) }, 0);
    usage
}

fn cpu_seconds(usage: &libc::rusage) -> f64 {
    [usage.ru_utime, usage.ru_stime].iter().map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6).sum()
}

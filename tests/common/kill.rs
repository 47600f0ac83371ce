//! Kills a real command just before one of its file-changing system calls, so that the product needs no test hook.
//!
//! Include it with `#[cfg(all(target_os = "linux", target_arch = "x86_64"))]`.

use std::io::Read;
use std::process::{Command, Stdio};

use nix::libc;
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{self, Signal};
use nix::sys::wait::{WaitStatus, waitpid};
use nix::unistd::Pid;

const CHANGES: [libc::c_long; 18] = [
    libc::SYS_write,
    libc::SYS_writev,
    libc::SYS_pwrite64,
    libc::SYS_ftruncate,
    libc::SYS_fsync,
    libc::SYS_fdatasync,
    libc::SYS_flock,
    libc::SYS_chmod,
    libc::SYS_fchmod,
    libc::SYS_mkdir,
    libc::SYS_mkdirat,
    libc::SYS_link,
    libc::SYS_linkat,
    libc::SYS_rename,
    libc::SYS_renameat,
    libc::SYS_renameat2,
    libc::SYS_unlink,
    libc::SYS_unlinkat,
];

/// Runs `command` without its output, and kills it before its `nth` change, counted from 1.
///
/// Gives `false` if it made fewer changes, and so ran to its end. Only its main thread is watched.
#[allow(clippy::zombie_processes, reason = "the tracer reaps the child")]
pub fn at_change(command: Command, nth: usize) -> bool {
    // A shell says that it is ready and waits, so that we are attached before the command starts.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"echo; read _; exec "$@" >/dev/null 2>&1"#, "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    shell.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();

    let pid = Pid::from_raw(child.id() as i32);
    ptrace::attach(pid).expect("this test needs ptrace");
    waitpid(pid, None).unwrap();
    let options = Options::PTRACE_O_TRACESYSGOOD | Options::PTRACE_O_TRACEEXEC | Options::PTRACE_O_EXITKILL;
    ptrace::setoptions(pid, options).unwrap();
    drop(child.stdin.take());
    ptrace::cont(pid, None).unwrap();
    let started = waitpid(pid, None).unwrap();
    assert!(matches!(started, WaitStatus::PtraceEvent(..)), "the command did not start: {started:?}");

    // Stops come in pairs, before and after each call; the first is the one after `execve`.
    let (mut is_before, mut changes, mut pending) = (true, 0, None);
    loop {
        ptrace::syscall(pid, pending.take()).unwrap();
        match waitpid(pid, None).unwrap() {
            WaitStatus::PtraceSyscall(_) => {
                is_before = !is_before;
                changes += usize::from(is_before && is_change(pid));
            }
            WaitStatus::Stopped(_, signal) => pending = Some(signal),
            WaitStatus::Exited(..) => return false,
            other => panic!("the command ended oddly: {other:?}"),
        }
        if changes == nth {
            signal::kill(pid, Signal::SIGKILL).unwrap();
            while !matches!(waitpid(pid, None).unwrap(), WaitStatus::Signaled(..)) {}
            return true;
        }
    }
}

fn is_change(pid: Pid) -> bool {
    let registers = ptrace::getregs(pid).unwrap();
    let writes = |flags: u64| flags as i32 & (libc::O_WRONLY | libc::O_RDWR | libc::O_CREAT) != 0;
    match registers.orig_rax as libc::c_long {
        libc::SYS_open => writes(registers.rsi),
        libc::SYS_openat => writes(registers.rdx),
        call => CHANGES.contains(&call),
    }
}

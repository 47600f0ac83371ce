//! Kills a real command at one of its file-changing system calls, or makes those fail, so that
//! the product needs no test hook.
//!
//! Include it with `#[cfg(all(target_os = "linux", target_arch = "x86_64"))]`.

// Each suite uses its own part of this.
#![allow(dead_code)]

use std::io::Read;
use std::process::{Command, Stdio};

use nix::libc::{self, user_regs_struct as Registers};
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{self, Signal};
use nix::sys::wait::{WaitStatus, waitpid};
use nix::unistd::Pid;

const CHANGES: [libc::c_long; 16] = [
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
pub fn at_change(command: Command, nth: usize) -> bool {
    let mut changes = 0;
    let (code, _) = trace(command, |_| {
        changes += 1;
        if changes == nth { Action::Kill } else { Action::Allow }
    });
    code.is_none()
}

/// Runs `command` on a disk that has no room for its `nth` change or any later one.
///
/// Gives its exit code and standard error, or `None` if it made fewer changes.
pub fn with_disk_full_at(command: Command, nth: usize) -> Option<(i32, String)> {
    let mut changes = 0;
    let (code, errors) = trace(command, |registers| {
        let call = registers.orig_rax as libc::c_long;
        let needs_room = ![libc::SYS_flock, libc::SYS_unlink, libc::SYS_unlinkat].contains(&call);
        changes += usize::from(needs_room);
        if needs_room && changes >= nth { Action::Fail(libc::ENOSPC) } else { Action::Allow }
    });
    (changes >= nth).then(|| (code.unwrap(), errors))
}

/// Runs `command` on a file system that has no modes, hard links, no-replace renames or sync, and says so with `errno`.
///
/// Gives its exit code and standard error.
pub fn on_a_simple_file_system(command: Command, errno: libc::c_int) -> (i32, String) {
    let refused = [libc::SYS_fchmod, libc::SYS_link, libc::SYS_linkat, libc::SYS_renameat2, libc::SYS_fsync];
    let (code, errors) = trace(command, |registers| {
        if refused.contains(&(registers.orig_rax as libc::c_long)) {
            Action::Fail(errno)
        } else {
            Action::Allow
        }
    });
    (code.unwrap(), errors)
}

#[derive(Clone, Copy)]
enum Action {
    Allow,
    Fail(libc::c_int),
    Kill,
}

/// Lets `decide` rule on each change. Gives the exit code, unless the command was killed, and its standard error.
#[allow(clippy::zombie_processes, reason = "the tracer reaps the child")]
fn trace(command: Command, mut decide: impl FnMut(&Registers) -> Action) -> (Option<i32>, String) {
    // A shell says that it is ready and waits, so that we are attached before the command starts.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"echo; read _; exec "$@" 2>&1 >/dev/null"#, "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    shell.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut errors = child.stdout.take().unwrap();
    errors.read_exact(&mut [0]).unwrap();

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
    let (mut is_before, mut action, mut pending) = (true, Action::Allow, None);
    let code = loop {
        ptrace::syscall(pid, pending.take()).unwrap();
        match waitpid(pid, None).unwrap() {
            WaitStatus::PtraceSyscall(_) => is_before = !is_before,
            WaitStatus::Stopped(_, signal) => {
                pending = Some(signal);
                continue;
            }
            WaitStatus::Exited(_, code) => break Some(code),
            other => panic!("the command ended oddly: {other:?}"),
        }
        let registers = ptrace::getregs(pid).unwrap();
        if is_before {
            action = if is_change(&registers) { decide(&registers) } else { Action::Allow };
        }
        match action {
            Action::Allow => {}
            // The kernel skips a call whose number it does not know, and then we supply the result.
            Action::Fail(_) if is_before => {
                ptrace::setregs(pid, Registers { orig_rax: u64::MAX, ..registers }).unwrap()
            }
            Action::Fail(cause) => {
                ptrace::setregs(pid, Registers { rax: -cause as u64, ..registers }).unwrap()
            }
            Action::Kill => {
                signal::kill(pid, Signal::SIGKILL).unwrap();
                while !matches!(waitpid(pid, None).unwrap(), WaitStatus::Signaled(..)) {}
                break None;
            }
        }
    };
    (code, std::io::read_to_string(errors).unwrap())
}

fn is_change(registers: &Registers) -> bool {
    let writes = |flags: u64| flags as i32 & (libc::O_WRONLY | libc::O_RDWR | libc::O_CREAT) != 0;
    match registers.orig_rax as libc::c_long {
        libc::SYS_open => writes(registers.rsi),
        libc::SYS_openat => writes(registers.rdx),
        // Standard output and standard error are no files of the user's.
        libc::SYS_write | libc::SYS_writev => registers.rdi > 2,
        call => CHANGES.contains(&call),
    }
}

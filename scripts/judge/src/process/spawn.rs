//! Starts a program with the limits that the kernel can enforce.

use super::limits::Limits;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

/// A resource, its soft limit and its hard limit.
type Limit = (i64, u64, u64);

/// Replaces this process by the command, with a stack of this size. It returns only on failure.
pub fn become_program(command: &mut Command, stack_mb: u64) -> io::Error {
    set_limits(command, [(libc::RLIMIT_STACK as _, stack_mb << 20, libc::RLIM_INFINITY)]);
    command.exec()
}

/// The largest stack that the system allows. On macOS it is 65,520 KB.
pub fn largest_stack_kb() -> u64 {
    // SAFETY: all zeros is a valid rlimit, and the pointer is to a local.
    unsafe {
        let mut limit: libc::rlimit = std::mem::zeroed();
        libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
        limit.rlim_max / 1024
    }
}

/// The limits for setrlimit, which counts CPU time in whole seconds.
fn for_kernel(limits: Limits) -> [Limit; 4] {
    let seconds = limits.time_ms / 1000 + 1;
    let bytes = (limits.output_mb << 20) + 1;
    [
        (libc::RLIMIT_CPU as _, seconds, seconds + 1),
        (libc::RLIMIT_FSIZE as _, bytes, bytes),
        (libc::RLIMIT_STACK as _, limits.stack_mb << 20, libc::RLIM_INFINITY),
        (libc::RLIMIT_CORE as _, 0, 0),
    ]
}

/// Starts the program by fork, setrlimit and exec.
pub fn restricted(command: &mut Command, limits: Limits) -> io::Result<Child> {
    set_limits(command, for_kernel(limits));
    command.spawn()
}

/// Spawns without a fork, which costs a tenth of a small program's run. The program inherits its
/// limits, and its peak memory is then at least this process's, up to 20 MB.
#[cfg(target_os = "linux")]
pub fn quickly(command: &mut Command, limits: Limits) -> io::Result<Child> {
    // SAFETY: all zeros is a valid timespec, and the pointer is to a local.
    let own_seconds = unsafe {
        let mut used: libc::timespec = std::mem::zeroed();
        libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut used);
        used.tv_sec as u64 + 1
    };
    let mut wanted = for_kernel(limits);
    let (cpu, soft, hard) = wanted[0];
    // For this instant the limit holds for this process too, which must not be over it.
    wanted[0].1 += own_seconds;
    let before = wanted.map(|(resource, soft, _)| set_limit((resource, soft, libc::RLIM_INFINITY)));
    let child = command.spawn();
    before.into_iter().for_each(|limit| _ = set_limit(limit));
    let (child, exact) = (child?, libc::rlimit { rlim_cur: soft, rlim_max: hard });
    // SAFETY: the pointer is to a local, and the child has not been reaped.
    unsafe { libc::prlimit(child.id() as _, cpu as _, &exact, std::ptr::null_mut()) };
    Ok(child)
}

#[cfg(not(target_os = "linux"))]
pub use restricted as quickly;

fn set_limits<const N: usize>(command: &mut Command, wanted: [Limit; N]) {
    let set = move || {
        wanted.into_iter().for_each(|limit| _ = set_limit(limit));
        Ok(())
    };
    // SAFETY: between fork and exec the closure allocates nothing.
    unsafe { command.pre_exec(set) };
}

/// Sets a limit of this process, as far as its hard limit allows, and returns the old one.
fn set_limit((resource, soft, hard): Limit) -> Limit {
    // SAFETY: all zeros is a valid rlimit, and the pointers are to locals.
    unsafe {
        let mut old: libc::rlimit = std::mem::zeroed();
        libc::getrlimit(resource as _, &mut old);
        let rlim_max = old.rlim_max.min(hard);
        libc::setrlimit(resource as _, &libc::rlimit { rlim_cur: rlim_max.min(soft), rlim_max });
        (resource, old.rlim_cur, old.rlim_max)
    }
}

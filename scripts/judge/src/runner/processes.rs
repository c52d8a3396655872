//! The system calls that the warden needs and std does not offer. All of the tool's `unsafe` is here.

use super::{End, Limits, Usage};
use libc::pid_t;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// Has the kernel enforce the limits that it can. CPU time goes in whole seconds there.
pub fn restrict(command: &mut Command, limits: Limits) {
    let seconds = limits.time_ms / 1000 + 1;
    let bytes = (limits.output_mb << 20) + 1;
    let wanted = [
        (libc::RLIMIT_CPU, seconds, seconds + 1),
        (libc::RLIMIT_FSIZE, bytes, bytes),
        (libc::RLIMIT_STACK, limits.stack_mb << 20, libc::RLIM_INFINITY),
        (libc::RLIMIT_CORE, 0, 0),
    ];
    // SAFETY: between fork and exec the closure allocates nothing, and passes pointers to a local.
    unsafe {
        command.pre_exec(move || {
            for (resource, soft, hard) in wanted {
                let mut limit: libc::rlimit = std::mem::zeroed();
                libc::getrlimit(resource, &mut limit);
                limit.rlim_max = limit.rlim_max.min(hard);
                limit.rlim_cur = limit.rlim_max.min(soft);
                libc::setrlimit(resource, &limit);
            }
            Ok(())
        });
    }
}

/// Blocks until a child has ended, and leaves it to be collected.
pub fn wait_for_end(pid: pid_t) {
    // SAFETY: all zeros is a valid siginfo_t, and the pointer is to a local.
    let _ = retrying(|| unsafe {
        let mut info = std::mem::zeroed();
        libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, libc::WEXITED | libc::WNOWAIT)
    });
}

pub fn collect(pid: pid_t) -> io::Result<Usage> {
    let mut status = 0;
    // SAFETY: all zeros is a valid rusage.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointers are to locals.
    retrying(|| unsafe { libc::wait4(pid, &mut status, 0, &mut usage) })?;

    let status = ExitStatus::from_raw(status);
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Usage {
        end: status.code().map_or(End::Signal(status.signal().unwrap_or(0)), End::Status),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_bytes: usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
        output_bytes: 0,
    })
}

/// Kills a child that has not been collected, and the process group that it leads.
pub fn kill_group(pid: pid_t) {
    // SAFETY: no memory is involved.
    unsafe {
        libc::killpg(pid, libc::SIGKILL);
        libc::kill(pid, libc::SIGKILL);
    }
}

/// Makes descendants whose parent has ended the children of this process. Only Linux can.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: no memory is involved.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Kills what a program left behind outside its process group.
pub fn end_orphans() {
    while let Some(&orphan) = children(std::process::id() as pid_t).first() {
        kill_group(orphan);
        if collect(orphan).is_err() {
            break;
        }
    }
}

/// Empty where there is no /proc.
fn children(pid: pid_t) -> Vec<pid_t> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// The memory that a process and its descendants hold now.
#[cfg(not(target_os = "macos"))]
pub fn resident_bytes(pid: pid_t) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let field = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    let kilobytes: u64 = field.and_then(|field| field.trim().parse().ok()).unwrap_or(0);
    1024 * kilobytes + children(pid).into_iter().map(resident_bytes).sum::<u64>()
}

/// The memory that a process holds now.
#[cfg(target_os = "macos")]
pub fn resident_bytes(pid: pid_t) -> u64 {
    // SAFETY: all zeros is a valid proc_taskinfo, and the pointer and the size are those of a local.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&info) as libc::c_int;
        libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        info.pti_resident_size
    }
}

fn retrying(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

//! Unix's processes, signals and files. With `spawn` and `terminal`, this has all of the tool's `unsafe`.

use super::limits::{End, Usage};
use crate::common::locale::say;
use libc::pid_t;
use std::fs::File;
use std::hash::Hash;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
pub use std::os::unix::fs::symlink;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Duration;

/// A child that has not been reaped, so its id cannot have passed to a stranger.
#[derive(Clone, Copy)]
pub struct Process(pid_t);

/// What a process and its descendants are doing now.
#[derive(Default)]
pub struct Snapshot {
    pub resident_bytes: u64,
    /// One of them is on a processor, or would be if a processor or the disk were free.
    pub wants_cpu: bool,
}

pub fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|about| about.permissions().mode() & 0o111 != 0)
}

/// It differs after any change of a file. Unlike the time of modification, it is also new in an old
/// file that is moved into place.
pub fn change_mark(file: &Path) -> Option<impl Hash + use<>> {
    file.metadata().ok().map(|about| (about.ino(), about.ctime(), about.ctime_nsec()))
}

/// Keeps the terminal's Ctrl-C from the child, and lets [`kill_group`] reach what it starts.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Starts a command that gives way to all other work, and may outlive this process.
pub fn start_in_background(command: &mut Command) {
    in_own_group(command).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    if let Ok(mut child) = command.spawn() {
        // SAFETY: no memory is involved.
        unsafe { libc::setpriority(libc::PRIO_PGRP, child.id(), 19) };
        std::thread::spawn(move || child.wait());
    }
}

/// Creates a memfd. Only Linux has them.
pub fn memfd() -> Option<File> {
    #[cfg(target_os = "linux")]
    // SAFETY: the name is a C string, and nothing else owns a new descriptor.
    unsafe {
        if let number @ 0.. = libc::memfd_create(c"judge".as_ptr(), libc::MFD_CLOEXEC) {
            return Some(File::from_raw_fd(number));
        }
    }
    None
}

/// Lets the command inherit these file descriptors, and no other command.
pub fn inherit(command: &mut Command, files: [RawFd; 3]) {
    // SAFETY: between fork and exec the closure allocates nothing.
    unsafe {
        command.pre_exec(move || {
            files.iter().try_for_each(|&file| retrying(|| libc::fcntl(file, libc::F_SETFD, 0)))
        });
    }
}

/// Takes an inherited file descriptor, which no child will inherit in turn.
pub fn inherited(number: RawFd) -> io::Result<File> {
    // SAFETY: the first call fails unless it is open, and the tool names each file once.
    unsafe {
        retrying(|| libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC))?;
        Ok(File::from_raw_fd(number))
    }
}

/// Waits at most `timeout` for a pipe to have data or to be closed.
pub fn is_readable(pipe: &impl AsRawFd, timeout: Duration) -> bool {
    let mut wanted = libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one local.
    unsafe { libc::poll(&mut wanted, 1, timeout.as_millis() as _) > 0 }
}

/// Does a short piece of work to its end. Ctrl-C and the like take effect after that.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    const SIGNALS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
    static PENDING: AtomicI32 = AtomicI32::new(0);
    extern "C" fn postpone(signal: i32) {
        PENDING.store(signal, Relaxed);
    }
    // SAFETY: a handler is either `postpone`, which only stores a number, or the one from before.
    let handle = |signal, handler| (signal, unsafe { libc::signal(signal, handler) });
    let before = SIGNALS.map(|signal| handle(signal, postpone as *const () as libc::sighandler_t));
    let outcome = work();
    for (signal, handler) in before {
        handle(signal, handler);
    }
    if let signal @ 1.. = PENDING.swap(0, Relaxed) {
        // SAFETY: no memory is involved.
        unsafe { libc::raise(signal) };
    }
    outcome
}

impl From<&Child> for Process {
    fn from(child: &Child) -> Self {
        Process(child.id() as pid_t)
    }
}

/// Blocks until a child has ended, and leaves it to be reaped.
pub fn wait_for_end(Process(pid): Process) -> libc::siginfo_t {
    // SAFETY: all zeros is a valid siginfo_t, and the pointer is to a local.
    unsafe {
        let (mut info, options) = (std::mem::zeroed(), libc::WEXITED | libc::WNOWAIT);
        let _ = retrying(|| libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, options));
        info
    }
}

/// Whether a child that has ended did so with this status. It stays to be reaped.
pub fn has_ended_with(process: Process, status: i32) -> bool {
    // SAFETY: the kernel has filled in the fields of a child's end.
    unsafe { wait_for_end(process).si_status() == status }
}

pub fn reap(Process(pid): Process) -> io::Result<Usage> {
    let mut status = 0;
    // SAFETY: all zeros is a valid rusage.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointers are to locals.
    retrying(|| unsafe { libc::wait4(pid, &mut status, 0, &mut usage) })?;

    let status = ExitStatus::from_raw(status);
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Usage {
        end: status.code().map_or_else(|| end_by(status.signal().unwrap_or(0)), End::Status),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_bytes: usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
        output_bytes: 0,
    })
}

fn end_by(signal: i32) -> End {
    match signal {
        libc::SIGXCPU => End::OutOfCpuTime,
        libc::SIGXFSZ => End::TooMuchOutput,
        _ => End::Crash(signal),
    }
}

/// A signal that has ended a program, in words.
pub fn describe_signal(signal: i32) -> String {
    match signal {
        libc::SIGSEGV => say!(
            "SIGSEGV: a bad address, or the stack is full",
            "段错误（SIGSEGV）：访问了无效的地址，或者栈溢出"
        ),
        libc::SIGBUS => say!("SIGBUS: a bad address", "总线错误（SIGBUS）：访问了无效的地址"),
        libc::SIGABRT => say!("SIGABRT: it aborted", "程序异常终止（SIGABRT）"),
        libc::SIGFPE => say!("SIGFPE: a division by zero", "除以零（SIGFPE）"),
        libc::SIGILL => say!("SIGILL: an illegal instruction", "非法指令（SIGILL）"),
        _ => say!("it was ended by signal {signal}", "程序被 {signal} 号信号终止"),
    }
}

/// Kills a child, and the process group that it leads.
pub fn kill_group(Process(pid): Process) {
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
    while has_children()
        && let Some(&orphan) = children(std::process::id() as pid_t).first()
    {
        kill_group(Process(orphan));
        if reap(Process(orphan)).is_err() {
            break;
        }
    }
}

/// Asking `waitid` is far quicker than listing the children.
fn has_children() -> bool {
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: all zeros is a valid siginfo_t, and the pointer is to a temporary.
    unsafe { libc::waitid(libc::P_ALL, 0, &mut std::mem::zeroed(), options) == 0 }
}

/// A file from the folder of each of a process's threads. There are none without /proc.
fn of_each_thread(pid: pid_t, file: &str) -> impl Iterator<Item = String> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| std::fs::read_to_string(thread.path().join(file)).ok())
}

fn children(pid: pid_t) -> Vec<pid_t> {
    let list: String = of_each_thread(pid, "children").collect();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// The CPU time that a running process has used. Only Linux tells it.
pub fn cpu_time(Process(_pid): Process) -> Option<Duration> {
    #[cfg(target_os = "linux")]
    // SAFETY: all zeros is a valid timespec, and the pointers are to locals.
    unsafe {
        let (mut clock, mut used) = (0, std::mem::zeroed());
        if libc::clock_getcpuclockid(_pid, &mut clock) == 0
            && libc::clock_gettime(clock, &mut used) == 0
        {
            return Some(Duration::new(used.tv_sec as u64, used.tv_nsec as u32));
        }
    }
    None
}

#[cfg(not(target_os = "macos"))]
pub fn snapshot(Process(pid): Process) -> Snapshot {
    let mut all = Snapshot::default();
    for status in of_each_thread(pid, "status") {
        let field = |name| status.lines().find_map(|line| Some(line.strip_prefix(name)?.trim()));
        let kilobytes = field("VmRSS:").and_then(|size| size.strip_suffix(" kB")?.parse().ok());
        all.resident_bytes = all.resident_bytes.max(1024 * kilobytes.unwrap_or(0));
        all.wants_cpu |= field("State:").is_some_and(|state| state.starts_with(['R', 'D']));
    }
    for child in children(pid).into_iter().map(Process).map(snapshot) {
        all.resident_bytes += child.resident_bytes;
        all.wants_cpu |= child.wants_cpu;
    }
    all
}

/// On macOS the snapshot leaves out the descendants.
#[cfg(target_os = "macos")]
pub fn snapshot(Process(pid): Process) -> Snapshot {
    // SAFETY: all zeros is a valid proc_taskinfo, and the pointer and the size are those of a local.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&info) as libc::c_int;
        libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        Snapshot { resident_bytes: info.pti_resident_size, wants_cpu: info.pti_numrunning > 0 }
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

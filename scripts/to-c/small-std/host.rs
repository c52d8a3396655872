//! What the C file provides. The translator knows these functions by name.

/// The stream number of standard output.
pub const STDOUT: u32 = 1;
/// The stream number of standard error.
pub const STDERR: u32 = 2;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Flushes standard output, waits until there is input, reads up to `length` bytes and says how
    /// many: 0 at the end of the input, and `u32::MAX` if it cannot be read.
    pub fn host_read(buffer: *mut u8, length: usize) -> u32;
    /// Writes all the bytes, or ends the program.
    pub fn host_write(stream: u32, bytes: *const u8, length: usize);
    /// Flushes standard output, or ends the program.
    pub safe fn host_flush();
    /// Flushes standard output and ends the program.
    pub safe fn host_exit(status: i32) -> !;
    /// The program's running time in microseconds.
    pub safe fn host_clock() -> u64;
    /// The seconds from 1970 to the first call.
    pub safe fn host_time() -> u64;
    /// Gives a block of the heap, or ends the program.
    pub safe fn host_allocate(size: usize) -> *mut u8;
    /// The same, filled with zeros.
    pub safe fn host_allocate_zeros(size: usize) -> *mut u8;
    /// Gives a block another size and perhaps another place, or ends the program.
    pub fn host_resize(block: *mut u8, size: usize) -> *mut u8;
    /// Gives a block back.
    pub fn host_free(block: *mut u8);
}

/// Ends the program as a failure.
pub fn trap() -> ! {
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    #[cfg(target_arch = "wasm64")]
    core::arch::wasm64::unreachable();
    // Other targets compile this crate only to lint it.
    #[cfg(not(target_family = "wasm"))]
    host_exit(101)
}

//! What the C file provides. The translator knows these functions by name.

/// The stream number of standard output.
pub const STDOUT: u32 = 1;
/// The stream number of standard error.
pub const STDERR: u32 = 2;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Reads `length` bytes, or fewer at the end of the input, and says how many: `usize::MAX` if
    /// the input cannot be read.
    pub fn host_read(buffer: *mut u8, length: usize) -> usize;
    /// Writes all the bytes, or ends the program.
    pub fn host_write(stream: u32, bytes: *const u8, length: usize);
    /// Flushes standard output, or ends the program.
    pub safe fn host_flush();
    /// Flushes standard output and ends the program.
    pub safe fn host_exit(status: i32) -> !;
    /// Gives the heap the memory below `end`, all zeros, or ends the program.
    pub safe fn host_reserve(end: usize);
}

/// Ends the program as a failure.
pub fn trap() -> ! {
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    // Other targets compile this crate only to lint it.
    #[cfg(not(target_arch = "wasm32"))]
    host_exit(101)
}

//! Every system call, and all `unsafe`.

mod console;
mod folder;
mod job;
mod pipe;
mod wait;

use std::io;
use std::os::windows::io::{FromRawHandle, OwnedHandle};

pub use console::set_on_quit;
pub use folder::create_private_folder;
pub use job::{JobObject, peak_bytes};
pub use pipe::{Inbound, Outbound, available};
pub use wait::{Awaited, ready};
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::core::BOOL;

/// Turns the `FALSE` of a failed call into its error.
fn checked(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
///
/// `handle` is what a call that opens one has just returned.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and no one else has it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn wide(text: impl AsRef<std::ffi::OsStr>) -> Vec<u16> {
    std::os::windows::ffi::OsStrExt::encode_wide(text.as_ref()).chain([0]).collect()
}

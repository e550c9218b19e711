//! Waiting for the first of several things.

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::{WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::System::Threading::{WaitForMultipleObjects, WaitForSingleObject};

use super::Inbound;

#[derive(Clone, Copy)]
pub enum Awaited<'a> {
    /// Something to read, or the pipe's end.
    Readable(&'a Inbound),
    /// Of a process.
    End(BorrowedHandle<'a>),
    /// The system gives no sign of it, so it is worth a look after every wait.
    Unannounced,
    Nothing,
}

/// Which of what each of some runs awaits has come, waiting up to `patience` for any.
pub fn ready<const RUNS: usize, const N: usize>(
    awaited: [[Awaited; N]; RUNS],
    patience: Duration,
) -> io::Result<[[bool; N]; RUNS]> {
    wait(awaited.as_flattened(), patience)?;
    Ok(awaited.map(|of_run| of_run.map(has_come)))
}

fn wait(awaited: &[Awaited], patience: Duration) -> io::Result<()> {
    let (mut handles, mut reads) = (Vec::new(), Vec::new());
    for one in awaited {
        match one {
            Awaited::Readable(pipe) => {
                let Ok(read) = pipe.begin_read(&mut []) else { return Ok(()) };
                handles.push(read.event());
                reads.push(read);
            }
            Awaited::End(process) => handles.push(process.as_raw_handle()),
            Awaited::Unannounced | Awaited::Nothing => {}
        }
    }
    if handles.is_empty() {
        std::thread::sleep(patience);
        return Ok(());
    }
    let (count, millis) = (handles.len() as u32, patience.as_millis() as u32);
    // SAFETY: the pointer and the count are those of one list of open handles.
    match unsafe { WaitForMultipleObjects(count, handles.as_ptr(), 0, millis) } {
        WAIT_FAILED => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

fn has_come(awaited: Awaited) -> bool {
    match awaited {
        Awaited::Readable(pipe) => !matches!(pipe.available(), Ok(0)),
        // SAFETY: the handle is open.
        Awaited::End(it) => unsafe { WaitForSingleObject(it.as_raw_handle(), 0) == WAIT_OBJECT_0 },
        Awaited::Unannounced => true,
        Awaited::Nothing => false,
    }
}

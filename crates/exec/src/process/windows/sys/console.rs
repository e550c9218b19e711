//! Ctrl-C and Ctrl-Break.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use parking_lot::Mutex;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::checked;

static FLAGS: Mutex<Vec<Arc<AtomicBool>>> = Mutex::new(Vec::new());

/// Has both keys set `flag`, and do nothing else.
pub fn set_on_quit(flag: &Arc<AtomicBool>) -> io::Result<()> {
    FLAGS.lock().push(flag.clone());
    // SAFETY: the handler is a function. It runs on a thread of its own, so it may take a lock.
    checked(unsafe { SetConsoleCtrlHandler(Some(handle), 1) })
}

extern "system" fn handle(event: u32) -> BOOL {
    FLAGS.lock().iter().for_each(|flag| flag.store(true, SeqCst));
    [CTRL_C_EVENT, CTRL_BREAK_EVENT].contains(&event).into()
}

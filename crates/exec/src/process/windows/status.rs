//! What a process's exit code means. Windows ends one that crashes with an `NTSTATUS`.

use windows_sys::Win32::Foundation::*;

use crate::process::{Crash, CrashKind, Ending};

const CRASHES: [(NTSTATUS, CrashKind, &str); 13] = [
    (STATUS_ACCESS_VIOLATION, CrashKind::BadAccess, "0xC0000005, access violation"),
    (STATUS_IN_PAGE_ERROR, CrashKind::BadAccess, "0xC0000006, page error"),
    (STATUS_HEAP_CORRUPTION, CrashKind::BadAccess, "0xC0000374, heap corruption"),
    (STATUS_GUARD_PAGE_VIOLATION, CrashKind::BadAccess, "0x80000001, guard page"),
    (STATUS_BAD_STACK, CrashKind::BadAccess, "0xC0000028, damaged stack"),
    (STATUS_STACK_OVERFLOW, CrashKind::StackOverflow, "0xC00000FD"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, CrashKind::DivisionByZero, "0xC0000094"),
    // `abort` in the newer C library, and its checks for a smashed stack.
    (STATUS_STACK_BUFFER_OVERRUN, CrashKind::Abort, "0xC0000409"),
    (STATUS_FATAL_APP_EXIT, CrashKind::Abort, "0x40000015"),
    (STATUS_INTEGER_OVERFLOW, CrashKind::Other, "0xC0000095, overflow in a division"),
    (STATUS_ILLEGAL_INSTRUCTION, CrashKind::Other, "0xC000001D, illegal instruction"),
    (STATUS_PRIVILEGED_INSTRUCTION, CrashKind::Other, "0xC0000096, privileged instruction"),
    (STATUS_BREAKPOINT, CrashKind::Other, "0x80000003, breakpoint"),
];

/// An error says why the program never began.
pub fn ending(code: u32) -> Result<Ending, &'static str> {
    let status = code.cast_signed();
    if let Some(&(_, kind, name)) = CRASHES.iter().find(|(known, ..)| *known == status) {
        return Ok(Ending::Crashed(Crash { kind, name }));
    }
    match status {
        STATUS_DLL_NOT_FOUND => Err("0xC0000135, DLL not found"),
        STATUS_ENTRYPOINT_NOT_FOUND | STATUS_INVALID_IMAGE_FORMAT => Err("wrong DLL on the PATH"),
        STATUS_DLL_INIT_FAILED => Err("0xC0000142, DLL initialisation failed"),
        STATUS_NO_MEMORY | STATUS_COMMITMENT_LIMIT => Ok(Ending::OverMemory),
        _ if code >> 16 == 0xC000 => {
            Ok(Ending::Crashed(Crash { kind: CrashKind::Other, name: "an exception" }))
        }
        // A judge sees only the low byte.
        _ => Ok(Ending::Exited(status & 0xFF)),
    }
}

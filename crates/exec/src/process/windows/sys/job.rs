//! Job Objects, and the processes in them.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Console::GetConsoleCP;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

use super::{checked, owned};

const MOST_LISTED: usize = 512;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` would need the thread's handle, which the standard library does not give out.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A group of its own keeps Ctrl-C from a program. A new console would cost more than most runs.
static CREATION_FLAGS: LazyLock<u32> = LazyLock::new(|| {
    // SAFETY: neither takes a pointer.
    let has_console = unsafe {
        // Children inherit this, so that no crash and no missing DLL opens a dialog.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
        GetConsoleCP() != 0
    };
    CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | if has_console { 0 } else { CREATE_NO_WINDOW }
});

/// Its processes end when it is dropped.
pub struct JobObject(OwnedHandle);

impl JobObject {
    pub fn new(committed_bytes: u64, processes: usize) -> io::Result<Self> {
        // SAFETY: both pointers may be null.
        let job = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.ActiveProcessLimit = processes as u32;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        if let Ok(bytes) = isize::try_from(committed_bytes) {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes.cast_unsigned();
        }
        // SAFETY: the pointer and the size are those of the structure that the class names.
        checked(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self(job))
    }

    /// The process is in the job before its first instruction.
    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        let mut child = command.creation_flags(*CREATION_FLAGS).spawn()?;
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let started = unsafe {
            checked(AssignProcessToJobObject(self.0.as_raw_handle(), process)).and_then(|()| {
                match NtResumeProcess(process) {
                    0.. => Ok(()),
                    status => Err(io::Error::other(format!("NTSTATUS {status:#X}"))),
                }
            })
        };
        match started {
            Ok(()) => Ok(child),
            Err(error) => child.kill().and(Err(error)),
        }
    }

    pub fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    pub fn is_active(&self) -> bool {
        self.accounts().ActiveProcesses > 0
    }

    /// Of all that were ever in it. None where no accounts are kept: no program runs without a
    /// page fault.
    pub fn cpu(&self) -> Option<Duration> {
        let accounts = self.accounts();
        let ticks = (accounts.TotalUserTime + accounts.TotalKernelTime).unsigned_abs();
        (accounts.TotalPageFaultCount > 0).then(|| Duration::from_nanos(100 * ticks))
    }

    /// How many processes it has, and the sum of their working sets.
    pub fn residents(&self) -> (usize, u64) {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_LISTED],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MOST_LISTED] };
        // SAFETY: the list is laid out as the class has it.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let working_set = |&id: &usize| {
            let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
            // SAFETY: takes no pointer.
            let process = unsafe { owned(OpenProcess(rights, 0, id as u32)) }.ok()?;
            Some(memory(process.as_handle()).WorkingSetSize as u64)
        };
        let listed = list.ids.iter().take(list.listed as usize);
        (list.assigned as usize, listed.filter_map(working_set).sum())
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the structure of the class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut accounts) };
        accounts
    }

    /// Leaves `answer` as it is if the system gives none.
    ///
    /// # Safety
    ///
    /// `T` is the structure that `class` names.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, answer, size) = (self.0.as_raw_handle(), &raw mut *answer, size_of::<T>() as u32);
        // SAFETY: `answer` is valid to write to for `size` bytes.
        unsafe { QueryInformationJobObject(job, class, answer.cast(), size, null_mut()) };
    }
}

/// The largest working set that a process has had, also after its end.
pub fn peak_bytes(process: BorrowedHandle) -> u64 {
    memory(process).PeakWorkingSetSize as u64
}

/// Zeros if the system gives no answer.
fn memory(process: BorrowedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: `counters` is valid to write to for `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

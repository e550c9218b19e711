//! The guard against accidents: Landlock for files and signals, seccomp for sockets.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;
use std::sync::Arc;

use banrye_base::text::{Message, message};
use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::posix::checked;

/// `fchmodat2` has this number on every architecture, and `libc` names it on only some.
const SYS_FCHMODAT2: libc::c_long = 452;

/// Sockets, and the changes to files that Landlock does not see. `io_uring` can do both unseen.
const FORBIDDEN_CALLS: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    // Landlock covers this one only from Linux 6.2.
    libc::SYS_truncate,
];

pub struct Guard {
    /// None where the kernel has no Landlock.
    rules: Option<Arc<OwnedFd>>,
}

impl Guard {
    /// The system call filter is slow to load, so it binds this thread, and children inherit it.
    /// Landlock binds each child alone: that is what keeps its signals from its supervisor.
    pub fn raise(scratch: &Path) -> io::Result<Self> {
        // SAFETY: this option takes no pointers.
        checked(unsafe { libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) })?;
        if let Some(filter) = system_call_filter() {
            seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
        }
        let rules = file_rules(&[scratch, "/dev/null".as_ref()]).map_err(io::Error::other)?;
        Ok(Self { rules: rules.map(Arc::new) })
    }

    /// What a child calls between fork and exec. It is async-signal-safe.
    pub(super) fn entrance(&self) -> impl Fn() -> io::Result<()> + Send + Sync + use<> {
        let rules = self.rules.clone();
        move || {
            let Some(rules) = rules.as_deref().map(AsRawFd::as_raw_fd) else { return Ok(()) };
            // SAFETY: takes no pointers, and the closure keeps `rules` open.
            checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules, 0) }).map(drop)
        }
    }
}

pub fn guards_files() -> bool {
    matches!(file_rules(&[]), Ok(Some(_)))
}

/// What the guard cannot do on this kernel, if anything.
pub fn guard_gap() -> Option<Message> {
    match (guards_files(), system_call_filter().is_some()) {
        (true, true) => None,
        (false, true) => Some(message!(
            "This kernel has no Landlock, so programs can write outside their scratch folder.",
            "이 커널에는 Landlock이 없어서 프로그램이 임시 폴더 밖에 쓰는 것을 막지 못합니다."
        )),
        (true, false) => Some(message!(
            "This kernel has no seccomp, so programs can open network sockets.",
            "이 커널에는 seccomp가 없어서 프로그램이 네트워크를 쓰는 것을 막지 못합니다."
        )),
        (false, false) => Some(message!(
            "This kernel has neither Landlock nor seccomp, so programs run without the guard.",
            "이 커널에는 Landlock도 seccomp도 없어서 보호 장치 없이 실행합니다."
        )),
    }
}

fn file_rules(writable: &[&Path]) -> Result<Option<OwnedFd>, RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    let rules = Ruleset::default().handle_access(writes)?.scope(Scope::Signal)?.create()?;
    Ok(rules.add_rules(path_beneath_rules(writable, writes))?.into())
}

fn system_call_filter() -> Option<BpfProgram> {
    let action = libc::SECCOMP_RET_ERRNO;
    // SAFETY: `action` is valid to read. This only asks whether the kernel offers it.
    checked(unsafe {
        libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &action)
    })
    .ok()?;
    let filter = SeccompFilter::new(
        FORBIDDEN_CALLS.iter().map(|&call| (call, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into().ok()?,
    );
    filter.ok()?.try_into().ok()
}

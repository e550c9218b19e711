//! The `main` of a supervisor. Its stdin is the lifeline, and its stdout the socket to banrye.

use std::env;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{self, Command};
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::socket::{receive, reply, seed_of};
use super::sys::{self, Confinement, Pid};
use crate::process::protocol::Reply;
use crate::process::remove_tree;

/// The name under which this executable is a supervisor. No command line can select it.
pub const NAME: &str = "banrye-supervisor";

/// Held while a program starts, so that none starts behind the back of the final sweep.
static STARTING: Mutex<()> = Mutex::new(());

/// The first argument, as JSON. The folder to remove in the end and the command follow it.
#[derive(Serialize, Deserialize)]
pub struct Orders {
    pub guarded: bool,
    pub stack_bytes: Option<u64>,
    pub file_bytes: u64,
}

/// Returns at once, unless this process was started as a supervisor: then it never does.
pub fn supervise_if_asked() {
    let mut arguments = env::args_os();
    if arguments.next().is_none_or(|name| name != NAME) {
        return;
    }
    let orders =
        arguments.next().and_then(|json| serde_json::from_slice(json.as_encoded_bytes()).ok());
    let (Some(orders), Some(root)) = (orders, arguments.next()) else { return };
    if let Err(error) = supervise(&orders, &root, arguments.collect()) {
        let _ = writeln!(io::stderr(), "{error}");
    }
    finish(&root)
}

fn supervise(orders: &Orders, root: &OsString, mut words: Vec<OsString>) -> io::Result<()> {
    // A signal sent to every banrye by name must not keep us from cleaning up.
    super::set_on_quit(&Arc::default())?;
    sys::adopt_orphans()?;
    let socket = UnixStream::from(io::stdout().as_fd().try_clone_to_owned()?);
    let own_root = root.clone();
    std::thread::Builder::new().spawn(move || {
        let _ = io::stdin().read_exact(&mut [0]);
        finish(&own_root)
    })?;

    let confinement = Confinement {
        guard: orders.guarded.then(|| sys::Guard::raise(&env::temp_dir())).transpose()?,
        stack_bytes: orders.stack_bytes,
        file_bytes: orders.file_bytes,
    };
    reply(&socket, Reply::default())?;
    while let Some((request, descriptors)) = receive(&socket)? {
        if let (Some(seed), Some(last)) = (seed_of(&request), words.last_mut()) {
            *last = seed.into();
        }
        let outcome = run(&words, descriptors, &confinement).unwrap_or_else(|error| Reply {
            status: -i64::from(error.raw_os_error().unwrap_or(libc::EINVAL)),
            ..Reply::default()
        });
        reply(&socket, outcome)?;
    }
    Ok(())
}

fn run(
    words: &[OsString],
    mut descriptors: Vec<OwnedFd>,
    confinement: &Confinement,
) -> io::Result<Reply> {
    let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let channel = descriptors.split_off(descriptors.len().min(3)).try_into().ok();
    // The kernel drops those that a process has no room for.
    let [stdin, stdout, stderr]: [OwnedFd; 3] =
        descriptors.try_into().map_err(|_| io::Error::from_raw_os_error(libc::EMFILE))?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(stdin).stdout(stdout).stderr(stderr);
    let child = {
        let _starting = STARTING.lock();
        confinement.spawn(command, channel)?
    };
    let reply = sys::wait_for(child);
    sweep();
    reply
}

/// Ends every process below this one. Each orphan becomes our child, so having no child left
/// proves that none is left at all.
fn sweep() {
    while sys::reap_and_see_children() {
        sys::kill_below(process::id() as Pid);
        std::thread::yield_now();
    }
}

fn finish(root: &OsString) -> ! {
    let _no_more_starts = STARTING.lock();
    sweep();
    let _ = remove_tree(root.as_ref());
    process::exit(0)
}

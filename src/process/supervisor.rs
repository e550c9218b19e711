//! The supervisor's side of a session. See the top of this folder for why it exists.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{self, Command};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::os::{self, Confinement, Pid};
use super::protocol::{self, Reply, ReplyRecord, Request};
use super::run::{Launch, MIB, OUTPUT_LIMIT};
use super::scratch::remove_tree;

/// The name under which this executable is a supervisor. No command line can select it.
const NAME: &str = "banrye-supervisor";

/// Held while a program starts, so that none starts behind the back of the final sweep.
static STARTING: Mutex<()> = Mutex::new(());

#[derive(Serialize, Deserialize)]
struct Orders {
    guarded: bool,
    resident: bool,
    stack_bytes: Option<u64>,
    file_bytes: u64,
}

/// The command that starts a supervisor for `launch`.
pub fn command(launch: &Launch, scratch: &std::path::Path) -> io::Result<Command> {
    let orders = Orders {
        guarded: launch.guarded,
        resident: launch.resident,
        stack_bytes: launch.stack_bytes,
        // A precompiled header is larger than any output.
        file_bytes: if launch.build_folder.is_some() { 1024 * MIB } else { OUTPUT_LIMIT + 1 },
    };
    let mut command = os::this_executable_as(NAME)?;
    command
        .arg(serde_json::to_string(&orders)?)
        .arg(scratch)
        .args(&launch.command)
        .env_clear()
        .envs(launch.environment.iter().cloned())
        .env("TMPDIR", scratch)
        .current_dir(launch.build_folder.as_deref().unwrap_or(scratch));
    Ok(command)
}

/// Returns at once, unless this process was started by [`command`]: then it never does.
pub fn supervise_if_asked() {
    let mut arguments = env::args_os();
    if arguments.next().is_none_or(|name| name != NAME) {
        return;
    }
    let orders =
        arguments.next().and_then(|json| serde_json::from_slice(json.as_encoded_bytes()).ok());
    let (Some(orders), Some(scratch)) = (orders, arguments.next()) else { return };
    if let Err(error) = supervise(&orders, &scratch, arguments.collect()) {
        let _ = writeln!(io::stderr(), "{error}");
    }
    finish(&scratch)
}

fn supervise(orders: &Orders, scratch: &OsString, mut words: Vec<OsString>) -> io::Result<()> {
    // A signal sent to every banrye by name must not keep us from cleaning up.
    super::catch_interrupts()?;
    os::adopt_orphans()?;
    let mut requests = os::inherit(protocol::REQUESTS, orders.resident)?;
    let mut replies = os::inherit(protocol::REPLIES, orders.resident)?;
    let mut lifeline = os::inherit(protocol::LIFELINE, false)?;
    let own_scratch = scratch.clone();
    std::thread::Builder::new().spawn(move || {
        let _ = lifeline.read_exact(&mut [0]);
        finish(&own_scratch)
    })?;

    let confinement = Confinement {
        guard: orders.guarded.then(|| os::Guard::raise(scratch.as_ref())).transpose()?,
        stack_bytes: orders.stack_bytes,
        file_bytes: orders.file_bytes,
    };
    if orders.resident {
        return run(&words, &confinement).map(drop);
    }
    send(&mut replies, Reply::default())?;
    let mut request = Request::default();
    while requests.read_exact(&mut request).is_ok() {
        if let (Some(seed), Some(last)) = (protocol::seed_of(&request), words.last_mut()) {
            *last = seed.into();
        }
        let reply = run(&words, &confinement).unwrap_or_else(|error| Reply {
            status: -i64::from(error.raw_os_error().unwrap_or(libc::EINVAL)),
            ..Reply::default()
        });
        send(&mut replies, reply)?;
    }
    Ok(())
}

fn run(words: &[OsString], confinement: &Confinement) -> io::Result<Reply> {
    let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let child = {
        let _starting = STARTING.lock();
        confinement.spawn(Command::new(program).args(arguments))?
    };
    let reply = os::wait_for(child);
    sweep();
    reply
}

fn send(replies: &mut File, reply: Reply) -> io::Result<()> {
    replies.write_all(ReplyRecord::from(reply).as_flattened())
}

/// Ends every process below this one. Each orphan becomes our child, so having no child left
/// proves that none is left at all.
fn sweep() {
    while os::reap_and_see_children() {
        os::kill_below(process::id() as Pid);
        std::thread::yield_now();
    }
}

fn finish(scratch: &OsString) -> ! {
    let _no_more_starts = STARTING.lock();
    sweep();
    let _ = remove_tree(scratch.as_ref());
    process::exit(0)
}

//! The two pipes to one side of a dialogue.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::{AsHandle, OwnedHandle};

use super::sys::{self, Awaited, Inbound, Outbound};
use crate::process::Pipes;
use crate::process::run::as_on_a_judge;

/// Our ends never block.
pub struct Line {
    their_stdin: File,
    /// None once the program is to see the end of its input.
    stdin: Option<Outbound>,
    stdout: Inbound,
    their_stdout: File,
    /// The last byte that was heard is a CR, which an LF may follow.
    has_cr: bool,
}

impl Line {
    pub fn new() -> io::Result<Self> {
        let (stdin, stdout) = (Outbound::new()?, Inbound::new()?);
        let their_stdin = File::open(stdin.path())?;
        let their_stdout = File::options().write(true).open(stdout.path())?;
        Ok(Self { their_stdin, stdin: Some(stdin), stdout, their_stdout, has_cr: false })
    }

    pub fn theirs(&self) -> io::Result<Pipes> {
        let copy = |end: &File| end.try_clone().map(OwnedHandle::from);
        let (stdin, stdout) = (copy(&self.their_stdin)?, copy(&self.their_stdout)?);
        Ok(Pipes { stdin: Some(stdin.into()), stdout: Some(stdout.into()) })
    }

    /// Only a warm dialogue would need it.
    pub fn reset(&mut self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn words(&self) -> Awaited<'_> {
        Awaited::Readable(&self.stdout)
    }

    pub fn room(&self) -> Awaited<'_> {
        Awaited::Unannounced
    }

    /// All that the program has said since the last call.
    pub fn hear(&mut self) -> io::Result<Vec<u8>> {
        let mut words = Vec::from_iter(self.has_cr.then_some(b'\r'));
        (&self.stdout).take(self.stdout.available()?.into()).read_to_end(&mut words)?;
        self.has_cr = words.pop_if(|last| *last == b'\r').is_some();
        Ok(as_on_a_judge(words))
    }

    /// Gives how many of the bytes are dealt with.
    pub fn tell(&mut self, words: &[u8]) -> io::Result<usize> {
        self.stdin.as_mut().map_or(Ok(words.len()), |it| it.write(words))
    }

    /// How many of the bytes that it was told the program has not taken. Only once it has ended,
    /// as a look would queue behind its read.
    pub fn unread(&self) -> io::Result<usize> {
        Ok(sys::available(self.their_stdin.as_handle()).unwrap_or(0) as usize)
    }

    pub fn hang_up(&mut self) {
        self.stdin = None;
    }
}

//! The two pipes to one side of a dialogue.
//!
//! A warm runtime keeps its pipes for all its runs: the end of a pipe's input lasts only while it
//! has no writer, and a new one is opened for the next run.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;

use super::sys::{self, Awaited};
use crate::process::Pipes;

/// Our ends never block.
pub struct Line {
    their_stdin: PipeReader,
    /// None once the program is to see the end of its input.
    stdin: Option<PipeWriter>,
    stdout: PipeReader,
    their_stdout: PipeWriter,
}

impl Line {
    pub fn new() -> io::Result<Self> {
        let ((their_stdin, stdin), (stdout, their_stdout)) = (io::pipe()?, io::pipe()?);
        rustix::io::ioctl_fionbio(&stdin, true)?;
        rustix::io::ioctl_fionbio(&stdout, true)?;
        Ok(Self { their_stdin, stdin: Some(stdin), stdout, their_stdout })
    }

    pub fn theirs(&self) -> io::Result<Pipes> {
        let (stdin, stdout) = (self.their_stdin.try_clone()?, self.their_stdout.try_clone()?);
        Ok(Pipes { stdin: Some(stdin), stdout: Some(stdout) })
    }

    /// Drops what the last run has left unread.
    pub fn reset(&mut self) -> io::Result<()> {
        for pipe in [&self.their_stdin, &self.stdout] {
            io::copy(&mut pipe.take(rustix::io::ioctl_fionread(pipe)?), &mut io::sink())?;
        }
        let stdin = sys::new_writer(&self.their_stdin)?;
        rustix::io::ioctl_fionbio(&stdin, true)?;
        self.stdin = Some(stdin);
        Ok(())
    }

    pub fn words(&self) -> Awaited<'_> {
        Awaited::Readable(self.stdout.as_fd())
    }

    pub fn room(&self) -> Awaited<'_> {
        self.stdin.as_ref().map_or(Awaited::Nothing, |it| Awaited::Writable(it.as_fd()))
    }

    /// All that the program has said since the last call.
    pub fn hear(&mut self) -> io::Result<Vec<u8>> {
        let mut words = vec![0; rustix::io::ioctl_fionread(&self.stdout)? as usize];
        self.stdout.read_exact(&mut words).map(|()| words)
    }

    /// Gives how many of the bytes are dealt with.
    pub fn tell(&mut self, words: &[u8]) -> io::Result<usize> {
        match self.stdin.as_mut().map_or(Ok(words.len()), |it| it.write(words)) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
            written => written,
        }
    }

    /// How many of the bytes that it was told the program has not taken.
    pub fn unread(&self) -> io::Result<usize> {
        Ok(rustix::io::ioctl_fionread(&self.their_stdin)? as usize)
    }

    pub fn hang_up(&mut self) {
        self.stdin = None;
    }
}

//! A program's stdin, stdout and stderr.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::FileExt;

use super::sys::{self, Awaited};
use crate::process::Pipes;
use crate::process::run::STDERR_KEPT;
use crate::process::scratch::Scratch;

pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: PipeReader,
    /// Kept open, so that `stderr` is readable only when it holds something.
    their_stderr: PipeWriter,
    stderr_end: Vec<u8>,
}

impl Streams {
    pub fn new(_: &Scratch) -> io::Result<Self> {
        let (stdin, stdout) = (sys::memory_file()?, sys::memory_file()?);
        sys::append_always(&stdout)?;
        let (stderr, their_stderr) = io::pipe()?;
        Ok(Self { stdin, stdout, stderr, their_stderr, stderr_end: Vec::new() })
    }

    /// The program's ends, but where it is to have `pipes`.
    pub fn theirs<'a>(&'a self, pipes: &'a Pipes) -> [BorrowedFd<'a>; 3] {
        [
            pipes.stdin.as_ref().map_or(self.stdin.as_fd(), AsFd::as_fd),
            pipes.stdout.as_ref().map_or(self.stdout.as_fd(), AsFd::as_fd),
            self.their_stderr.as_fd(),
        ]
    }

    pub fn set_input(&mut self, input: &[u8]) -> io::Result<()> {
        self.stdin.write_all_at(input, 0)?;
        self.stdin.set_len(input.len() as u64)?;
        self.stdin.rewind()
    }

    /// The bytes on stdout so far.
    pub fn printed(&self) -> io::Result<u64> {
        Ok(self.stdout.metadata()?.len())
    }

    /// Gives the first `bytes` of stdout, and empties it.
    pub fn take_stdout(&mut self, bytes: u64) -> io::Result<Vec<u8>> {
        let mut stdout = vec![0; bytes as usize];
        self.stdout.read_exact_at(&mut stdout, 0)?;
        self.stdout.set_len(0)?;
        Ok(stdout)
    }

    pub fn stderr(&self) -> Awaited<'_> {
        Awaited::Readable(self.stderr.as_fd())
    }

    /// Reads as much as a pipe holds, so one call after a program's end gets its last words.
    pub fn drain_stderr(&mut self) -> io::Result<()> {
        let mut chunk = [0; 64 * 1024];
        let length = self.stderr.read(&mut chunk)?;
        self.stderr_end.extend_from_slice(&chunk[..length]);
        if self.stderr_end.len() > 2 * STDERR_KEPT {
            self.stderr_end.drain(..self.stderr_end.len() - STDERR_KEPT);
        }
        Ok(())
    }

    pub fn take_stderr(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.stderr_end)
    }
}

//! A program's stdin, stdout and stderr.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::path::PathBuf;

use windows_sys::Win32::Storage::FileSystem::FILE_ATTRIBUTE_TEMPORARY;

use super::sys::Awaited;
use crate::process::Pipes;
use crate::process::run::{STDERR_KEPT, as_on_a_judge};
use crate::process::scratch::{DEVICES, STREAMS, Scratch};

/// The program's handles to the first two share their positions with ours.
pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
    /// It only appends, so the file can be emptied while the program writes.
    their_stderr: File,
    stderr_end: Vec<u8>,
}

impl Streams {
    pub fn new(scratch: &Scratch) -> io::Result<Self> {
        let [stdin, stdout, stderr] = Self::paths(scratch);
        let create = |path: &PathBuf| {
            let mut options = OpenOptions::new();
            // Such a file stays in memory while there is room.
            options.read(true).write(true).create(true).attributes(FILE_ATTRIBUTE_TEMPORARY);
            options.truncate(true).open(path)
        };
        Ok(Self {
            stdin: create(&stdin)?,
            stdout: create(&stdout)?,
            stderr: create(&stderr)?,
            their_stderr: OpenOptions::new().read(true).append(true).open(stderr)?,
            stderr_end: Vec::new(),
        })
    }

    pub(super) fn paths(scratch: &Scratch) -> [PathBuf; 3] {
        STREAMS.map(|name| scratch.path().join(DEVICES).join(name))
    }

    /// The program's ends, but where it is to have `pipes`.
    pub(super) fn theirs(&self, pipes: &Pipes) -> io::Result<[OwnedHandle; 3]> {
        let stdin = pipes.stdin.as_ref().map_or(self.stdin.as_handle(), AsHandle::as_handle);
        let stdout = pipes.stdout.as_ref().map_or(self.stdout.as_handle(), AsHandle::as_handle);
        let stderr = self.their_stderr.try_clone()?.into();
        Ok([stdin.try_clone_to_owned()?, stdout.try_clone_to_owned()?, stderr])
    }

    pub fn set_input(&mut self, input: &[u8]) -> io::Result<()> {
        self.stdin.rewind()?;
        self.stdin.write_all(input)?;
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
        self.stdout.rewind()?;
        self.stdout.read_exact(&mut stdout)?;
        self.stdout.set_len(0)?;
        self.stdout.rewind().map(|()| stdout)
    }

    pub fn stderr(&self) -> Awaited<'_> {
        Awaited::Unannounced
    }

    /// Emptying the file loses what is written in that moment, so it is left alone until it is long.
    pub fn drain_stderr(&mut self) -> io::Result<()> {
        let length = self.stderr.metadata()?.len();
        if length > 2 * STDERR_KEPT as u64 { self.keep_stderr(length) } else { Ok(()) }
    }

    pub fn take_stderr(&mut self) -> Vec<u8> {
        // A run is judged without its last words, if those cannot be read.
        let _ = self.stderr.metadata().and_then(|file| self.keep_stderr(file.len()));
        as_on_a_judge(std::mem::take(&mut self.stderr_end))
    }

    fn keep_stderr(&mut self, length: u64) -> io::Result<()> {
        if length == 0 {
            return Ok(());
        }
        self.stderr_end.drain(..self.stderr_end.len().saturating_sub(STDERR_KEPT));
        self.stderr.seek(SeekFrom::Start(length.saturating_sub(STDERR_KEPT as u64)))?;
        (&self.stderr).take(2 * STDERR_KEPT as u64).read_to_end(&mut self.stderr_end)?;
        self.stderr.set_len(0)
    }
}

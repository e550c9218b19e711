//! What a tracer writes, and what it is told first.
//!
//! A log is lines of fields between tabs. Each is written at once, since the program may crash.
//!
//! | line | meaning |
//! |---|---|
//! | `b SITE` | that site begins |
//! | `s SITE TRUTH SKIPPED` | it has run. Of a condition, `TRUTH` is whether it held |
//! | `v VARIABLE VALUE` | a variable that its probe shows is not as it was last written |
//! | `r VALUE` | what it returns |
//! | `e PRINTED` | the end of the step, and the bytes of output so far |
//! | `n COUNT PRINTED` | now and then, past the window: so many steps have run |
//!
//! Past 300 steps in a row at odd sites, which are those of routine loops, the rest are neither
//! written nor counted. The next step says how many were `SKIPPED`.
//!
//! A value is tokens: `=ATOM`, `'CODE`, `"TEXT`, `?` for unset or `~` for opaque. A group opens with
//! `[`, `(`, `{` or `:` and its length, or with `.` for a record, and closes with `]`. The last two
//! hold keys and values in turn. A value has room for 400 items, which nested lists share.

use std::sync::Arc;

use super::value::Value;

pub const LOG_FILE: &str = "banrye-trace";
pub const WINDOW_FILE: &str = "banrye-window";
/// Of steps in one log. It bounds the memory that their values take.
const MOST_BYTES: usize = 2 << 20;

/// Which steps a run records, counted from 0.
#[derive(Clone, Copy)]
pub struct Window {
    pub first: u64,
    pub end: u64,
    /// The program is ended after them.
    pub stops: bool,
    /// Variables of C and C++ that have no value are filled with bytes that say so, not with zeros.
    pub poisons: bool,
}

impl Window {
    pub fn text(self) -> String {
        format!("{} {} {} {}", self.first, self.end, u8::from(self.stops), u8::from(self.poisons))
    }
}

pub enum Entry {
    Begun(usize),
    Ran(Ran),
}

#[derive(Default)]
pub struct Ran {
    pub site: usize,
    pub holds: bool,
    pub skipped: u64,
    pub values: Vec<(usize, Arc<Value>)>,
    pub result: Option<Arc<Value>>,
    pub printed: usize,
}

#[derive(Default)]
pub struct Log {
    pub entries: Vec<Entry>,
    pub steps: u64,
    /// There were more steps in the window than are read.
    pub is_overfull: bool,
    /// Counts of steps, each with the bytes of output by then.
    pub marks: Vec<(u64, usize)>,
}

impl Log {
    /// A line that makes no sense is passed over, as the program may have written it.
    pub fn parse(bytes: &[u8]) -> Self {
        let (mut log, mut ran, mut read) = (Self::default(), Ran::default(), 0);
        for line in bytes.split_inclusive(|byte| *byte == b'\n') {
            let is_mark = line.starts_with(b"n");
            read += if is_mark { 0 } else { line.len() };
            log.is_overfull |= read > MOST_BYTES;
            if let Some(line) = line.strip_suffix(b"\n").filter(|_| is_mark || !log.is_overfull) {
                log.take(&mut String::from_utf8_lossy(line).split('\t'), &mut ran);
            }
        }
        log
    }

    /// Makes its counts those of the `output` with LF for each CRLF.
    pub fn leave_out_crs(&mut self, output: &[u8]) {
        let crs = Vec::from_iter(memchr::memmem::find_iter(output, b"\r\n"));
        let of_steps = self.entries.iter_mut().filter_map(|entry| match entry {
            Entry::Ran(ran) => Some(&mut ran.printed),
            Entry::Begun(_) => None,
        });
        for printed in of_steps.chain(self.marks.iter_mut().map(|(_, printed)| printed)) {
            *printed -= crs.partition_point(|at| at < printed);
        }
    }

    fn take<'t>(
        &mut self,
        fields: &mut impl Iterator<Item = &'t str>,
        ran: &mut Ran,
    ) -> Option<()> {
        let sign = fields.next()?;
        let mut number = || fields.next()?.parse::<usize>().ok();
        match sign {
            "b" => self.entries.push(Entry::Begun(number()?)),
            "s" => {
                (ran.site, ran.holds, ran.skipped) = (number()?, number()? == 1, number()? as u64);
            }
            "v" => ran.values.push((number()?, Value::parse(fields)?.into())),
            "r" => ran.result = Some(Value::parse(fields)?.into()),
            "n" => self.marks.push((number()? as u64, number()?)),
            "e" => {
                ran.printed = number()?;
                self.entries.push(Entry::Ran(std::mem::take(ran)));
                self.steps += 1;
            }
            _ => {}
        }
        Some(())
    }
}

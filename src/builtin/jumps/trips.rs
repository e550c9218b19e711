//! The input: a count, and so many trips.

use std::fmt::Write;

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};

use crate::builtin::Scanner;

/// The judge's largest position.
pub const FARTHEST: u64 = i32::MAX as u64;

/// `from <= to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub from: i64,
    pub to: i64,
}

impl Trip {
    /// Both numbers must be within the judge's limits.
    pub fn new(from: u64, distance: u64) -> Self {
        Self { from: from as i64, to: (from + distance) as i64 }
    }

    pub fn is_legal(self) -> bool {
        0 <= self.from && self.from < self.to && self.to <= FARTHEST as i64
    }

    pub fn distance(self) -> u64 {
        self.to.abs_diff(self.from)
    }
}

pub fn write(trips: &[Trip]) -> String {
    let mut text = format!("{}\n", trips.len());
    for Trip { from, to } in trips {
        let _ = writeln!(text, "{from} {to}");
    }
    text
}

pub fn parse(text: &str) -> Option<Vec<Trip>> {
    let mut trips = Vec::new();
    let keep = |trip, _: &Scanner| {
        trips.push(trip);
        Ok(())
    };
    read(&mut Scanner::from_text(text).ok()?, keep).ok()?;
    Some(trips)
}

/// Hands over each trip as soon as it is certain to have been read as it was meant.
pub fn read(input: &mut Scanner, mut take: impl FnMut(Trip, &Scanner) -> Result<()>) -> Result<()> {
    let count = if input.is_arguments() { 1 } else { read_count(input)? };
    // A trip with more values after it on its line waits until those prove to be a trip too.
    let mut waiting = None;
    for number in 1..=count {
        let (trip, ends_line) = match input.plain_pair() {
            Some([from, to]) => (Trip { from: from as i64, to: to as i64 }, true),
            None => (read_trip(input, number, count)?, input.line_ends()?),
        };
        if !trip.is_legal() {
            object_to(trip, input)?;
        }
        if let Some(earlier) = waiting.take() {
            take(earlier, input)?;
        }
        if ends_line {
            take(trip, input)?;
        } else {
            waiting = Some(trip);
        }
    }
    input.finish(|| match count {
        0 => Message::verbatim("T = 0"),
        _ => name("y", count, count),
    })
}

fn read_count(input: &mut Scanner) -> Result<u64> {
    let count = input.integer(|| message!("the number of trips T", "테스트 케이스의 개수 T"))?;
    if count == 0 {
        input.warn(|| {
            message!(
                "T is 0, so there is nothing to answer; the judge gives at least one trip",
                "T가 0이라 답할 것이 없습니다. 채점 입력에서는 T가 1 이상입니다"
            )
        });
    }
    Ok(count)
}

fn read_trip(input: &mut Scanner, number: u64, count: u64) -> Result<Trip> {
    let earlier_line = input.line();
    let from: i64 = input.integer(|| name("x", number, count))?;
    let line = input.line();
    let to: i64 = input.integer(|| name("y", number, count))?;
    // One value a line is a layout. Any other split is a value left out, and would pair the
    // wrong numbers from here on.
    if input.line() != line && (line == earlier_line || !input.line_ends()?) {
        let name = name("y", number, count);
        let cause = message!(
            "expected {name} after {from}, but the line ends",
            "{from} 다음에서 줄이 끝났습니다. 더 필요한 값: {name}",
            name
        );
        return Err(input.fault_on(line, cause));
    }
    Ok(Trip { from, to })
}

/// Refuses a trip that has no meaning, and warns of one that is only outside the judge's limits.
#[cold]
fn object_to(Trip { from, to }: Trip, input: &mut Scanner) -> Result<()> {
    if to < from {
        return Err(input.fault(message!(
            "expected x < y, but found x = {from} and y = {to}: jumps only go forwards",
            "x < y여야 하는데 x = {from}, y = {to}입니다. 뒤로는 갈 수 없습니다"
        )));
    }

    input.warn(|| {
        message!(
            "x = {from}, y = {to} is outside the judge's limits, 0 ≤ x < y < 2^31; \
                 the answer is exact all the same",
            "x = {from}, y = {to}: 문제의 제한(0 ≤ x < y < 2^31)을 벗어납니다. \
                 그래도 답은 정확합니다"
        )
    });
    Ok(())
}

fn name(value: &str, number: u64, count: u64) -> Message {
    match count {
        1 => Message::verbatim(value),
        _ => message!(
            "{value} of trip {number} of {count}",
            "{count}개 중 {number}번째 케이스의 {value}"
        ),
    }
}

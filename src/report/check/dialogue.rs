//! What a solution and an interactor said to each other, line by line.

use banrye_base::text::{Message, message};
use banrye_exec::process::{Side, Transcript, Turn};

pub enum Line {
    Said(Side, String),
    LeftOut(u64),
}

pub fn title() -> Message {
    message!("dialogue", "대화")
}

pub fn name(side: Side) -> Message {
    match side {
        Side::Solution => message!("you", "나"),
        Side::Interactor => message!("judge", "채점기"),
    }
}

pub fn silence() -> Message {
    message!("(neither said anything)", "(주고받은 것 없음)")
}

/// At most about `most`, of which more are from the end, where a failure is.
pub fn lines(transcript: &Transcript, most: usize) -> Vec<Line> {
    let (mut start, mut end, mut left_out) =
        (transcript.start.clone(), transcript.end.clone(), transcript.lines_left_out);
    if left_out == 0 {
        start.extend(std::mem::take(&mut end));
    }
    let (mut start, mut end) = (split(&start), split(end.make_contiguous()));
    let first = most / 3;
    if end.is_empty() && start.len() > most {
        end = start.split_off(first);
    }
    if !end.is_empty() {
        left_out += start.drain(first.min(start.len())..).count() as u64;
        left_out += end.drain(..end.len().saturating_sub(most - first)).count() as u64;
    }
    start.into_iter().chain((left_out > 0).then_some(Line::LeftOut(left_out))).chain(end).collect()
}

fn split(turns: &[Turn]) -> Vec<Line> {
    let of_one_side = |turns: &[Turn]| {
        let bytes: Vec<u8> = turns.iter().flat_map(|it| &it.text).copied().collect();
        let text = String::from_utf8_lossy(&bytes);
        text.lines().map(|line| Line::Said(turns[0].side, line.to_owned())).collect::<Vec<_>>()
    };
    turns.chunk_by(|one, next| one.side == next.side).flat_map(of_one_side).collect()
}

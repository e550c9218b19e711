//! The global arrays alone are over the memory limit. A run uses only the pages that it touches,
//! so this holds of a program that passes, too.

use banrye_code::occurrences;
use regex_lite::Regex;

use super::{Cause, Finding};
use crate::judge::Judge;
use crate::problem::OnlineJudge;

pub fn diagnose(judge: &Judge) -> Option<Finding> {
    let (solution, limit) = (judge.solution(), judge.limits().memory_bytes);
    let data = solution
        .static_data()
        .filter(|data| data.bytes > limit && judge.jury().problem.judge == OnlineJudge::BOJ)?;
    let line = declaration(solution.code(), &data.largest);
    Some(Cause::StaticMemory { bytes: data.bytes, limit }.quoting(solution, line))
}

/// The linker's name for a `static` has its length before it in C++, and a number after it in C.
fn declaration(code: &str, symbol: &str) -> Option<u32> {
    let name = Regex::new(r"^(?:_Z.*?\d+)?([A-Za-z_]\w*)(?:\.\d+)?$").ok()?.captures(symbol)?;
    let start = occurrences(code, &format!("{}[", &name[1])).first()?.start;
    Some(code[..start].matches('\n').count() as u32 + 1)
}

//! The global arrays alone are over the memory limit. A run uses only the pages that it touches,
//! so this holds of a program that passes, too.

use banrye_base::text::{grouped, message};
use banrye_code::occurrences;
use banrye_exec::process::MIB;
use regex_lite::Regex;

use super::Finding;
use crate::judge::Judge;
use crate::problem::OnlineJudge;

pub fn diagnose(judge: &Judge) -> Option<Finding> {
    let (solution, limit) = (judge.solution(), judge.limits().memory_bytes);
    let data = solution
        .static_data()
        .filter(|data| data.bytes > limit && judge.jury().problem.judge == OnlineJudge::BOJ)?;
    let (megabytes, limit) = (grouped(data.bytes / MIB), limit / MIB);
    let message = message!(
        "Its global arrays alone take {megabytes} MB, of {limit} MB. Baekjoon counts all of that, \
         used or not, so make them smaller.",
        "전역 배열만으로 {megabytes} MB를 차지합니다(제한 {limit} MB). 백준은 쓰지 않는 부분까지 \
         메모리로 세니 배열을 줄이세요."
    );
    let finding = Finding::new("static-memory", message);
    Some(match declaration(solution.code(), &data.largest) {
        Some(line) => finding.quoting(solution, line),
        None => finding,
    })
}

/// The linker's name for a `static` has its length before it in C++, and a number after it in C.
fn declaration(code: &str, symbol: &str) -> Option<u32> {
    let name = Regex::new(r"^(?:_Z.*?\d+)?([A-Za-z_]\w*)(?:\.\d+)?$").ok()?.captures(symbol)?;
    let start = occurrences(code, &format!("{}[", &name[1])).first()?.start;
    Some(code[..start].matches('\n').count() as u32 + 1)
}

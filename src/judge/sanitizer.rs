//! Reads what the address and undefined-behaviour sanitizers found.

use super::crash::with_line;
use crate::program::Program;
use crate::text::Message;

/// How a finding starts, in the sanitizers' words and in Korean.
const IN_KOREAN: [(&str, &str); 12] = [
    ("signed integer overflow", "정수 오버플로"),
    ("division by zero", "0으로 나눔"),
    ("index ", "배열 범위를 벗어난 인덱스"),
    ("shift exponent", "너무 큰 시프트"),
    ("load of null pointer", "널 포인터 읽기"),
    ("store to null pointer", "널 포인터에 쓰기"),
    ("execution reached the end", "값을 반환하지 않고 끝난 함수"),
    ("heap-buffer-overflow", "할당한 범위를 벗어난 접근"),
    ("stack-buffer-overflow", "지역 배열의 범위를 벗어난 접근"),
    ("global-buffer-overflow", "전역 배열의 범위를 벗어난 접근"),
    ("heap-use-after-free", "해제한 메모리 사용"),
    ("stack-overflow", "스택 오버플로: 재귀가 너무 깊습니다"),
];

/// The first finding in a sanitized program's `stderr`. The sanitizers make frames larger, so an
/// overflow of the stack counts only if the usual build `may_overflow` it too.
pub fn finding(program: &Program, stderr: &[u8], may_overflow: bool) -> Option<Message> {
    let stderr = program.own_words(stderr);
    let (offset, what) =
        [(": runtime error: ", [':', '\n']), ("ERROR: AddressSanitizer: ", [' ', '\n'])]
            .into_iter()
            .find_map(|(marker, ends)| {
                let offset = stderr.find(marker)?;
                Some((offset, stderr[offset + marker.len()..].split(ends).next()?))
            })?;
    // An address differs from run to run, and tells a learner nothing.
    let what = what.split(" 0x").next()?;
    let korean = IN_KOREAN.iter().find(|(start, _)| what.starts_with(start));
    let what = match (what, korean) {
        ("stack-overflow", _) if !may_overflow => return None,
        ("SEGV", _) => {
            crate::text::message!("segmentation fault (SIGSEGV)", "잘못된 메모리 접근 (SIGSEGV)")
        }
        (_, Some((_, korean))) => Message { en: what.into(), ko: format!("{korean} ({what})") },
        (_, None) => Message::verbatim(what),
    };
    Some(with_line(what, program, &stderr, offset))
}

//! What a page says of which problem it is, and of how that is judged.

use super::{Answers, Identity};
use crate::learn::pattern;
use crate::learn::statement::plain;

/// Further down, a link is to another problem.
const HEAD_BYTES: usize = 2_000;

/// A part of its URLs, and words that only its pages have.
const JUDGES: [(&str, &str, &[&str]); 6] = [
    ("boj", "acmicpc.net/problem/", &["맞힌 사람", "맞은 사람"]),
    ("programmers", "programmers.co.kr/learn/", &["입출력 예"]),
    ("leetcode", "leetcode.com/problems/", &[]),
    ("swea", "swexpertacademy.com/", &["SW Expert"]),
    ("codeforces", "codeforces.com/", &["time limit per test"]),
    ("atcoder", "atcoder.jp/contests/", &["AtCoder", " sec / Memory Limit"]),
];

pub fn identity(source: &str, text: &str, is_of_a_function: bool) -> Identity {
    let own_link = pattern!(r#"<(link|meta)[^>]*(canonical|og:url)[^>]*>"#).find(source);
    let head =
        [own_link.map_or("", |it| it.as_str()), &source[..source.floor_char_boundary(HEAD_BYTES)]]
            .concat();
    let by_link = JUDGES.iter().filter_map(|it| Some((head.find(it.1)?, it.0))).min();
    let by_words = JUDGES.iter().find(|it| it.2.iter().any(|words| text.contains(words)));
    let judge = (by_link.map(|it| it.1).or(by_words.map(|it| it.0)))
        .or((is_of_a_function && text.contains("Input")).then_some("leetcode"));
    let titled = match judge {
        // BaekjoonHub's heading, and then the site's own.
        Some("boj" | "programmers" | "swea") => pattern!(
            r"(?m)^# \[[^\]]*\] (?<title>.+) - (?<number>\d+)\s*$"
        )
        .captures(text)
        .or_else(|| {
            pattern!(r"(?m)^#? ?(?<number>\d{4,5})번(?:[:：] ?(?<title>[^\n]*?))?(?: - [^\n]*)?$")
                .captures(text)
        }),
        Some("leetcode") => pattern!(
            r"(?m)^(?:# \[)?(?<number>\d{1,4})\. (?<title>[^\]\n]+?)(?:\]\(.*| - LeetCode)?\s*$"
        )
        .captures(text.split("Example 1").next().unwrap_or_default()),
        _ => None,
    };
    let part = |name| Some(titled.as_ref()?.name(name)?.as_str().trim().to_owned());
    let linked = pattern!(r"(?:acmicpc\.net/problem|/lessons)/(\d+)").captures(&head);
    let number = part("number").or(linked.map(|it| it[1].to_owned()));
    Identity { judge, number, title: part("title").filter(|it| !it.is_empty()) }
}

/// Seconds and megabytes.
pub fn limits(text: &str) -> (Option<f64>, Option<f64>) {
    // Baekjoon has the two headings in one row, and their values in the next.
    let seconds = pattern!(
        r"(?i)(?:시간 ?제한|time limit)(?: per test)?(?:[\s:]|[^\n]*메모리 제한[^\n]*\n[\s|:-]*)*([\d.]+) ?(초|sec|s\b|ms)"
    );
    let megabytes = pattern!(
        r"(?i)(?:메모리 ?제한|memory limit)[^\n]*?(?:\n[^\n]*?){0,2}?(\d+) ?(?:Mi?B|megabytes)"
    );
    let seconds = seconds.captures(text).and_then(|it| {
        Some(it[1].parse::<f64>().ok()? / if &it[2] == "ms" { 1000.0 } else { 1.0 })
    });
    (seconds, megabytes.captures(text).and_then(|it| it[1].parse().ok()))
}

pub fn tolerance(task: &str) -> Option<f64> {
    let task = plain(task);
    let about = pattern!(r"(?i)오차|\berror\b|within .{0,16} of the actual|precision");
    let error = pattern!(r"(?:10 ?\^?\(?-|1e-)(\d{1,2})|\b(0\.0*1)\b");
    let found = task.lines().filter(|it| about.is_match(it)).find_map(|it| error.captures(it))?;
    match found.get(1) {
        Some(digits) => format!("1e-{}", digits.as_str()).parse().ok(),
        None => found[2].parse().ok(),
    }
}

pub fn answers(task: &str, text: &str, is_of_a_function: bool, has_tolerance: bool) -> Answers {
    let is_any = pattern!(concat!(
        r"(?i)(return|print|output) any (of|one|valid|such|possible|answer|array|string|permutation)",
        r"|(answers|solutions)[^.]{0,30}(return|print|output) any\b|any (of them|(valid )?(answer|solution)) (will be|is) accepted",
        r"|아무\s?(거|것이|것)나|아무거나|그\s?중 (아무|하나만|하나를|한 가지만?) ?[^.]{0,8}출력"
    ));
    let is_unordered = pattern!(concat!(
        r"(?i)(return|returned|answer|output|result)[^.]{0,80}\bin any order|order of the (output|result|answer)[^.]{0,50}does(n't| not) matter",
        r"|(return|반환|정답|결과)[^.]{0,40}순서[는가와]? ?(상관|관계) ?없"
    ));
    // These lists are sets, and so are those within them.
    let are_sets = pattern!(r"(?i)subsets|combinations|triplets|quadruplets|anagrams|groups");
    let is_special = text.contains("스페셜 저지") && !has_tolerance;
    match is_unordered.is_match(text) && is_of_a_function {
        _ if is_any.is_match(task) || is_special => Answers::Many,
        true if are_sets.is_match(task) => Answers::InAnyOrderAtAnyDepth,
        true => Answers::InAnyOrder,
        false => Answers::One,
    }
}

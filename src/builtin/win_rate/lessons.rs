//! The listed mistakes, and what to learn from each.

use banrye_base::text::{Message, grouped, message};
use banrye_engine::problem::builtin::Diagnosis;

use super::arithmetic::Arithmetic;
use super::cases::LAST_SAFE_WINS;
use super::solver::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    FloatRate,
    Overflow,
    NinetyNine,
    Ceiling,
    RoundedRate,
    SearchBound,
}

/// `record` is one on which the mistake shows, in a program that uses `arithmetic` for the rate.
pub fn lesson(mistake: Mistake, arithmetic: Arithmetic, record: Record) -> Diagnosis {
    let (id, lesson) = match mistake {
        Mistake::FloatRate => ("float-rate", float_rate(arithmetic, record)),
        Mistake::Overflow => ("overflow", overflow(record)),
        Mistake::NinetyNine => ("ninety-nine", ninety_nine()),
        Mistake::Ceiling => ("ceiling", ceiling(record)),
        Mistake::RoundedRate => ("rounded-rate", rounded_rate(arithmetic, record)),
        Mistake::SearchBound => ("search-bound", search_bound(record)),
    };
    Diagnosis { id, lesson }
}

/// A record on the way to the answer whose rate this arithmetic gets wrong, and the rate it gets.
fn misjudged(arithmetic: Arithmetic, record: Record) -> Option<(Record, i64)> {
    let wins = record.wins_needed().unwrap_or(0);
    [0, wins, wins.saturating_sub(1)].into_iter().find_map(|wins| {
        let then = Record { played: record.played + wins, won: record.won + wins };
        let rate = arithmetic.rate(then.played as i64, then.won as i64);
        (rate != then.rate() as i64).then_some((then, rate))
    })
}

fn float_rate(arithmetic: Arithmetic, record: Record) -> Message {
    let evidence = misjudged(arithmetic, record).map(|(then, wrong)| {
        let (Record { played, won }, right) = (then, then.rate());
        match arithmetic.untruncated(played as f64, won as f64) {
            Some(value) if wrong < right as i64 => message!(
                "{won} of {played} comes out as {value}%, which truncates to {wrong}, not {right}. ",
                "{played}판 중 {won}승의 승률이 {value}%로 계산되어, 소수점 아래를 버리면 {right}% \
                 대신 {wrong}%가 됩니다. "
            ),
            _ => message!(
                "{won} of {played} comes out as {wrong}%, not {right}%. ",
                "{played}판 중 {won}승의 승률이 {right}% 대신 {wrong}%로 계산됩니다. "
            ),
        }
    });
    let evidence = evidence.unwrap_or_default();
    message!(
        "the rate is computed in floating point. {evidence}Multiply first, in 64-bit integers: \
         100 * Y / X.",
        "승률을 실수(부동소수점)로 계산했습니다. {evidence}64비트 정수로 100을 먼저 곱한 뒤 \
         나누세요: 100 * Y / X",
        evidence
    )
}

fn overflow(record: Record) -> Message {
    let product = grouped(100 * record.won);
    let evidence = if record.won > LAST_SAFE_WINS {
        message!("100 * Y is {product} here", "여기서 100 * Y는 {product}인데")
    } else {
        message!(
            "Products on the way, such as 100 * (Y + wins), run into the billions",
            "100 * (Y + 더 이긴 횟수) 같은 중간 계산은 수십억을 넘을 수 있는데"
        )
    };
    message!(
        "a 32-bit integer overflows. {evidence}, and an int ends at 2,147,483,647. Multiply in 64 \
         bits: 100LL * Y in C and C++, 100L * Y in Java.",
        "32비트 정수가 넘쳤습니다(오버플로). {evidence}, int에는 2,147,483,647까지만 담깁니다. \
         64비트로 곱하세요(C/C++은 100LL * Y, Java는 100L * Y).",
        evidence
    )
}

fn ninety_nine() -> Message {
    message!(
        "only 100% is treated as hopeless, but 99% is too. A lost game never goes away, so the \
         rate never reaches 100%. Print -1 whenever Z >= 99.",
        "100%일 때만 -1을 출력하고 있습니다. 한 번 진 기록은 사라지지 않으므로 99%도 100%가 될 수 \
         없습니다. Z >= 99이면 -1을 출력하세요."
    )
}

fn ceiling(record: Record) -> Message {
    let (a, b) = (record.shortfall(), 99_u64.saturating_sub(record.rate()));
    let wins = record.wins_needed().unwrap_or(0);
    message!(
        "the wins needed are not rounded up correctly. They must be at least {a} / {b}, so the \
         answer is {wins}: add one only when there is a remainder, as (a + b - 1) / b does.",
        "필요한 승수를 올림하는 방법이 틀렸습니다. {a} / {b} 이상인 가장 작은 정수는 {wins}입니다. \
         (a + b - 1) / b처럼 나머지가 있을 때만 1을 더하세요."
    )
}

fn rounded_rate(arithmetic: Arithmetic, record: Record) -> Message {
    let evidence = misjudged(arithmetic, record).map(|(then, wrong)| {
        let (Record { played, won }, right) = (then, then.rate());
        message!(
            "{won} of {played} counts as {right}%, not {wrong}%. ",
            "{played}판 중 {won}승은 {wrong}%가 아니라 {right}%입니다. "
        )
    });
    let evidence = evidence.unwrap_or_default();
    message!(
        "the rate is rounded, but its decimals must be dropped. {evidence}Use integer division: \
         100 * Y / X.",
        "승률을 반올림했습니다. 소수점 아래는 버려야 합니다. {evidence}정수 나눗셈을 쓰세요: \
         100 * Y / X",
        evidence
    )
}

fn search_bound(record: Record) -> Message {
    let wins = record.wins_needed().unwrap_or(0);
    message!(
        "the search stops too early. The answer here is {wins}, and at exactly 98% it is as large \
         as X. Search up to X, with X itself included.",
        "탐색 범위가 너무 좁습니다. 이 입력의 답은 {wins}이고, 승률이 정확히 98%이면 답이 X까지 \
         커집니다. X를 포함해서 X까지 탐색하세요."
    )
}

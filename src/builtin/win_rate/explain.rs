//! The worked solution: the rate, a binary search, the closed form, and the floating-point trap.

use std::ops::RangeInclusive;

use banrye_base::text::message;

use super::arithmetic::{Arithmetic, long_double_falls_short};
use super::solver::Record;
use crate::builtin::diagnosis::Case;
use crate::builtin::explanation::{
    Block, Climb, Column, Explanation, Figure, Narrowing, Row, Section, Table,
};

pub fn explain(record: Record) -> Explanation {
    let (Record { played, won }, rate) = (record, record.rate());
    let mut sections = vec![rate_now(record)];
    let meaning = match record.wins_needed() {
        Some(wins) => {
            sections.extend([search(record, wins), closed_form(record, wins), proof(record, wins)]);
            let (goal, plural) = (rate + 1, if wins == 1 { "" } else { "s" });
            message!(
                "It takes {wins} more win{plural} to get from {rate}% to {goal}% or more.",
                "{wins}판을 더 이기면 승률이 {rate}%에서 {goal}% 이상으로 오릅니다."
            )
        }
        None => {
            sections.push(hopeless(record));
            message!(
                "The rate stays at {rate}% for ever.",
                "아무리 이겨도 승률은 {rate}% 그대로입니다."
            )
        }
    };
    sections.extend(floating_point(record));
    let question = message!("{won} won of {played} played", "{played}판 중 {won}승");
    Explanation { question, answer: record.right(), meaning, sections }
}

/// The exact rate in percent. Its decimals are cut, never rounded, and an ellipsis marks the cut.
fn exact_rate(record: Record, wins: u64) -> String {
    let (played, won) = record.after(wins);
    let (mut text, mut rest) = (format!("{}.", 100 * won / played), 100 * won % played);
    let mut decimals = 0;
    let is_run = |text: &str| ["00", "99"].iter().any(|run| text.ends_with(run));
    // A run of nines or zeros goes on until it shows how near the whole number is.
    while rest > 0 && (decimals < 2 || (decimals < 10 && is_run(&text))) {
        text += &(rest * 10 / played).to_string();
        (rest, decimals) = (rest * 10 % played, decimals + 1);
    }
    format!("{}{}", text.trim_end_matches('.'), if rest > 0 { "…" } else { "" })
}

fn rate_now(record: Record) -> Section {
    let (Record { played, won }, rate) = (record, record.rate());
    let (exact, goal) = (exact_rate(record, 0), rate + 1);
    let formula = format!("Z = ⌊100 × {won} / {played}⌋ = ⌊{exact}⌋ = {rate}");
    let mut blocks = vec![
        Block::Paragraph(message!(
            "The rate Z is a percentage with its decimals dropped, which ⌊ ⌋ stands for.",
            "승률 Z는 소수점 아래를 버린 퍼센트입니다(⌊ ⌋는 내림)."
        )),
        Block::Formula(vec![formula]),
    ];
    if rate < 100 {
        blocks.push(Block::Paragraph(message!(
            "A win never lowers the rate, so Z changes when the rate reaches {goal}%.",
            "이겨서 승률이 내려가는 일은 없으므로, {goal}%에 닿아야 Z가 바뀝니다."
        )));
    }
    let caption =
        message!("The exact rate as the wins add up.", "더 이길수록 변하는 정확한 승률입니다.");
    blocks.push(Block::Figure { figure: Figure::Climb(climb(record)), caption });
    Section { heading: message!("The rate now", "지금의 승률"), blocks }
}

fn climb(record: Record) -> Climb {
    const MOST_POINTS: u128 = 24;
    let goal = (record.rate() + 1).min(100);
    let arrival = record.wins_needed().map(u128::from);
    let (played, won) = record.after(0);
    let last = arrival.map_or(10 * played, |wins| wins + wins / 4 + 1);
    let count = last.min(MOST_POINTS);
    let mut steps: Vec<u128> =
        (0..=count).map(|index| last * index / count).chain(arrival).collect();
    steps.sort_unstable();
    steps.dedup();
    let point = |wins: u128| {
        let above = (100 * (won + wins)) as i128 - (u128::from(goal) * (played + wins)) as i128;
        (wins, above as f64 / (played + wins) as f64)
    };
    Climb {
        points: steps.into_iter().map(point).collect(),
        arrival,
        start_label: format!("{}%", exact_rate(record, 0)),
        goal_label: format!("{goal}%"),
        steps_label: message!("further wins", "더 이긴 횟수"),
    }
}

/// Each range searched, and its middle.
fn search_steps(record: Record) -> Vec<(RangeInclusive<u64>, u64)> {
    let (mut low, mut high, mut steps) = (0, record.played, Vec::new());
    while low < high {
        let middle = low.midpoint(high);
        steps.push((low..=high, middle));
        if record.rate_after(middle) > record.rate() {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    steps
}

fn search(record: Record, wins: u64) -> Section {
    const MOST_DRAWN: usize = 8;
    let (rate, played, steps) = (record.rate(), record.played, search_steps(record));
    let row = |index: u64| {
        let (range, middle) = &steps[index as usize];
        let then = record.rate_after(*middle);
        let mark = if then > rate { '↑' } else { '=' };
        Row::of(&[range.start(), range.end(), middle, &format!("{then}% {mark}")], *middle == wins)
    };
    let count = steps.len() as u64;
    let kept: Vec<u64> = (0..5).chain(count.saturating_sub(5)..count).collect();
    let table = Table {
        columns: vec![
            Column::numbers(message!("low", "low")),
            Column::numbers(message!("high", "high")),
            Column::numbers(message!("middle", "mid")),
            Column::numbers(message!("rate", "승률")),
        ],
        rows: Row::abridged(count, 12, &kept, row),
    };
    let idea = message!(
        "X more wins take the rate at least halfway to 100%, which is a whole point or more while \
         Z ≤ 98. So the answer is between 0 and X = {played}. Try the middle: if the rate has \
         risen (↑), that is the new high, and if not (=), low moves past it.",
        "X판을 더 이기면 승률은 100%까지 남은 만큼의 절반이 오르고, Z ≤ 98이면 반드시 Z가 \
         바뀝니다. 그러니 답은 0 이상 X = {played} 이하입니다. 가운데 값 mid만큼 이겨 보고, \
         승률이 올랐으면(↑) high = mid, 그대로면(=) low = mid + 1로 범위를 좁힙니다."
    );
    let end = message!("Low and high meet at {wins}.", "low와 high가 {wins}에서 만납니다.");
    let caption = message!(
        "The first tries. Each halves the range, and the dashed line is the answer.",
        "처음 몇 단계입니다. 범위가 매번 절반으로 줄고, 점선이 답입니다."
    );
    let drawn = Narrowing { steps: steps.into_iter().take(MOST_DRAWN).collect(), found: wins };
    let figure = Block::Figure { figure: Figure::Narrowing(drawn), caption };
    Section {
        heading: message!("Binary search", "이분 탐색으로 찾기"),
        blocks: vec![Block::Paragraph(idea), figure, Block::Table(table), Block::Paragraph(end)],
    }
}

fn closed_form(record: Record, wins: u64) -> Section {
    let (Record { played, won }, rate) = (record, record.rate());
    let (goal, gain, shortfall) = (rate + 1, 99 - rate, record.shortfall());
    let idea = message!(
        "k more wins are enough when 100(Y + k) ≥ (Z + 1)(X + k). Solve for k, and round up, which \
         ⌈ ⌉ stands for:",
        "k판을 더 이겨서 승률이 오르려면 100(Y + k) ≥ (Z + 1)(X + k)여야 합니다. k에 대해 풀고 \
         올림합니다(⌈ ⌉는 올림)."
    );
    let working = vec![
        "k = ⌈((Z + 1) × X − 100 × Y) / (99 − Z)⌉".to_owned(),
        format!("  = ⌈({goal} × {played} − 100 × {won}) / {gain}⌉"),
        format!("  = ⌈{shortfall} / {gain}⌉ = {wins}"),
    ];
    let limit = message!(
        "At Z = 99 the divisor would be 0. A lost game never goes away, so 99% never becomes 100%, \
         and from Z = 99 on the answer is -1.",
        "Z = 99이면 나누는 수가 0이 됩니다. 한 번 진 기록은 사라지지 않아서 99%는 100%가 될 수 \
         없기 때문입니다. 그래서 Z ≥ 99이면 답은 -1입니다."
    );
    Section {
        heading: message!("The same by a formula", "식으로 바로 구하기"),
        blocks: vec![Block::Paragraph(idea), Block::Formula(working), Block::Paragraph(limit)],
    }
}

fn rates(record: Record, wins: &[u64]) -> Block {
    let row = |&wins: &u64| {
        let (played, won) = record.after(wins);
        let (exact, rate) = (exact_rate(record, wins), record.rate_after(wins));
        Row::of(&[&wins, &format!("{won} / {played}"), &exact, &rate], rate != record.rate())
    };
    Block::Table(Table {
        columns: vec![
            Column::numbers(message!("further wins", "더 이긴 횟수")),
            Column::numbers(message!("won / played", "승 / 판")),
            Column::numbers(message!("exact rate, %", "정확한 승률(%)")),
            Column::numbers(message!("Z", "Z")),
        ],
        rows: wins.iter().map(row).collect(),
    })
}

fn proof(record: Record, wins: u64) -> Section {
    let heading = message!("One win fewer is not enough", "한 판만 덜 이겨도 모자랍니다");
    Section { heading, blocks: vec![rates(record, &[wins - 1, wins])] }
}

fn hopeless(record: Record) -> Section {
    let reason = match record.played - record.won {
        0 => message!(
            "Every game has been won, and the rate cannot go above 100%. More wins leave it there, \
             so the answer is -1.",
            "모든 판을 이겼고, 승률은 100%보다 높아질 수 없습니다. 더 이겨도 그대로이므로 답은 \
             -1입니다."
        ),
        lost => message!(
            "100% means that no game was lost, and your losses stay at {lost} however often you \
             win. The rate creeps towards 100% and never gets there, so Z stays 99 and the answer \
             is -1.",
            "100%는 한 번도 지지 않았다는 뜻인데, 이미 진 {lost}판은 아무리 이겨도 사라지지 \
             않습니다. 승률은 100%에 가까워질 뿐 닿지 못하므로, Z는 계속 99이고 답은 -1입니다."
        ),
    };
    Section {
        heading: message!("Why it never changes", "승률이 바뀌지 않는 이유"),
        blocks: vec![Block::Paragraph(reason), rates(record, &[1, 1000, 1_000_000])],
    }
}

/// Only a rate at the start, or on either side of the answer, can change what is printed.
fn floating_point(record: Record) -> Option<Section> {
    let wins = record.wins_needed().unwrap_or(0);
    let moments = [0, wins, wins.saturating_sub(1)];
    let in_type = |name, arithmetic: Arithmetic| {
        moments.into_iter().find_map(|wins| {
            let ((played, won), right) = (record.after(wins), record.rate_after(wins));
            let value = arithmetic.untruncated(played as f64, won as f64)?;
            (value as u64 != right).then(|| (name, wins, format!("= {value}"), value as u64))
        })
    };
    let in_long_double = moments.into_iter().find_map(|wins| {
        let ((played, won), right) = (record.after(wins), record.rate_after(wins));
        let misses = (100 * won).is_multiple_of(played) && long_double_falls_short(right.into());
        misses.then(|| ("long double", wins, format!("< {right}"), right - 1))
    });
    let (name, wins, result, wrong) = in_type("double", Arithmetic::Double)
        .or_else(|| in_type("float", Arithmetic::Float))
        .or(in_long_double)?;
    let ((played, won), right) = (record.after(wins), record.rate_after(wins));
    let warning = message!(
        "Floating point cannot hold most fractions exactly. Dividing first, in {name}, gives a rate \
         of {wrong}% here, where it is {right}%. Multiply first, in integers wide enough for the \
         product, and nothing is lost.",
        "실수(부동소수점)는 대부분의 분수를 정확히 담지 못합니다. {name} 자료형으로 먼저 나누면 \
         여기서 {right}%가 {wrong}%로 계산됩니다. 곱이 넘치지 않는 정수형으로 100을 먼저 곱하면 \
         오차가 없습니다."
    );
    let working = vec![
        format!("({name}) {won} / {played} * 100 {result}"),
        format!("100 * {won} / {played} = {right}"),
    ];
    Some(Section {
        heading: message!("Why we multiply first", "100을 먼저 곱하는 이유"),
        blocks: vec![Block::Paragraph(warning), Block::Formula(working)],
    })
}

#[cfg(test)]
mod tests {
    use banrye_base::random::Random;

    use super::*;
    use crate::builtin::win_rate::cases;

    #[test]
    fn the_search_shown_keeps_the_answer_in_range_and_the_rate_changes_exactly_there() {
        for case in 0..3000 {
            let mut random = Random::new(0, case);
            let mut record = cases::search(&mut random, case);
            let scale = random.pick(&[1, u64::MAX / record.played]);
            (record.played, record.won) = (record.played * scale, record.won * scale);
            let explanation = explain(record);
            let tables = explanation.tables();
            let Some(wins) = record.wins_needed() else {
                assert!(tables[0].iter().flatten().all(|row| row[3] == record.rate().to_string()));
                continue;
            };
            let number = |text: &str| text.parse::<u64>().unwrap();
            let mut narrowed = 0..=0;
            for row in tables[0].iter().flatten() {
                let (low, high, middle) = (number(row[0]), number(row[1]), number(row[2]));
                narrowed = if row[3].ends_with('↑') { low..=middle } else { middle + 1..=high };
                assert!(narrowed.contains(&wins), "{record:?}");
            }
            assert_eq!(narrowed, wins..=wins);
            let rates: Vec<u64> = tables[1].iter().flatten().map(|row| number(row[3])).collect();
            assert!(rates[0] == record.rate() && rates[1] > rates[0], "{record:?}");
        }
    }

    #[test]
    fn an_exact_rate_is_cut_where_it_differs_from_a_whole_number() {
        let shown = |played, won| exact_rate(Record { played, won }, 0);
        assert_eq!([shown(50, 29), shown(8, 1), shown(3, 2)], ["58", "12.5", "66.66…"]);
        assert_eq!(shown(30_000, 29_999), "99.996…");
    }
}

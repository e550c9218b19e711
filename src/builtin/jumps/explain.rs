//! The worked solution: a best sequence, the walk from both ends, and why no fewer will do.

use banrye_base::text::{Message, message};

use super::route::Route;
use super::solver::reach;
use super::trips::Trip;
use crate::builtin::explanation::{
    Block, Column, Explanation, Figure, Hill, Jump, Row, Section, Table,
};

/// A longer sequence is shown by its ends and its peak.
const MOST_JUMPS_LISTED: u64 = 12;

pub fn explain(trip: Trip) -> Explanation {
    let (Trip { from, to }, distance) = (trip, trip.distance());
    let question = message!("from {from} to {to}", "{from}에서 {to}까지");
    if distance == 0 {
        let meaning = message!("There is no distance to cover.", "이미 도착해 있습니다.");
        return Explanation { question, answer: "0".into(), meaning, sections: Vec::new() };
    }
    let route = Route::new(distance);
    let (jumps, counted) = (route.jumps, jumps_in_words(route.jumps));
    let meaning = message!(
        "The distance d = {distance} takes {counted}.",
        "거리 d = {distance}, 최소 {counted} 점프해야 합니다.",
        counted
    );
    let sections = vec![best_sequence(trip, &route), both_ends(&route), no_fewer(&route)];
    Explanation { question, answer: jumps.to_string(), meaning, sections }
}

fn jumps_in_words(count: u64) -> Message {
    let plural = if count == 1 { "" } else { "s" };
    message!("{count} jump{plural}", "{count}번")
}

fn best_sequence(trip: Trip, route: &Route) -> Section {
    let row = |index: u64| {
        let number = index + 1;
        let allowed = match index {
            0 => "1".to_owned(),
            _ => match route.length(index) {
                last @ ..1_000_000 => format!("{}, {last}, {}", last - 1, last + 1),
                last => format!("{last} ± 1"),
            },
        };
        let position = i128::from(trip.from) + i128::from(route.covered(number));
        Row::of(&[&allowed, &route.length(number), &position, &number], number == route.jumps)
    };
    let kept = [0, 1, route.peak - 1, route.jumps.saturating_sub(2), route.jumps - 1];
    let table = Table {
        columns: vec![
            Column::numbers(message!("jumps allowed", "가능한 길이")),
            Column::numbers(message!("jump taken", "고른 길이")),
            Column::numbers(message!("position", "위치")),
            Column::numbers(message!("count", "횟수")),
        ],
        rows: Row::abridged(route.jumps, MOST_JUMPS_LISTED, &kept, row),
    };
    let idea = message!(
        "Speed up as far as you can, but slow down in time to finish with a jump of 1. A length \
         may be repeated.",
        "되도록 빨리 길이를 늘리되, 마지막 점프가 1이 되도록 제때 줄여야 합니다. 같은 길이로 \
         연달아 뛰어도 됩니다."
    );
    let caption = message!(
        "The higher the hill, the longer the jump at that place.",
        "언덕의 높이는 그 자리에서 뛴 점프의 길이입니다."
    );
    let figure = Block::Figure { figure: Figure::Hill(hill(trip, route)), caption };
    Section {
        heading: message!("One best way", "가장 빠른 길 하나"),
        blocks: vec![Block::Paragraph(idea), figure, Block::Table(table)],
    }
}

fn hill(Trip { from, to }: Trip, route: &Route) -> Hill {
    const MOST_DRAWN: u64 = 60;
    let stride = route.jumps.div_ceil(MOST_DRAWN);
    let mut numbers: Vec<u64> = (0..route.jumps.div_ceil(stride)).map(|k| k * stride + 1).collect();
    numbers.extend([route.peak, route.jumps]);
    numbers.sort_unstable();
    numbers.dedup();
    let jump = |number| Jump { offset: route.covered(number - 1), length: route.length(number) };
    Hill { from, to, jumps: numbers.into_iter().map(jump).collect(), is_complete: stride == 1 }
}

fn both_ends(route: &Route) -> Section {
    let (jumps, last) = (route.jumps, route.jumps.div_ceil(2));
    let remaining =
        |step: u64| i128::from(route.distance) - i128::from(step) * i128::from(step + 1);
    let row = |step: u64| match step {
        0 => Row::of(&[&"-", &route.distance, &0], false),
        _ => Row::of(&[&step, &remaining(step), &(2 * step)], step == last),
    };
    let table = Table {
        columns: vec![
            Column::numbers(message!("step", "길이")),
            Column::numbers(message!("remaining", "남은 거리")),
            Column::numbers(message!("count", "횟수")),
        ],
        rows: Row::abridged(last + 1, MOST_JUMPS_LISTED / 2 + 1, &[0, 1, last - 1, last], row),
    };
    let idea = message!(
        "Take 1, 2, 3, … off both ends, two jumps a step, until nothing remains.",
        "거리가 안 남을 때까지 양 끝에서 1, 2, 3, …을 뺍니다. 한 줄마다 두 번씩 뜁니다."
    );
    let (left, both) = (remaining(last - 1), 2 * last);
    let correction = if jumps < both {
        message!(
            "Only {left} remained before the last step. One jump of up to {last} covers that, so \
             take one back: {both} − 1 = {jumps}.",
            "마지막 줄 직전에 남은 거리는 {left}뿐입니다. 길이 {last} 이하의 점프 한 번이면 되므로 \
             하나를 뺍니다: {both} − 1 = {jumps}"
        )
    } else {
        let other = left - i128::from(last);
        message!(
            "{left} remained before the last step, too much for one jump of {last}. It takes two, \
             of {last} and {other}, so the count stays {jumps}.",
            "마지막 줄 직전에 남은 거리는 {left}입니다. 길이 {last}짜리 한 번으로는 모자라서 두 \
             번({last}+{other}) 뛰어야 하므로, 그대로 {jumps}번입니다."
        )
    };
    Section {
        heading: message!("Counting from both ends", "양 끝에서 세어 보기"),
        blocks: vec![Block::Paragraph(idea), Block::Table(table), Block::Paragraph(correction)],
    }
}

fn no_fewer(route: &Route) -> Section {
    let (distance, jumps) = (route.distance, route.jumps);
    let (fewer, farthest) = (jumps_in_words(jumps - 1), reach(jumps - 1));
    let reason = message!(
        "The k-th jump from either end is at most k long. So the farthest that n jumps can go is \
         this, where ⌊ ⌋ rounds down:",
        "어느 끝에서 세든 k번째 점프의 길이는 k를 넘지 못합니다. 그래서 n번으로 갈 수 있는 가장 먼 \
         거리는 다음과 같습니다(⌊ ⌋는 내림)."
    );
    let shortfall = message!(
        "With {fewer} that is {farthest}, short of {distance}. The least n that reaches d is:",
        "{fewer}이면 {farthest}까지라서 {distance}에 못 미칩니다. d에 닿는 가장 작은 n이 답입니다.",
        fewer
    );
    let inside = 4 * u128::from(distance) - 1;
    let blocks = vec![
        Block::Paragraph(reason),
        Block::Formula(vec!["1 + 2 + 3 + … + 3 + 2 + 1 = ⌊(n + 1)² / 4⌋".to_owned()]),
        Block::Paragraph(shortfall),
        Block::Formula(vec![format!("n = ⌊√(4d − 1)⌋ = ⌊√{inside}⌋ = {jumps}")]),
    ];
    Section { heading: message!("Why no fewer will do", "더 줄일 수 없는 이유"), blocks }
}

#[cfg(test)]
mod tests {
    use banrye_base::random::Random;

    use super::*;

    /// Follows the table of jumps by the rules. The rows left out must be a plain climb or
    /// descent, with at most two jumps that repeat a length.
    fn assert_true(trip: Trip) {
        let explanation = explain(trip);
        let tables = explanation.tables();
        let number = |text: &str| text.parse::<i128>().unwrap();
        let (mut last, mut position, mut count, mut skipped) = (0, i128::from(trip.from), 0, 0);
        for row in &tables[0] {
            let Ok(cells) = row else {
                skipped = row.clone().unwrap_err().into();
                continue;
            };
            let (length, arrives) = (number(cells[1]), number(cells[2]));
            let change = length - last;
            let repeats = skipped + 1 - change.abs();
            let between = (last + length) * (change.abs() + 1) / 2 - last;
            let repeated = arrives - position - between;
            assert!((0..=2).contains(&repeats), "{trip:?}");
            let lengths = repeats * last.min(length)..=repeats * last.max(length);
            assert!(length >= 1 && lengths.contains(&repeated), "{trip:?}");
            (last, position, count, skipped) = (length, arrives, count + skipped + 1, 0);
            assert_eq!(number(cells[3]), count);
        }
        assert_eq!((last, position, count), (1, trip.to.into(), number(&explanation.answer)));

        let [.., Ok(before), Ok(end)] = &tables[1][..] else { panic!("{trip:?}") };
        assert!(number(before[1]) > 0 && number(end[1]) <= 0);
        assert_eq!(number(end[2]) - i128::from(number(before[1]) <= number(end[0])), count);
    }

    #[test]
    fn the_jumps_shown_are_legal_cover_the_distance_and_are_as_many_as_the_answer() {
        let mut random = Random::new(0, 0);
        let large = (0..1000).flat_map(|_| {
            let root = random.any_scale(u32::MAX.into());
            super::super::cases::edges(root).into_iter().chain([random.any_scale(u64::MAX)])
        });
        for distance in (1..=500).chain(large).chain([u64::MAX]) {
            assert_true(Trip { from: i64::MIN, to: i64::MIN.wrapping_add_unsigned(distance) });
        }
    }
}

//! From what the samples hold to what the problem may allow: round bounds, whole alphabets, and
//! the rules that hold too often to be accidents. Each guess gets a remark.

use std::collections::BTreeSet;

use crate::format::{Operator, write_number};
use crate::learn::shape::{self, Column, Shape, positions};
use crate::learn::sketch::{Count, FieldId, Graph, Item, Piece, Place, Sketch, Term, Values};
use crate::text::{Message, message};

/// By how many counts multiply to the size of the input: the most that each may be.
const COUNTS: [i128; 4] = [100_000, 1_000, 100, 20];
/// Of a count that is an exponent.
const EXPONENT: i128 = 10;
const NUMBERS: [i128; 2] = [1_000_000_000, 1_000_000_000_000_000_000];
const REALS: i128 = 1_000;
const LETTERS: i128 = 100;
/// So many values must keep a rule before it is taken for one.
const EVIDENCE: usize = 6;

pub fn widened(shape: &Shape) -> Sketch {
    let mut sketch = shape.sketch.clone();
    let places = sketch.places();
    for place in &places {
        let Some(column) = shape.columns.get(&place.id) else { continue };
        let (values, remark) = guess(shape, &places, place, column);
        (sketch.fields[place.id].values, sketch.fields[place.id].remark) = (values, Some(remark));
    }
    for (_, repeat) in shape.sketch.repeats() {
        let (Some((vertices, first, is_tree)), [Item::Line(edge)]) =
            (shape.edges(repeat), &repeat.body[..])
        else {
            continue;
        };
        let properties = (!is_tree).then(String::new);
        let graph = Graph { vertices: Term::Field(vertices), first, properties };
        let remark = match is_tree {
            true => message!("a guess: the edges form a tree", "추측: 간선들이 트리를 이룹니다"),
            false => message!(
                "a guess: these are edges. Add simple, connected or directed if they must be",
                "추측: 그래프의 간선입니다. 조건이 있다면 simple, connected, directed를 붙이세요"
            ),
        };
        let mut with_graph = sketch.clone();
        with_graph
            .repeat_mut(repeat.index)
            .into_iter()
            .for_each(|it| it.graph = Some(graph.clone()));
        with_graph.fields[edge[0]].remark = Some(remark);
        with_graph.fields[edge[1]].remark = None;
        if with_graph.reads_all(&shape.samples) {
            sketch = with_graph;
        }
    }
    sketch
}

fn guess(shape: &Shape, places: &[Place], place: &Place, column: &Column) -> (Values, Message) {
    let field = &shape.sketch.fields[place.id];
    match field.values.clone() {
        Values::Integer { low: Term::Constant(low), high: Some(Term::Constant(high)) } => {
            (integers(shape, places, place, column, low, high), seen(low, high, 0))
        }
        Values::Real { low, high, decimals } => {
            let most = round_up(low.abs().max(high.abs()), REALS * 10_i128.pow(decimals));
            let least = if low < 0 { -most } else { 0 };
            (Values::Real { low: least, high: most, decimals }, seen(low, high, decimals))
        }
        Values::Word { pieces, whole_line } => {
            let pieces = pieces.into_iter().map(wider).collect();
            let remark =
                message!("a guess at its letters and its length", "추측: 글자의 종류와 길이");
            (Values::Word { pieces, whole_line }, remark)
        }
        values => {
            let remark = message!(
                "a guess: just the words that the samples have",
                "추측: 예제에 나온 단어만 적었습니다"
            );
            (values, remark)
        }
    }
}

fn seen(low: i128, high: i128, decimals: u32) -> Message {
    let (least, most) = (write_number(low, decimals), write_number(high, decimals));
    match low == high {
        true => message!("a guess. The samples have {least}", "추측입니다. 예제의 값: {least}"),
        false => message!(
            "a guess. The samples have {least} to {most}",
            "추측입니다. 예제의 값: {least} ~ {most}"
        ),
    }
}

fn integers(
    shape: &Shape,
    places: &[Place],
    place: &Place,
    column: &Column,
    low: i128,
    high: i128,
) -> Values {
    let range =
        |low: i128, high: i128| Values::Integer { low: low.into(), high: Some(high.into()) };
    if shape.counts.contains(&place.id) {
        return range(low.min(1), round_up(high, most_of_count(&shape.sketch, places, place.id)));
    }
    if column.tokens.len() >= EVIDENCE {
        if let Some(first) = shape.permutation(place.id) {
            return Values::Permutation { first };
        }
        let mut within = column.positions().filter(|(count, _)| shape.counts.contains(count));
        if let Some((count, first)) = within.next() {
            return positions(count, first);
        }
    }
    let farthest = low.abs().max(high.abs());
    let most = NUMBERS.into_iter().find(|most| *most >= farthest);
    let most = most.unwrap_or_else(|| round_up(farthest, 1));
    range(if low < 0 { -most } else { 0 }, most)
}

/// The more counts multiply with it, the less it may be.
fn most_of_count(sketch: &Sketch, places: &[Place], id: FieldId) -> i128 {
    let repeats = sketch.repeats();
    let rounds = |index: &FieldId| match &repeats.iter().find(|it| it.1.index == *index)?.1.count {
        Count::Stated(count) => Some(count.clone()),
        Count::Unstated { .. } => None,
    };
    let is_exponent = |term: &Term| {
        let power = |term: &Term| matches!(term, Term::Binary(Operator::Power, ..));
        power(term) || matches!(term, Term::Binary(_, left, _) if power(left))
    };
    let mut most = COUNTS[0];
    for place in places {
        let field = &sketch.fields[place.id];
        let mut sizes: Vec<Term> = place.repeats.iter().filter_map(rounds).collect();
        sizes.extend(field.length.clone());
        if let Values::Word { pieces, .. } = &field.values {
            sizes.extend(pieces.iter().map(|piece| piece.shortest.clone()));
        }
        let factors: Vec<FieldId> = sizes.iter().flat_map(Term::fields).collect();
        if sizes.iter().any(|size| is_exponent(size) && size.fields().contains(&id)) {
            return EXPONENT;
        }
        if factors.contains(&id) {
            most = most.min(COUNTS[factors.len().min(COUNTS.len()) - 1]);
        }
    }
    most
}

/// `least`, times the power of ten that takes it to `value` or beyond.
fn round_up(value: i128, least: i128) -> i128 {
    let mut round = std::iter::successors(Some(least), |round| round.checked_mul(10));
    round.find(|round| *round >= value).unwrap_or(value)
}

fn wider(piece: Piece) -> Piece {
    let letters = alphabet(&piece.letters);
    match piece.longest.as_ref().and_then(Term::constant) {
        Some(longest) => {
            let shortest = piece.shortest.constant().map_or(1, |it| it.min(1)).into();
            Piece { letters, shortest, longest: Some(round_up(longest, LETTERS).into()) }
        }
        None => Piece { letters, ..piece },
    }
}

/// Each of `a-z`, `A-Z` and `0-9` that the letters have a part of.
fn alphabet(letters: &BTreeSet<char>) -> BTreeSet<char> {
    let ranges = ['a'..='z', 'A'..='Z', '0'..='9'].into_iter();
    let touched = ranges.filter(|range| letters.range(range.clone()).next().is_some());
    touched.flatten().chain(letters.iter().copied()).collect()
}

pub fn any_lines(samples: &[&str]) -> Sketch {
    let mut sketch = shape::any_lines(samples);
    sketch.fields[0].remark = Some(message!(
        "no shape was found, so this takes any lines. Write the real format in its place",
        "형식을 찾지 못해서 아무 줄이나 받도록 했습니다. 실제 형식으로 바꿔 주세요"
    ));
    sketch
}

//! Looking ahead: can the input be finished from here, and how large is it then at least?
//!
//! The rest of the description is run once on intervals in place of values. That can miss a dead
//! end, but it never calls a live one dead, and it never overstates a size. So the enumerator may
//! prune by it, and the generator meets caps on sums and sizes without drawing again and again.

mod carried;
mod distinct;

use super::table::{Found, Table};
use super::{Interval, State};
use crate::order::Size;
use crate::syntax::{
    Block, Bounds, Code, Element, Expr, Fold, Id, Measure, Operator, Punctuation, Query, Repeat,
    SiteKind, Step, Syntax,
};
use crate::write::number_width;

/// So few rounds are short whatever their digits.
const FEW_ROUNDS: i128 = 1000;

/// An assumption about the step at hand: its value, its count of rounds, the length of one of its
/// pieces, one of its measures, or that it takes a branch.
pub type Pin = (Id, Interval);

#[derive(Clone, Copy, Debug, Default)]
pub struct Least {
    pub size: Size,
    /// Bytes of the shortest input, if its numbers are as long as they can be.
    pub bulk: u128,
    /// No input is shorter. Seen from inside a list, this may be one too high.
    pub bytes: u128,
}

impl Least {
    fn value(weight: u128, bulk: u128, bytes: u128) -> Self {
        Self { size: Size { values: 1, weight }, bulk, bytes }
    }

    fn text(bytes: usize) -> Self {
        Self { size: Size::default(), bulk: bytes as u128, bytes: bytes as u128 }
    }

    fn merge(self, other: Self, how: impl Fn(u128, u128) -> u128) -> Self {
        let values = how(self.size.values, other.size.values);
        let weight = how(self.size.weight, other.size.weight);
        let (bulk, bytes) = (how(self.bulk, other.bulk), how(self.bytes, other.bytes));
        Self { size: Size { values, weight }, bulk, bytes }
    }

    fn plus(self, other: Self) -> Self {
        self.merge(other, u128::saturating_add)
    }

    fn times(self, count: i128) -> Self {
        self.merge(self, |amount, _| amount.saturating_mul(count.unsigned_abs()))
    }
}

/// Buffers that outlive one look ahead.
#[derive(Default)]
pub struct Scratch {
    numbers: Vec<Interval>,
    totals: Vec<Interval>,
    /// By depth: how many times the block at that depth runs for each run of the one around it.
    runs: Vec<Interval>,
    /// By site: how much a carried value has grown in the round at hand, unless it has been set.
    growths: Vec<Option<Interval>>,
    /// By series: whether its table holds the values that expressions will see.
    is_current: Vec<bool>,
}

impl State<'_> {
    /// `None` if no legal input can follow from here under the assumptions.
    pub fn lookahead(&mut self, pins: &[Pin]) -> Option<Least> {
        self.look(pins, false)
    }

    /// Whether the rest of the innermost block may fit. That is far less work to tell.
    pub fn may_end_round(&mut self, pins: &[Pin]) -> bool {
        self.look(pins, true).is_some()
    }

    fn look(&mut self, pins: &[Pin], is_local: bool) -> Option<Least> {
        let (syntax, env) = (self.syntax, &mut self.env);
        let Scratch { numbers, totals, runs, growths, is_current } = &mut self.scratch;
        numbers.clear();
        numbers.extend(env.numbers.iter().map(|value| Interval::point(*value)));
        totals.clear();
        let running = |index| env.running(index).map_or(Interval::ANY, Interval::point);
        totals.extend((0..syntax.totals.len()).map(running));
        runs.clear();
        runs.resize(self.frames.len(), Interval::point(1));
        growths.resize(numbers.len(), None);
        // The values of a sorted list may yet move.
        let is_sorting =
            || self.frames.iter().any(|it| it.repeat.is_some_and(|it| it.sorted.is_some()));
        is_current.clear();
        is_current.extend(syntax.series.iter().map(|_| !is_sorting()));

        let mut ahead = Ahead {
            syntax,
            lines: Interval::point(env.lines),
            work: (numbers.len() / 4) as u64,
            scratch: &mut self.scratch,
            tables: &env.tables,
            pins,
            at_hand: None,
            generating: self.generating,
            is_in_last_round: false,
        };
        let so_far = Least { size: self.size, bulk: self.bytes as u128, bytes: self.bytes as u128 };
        let mut frames =
            self.frames.iter().rev().enumerate().take(if is_local { 1 } else { usize::MAX });
        let least = frames.try_fold(so_far, |least, (outwards, frame)| {
            // An outer frame's current step is the one that the inner frames have just finished.
            let rest = ahead.steps(&frame.block.steps[frame.step + outwards.min(1)..])?;
            ahead.scratch.runs.pop();
            let later = match frame.repeat.filter(|_| frame.rounds_left > 0 && !is_local) {
                Some(repeat) => {
                    let index = repeat.index.as_ref().map(|(id, _)| ahead.scratch.numbers[*id]);
                    let next = index.map(|index| index.apply(Operator::Add, Interval::point(1)));
                    ahead.rounds(repeat, Interval::point(frame.rounds_left), next)?
                }
                None => Least::default(),
            };
            Some(least.plus(rest).plus(later))
        });
        self.env.work += ahead.work;
        least
    }
}

struct Ahead<'a> {
    syntax: &'a Syntax,
    scratch: &'a mut Scratch,
    tables: &'a [Table],
    pins: &'a [Pin],
    /// The pin of a number outlasts its step, as that of the next value of its series.
    at_hand: Option<Pin>,
    lines: Interval,
    generating: bool,
    /// Whether a block is being run again, as its last round.
    is_in_last_round: bool,
    work: u64,
}

impl Ahead<'_> {
    fn steps(&mut self, steps: &[Step]) -> Option<Least> {
        let (mut least, mut line_start) = (Least::default(), 0);
        for step in steps {
            self.work += 1;
            match step {
                Step::Site(id) => least = least.plus(self.site(*id)?),
                Step::Sign(sign) => least = least.plus(Least::text(sign.text.len())),
                Step::EndLine => {
                    // A value counts the space or newline after it. An empty line has none to do so.
                    let is_uncounted = least.bytes == line_start || self.syntax.spacing() == 0;
                    least.bytes = least.bytes.saturating_add(is_uncounted.into());
                    line_start = least.bytes;
                    self.lines = self.lines.apply(Operator::Add, self.runs_below(0));
                }
                Step::Update(update) => self.update(update)?,
                Step::Condition(condition) if condition.generating_only && !self.generating => {}
                Step::Condition(condition) => {
                    self.evaluate(&condition.test).intersect(Interval::point(1))?;
                }
            }
            self.at_hand = self.at_hand.or(self.pins.last().copied());
            self.pins = &[];
        }
        Some(least)
    }

    fn site(&mut self, id: Id) -> Option<Least> {
        let (syntax, space) = (self.syntax, self.syntax.spacing() as u128);
        match &syntax[id].kind {
            SiteKind::Number { bounds, decimals } => {
                let range = self.bounds(id, bounds)?;
                if let Some(wanted) = syntax[id].membership.filter(|it| it.is_member) {
                    self.scratch.numbers[wanted.bag].intersect(Interval::new(1, i128::MAX))?;
                }
                self.bind(id, range);
                let width =
                    number_width(range.low, *decimals).max(number_width(range.high, *decimals));
                let simplest = range.simplest();
                let (bulk, bytes) = match syntax[id].spelling.code {
                    Code::Itself => (width, number_width(simplest, *decimals)),
                    Code::Member(_) | Code::Among(_) => (width, 0),
                    Code::Length(_) | Code::Lift => (0, 0),
                };
                let [bulk, bytes] = [bulk, bytes].map(|it| it as u128 + space);
                Some(Least::value(simplest.unsigned_abs(), bulk, bytes))
            }
            SiteKind::Choice(options) => {
                let longest = options.iter().map(String::len).max().unwrap_or(0);
                let shortest = options.iter().map(String::len).min().unwrap_or(0);
                self.work += options.len() as u64 / 8;
                self.bind_word(
                    id,
                    Interval::new(shortest.min(1) as i128, longest as i128),
                    |wanted| Interval::new(0, options.iter().any(|option| option == wanted).into()),
                )?;
                Some(Least::value(0, longest as u128 + space, shortest as u128 + space))
            }
            SiteKind::Word { pieces, .. } => self.word(id, pieces),
            SiteKind::Repeat(repeat) => self.repeat(id, repeat),
            SiteKind::Either(branches) => self.either(branches),
            SiteKind::Branch(block) => self.block(block, Interval::TRUTH, None),
            SiteKind::Letters { .. }
            | SiteKind::Index
            | SiteKind::Measure(_)
            | SiteKind::Carried { .. }
            | SiteKind::Bag => Some(Least::default()),
        }
    }

    fn either(&mut self, branches: &[Id]) -> Option<Least> {
        let pinned = std::mem::take(&mut self.pins).iter().find(|pin| branches.contains(&pin.0));
        let carried = &self.syntax.carried;
        let (before, mut after, mut least) = (self.values_of(carried), Vec::new(), None::<Least>);
        for &branch in pinned.map_or(branches, |pin| std::slice::from_ref(&pin.0)) {
            self.set_values(carried, &before);
            if let Some(taken) = self.site(branch) {
                least = Some(least.map_or(taken, |least| least.merge(taken, u128::min)));
                self.include_values(carried, &mut after);
            }
        }
        self.set_values(carried, &after);
        least
    }

    fn word(&mut self, id: Id, pieces: &[Id]) -> Option<Least> {
        let space = self.syntax.spacing() as u128;
        let (mut length, mut bulk, mut bytes) = (Interval::point(0), space, 0_u128);
        for &piece in pieces {
            let SiteKind::Letters { class, count } = &self.syntax[piece].kind else { continue };
            let mut count = self.bounds(piece, count)?.intersect(Interval::COUNT)?;
            if self.syntax[id].brackets().is_some_and(|it| it.filler.is_none()) {
                count = count.even_part()?;
            }
            length = length.apply(Operator::Add, count);
            let times_count = |width: usize| (count.low as u128).saturating_mul(width as u128);
            bulk = bulk.saturating_add(times_count(class.widest()));
            bytes = bytes.saturating_add(times_count(class.narrowest()));
        }
        self.bind_word(id, length, |_| Interval::new(0, length.high))?;
        Some(Least::value(length.low as u128, bulk, bytes.saturating_add(space.min(bytes))))
    }

    fn repeat(&mut self, id: Id, repeat: &Repeat) -> Option<Least> {
        let mut count = self.bounds(id, &repeat.count)?.intersect(Interval::COUNT)?;
        self.pins = &[];
        for (series, is_current) in self.syntax.series.iter().zip(&mut self.scratch.is_current) {
            *is_current &= series.blocks[0] != repeat.body.serial;
            self.work += 1;
        }
        if let Some(graph) = repeat.graph() {
            let vertices = self.evaluate(&graph.vertices);
            let (fewest, most) = (
                graph.properties.fewest_edges(vertices.low),
                graph.properties.most_edges(vertices.high),
            );
            count = count.intersect(Interval::new(fewest, most))?;
        }
        let first = repeat.index.as_ref().map(|(_, first)| self.evaluate(first));
        let mut least = self.rounds(repeat, count, first)?;
        if let Some(Punctuation { opener, separator, closer }) = &repeat.punctuation {
            // Each value has counted its space.
            let sign = (separator.len() - self.syntax.spacing()) as u128;
            let between = (count.low as u128).saturating_mul(sign);
            if self.syntax.spacing() == 0 {
                least.bytes = least.bytes.saturating_add(between.saturating_sub(sign));
            }
            least.bulk = least
                .bulk
                .saturating_add(between)
                .saturating_add((opener.len() + closer.len()) as u128);
        }
        if !repeat.body.changes.is_empty() {
            // What follows needs the ranges of any round, and those of the last one are left.
            return Some(least);
        }
        if count.low > FEW_ROUNDS {
            least.bytes = least.bytes.saturating_add(self.extra_digits(repeat, count.low as u128));
        }
        if repeat.distinct.is_empty() || count.low < 2 {
            return Some(least);
        }
        let varieties =
            repeat.distinct.iter().map(|column| self.variety(repeat.body.sites[*column]));
        (varieties.fold(1, u128::saturating_mul) >= count.low as u128).then_some(least)
    }

    fn rounds(
        &mut self,
        repeat: &Repeat,
        count: Interval,
        first: Option<Interval>,
    ) -> Option<Least> {
        let index = repeat.index.as_ref().zip(first).map(|((id, _), first)| {
            (*id, first.apply(Operator::Add, Interval::new(0, count.high.max(1) - 1)))
        });
        let round = match repeat.body.changes.is_empty() {
            true => self.block(&repeat.body, count, index),
            false => self.carrying_block(&repeat.body, count, index),
        };
        match round {
            Some(round) => Some(round.times(count.low)),
            None => (count.low == 0).then(Least::default),
        }
    }

    fn block(&mut self, block: &Block, runs: Interval, index: Option<Pin>) -> Option<Least> {
        self.scratch.runs.push(runs);
        for &total in &block.resets {
            self.scratch.totals[total] = Interval::point(self.syntax.totals[total].fold.identity());
        }
        if let Some((id, range)) = index {
            self.bind(id, range);
        }
        let least = self.steps(&block.steps);
        self.scratch.runs.pop();
        least
    }

    /// How often the step at hand runs for each run of the block at `depth`.
    fn runs_below(&self, depth: usize) -> Interval {
        let inner = self.scratch.runs.iter().skip(depth + 1);
        inner.fold(Interval::point(1), |product, runs| product.apply(Operator::Multiply, *runs))
    }

    fn pinned(&self, id: Id, range: Interval) -> Option<Interval> {
        let pin = self.pins.iter().find(|(pinned, _)| *pinned == id);
        range.intersect(pin.map_or(Interval::ANY, |(_, range)| *range))
    }

    fn bounds(&mut self, id: Id, bounds: &Bounds) -> Option<Interval> {
        let low = self.evaluate(&bounds.low).low;
        let high = bounds.high.as_ref().map_or(i128::MAX, |high| self.evaluate(high).high);
        self.pinned(id, Interval::new(low, high))
    }

    fn bind_word(
        &mut self,
        id: Id,
        length: Interval,
        occurrences: impl Fn(&str) -> Interval,
    ) -> Option<()> {
        for &measure in &self.syntax.variable(id).measures {
            let range = match &self.syntax[measure].kind {
                SiteKind::Measure(Measure::Occurrences(wanted)) => occurrences(wanted),
                _ => length,
            };
            self.scratch.numbers[measure] = self.pinned(measure, range)?;
        }
        self.bind(id, Interval::ANY);
        Some(())
    }

    fn bind(&mut self, id: Id, range: Interval) {
        let syntax = self.syntax;
        self.scratch.numbers[syntax[id].slot] = range;
        for &index in &syntax.variable(id).feeds {
            let total = &syntax.totals[index];
            let (mut term, runs) = (self.evaluate(&total.term), self.runs_below(total.depth));
            match total.fold {
                Fold::Sum => term = term.apply(Operator::Multiply, runs),
                Fold::Min if runs.low == 0 => term.high = i128::MAX,
                Fold::Max if runs.low == 0 => term.low = i128::MIN,
                // That of several terms may be less than any of them.
                Fold::Gcd if !term.is_point() || runs.low == 0 => {
                    term = Interval::new(0, term.abs().high);
                }
                Fold::Min | Fold::Max | Fold::Gcd => {}
            }
            let so_far = &mut self.scratch.totals[index];
            *so_far = so_far.apply(total.fold.operator(), term);
        }
    }

    fn evaluate(&mut self, expr: &Expr) -> Interval {
        self.work += 1;
        match expr {
            Expr::Constant(value) => Interval::point(*value),
            Expr::Variable(slot) => self.scratch.numbers[*slot],
            // Inside a block that may run more or less than once, the count is not that of any round.
            Expr::Lines if self.runs_below(0) == Interval::point(1) => self.lines,
            Expr::Lines | Expr::Occurrences(..) | Expr::Length(_) | Expr::Statistic(..) => {
                Interval::COUNT
            }
            Expr::Total(index) if self.syntax.totals[*index].deferred.is_some() => Interval::ANY,
            Expr::Total(index) => self.scratch.totals[*index],
            Expr::Abs(inner) => self.evaluate(inner).abs(),
            Expr::Decoded(id, number) => {
                let (number, code) = (self.evaluate(number), &self.syntax[*id].spelling.code);
                Interval::new(code.value(number.low), code.value(number.high))
            }
            Expr::Binary(Operator::Multiply, left, right) if left == right => {
                let side = self.evaluate(left).abs();
                side.apply(Operator::Multiply, side)
            }
            Expr::Binary(operator, left, right) => {
                let left = self.evaluate(left);
                left.apply(*operator, self.evaluate(right))
            }
            Expr::SameWord(..) => Interval::TRUTH,
            Expr::Element(element) => self.known(element).unwrap_or_else(|| {
                let (low, high) = self.syntax.series[element.series].limits;
                Interval::new(low, high)
            }),
            Expr::Bag(_, Query::Copies(_)) => Interval::COUNT,
            Expr::Bag(..) => Interval::ANY,
            Expr::Else(first, second) => match &**first {
                Expr::Element(element) if let Some(known) = self.known(element) => known,
                _ => self.evaluate(first).hull(self.evaluate(second)),
            },
        }
    }

    /// The element, if it has its value or is the one at hand.
    fn known(&mut self, element: &Element) -> Option<Interval> {
        let point = |position| Some(self.evaluate(position)).filter(|it| it.is_point());
        let positions = element.positions.iter().map(point).map(|it| Some(it?.low));
        let (positions, table) =
            (positions.collect::<Option<Vec<_>>>()?, &self.tables[element.series]);
        match table.find(&positions) {
            _ if !self.scratch.is_current[element.series] => None,
            Found::At(at) => Some(Interval::point(table.cursor(at).number())),
            Found::Next => self.at_hand.filter(|pin| pin.0 == element.site).map(|pin| pin.1),
            Found::Nothing => None,
        }
    }
}

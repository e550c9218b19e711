//! Lists every input up to a size.
//!
//! Each choice of a walk is a digit of an odometer, and the walk is run again for every reading.
//! A digit stops early once looking ahead shows that no higher value of it fits the size.

use super::bisect::last_good;
use super::builder::Builder;
use super::input::Input;
use super::order::{Size, compare};
use super::read::settle;
use super::syntax::{Brackets, Id, Syntax};
use super::walk::{Cause, Interval, Pin, State, ValueSource, Walk};

/// Listing longer inputs is hopeless.
const MAX_BYTES: usize = 1 << 14;
const MAX_NODES: usize = 1 << 16;
/// In all the tiny inputs of a search, which it should hardly pay for in memory.
const MAX_TINY_NODES: usize = 1 << 17;

/// All the legal inputs smaller than `input`, in order, unless they are more than `most`.
pub fn smaller(syntax: &Syntax, input: &Input, most: usize) -> Option<Vec<Input>> {
    let (mut found, mut effort) = (Vec::new(), effort_for(most));
    // With fewer values any weight is smaller. With as many, only up to the same weight is.
    let fewer = input.size.values.checked_sub(1).map(|values| Size { values, weight: u128::MAX });
    for size in fewer.into_iter().chain([input.size]) {
        let is_wanted = |other: &Input| {
            (size != input.size || other.size.values == size.values)
                && compare(syntax, other, input).is_lt()
        };
        let limit = Limit { size, measure: u128::MAX };
        let listing = list::<false>(syntax, limit, most - found.len(), &mut effort, is_wanted);
        found.extend(
            listing.is_complete.then_some(listing.inputs)?.into_iter().map(|(_, input)| input),
        );
    }
    found.sort_by(|a, b| compare(syntax, a, b));
    Some(found)
}

/// About the `count` tiniest inputs, with counts, magnitudes and letters growing together.
/// Without an input to be smaller than, they are for the search, and `prefer` binds.
pub fn tiniest(syntax: &Syntax, count: usize, below: Option<&Input>) -> Vec<Input> {
    let Some(least) = State::new(syntax, below.is_none()).lookahead(&[]) else {
        return Vec::new();
    };
    let size =
        Size { values: below.map_or(u128::MAX, |input| input.size.values), weight: u128::MAX };
    let is_wanted = |other: &Input| below.is_none_or(|input| compare(syntax, other, input).is_lt());
    let list = if below.is_none() { list::<true> } else { list::<false> };

    let (mut found, mut effort) = (Vec::new(), 4 * effort_for(count));
    let (mut reached, mut step, mut overshot) =
        (least.size.values.saturating_add(least.size.weight), 1, false);
    while found.len() < count && effort > 0 {
        let limit = Limit { size, measure: reached.saturating_add(step - 1) };
        let mut share = effort.min(effort_for(count));
        effort -= share;
        let listing = list(syntax, limit, 2 * count, &mut share, is_wanted);
        effort += share;
        if listing.is_complete {
            found = listing.inputs;
            if !listing.was_pruned {
                break;
            }
            reached = reached.saturating_add(step);
            step = if overshot { step.div_ceil(2) } else { step.saturating_mul(2) };
        } else if step > 1 {
            (step, overshot) = (step / 2, true);
        } else {
            found.extend(listing.inputs.into_iter().filter(|(measure, _)| *measure >= reached));
            break;
        }
    }
    found.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| compare(syntax, &a.1, &b.1)));
    found.into_iter().map(|(_, input)| input).take(count).collect()
}

/// How many steps it is worth to look for so many inputs. It also bounds their memory.
fn effort_for(inputs: usize) -> u64 {
    (inputs as u64).saturating_mul(400).clamp(20_000, 20_000_000)
}

#[derive(Clone, Copy)]
struct Limit {
    /// On the values and on the weight, each by itself.
    size: Size,
    /// On the values, the weight and the ranks of all letters and choices together.
    measure: u128,
}

struct Listing {
    /// Each with its measure.
    inputs: Vec<(u128, Input)>,
    is_complete: bool,
    /// Whether a higher limit on measure might give more.
    was_pruned: bool,
}

fn list<const GENERATES: bool>(
    syntax: &Syntax,
    limit: Limit,
    most: usize,
    effort: &mut u64,
    is_wanted: impl Fn(&Input) -> bool,
) -> Listing {
    let mut odometer =
        Odometer::<GENERATES> { limit, digits: Vec::new(), next: 0, ranks: 0, was_pruned: false };
    let (mut inputs, mut nodes) = (Vec::new(), 0);
    let is_complete = loop {
        let mut walk = Walk::new(syntax, odometer, Builder::up_to(MAX_NODES), MAX_BYTES);
        let outcome = walk.run();
        let spent = 8 + walk.state.env.work + walk.state.bytes as u64;
        odometer = walk.source;
        match outcome {
            Ok(input) if odometer.fits(input.size) && is_wanted(&input) => {
                // Values that are read back as others are listed when those others' turn comes.
                let is_itself = !syntax.ambiguous
                    || settle(syntax, input.clone()).is_some_and(|settled| settled == input);
                nodes += walk.sink.nodes();
                inputs.extend(is_itself.then(|| (odometer.measure(input.size), input)));
            }
            Err(reject) if reject.cause.is_limit() => break false,
            _ => {}
        }
        *effort = effort.saturating_sub(spent);
        let is_full = inputs.len() > most || GENERATES && nodes > MAX_TINY_NODES;
        if is_full || *effort == 0 || odometer.is_hopeless(inputs.len(), most) {
            break false;
        }
        if !odometer.advance() {
            break true;
        }
    };
    Listing { inputs, is_complete, was_pruned: odometer.was_pruned }
}

struct Odometer<const GENERATES: bool> {
    limit: Limit,
    digits: Vec<Digit>,
    /// The digit for the walk's next choice.
    next: usize,
    ranks: u128,
    was_pruned: bool,
}

#[derive(Clone, Copy)]
struct Digit {
    value: u128,
    last: u128,
}

impl<const GENERATES: bool> Odometer<GENERATES> {
    fn advance(&mut self) -> bool {
        (self.next, self.ranks) = (0, 0);
        while self.digits.pop_if(|digit| digit.value == digit.last).is_some() {}
        self.digits.last_mut().map(|digit| digit.value += 1).is_some()
    }

    /// Whether a number with no limit on its weight has given an input at every step so far, and
    /// has more steps to go than there is room for.
    fn is_hopeless(&self, found: usize, most: usize) -> bool {
        let is_free = self.limit.size.weight == u128::MAX && self.limit.measure == u128::MAX;
        let runs_long =
            |digit: &Digit| (256..=found as u128).contains(&digit.value) && digit.last > 1 << 24;
        is_free && most < 1 << 24 && self.digits.last().is_some_and(runs_long)
    }

    fn measure(&self, size: Size) -> u128 {
        size.values.saturating_add(size.weight).saturating_add(self.ranks)
    }

    fn fits(&mut self, size: Size) -> bool {
        let Size { values, weight } = self.limit.size;
        let is_small = size.values <= values && size.weight <= weight;
        self.was_pruned |= is_small && self.measure(size) > self.limit.measure;
        is_small && self.measure(size) <= self.limit.measure
    }

    fn allows(&mut self, pins: &[Pin], state: &mut State) -> bool {
        state.lookahead(pins).is_some_and(|least| self.fits(least.size))
    }

    /// A choice from 0 to `last`.
    fn digit(&mut self, last: u128) -> u128 {
        if self.next == self.digits.len() {
            self.digits.push(Digit { value: 0, last });
        }
        self.next += 1;
        self.digits[self.next - 1].value
    }

    /// The newest digit if this walk is the first with its value. The others have been checked.
    fn new_digit(&mut self) -> Option<&mut Digit> {
        let is_new = self.next == self.digits.len();
        self.digits.last_mut().filter(|_| is_new)
    }

    fn give_up_digit<T>(&mut self) -> Result<T, Cause> {
        if let Some(digit) = self.new_digit() {
            digit.last = digit.value;
        }
        Err(Cause::Abandoned)
    }

    fn rank(&mut self, count: u128, state: &State) -> Result<u128, Cause> {
        let rank = self.digit(count - 1);
        self.ranks += rank;
        if self.fits(state.size) { Ok(rank) } else { self.give_up_digit() }
    }

    /// A member of a range that lies on one side of zero, from the simplest outwards.
    fn amount(
        &mut self,
        id: Id,
        range: Interval,
        pins: &[Pin],
        state: &mut State,
    ) -> Result<i128, Cause> {
        let (near, far) =
            if range.low < 0 { (range.high, range.low) } else { (range.low, range.high) };
        let step = self.digit(range.span());
        let value = if far < 0 {
            near.wrapping_sub_unsigned(step)
        } else {
            near.wrapping_add_unsigned(step)
        };
        if self.new_digit().is_none() {
            return Ok(value);
        }
        let mut allows_up_to = |this: &mut Self, end: i128| {
            let stretch = (id, Interval::new(value.min(end), value.max(end)));
            this.allows(&[pins, &[stretch]].concat(), state)
        };
        if allows_up_to(self, value) {
            return Ok(value);
        }
        if !allows_up_to(self, far) {
            return self.give_up_digit();
        }
        let first_live = last_good(far, value, |end| allows_up_to(self, end));
        if let Some(digit) = self.new_digit() {
            digit.value = first_live.abs_diff(near);
        }
        Ok(first_live)
    }
}

impl<const GENERATES: bool> ValueSource for Odometer<GENERATES> {
    const GENERATES: bool = GENERATES;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        let mut range = state.env.allowed_part(id, range)?;
        if range.low < 0 && range.high >= 0 {
            range = [Interval::new(0, range.high), Interval::new(range.low, -1)]
                [self.digit(1) as usize];
        }
        self.amount(id, range, &[], state)
    }

    fn choice(&mut self, _: Id, options: &[String], state: &mut State) -> Result<usize, Cause> {
        Ok(self.rank(options.len() as u128, state)? as usize)
    }

    fn word(
        &mut self,
        id: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause> {
        let mut pins = Vec::with_capacity(pieces.len());
        for (&piece, &range) in pieces.iter().zip(lengths) {
            pins.push((piece, Interval::point(self.amount(piece, range, &pins, state)?)));
        }
        if pins.iter().fold(0_i128, |sum, (_, length)| sum.saturating_add(length.low))
            > MAX_BYTES as i128
        {
            return Err(Cause::TooLarge);
        }
        let syntax = state.syntax;
        let mut texts = vec![String::new(); pieces.len()];
        for (text, (piece, length)) in texts.iter_mut().zip(&pins) {
            let Some(class) = syntax[*piece].class() else { continue };
            let mut nesting = syntax[id].brackets().map(Brackets::nesting);
            for left in (0..length.low as usize).rev() {
                let letter = class.letter(self.rank(class.size().into(), state)? as u32);
                text.push(letter);
                if nesting.as_mut().is_some_and(|it| !it.push(letter) || it.depth() > left) {
                    return Err(Cause::Abandoned);
                }
                let is_raised = self.new_digit().is_some_and(|digit| digit.value > 0);
                if is_raised && !self.allows(&pins, state) {
                    return self.give_up_digit();
                }
            }
        }
        Ok(texts)
    }

    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause> {
        self.amount(id, count, &[], state).map(Interval::point)
    }

    fn branch(&mut self, _: Id, branches: &[Id], failed: usize, _: &mut State) -> Option<Id> {
        (failed == 0).then(|| branches[self.digit(branches.len() as u128 - 1) as usize])
    }
}

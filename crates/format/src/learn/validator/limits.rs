//! How far each value may go, where no recording has told: found by asking at the edge.

use banrye_base::fault::Result;

use super::hypothesis::Hypothesis;
use super::inquiry::Inquiry;
use crate::Operator::{GreaterOrEqual, LessOrEqual};
use crate::learn::sketch::{Place, Sketch, Term, Values, alphabet};

/// Past this, an input would take too long to ask about.
pub const MOST_COUNT: i128 = 5_000_000;

/// Moves each bound that is only as seen out to the validator's own. False if that of a count
/// was not found.
pub fn widen(
    hypothesis: &mut Hypothesis,
    inquiry: &mut Inquiry,
    literals: &[i128],
) -> Result<bool> {
    let mut knows_bounds = true;
    for place in hypothesis.base.places() {
        let field = &hypothesis.base.fields[place.id];
        let is_count =
            hypothesis.base.is_count(place.id) || matches!(field.values, Values::Word { .. });
        if !field.may_widen || hypothesis.sketch().is_end_of_edge(place.id) {
            continue;
        }
        widen_letters(hypothesis, inquiry, &place)?;
        for sign in [-1, 1] {
            let Some(&mut Term::Constant(seen)) = end(&mut hypothesis.base, &place, sign) else {
                continue;
            };
            let rungs = ladder(seen * sign, literals, is_count, sign);
            let is_legal = |far| allows(hypothesis, inquiry, &place, far * sign, sign);
            match edge(seen * sign, &rungs, is_legal)? {
                Some(far) => set(&mut hypothesis.base, &place, far * sign, sign),
                None => knows_bounds &= !is_count || sign < 0,
            }
        }
        knows_bounds &= !is_count || !inquiry.is_over();
    }
    Ok(knows_bounds)
}

/// The upper bound of a number or of a word's length, or for a negative `sign` the lower.
fn end<'s>(sketch: &'s mut Sketch, place: &Place, sign: i128) -> Option<&'s mut Term> {
    let (low, high) = match &mut sketch.fields[place.id].values {
        Values::Integer { low, high } => (low, high),
        Values::Word { pieces, .. } => match &mut pieces[..] {
            [piece] => (&mut piece.shortest, &mut piece.longest),
            _ => return None,
        },
        _ => return None,
    };
    if sign < 0 { Some(low) } else { high.as_mut() }
}

fn set(sketch: &mut Sketch, place: &Place, value: i128, sign: i128) {
    end(sketch, place, sign).into_iter().for_each(|end| *end = value.into());
}

/// The likely edges beyond `seen`, in order. All are times `sign`, so farther is always higher.
fn ladder(seen: i128, literals: &[i128], is_count: bool, sign: i128) -> Vec<i128> {
    let round = (0..=19).map(|power| 10_i128.pow(power));
    let sizes = literals.iter().copied().chain(round).chain([0, 2, 3, MOST_COUNT]);
    let may_be =
        |far: &i128| *far > seen && (!is_count || (0..=MOST_COUNT).contains(&(far * sign)));
    let mut rungs: Vec<i128> = sizes.flat_map(|size| [size, -size]).filter(may_be).collect();
    rungs.sort_unstable();
    rungs.dedup();
    rungs
}

/// The farthest legal value. None if even the last of the rungs is legal, and that is not 0.
fn edge(
    seen: i128,
    rungs: &[i128],
    mut is_legal: impl FnMut(i128) -> Result<bool>,
) -> Result<Option<i128>> {
    let (mut good, mut rungs) = (seen, rungs.iter().copied());
    // From below, since a question costs as much as its input is long.
    let bad = loop {
        match rungs.next() {
            Some(rung) if is_legal(rung)? => good = rung,
            Some(rung) => break rung,
            None => return Ok(Some(good).filter(|good| *good == 0)),
        }
    };
    if good + 1 == bad || !is_legal(good + 1)? {
        return Ok(Some(good));
    }
    if is_legal(bad - 1)? {
        return Ok(Some(bad - 1));
    }
    Ok(Some(good + 1 + partition_point(bad - good - 3, |step| is_legal(good + 2 + step))?))
}

/// How many of the numbers below `count` hold, given that those come first.
fn partition_point(count: i128, mut holds: impl FnMut(i128) -> Result<bool>) -> Result<i128> {
    let (mut low, mut high) = (0, count);
    while low < high {
        let middle = low + (high - low - 1) / 2;
        (low, high) = if holds(middle)? { (middle + 1, high) } else { (low, middle) };
    }
    Ok(low)
}

/// Whether a legal input takes the field as far as `value`.
fn allows(
    hypothesis: &Hypothesis,
    inquiry: &mut Inquiry,
    place: &Place,
    value: i128,
    sign: i128,
) -> Result<bool> {
    let mut base = hypothesis.base.clone();
    set(&mut base, place, value, sign);
    // Earlier fields make room for a bound, as vertices do for edges, but not for a condition.
    if place.repeats.is_empty() && base.fields[place.id].length.is_none() {
        set(&mut base, place, value, -sign);
    }
    let (fold, order) = if sign > 0 { ("max", GreaterOrEqual) } else { ("min", LessOrEqual) };
    let reaches = |base: Sketch| {
        let mut sketch = hypothesis.on(base);
        let (after, total) = sketch.total(place, fold, sketch.size(place.id));
        sketch.require_after(after, total.with(order, value));
        sketch
    };
    if let Some(is_legal) = inquiry.probe(&reaches(base.clone()))? {
        return Ok(is_legal);
    }
    // A rule may tie it to later fields, as the edges of a connected graph to its vertices.
    let (tied, far) = (hypothesis.sketch(), if sign > 0 { value } else { value - 1 });
    for other in base.places().into_iter().skip_while(|it| it.id != place.id).skip(1) {
        let (field, own) = (&tied.fields[other.id], &hypothesis.base.fields[other.id]);
        let is_tied = tied.is_count(other.id) || field.distinct || field.values != own.values;
        let seen = end(&mut base, &other, sign).and_then(|it| it.constant());
        if own.may_widen && is_tied && seen.is_some_and(|seen| seen * sign < far * sign) {
            set(&mut base, &other, far, sign);
        }
    }
    Ok(inquiry.probe(&reaches(base))? == Some(true))
}

/// Tries the rest of each alphabet of which a word has had some letters.
fn widen_letters(hypothesis: &mut Hypothesis, inquiry: &mut Inquiry, place: &Place) -> Result<()> {
    let Values::Word { pieces, .. } = &hypothesis.base.fields[place.id].values else {
        return Ok(());
    };
    let [piece] = &pieces[..] else { return Ok(()) };
    for letter in &alphabet(&piece.letters) - &piece.letters {
        let mut base = hypothesis.base.clone();
        if let Values::Word { pieces, .. } = &mut base.fields[place.id].values {
            pieces[0].letters.insert(letter);
        }
        let mut sketch = hypothesis.on(base.clone());
        let count = Term::Call("count", vec![Term::Field(place.id), Term::Word(letter.into())]);
        let after = place.repeats.first().copied().unwrap_or(place.id);
        sketch.require_after(after, count.with(GreaterOrEqual, 1));
        if inquiry.probe(&sketch)? == Some(true) {
            hypothesis.base = base;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_is_exact_on_a_rung_or_off_one() {
        for limit in [7, 8, 9, 10, 11, 12, 98, 99, 100, 123_456, 2_147_483_647] {
            let rungs = ladder(7, &[], false, 1);
            assert_eq!(edge(7, &rungs, |value| Ok(value <= limit)).unwrap(), Some(limit));
        }
        assert_eq!(edge(7, &ladder(7, &[], false, 1), |_| Ok(true)).unwrap(), None);
    }
}

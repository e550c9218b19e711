//! The first step at which a solution and its mended copy have different values.
//!
//! An edit may add or remove steps, so steps are not compared. Their effects are: each change of a
//! variable, each result and each piece of output, in order, and each with its line.

use super::steps::{Binding, Divergence, Effect, Event, Extent, Trace};
use crate::diagnose::Change;

struct Placed {
    step: usize,
    /// All the changed lines count as one.
    line: u32,
    effect: Effect,
}

/// None if they agree as far as both were recorded.
pub fn find(own: &Trace, mended: &Trace, change: &Change) -> Option<Divergence> {
    let ours = effects(own, change.line, change.before.split('\n').count());
    let theirs = effects(mended, change.line, change.after.lines().count());
    let is_same = |(ours, theirs): &(&Placed, &Placed)| {
        (ours.line, &ours.effect) == (theirs.line, &theirs.effect)
    };
    let common = ours.iter().zip(&theirs).take_while(is_same).count();
    let (next, other) = (ours.get(common), theirs.get(common));
    let is_unknown =
        |next: Option<_>, trace: &Trace| next.is_none() && trace.extent > Extent::Abridged;
    if next.or(other).is_none() || is_unknown(next, own) || is_unknown(other, mended) {
        return None;
    }
    // Where the two take different branches before that effect, the branch is to blame.
    let after = |effects: &[Placed]| common.checked_sub(1).map_or(0, |it| effects[it].step);
    let last = next.map_or(own.steps.len().checked_sub(1)?, |it| it.step);
    let mut pairs = (after(&ours)..last).zip(&mended.steps[after(&theirs)..]);
    let fork = pairs.find(|(step, other)| own.steps[*step].event != other.event);
    let effects = [next, other].map(|it| it.map(|it| it.effect.clone()));
    let [own, mended] = of_one_variable(effects, &ours[..common]);
    Some(Divergence { step: fork.map_or(last, |(step, _)| step), own, mended })
}

/// Where one sets a variable and the other does something else, that variable on both sides.
fn of_one_variable(effects: [Option<Effect>; 2], shared: &[Placed]) -> [Option<Effect>; 2] {
    let name =
        |effect: &Effect| if let Effect::Sets(it) = effect { Some(it.name.clone()) } else { None };
    let names = effects.each_ref().map(|it| it.as_ref().and_then(name));
    let kept = |side: usize| {
        let earlier =
            shared.iter().rfind(|it| names[side].is_some() && name(&it.effect) == names[side])?;
        let Effect::Sets(binding) = &earlier.effect else { return None };
        Some(Effect::Sets(Binding { change: None, ..binding.clone() }))
    };
    let [own, mended] = effects;
    match (kept(0), kept(1)) {
        _ if names[0] == names[1] => [own, mended],
        (_, Some(kept)) => [Some(kept), mended],
        (Some(kept), None) => [own, Some(kept)],
        (None, None) => [own, mended],
    }
}

/// Up to any gap. The change has `count` lines from the line `first` on.
fn effects(trace: &Trace, first: u32, count: usize) -> Vec<Placed> {
    let mut all = Vec::new();
    for (number, step) in trace.steps.iter().enumerate() {
        let own = match &step.event {
            Event::Gap(_) => break,
            Event::Return(Some(value)) => Some(Effect::Returns(value.clone())),
            Event::Crash => Some(Effect::Crashes),
            _ => None,
        };
        let line = match step.line < first {
            true => step.line,
            false => (step.line + 1).saturating_sub(count as u32).max(first),
        };
        let printed = Some(trace.printed_by(step).to_vec()).filter(|it| !it.is_empty());
        let changes =
            step.changes().map(|it| Effect::Sets(Binding { is_written: true, ..it.clone() }));
        let effects = changes.chain(printed.map(Effect::Prints)).chain(own);
        all.extend(effects.map(|effect| Placed { step: number, line, effect }));
    }
    all
}

//! The first step at which two programs' values differ.
//!
//! An edit may add or remove steps, so steps are not compared. Their effects are: each change of a
//! variable, each result and each piece of output, in order.

use std::sync::Arc;

use super::steps::{Divergence, Event, Extent, Instead, Trace};
use super::value::Value;

#[derive(PartialEq)]
enum Effect<'t> {
    Sets(&'t Arc<str>, &'t Arc<Value>),
    Returns(&'t Arc<Value>),
    Prints(&'t [u8]),
    Crashes,
}

/// None if they agree as far as both were recorded.
pub fn find(own: &Trace, mended: &Trace) -> Option<Divergence> {
    let [ours, theirs] = [own, mended].map(effects);
    let common = ours.iter().zip(&theirs).take_while(|(ours, theirs)| ours.1 == theirs.1).count();
    let (next, other) = (ours.get(common), theirs.get(common));
    let is_unknown =
        |next: Option<_>, trace: &Trace| next.is_none() && trace.extent > Extent::Abridged;
    if next.or(other).is_none() || is_unknown(next, own) || is_unknown(other, mended) {
        return None;
    }
    let instead = match other.map(|(_, effect)| effect) {
        Some(Effect::Sets(name, value)) => Instead::Sets((*name).clone(), (*value).clone()),
        Some(Effect::Returns(value)) => Instead::Returns((*value).clone()),
        Some(Effect::Prints(text)) => Instead::Prints(text.to_vec()),
        Some(Effect::Crashes) | None => Instead::Ends,
    };
    // Where the two take different branches before that effect, the branch is to blame.
    let after = |effects: &[(usize, Effect)]| common.checked_sub(1).map_or(0, |it| effects[it].0);
    let last = next.map_or(own.steps.len().checked_sub(1)?, |(step, _)| *step);
    let mut pairs = (after(&ours)..last).zip(&mended.steps[after(&theirs)..]);
    let fork = pairs.find(|(step, other)| own.steps[*step].event != other.event);
    Some(Divergence { step: fork.map_or(last, |(step, _)| step), instead })
}

/// Each with its step, up to any gap.
fn effects(trace: &Trace) -> Vec<(usize, Effect<'_>)> {
    let mut all = Vec::new();
    for (number, step) in trace.steps.iter().enumerate() {
        let own = match &step.event {
            Event::Gap(_) => break,
            Event::Return(Some(value)) => Some(Effect::Returns(value)),
            Event::Crash => Some(Effect::Crashes),
            _ => None,
        };
        let printed = Some(trace.printed_by(step)).filter(|it| !it.is_empty()).map(Effect::Prints);
        let changes = step.changes().map(|it| Effect::Sets(&it.name, &it.value));
        all.extend(changes.chain(printed).chain(own).map(|effect| (number, effect)));
    }
    all
}

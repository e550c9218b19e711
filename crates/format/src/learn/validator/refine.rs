//! Chooses the rules that a validator checks, guided by counterexamples.
//!
//! A rule is added if it explains refusals and no legal input breaks it. That may be chance, so
//! each is then put to the test: the validator gets inputs that break this rule and keep the
//! others, and if it accepts one, the rule goes.

use std::cmp::Reverse;

use banrye_base::fault::Result;

use super::hypothesis::Hypothesis;
use super::inquiry::Inquiry;
use crate::Description;

const MOST_ROUNDS: usize = 8;
const MOST_RULES: usize = 16;
const MOST_REFUSALS: usize = 16;
/// A rule stays only if a false one would have had its refusals with less than this chance.
const MOST_CHANCE: f64 = 0.1;

pub fn refine(hypothesis: &mut Hypothesis, inquiry: &mut Inquiry) -> Result<()> {
    if !hypothesis.base.description().is_some_and(|description| inquiry.is_read_by(&description)) {
        return Ok(());
    }
    for _ in 0..MOST_ROUNDS {
        while hypothesis.chosen.len() < MOST_RULES && !inquiry.is_over() {
            let mut refused = inquiry.sample(&hypothesis.sketch(), |_| true)?.refused;
            if refused.is_empty() {
                // Some rules are seldom broken by chance.
                refused = inquiry.sample(&hypothesis.sketch(), |_| true)?.refused;
            }
            if !add_a_rule(hypothesis, inquiry, refused) {
                break;
            }
        }
        if !drop_false_rules(hypothesis, inquiry)? {
            break;
        }
    }
    hypothesis.share = inquiry.sample(&hypothesis.sketch(), |_| true)?.share();
    Ok(())
}

/// The one that explains the most of the `refused` inputs. Of equals, the first candidate.
fn add_a_rule(
    hypothesis: &mut Hypothesis,
    inquiry: &mut Inquiry,
    mut refused: Vec<String>,
) -> bool {
    if refused.is_empty() {
        return false;
    }
    refused.sort_by_key(String::len);
    refused.truncate(MOST_REFUSALS);
    let (sketch, mut ranked) = (hypothesis.sketch(), Vec::<(usize, usize, Description)>::new());
    let shortest = inquiry.studied();
    hypothesis.candidates.retain(|rule| {
        let Some(description) = rule.applied_to(sketch.clone()).description() else { return true };
        let holds = shortest.iter().take(MOST_REFUSALS).all(|it| description.validate(it).is_ok());
        if holds {
            let explained = refused.iter().filter(|it| description.validate(it).is_err()).count();
            ranked.push((explained, rule.id, description));
        }
        holds
    });
    ranked.sort_by_key(|(explained, ..)| Reverse(*explained));
    for (_, id, description) in ranked.into_iter().take_while(|(explained, ..)| *explained > 0) {
        let rule = hypothesis.candidates.extract_if(.., |rule| rule.id == id).next();
        if inquiry.is_read_by(&description) && inquiry.generate(&description, 16).nth(1).is_some() {
            hypothesis.chosen.extend(rule);
            return true;
        }
    }
    false
}

/// Whether any was shown to be false. One goes too if the others imply it, or if so
/// much is refused anyway that its refusals show nothing.
fn drop_false_rules(hypothesis: &mut Hypothesis, inquiry: &mut Inquiry) -> Result<bool> {
    let mut has_dropped = false;
    let share = inquiry.sample(&hypothesis.sketch(), |_| true)?.share();
    for position in (0..hypothesis.chosen.len()).rev() {
        let Some(with) = hypothesis.sketch().description() else { break };
        let rule = hypothesis.chosen.remove(position);
        let without = hypothesis.sketch();
        let asked = inquiry.sample(&without, |input| with.validate(input).is_err())?;
        has_dropped |= asked.accepted > 0;
        let is_shown = (1.0 - share).powi(asked.refused.len() as i32) < MOST_CHANCE;
        match asked.accepted == 0 && (is_shown || without.description().is_none()) {
            true => hypothesis.chosen.insert(position, rule),
            false if asked.accepted == 0 => hypothesis.candidates.push(rule),
            false => {}
        }
    }
    // What was accepted here may break a rule that had been tested before it.
    while hypothesis.sketch().description().is_none_or(|it| !inquiry.is_read_by(&it)) {
        let breaks = |count: &usize| {
            let rules = hypothesis.chosen[..=*count].iter();
            let sketch = rules.fold(hypothesis.base.clone(), |it, rule| rule.applied_to(it));
            sketch.description().is_none_or(|description| !inquiry.is_read_by(&description))
        };
        let Some(position) = (0..hypothesis.chosen.len()).find(breaks) else { break };
        hypothesis.chosen.remove(position);
        has_dropped = true;
    }
    Ok(has_dropped)
}

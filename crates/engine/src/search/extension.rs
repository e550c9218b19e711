//! A search with no `--search-time` goes on past its timer, if there are so few inputs that it can
//! try them all, or if a draft has given too few that could be compared. Inputs that it has tried
//! are not run again then.

use std::time::Duration;

use super::inputs::Inputs;
use super::record::Record;
use crate::budget::{Budget, Phase};

/// Where a longer input was made, there are too many to be worth counting.
const SHORT_INPUT: usize = 100;
const FEW: u64 = 4096;
/// Of a draft's inputs, many of which the references may refuse.
const ENOUGH: u64 = 250;
/// A generator has run dry after so many times as many repeats in a row as it has inputs.
const DRY_SPELL: u64 = 3;

pub struct Extension {
    time: Duration,
    /// The case by which a description has given all its inputs. None for a generator.
    end: Option<u64>,
    /// So many different inputs end it.
    enough: u64,
}

/// Whether the blind cases alone can try them all.
pub fn has_few_inputs(inputs: &Inputs, record: &Record) -> bool {
    record.longest_compared <= SHORT_INPUT && inputs.few().is_some()
}

impl Extension {
    /// None unless all inputs are likely to fit, at the pace of the search so far.
    pub fn after(
        budget: Budget,
        is_interactive: bool,
        inputs: &Inputs,
        record: &Record,
    ) -> Option<Self> {
        let (time, judged) =
            (budget.time_for(Phase::Extension { is_interactive }), record.judged());
        if inputs.draft().is_some() && inputs.few().is_none() && record.distinct() < ENOUGH {
            return Some(Self { time, end: Some(u64::MAX), enough: ENOUGH });
        }
        let own = budget.time_for(Phase::Search { has_learned: false, excused: Duration::ZERO });
        let (count, end) = match inputs.described() {
            _ if record.longest_compared > SHORT_INPUT => return None,
            Some(_) => inputs.few().map(|(count, end)| (count, Some(end)))?,
            // A draw repeats with the chance of the share of all inputs that came before it, which on
            // average was half of those that there are now.
            None if is_interactive => {
                ((judged * record.distinct()).checked_div(2 * (judged - record.distinct()))?, None)
            }
            None => return None,
        };
        (count < FEW && count as f64 <= judged as f64 * time.div_duration_f64(own))
            .then_some(Self { time, end, enough: FEW })
    }

    pub fn wants(&self, case: u64, elapsed: Duration, record: &Record) -> bool {
        let may_give_more = || record.repeats_in_a_row < DRY_SPELL * record.distinct();
        elapsed < self.time
            && record.distinct() < self.enough
            && self.end.map_or_else(may_give_more, |end| case < end)
    }
}

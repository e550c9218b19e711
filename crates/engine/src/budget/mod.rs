//! Every amount of time that a check spends.
//!
//! A [`Budget`] splits what the user allows among named [`Phase`]s, and a stage asks it for a
//! timer. [`run`] has the limits on single runs, and [`share`] how a phase splits its own time.

pub mod run;
pub mod share;

use std::time::Duration;

use banrye_base::clock::{Clock, Timer};

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Unless the user gives another.
pub const SHRINKING: Duration = seconds(10);

/// By when a pass is to be given, unless the user asks for a longer search.
pub fn whole_check(limit: Duration) -> Duration {
    seconds(10) + 3 * limit
}

/// What the user can set.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub search: Effort,
    pub shrinking: Duration,
    /// None for no search for an edit.
    pub editing: Option<Editing>,
    /// Whether counted builds are made, for feedback and for the hunt.
    pub counts: bool,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { search: Effort::Usual, shrinking: SHRINKING, editing: None, counts: true }
    }
}

/// How far the search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A few seconds, and maybe a [`Phase::Extension`].
    Usual,
    Time(Duration),
    /// However long they take.
    Cases(u64),
}

/// How long edits are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editing {
    /// Briefly, if there is a condition to go by already. The likeliest edits come first.
    Usual,
    Time(Duration),
}

#[derive(Clone, Copy, Debug)]
pub enum Phase {
    /// Trying the reference on stored tests.
    Vetting,
    /// Finding the shape of a draft that the reference reads.
    Shaping,
    /// Running the generators for examples to learn from.
    Examples,
    /// Asking the validator. The questions are counted too, so this is only for one that is very
    /// slow, and a busy machine learns the same description.
    Learning,
    /// Small generated inputs. What is `excused` was spent on a slow reference or a false alarm.
    Search {
        has_learned: bool,
        excused: Duration,
    },
    /// The whole search, where its inputs are so few that it can try them all.
    Extension {
        is_interactive: bool,
    },
    /// The first batches of feedback, where slow blind cases have left no time for them.
    Opening,
    FullSize,
    /// The first inputs at full size, which are tried however short the search is.
    FirstFullSize,
    /// Growing a legal input, where none at full size could be drawn.
    Growing,
    /// The full size with other parameters. It is timed from the start of [`Self::FullSize`].
    Mixed,
    /// The whole hunt, for a program with this time limit.
    Hunt(Duration),
    /// What the shapes that the hunt tries small may cost together, as it is counted or timed.
    Survey,
    /// The same, for one that times what another has counted.
    SecondSurvey,
    /// The same, for a program that is known to be slow.
    QuickSurvey,
    Shrinking,
    /// Of an input that breaks a limit: each gain is a wait, and it may well have to stay large.
    ShrinkingALimit,
    /// From one fresh confirmation of the shrinker's gains to the next. The last one took so long.
    Unconfirmed(Duration),
    /// Fresh runs of the smaller inputs, beyond the few that always get one.
    Proof,
    KnownMistake,
    /// The runs for a condition. They are counted, so this is only for a program that is slow.
    Sampling {
        is_patient: bool,
    },
    /// Cutting an input into its tests.
    Splitting,
    /// Finding inputs to sift variants on: for the stored ones, and again for generated ones.
    Gathering,
    Editing {
        has_a_condition: bool,
    },
    /// Seeing whether an edit that has passed merely switches code off.
    Blunting,
    /// Only measured.
    Unlimited,
}

#[derive(Clone, Copy)]
pub struct Budget<'c> {
    pub clock: &'c dyn Clock,
    pub allowance: Allowance,
    /// When the check began.
    pub began: Duration,
}

impl<'c> Budget<'c> {
    /// What the large inputs have of a whole check, for a program with this time limit. They get some
    /// time even after a first build of headers. A search whose length was asked for has no deadline.
    pub fn deadline(self, limit: Duration) -> Timer<'c> {
        // For the rest of the search, and the findings of a pass.
        let afterwards = seconds(2);
        let spent = self.clock.now().saturating_sub(self.began).min(seconds(7));
        let left = match self.allowance.search {
            Effort::Usual => whole_check(limit) - spent - afterwards,
            _ => Duration::MAX,
        };
        Timer::start(self.clock, left)
    }

    pub fn start(self, phase: Phase) -> Timer<'c> {
        Timer::start(self.clock, self.time_for(phase))
    }

    pub fn time_for(self, phase: Phase) -> Duration {
        let Allowance { search, shrinking, editing, .. } = self.allowance;
        let search = match search {
            Effort::Usual => seconds(3),
            Effort::Time(time) => time,
            // Never reached, and far from overflowing in the sums below.
            Effort::Cases(_) => seconds(u32::MAX.into()),
        };
        match phase {
            Phase::Vetting | Phase::Examples => seconds(2),
            Phase::Shaping | Phase::Blunting => seconds(5),
            Phase::Learning => seconds(8),
            Phase::Search { has_learned, excused } => {
                // The rest is for the inputs at full size, so that learning makes no check longer.
                let own = if has_learned { search * 2 / 3 } else { search };
                own + excused.min(own + 3 * run::ANSWER)
            }
            // A secret is often one of few, and each dialogue is slow.
            Phase::Extension { is_interactive } => search * if is_interactive { 15 } else { 3 },
            Phase::FullSize | Phase::Opening | Phase::Growing => search,
            Phase::FirstFullSize => search.max(seconds(15)),
            Phase::Mixed => search / 2,
            // A full run of a program that is not quick takes long, and so may its input.
            Phase::Hunt(limit) => search + 2 * limit,
            Phase::Survey => search * 3 / 5,
            Phase::SecondSurvey => search / 5,
            Phase::QuickSurvey => millis(1200),
            Phase::Shrinking => shrinking,
            Phase::ShrinkingALimit => shrinking.min(seconds(2)),
            // So confirming takes a ninth of the time at most.
            Phase::Unconfirmed(last) => (8 * last).max(millis(200)),
            Phase::Proof => seconds(1),
            Phase::KnownMistake => seconds(20),
            Phase::Sampling { is_patient: false } => seconds(1),
            Phase::Sampling { .. } => (2 * search).max(seconds(6)),
            Phase::Splitting => millis(1200),
            Phase::Gathering => millis(1800),
            Phase::Editing { has_a_condition } => match editing {
                Some(Editing::Usual) => seconds(if has_a_condition { 3 } else { 12 }),
                Some(Editing::Time(time)) => time,
                None => Duration::ZERO,
            },
            Phase::Unlimited => Duration::MAX,
        }
    }

    /// For the check of an edit. It is short, and still has every phase of a search: an edit that
    /// fails or is slow at full size is no fix. Of an edit that is not shown, only the line is named.
    pub fn for_an_edit(self, is_shown: bool) -> Self {
        let search = Effort::Time(millis(if is_shown { 1500 } else { 400 }));
        Self { allowance: Allowance { search, counts: false, ..self.allowance }, ..self }
    }
}

/// How many reruns an experiment is worth: each entry allows so many, within so much time.
#[derive(Clone, Copy)]
pub struct Reruns(&'static [(u64, Duration)]);

impl Reruns {
    /// For a result that is about to be shown.
    pub const TO_DOUBT: Self = Self(&[(2, Duration::MAX), (6, seconds(3)), (100, millis(500))]);
    /// For a failure that was seen, and is about to be dismissed.
    pub const TO_REPRODUCE: Self = Self(&[(3, Duration::MAX), (500, seconds(2))]);
    /// The waits before a few more, for a program that is seeded with the second.
    pub const PAUSES: [Duration; 4] = [seconds(1); 4];

    /// Whether the one of this number, from 0, is still made.
    pub fn allow(self, rerun: u64, elapsed: Duration) -> bool {
        self.0.iter().any(|&(count, time)| rerun < count && elapsed < time)
    }
}

#[cfg(test)]
mod tests;

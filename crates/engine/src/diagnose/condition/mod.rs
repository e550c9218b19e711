//! When the solution fails, by experiment: a condition on the input, the nearest input that passes,
//! and what its wrong outputs have in common.
//!
//! A condition is fitted to the [`Samples`] so far. New inputs from every side of it then try to refute
//! it, and join the samples. One is shown only after it has withstood a few such challenges in a row.

mod pattern;
mod samples;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use banrye_base::fault::Result;
use banrye_format::condition::{Counts, Hypothesis, Statement};
pub use pattern::Pattern;
use samples::Samples;

use crate::budget::Phase;
use crate::event::Stage;
use crate::judge::{Case, Failure, Judge, Purpose, Trial};
use crate::minimize::SHORT_BYTES;
use crate::search::Inputs;

/// Of each kind, before the first fit.
const GENERATED: usize = 300;
const MUTATED: usize = 150;
/// The first of those show how long all will take.
const TO_TIME: usize = 40;
const CHALLENGE: usize = 300;
const CHALLENGES_TO_WITHSTAND: usize = 2;
const MOST_CHALLENGES: usize = 10;
/// Of the generated inputs, in percent.
const NEARLY_ALL: usize = 90;

#[derive(Default)]
pub struct Circumstances {
    pub condition: Option<Condition>,
    pub neighbour: Option<PassingNeighbour>,
    pub pattern: Option<Pattern>,
}

pub struct Condition {
    /// None for nearly every input, and then all that were tried count as inside.
    pub statement: Option<Statement>,
    pub counts: Counts,
}

pub struct PassingNeighbour {
    pub input: String,
    pub expected: Option<Vec<u8>>,
}

/// With some of the inputs that were tried, answered. Unless it `is_patient`, it learns no
/// description, and gives up on a program whose runs are not quick.
pub fn circumstances<'a>(
    judge: &Judge,
    inputs: &Inputs<'a>,
    failure: &Failure<'a>,
    is_patient: bool,
) -> Result<(Circumstances, Vec<Case<'a>>)> {
    let jury = judge.jury();
    // Each failing run would be a wait.
    if failure.rejection.verdict.is_over_a_limit()
        || failure.case.input.len() > SHORT_BYTES
        || !jury.judges_new_inputs()
    {
        return Ok(Default::default());
    }
    if is_patient {
        inputs.learn()?;
    }
    let timer = jury.context.budget.start(Phase::Sampling { is_patient });
    let Some(mut samples) = Samples::around(judge, inputs, failure, timer) else {
        return Ok(Default::default());
    };
    jury.context.begin(Stage::Sampling);
    samples.tell_tests_apart()?;
    let timing = jury.context.budget.start(Phase::Unlimited);
    samples.try_the_search(TO_TIME)?;
    let needed = (GENERATED + MUTATED + CHALLENGES_TO_WITHSTAND * CHALLENGE) / TO_TIME;
    let is_worth_it = is_patient || timing.elapsed() * needed as u32 <= timer.left();

    let near = samples.mutations_of(0, if is_worth_it { MUTATED } else { TO_TIME });
    samples.try_all(near, false)?;
    let mut hypothesis = None;
    if is_worth_it {
        samples.approach_the_failure()?;
        samples.try_the_search(GENERATED - TO_TIME)?;
        hypothesis = survivor(&mut samples)?;
    }
    let circumstances = Circumstances {
        neighbour: neighbour(judge, &samples, hypothesis.as_ref())?,
        condition: match hypothesis {
            Some(it) => Some(Condition {
                statement: Some(samples.vocabulary.state(&it)),
                counts: it.count(&samples.observed),
            }),
            None => nearly_every_input(&samples),
        },
        pattern: Pattern::of(&samples.wrong_outputs()),
    };
    Ok((circumstances, samples.into_cases()))
}

fn survivor(samples: &mut Samples) -> Result<Option<Hypothesis>> {
    let (mut hypothesis, mut withstood) = (samples.vocabulary.fit(&samples.observed), 0);
    for challenge in 0..MOST_CHALLENGES {
        let claims = |samples: &Samples| {
            let counts = hypothesis.as_ref().map(|it| it.count(&samples.observed));
            counts.map(|it| (it.is_necessary(), it.is_sufficient()))
        };
        let before = claims(samples);
        let challengers = challengers(samples, hypothesis.as_ref());
        let is_whole = samples.try_all(challengers, false)?;
        if before.is_none() || claims(samples) != before {
            let had_none = hypothesis.is_none();
            (hypothesis, withstood) = (samples.vocabulary.fit(&samples.observed), 0);
            if had_none && hypothesis.is_none() && challenge > 0 {
                return Ok(None);
            }
        } else {
            withstood += usize::from(is_whole);
        }
        if withstood == CHALLENGES_TO_WITHSTAND || !is_whole {
            break;
        }
    }
    Ok(hypothesis.filter(|_| withstood > 0))
}

/// As many from each side of each term as there are. Making one costs far less than running it.
fn challengers(samples: &mut Samples, hypothesis: Option<&Hypothesis>) -> Vec<String> {
    const CANDIDATES: usize = 6 * CHALLENGE;
    let mut sides = BTreeMap::<_, Vec<String>>::new();
    for turn in 0..if hypothesis.is_some() { CANDIDATES } else { CHALLENGE } {
        // What comes from a failing input is the likeliest to fail outside, and the other way round.
        let parent = [None, Some(true), Some(true), Some(false)][turn % 4];
        let Some(text) = samples.candidate(parent) else { continue };
        let side =
            hypothesis.and_then(|it| Some(it.side(&samples.vocabulary.observe(&text, None)?)));
        sides.entry((side, parent)).or_default().push(text);
    }
    let mut chosen = Vec::new();
    while chosen.len() < CHALLENGE && !sides.is_empty() {
        sides.retain(|_, texts| texts.pop().map(|it| chosen.push(it)).is_some());
    }
    chosen
}

fn nearly_every_input(samples: &Samples) -> Option<Condition> {
    let (tried_inside, failed_inside) = samples.count_generated();
    let counts = Counts { tried_inside, failed_inside, ..Counts::default() };
    (tried_inside >= TO_TIME && 100 * failed_inside >= NEARLY_ALL * tried_inside)
        .then_some(Condition { statement: None, counts })
}

/// Of two that are as near, one outside the condition says more.
fn neighbour(
    judge: &Judge,
    samples: &Samples,
    hypothesis: Option<&Hypothesis>,
) -> Result<Option<PassingNeighbour>> {
    const MOST_TRIED: usize = 3;
    let mut passing = samples.passing();
    passing.sort_by_key(|&(at, (steps, amount))| {
        (steps, hypothesis.is_some_and(|it| it.holds(&samples.observed[at].0)), amount)
    });
    for (at, _) in passing.into_iter().take(MOST_TRIED) {
        let mut case = Case { answer: None, ..samples.case(at).clone() };
        if let Trial::Passed(_) = judge.trial(&mut case, Purpose::Proof)? {
            let expected = case.answer.map(|it| it.text().to_owned());
            return Ok(Some(PassingNeighbour { input: case.input, expected }));
        }
    }
    Ok(None)
}

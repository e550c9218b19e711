//! Names a mistake from behaviour alone.
//!
//! Each problem lists models: small imitations of programs, each with none, one or several of its
//! listed mistakes. Those with none are decoys, wrong in ways that have no name. The models that
//! match the counterexample are the suspects, and the simplest with a named cause leads. The
//! program is then run on probes where the leader is wrong, where it is right, and where it
//! differs from each suspect that tells another story. Every run strikes off the suspects that
//! mispredict it, and a leader that outlasts its probes is named.

use std::ops::RangeInclusive;

use banrye_engine::problem::builtin::{Behaviour, Diagnosis, Observe};

/// What a model does with one input. Output is given as its words, joined by single spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Prints(String),
    /// Prints this, unless time runs out first.
    Crawls(String),
    /// Hangs, or prints one number outside this range, which holds the right answer.
    Strays(RangeInclusive<i64>),
    /// Does anything but print the right answer.
    Fails,
    /// Depends on details that the model leaves open.
    Unknown,
}

pub trait Case {
    fn input(&self) -> String;
    /// The right output's words, joined by single spaces.
    fn right(&self) -> String;
}

pub trait Model: Sized {
    type Case: Case;
    type Mistake: Copy + Eq;

    fn predict(&self, case: &Self::Case) -> Prediction;
    /// The listed mistakes that it makes, each with the model that mending it leaves.
    fn mistakes(&self) -> Vec<(Self::Mistake, Self)>;
    fn diagnosis(&self, mistake: Self::Mistake, case: &Self::Case) -> Diagnosis;
}

const WRONG_PROBES: usize = 12;
const RIGHT_PROBES: usize = 20;
const MOST_RUNS: usize = 48;
/// Each costs the whole time limit. The counterexample's own counts too.
const MOST_TIME_OUTS: usize = 2;

/// Diagnoses with one problem's models. `probes` are taken in order, so the most telling go first.
pub fn investigate<M: Model>(
    models: impl IntoIterator<Item = M>,
    probes: &[M::Case],
    (counterexample, seen): (&M::Case, &Behaviour),
    run: &mut Observe,
) -> Option<Diagnosis> {
    let (seen, right) = (in_words(seen), counterexample.right());
    if seen == Behaviour::Printed(right.clone()) {
        return None;
    }
    let mut suspects: Vec<Suspect<M>> = models
        .into_iter()
        .filter(|model| model.predict(counterexample).allows(&seen, &right))
        .map(|model| Suspect { cause: cause(&model, counterexample), model })
        .collect();
    suspects.sort_by_cached_key(|suspect| suspect.model.mistakes().len());

    let mut inquiry = Inquiry {
        probes,
        rights: probes.iter().map(Case::right).collect(),
        asked: Vec::new(),
        time_outs: usize::from(seen == Behaviour::TimedOut),
    };
    let mut has_varied = false;
    loop {
        let leader = suspects.iter().find(|suspect| suspect.cause.is_some())?;
        let Some(index) = inquiry.next_probe(leader, &suspects) else {
            // Doing the same on every input bears out no model, even one that happens to as well.
            let cause = leader.cause.filter(|_| has_varied)?;
            return Some(leader.model.diagnosis(cause, counterexample));
        };
        if inquiry.asked.len() == MOST_RUNS {
            return None;
        }
        let (probe, right) = (&probes[index], &inquiry.rights[index]);
        let now = in_words(&run(&probe.input())?);
        suspects.retain(|suspect| suspect.model.predict(probe).allows(&now, right));
        has_varied |= now != seen;
        inquiry.time_outs += usize::from(now == Behaviour::TimedOut);
        inquiry.asked.push(index);
    }
}

struct Suspect<M: Model> {
    model: M,
    /// The listed mistake through which it fails the counterexample.
    cause: Option<M::Mistake>,
}

/// The mistake whose mending puts the case right, else one whose mending changes anything, else
/// any: then each is enough on its own. None is to blame if mending them all does not help.
fn cause<M: Model>(model: &M, case: &M::Case) -> Option<M::Mistake> {
    let (predicted, right) = (model.predict(case), case.right());
    if predicted.is_right(&right) || !is_mendable(model, case, &right) {
        return None;
    }
    let rank = |mended: &M| {
        let mended = mended.predict(case);
        (!mended.is_right(&right), mended == predicted)
    };
    model.mistakes().into_iter().min_by_key(|(_, mended)| rank(mended)).map(|(mistake, _)| mistake)
}

fn is_mendable<M: Model>(model: &M, case: &M::Case, right: &str) -> bool {
    model.predict(case).is_right(right)
        || model.mistakes().iter().any(|(_, mended)| is_mendable(mended, case, right))
}

struct Inquiry<'a, C> {
    probes: &'a [C],
    rights: Vec<String>,
    asked: Vec<usize>,
    time_outs: usize,
}

impl<C> Inquiry<'_, C> {
    /// The probe that the leader must face next, if any is left.
    fn next_probe<M>(&self, leader: &Suspect<M>, suspects: &[Suspect<M>]) -> Option<usize>
    where
        M: Model<Case = C>,
    {
        let foreseen: Vec<Prediction> =
            self.probes.iter().map(|probe| leader.model.predict(probe)).collect();
        let is_wrong = |&index: &usize| foreseen[index].is_wrong(&self.rights[index]);
        let is_right = |&index: &usize| foreseen[index].is_right(&self.rights[index]);
        let wrong = self.asked.iter().copied().filter(is_wrong).count();
        let right = self.asked.iter().copied().filter(is_right).count();

        let may_wait = self.time_outs < MOST_TIME_OUTS || wrong == 0;
        let open = (0..self.probes.len()).filter(|index| {
            !self.asked.contains(index)
                && match foreseen[*index] {
                    Prediction::Prints(_) => true,
                    Prediction::Strays(_) | Prediction::Fails => may_wait,
                    Prediction::Crawls(_) | Prediction::Unknown => false,
                }
        });
        // An output not yet seen says more than one that repeats.
        let repeats = |index: &usize| {
            self.asked.iter().filter(|&&asked| foreseen[asked] == foreseen[*index]).count()
        };
        let next_wrong =
            open.clone().filter(is_wrong).min_by_key(repeats).filter(|_| wrong < WRONG_PROBES);
        let next_right =
            open.clone().filter(is_right).min_by_key(repeats).filter(|_| right < RIGHT_PROBES);
        // Taking turns ends a false lead early, whichever side it is false on.
        let routine =
            if wrong < right { next_wrong.or(next_right) } else { next_right.or(next_wrong) };

        routine.or_else(|| {
            let rivals = suspects.iter().filter(|suspect| suspect.cause != leader.cause);
            let struck_off = |index: usize| {
                let (probe, right) = (&self.probes[index], &self.rights[index]);
                let differs = |rival: &&Suspect<M>| {
                    rival.model.predict(probe).contradicts(&foreseen[index], right)
                };
                rivals.clone().filter(differs).count()
            };
            let best = open.rev().map(|index| (index, struck_off(index))).max_by_key(|pair| pair.1);
            best.filter(|&(_, count)| count > 0).map(|(index, _)| index)
        })
    }
}

fn in_words(seen: &Behaviour) -> Behaviour {
    match seen {
        Behaviour::Printed(output) => {
            Behaviour::Printed(output.split_whitespace().collect::<Vec<_>>().join(" "))
        }
        other => other.clone(),
    }
}

impl Prediction {
    fn allows(&self, seen: &Behaviour, right: &str) -> bool {
        use {Behaviour::*, Prediction::*};
        match (self, seen) {
            (Prints(words) | Crawls(words), Printed(output)) => words == output,
            (Strays(near), Printed(output)) => output.parse().is_ok_and(|n| !near.contains(&n)),
            (Fails, Printed(output)) => output != right,
            (Unknown | Fails, _) | (Crawls(_) | Strays(_), TimedOut) => true,
            (Prints(_), TimedOut) | (_, Crashed) => false,
        }
    }

    pub fn is_right(&self, right: &str) -> bool {
        matches!(self, Prediction::Prints(words) | Prediction::Crawls(words) if words == right)
    }

    fn is_wrong(&self, right: &str) -> bool {
        *self != Prediction::Unknown && !self.is_right(right)
    }

    /// Whether no run could bear out both.
    fn contradicts(&self, other: &Prediction, right: &str) -> bool {
        match (self, other) {
            (Prediction::Prints(words), other) | (other, Prediction::Prints(words)) => {
                !other.allows(&Behaviour::Printed(words.clone()), right)
            }
            _ => false,
        }
    }
}

/// Diagnoses `program` from the first probe that it fails. `None` if it fails none.
#[cfg(test)]
pub fn diagnose_model<M: Model>(
    problem: &dyn super::Builtin,
    program: &M,
    probes: &[M::Case],
) -> Option<Option<&'static str>> {
    let behave = |case: &M::Case| match program.predict(case) {
        Prediction::Prints(words) | Prediction::Crawls(words) => Behaviour::Printed(words),
        Prediction::Strays(_) => Behaviour::TimedOut,
        Prediction::Fails | Prediction::Unknown => Behaviour::Crashed,
    };
    let failing = probes.iter().find(|case| program.predict(case).is_wrong(&case.right()))?;
    let run = &mut |input: &str| probes.iter().find(|case| case.input() == input).map(behave);
    Some(problem.diagnose(&failing.input(), &behave(failing), run).map(|found| found.id))
}

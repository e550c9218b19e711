//! A beam search for up to three terms, all joined by `and` or all by `or`.
//!
//! A condition has to be exact in one direction at least: no sample fails outside it, or none passes
//! inside. Among those, the best removes the most doubt about whether a sample fails, less the cost
//! of its terms.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;

use super::Observation;
use super::attributes::Attribute;
use super::terms::{self, Term};

const MOST_TERMS: usize = 3;
const BEAM: usize = 24;
/// Below this, a condition is true and of no help.
const LEAST_SCORE: f64 = 0.12;
/// For each term after the first. A list of cases is harder to act on than one that is narrowed down.
const FURTHER_AND: f64 = 0.04;
const FURTHER_OR: f64 = 0.09;
/// With less entropy in the samples, in nats, a few odd ones are easily fitted. Costs rise to match.
const AMPLE_ENTROPY: f64 = 60.0;
/// "Only when" points at the bug. "Always" may point at one corner of it.
const MERELY_SUFFICIENT: f64 = 0.15;
/// For "only when it is long enough", which holds of most bugs.
const MERELY_LARGE: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hypothesis {
    pub(super) terms: Vec<Term>,
    pub(super) is_disjunction: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    pub tried_inside: usize,
    pub failed_inside: usize,
    pub tried_outside: usize,
    pub failed_outside: usize,
}

impl Counts {
    pub fn is_necessary(self) -> bool {
        self.failed_outside == 0
    }

    pub fn is_sufficient(self) -> bool {
        self.failed_inside == self.tried_inside
    }

    /// The root of the share of the entropy of failing that knowing the side takes away, so that a
    /// first hint counts for more than a last detail. It is 0 unless failing is likelier inside.
    fn information(self) -> f64 {
        let Self { tried_inside, failed_inside, tried_outside, failed_outside } = self;
        if failed_inside * tried_outside <= failed_outside * tried_inside {
            return 0.0;
        }
        let left = entropy(failed_inside, tried_inside) + entropy(failed_outside, tried_outside);
        (1.0 - left / entropy(failed_inside + failed_outside, tried_inside + tried_outside))
            .max(0.0)
            .sqrt()
    }
}

/// Of all the samples together.
fn entropy(failed: usize, tried: usize) -> f64 {
    let of =
        |part: usize| if part == 0 { 0.0 } else { part as f64 * (tried as f64 / part as f64).ln() };
    of(failed) + of(tried - failed)
}

fn further(is_disjunction: bool) -> f64 {
    if is_disjunction { FURTHER_OR } else { FURTHER_AND }
}

impl Hypothesis {
    pub fn holds(&self, Observation(tests): &Observation) -> bool {
        let holds_in = |test: &Vec<_>| {
            let mut truths = self.terms.iter().map(|it| it.holds(test) == Some(true));
            if self.is_disjunction { truths.any(|it| it) } else { truths.all(|it| it) }
        };
        tests.iter().any(holds_in)
    }

    /// A bit for each term, set if it holds in some test. Inputs that differ in it try the condition
    /// from different sides.
    pub fn side(&self, Observation(tests): &Observation) -> usize {
        let holds = |term: &Term| tests.iter().any(|test| term.holds(test) == Some(true));
        self.terms.iter().fold(0, |side, term| 2 * side + usize::from(holds(term)))
    }

    pub fn count(&self, samples: &[(Observation, bool)]) -> Counts {
        let mut counts = Counts::default();
        for (observation, has_failed) in samples {
            let (tried, failed) = match self.holds(observation) {
                true => (&mut counts.tried_inside, &mut counts.failed_inside),
                false => (&mut counts.tried_outside, &mut counts.failed_outside),
            };
            (*tried, *failed) = (*tried + 1, *failed + usize::from(*has_failed));
        }
        counts
    }
}

/// A term or several, and for each position of a test, the samples in whose test there it holds.
#[derive(Clone)]
struct Candidate {
    terms: Vec<Term>,
    truths: Vec<FixedBitSet>,
    /// How many samples it holds of.
    inside: usize,
    cost: f64,
    /// It has no value on some samples. The language would stop there, so it can only end an `or`.
    is_partial: bool,
}

impl Candidate {
    fn count_inside(&mut self) {
        let mut all = FixedBitSet::new();
        self.truths.iter().for_each(|it| all.union_with(it));
        self.inside = all.count_ones(..);
    }
}

pub fn best(attributes: &[Attribute], samples: &[(Observation, bool)]) -> Option<Hypothesis> {
    let mut failed = FixedBitSet::with_capacity(samples.len());
    failed.extend((0..samples.len()).filter(|at| samples[*at].1));
    let terms = distinct_terms(attributes, samples)?;
    let mut search = Search { attributes, failures: failed.count_ones(..), failed, best: None };
    for is_disjunction in [false, true] {
        let usable = Vec::from_iter(
            terms.iter().filter(|it| is_disjunction || it.truths.iter().any(|it| it[0])),
        );
        let mut beam = vec![None];
        for _ in 0..MOST_TERMS {
            beam = search.extend(&beam, &usable, is_disjunction);
        }
    }
    search.best.map(|(_, hypothesis)| hypothesis)
}

/// Of those that agree on all the samples, only the cheapest.
fn distinct_terms(
    attributes: &[Attribute],
    samples: &[(Observation, bool)],
) -> Option<Vec<Candidate>> {
    let mut terms = terms::all(attributes, &samples.first()?.0);
    terms.sort_by(|one, other| one.1.total_cmp(&other.1));
    let empty = vec![
        FixedBitSet::with_capacity(samples.len());
        samples.iter().map(|it| it.0.tests()).max()?
    ];
    let candidate = |&(term, cost): &(Term, f64)| Candidate {
        terms: vec![term],
        truths: empty.clone(),
        inside: 0,
        cost,
        is_partial: false,
    };
    let mut candidates = Vec::from_iter(terms.iter().map(candidate));
    for (sample, (Observation(tests), _)) in samples.iter().enumerate() {
        for (position, values) in tests.iter().enumerate() {
            for ((term, _), candidate) in terms.iter().zip(&mut candidates) {
                match term.holds(values) {
                    Some(holds) => candidate.truths[position].set(sample, holds),
                    None => candidate.is_partial = true,
                }
            }
        }
    }
    let mut seen = HashSet::from([empty]);
    // A reader takes a denial to hold where there is no such value, and the language does not.
    candidates.retain(|it| !(it.is_partial && it.terms[0].is_a_denial()));
    candidates.retain(|it| seen.insert(it.truths.clone()));
    candidates.iter_mut().for_each(Candidate::count_inside);
    Some(candidates)
}

struct Search<'a> {
    attributes: &'a [Attribute],
    failed: FixedBitSet,
    failures: usize,
    best: Option<(f64, Hypothesis)>,
}

impl Search<'_> {
    /// Tries each start with one more term, and gives those that are most worth going on from.
    fn extend(
        &mut self,
        starts: &[Option<Candidate>],
        terms: &[&Candidate],
        is_disjunction: bool,
    ) -> Vec<Option<Candidate>> {
        let caution = (AMPLE_ENTROPY / entropy(self.failures, self.failed.len())).max(1.0);
        let mut scored = Vec::new();
        for start in starts {
            let start = start.as_ref();
            for &term in
                terms.iter().filter(|_| !is_disjunction || start.is_none_or(|it| !it.is_partial))
            {
                let (counts, has_the_example) = self.count(start, term, is_disjunction);
                // A term that changes nothing is only more words.
                if start.is_some_and(|it| {
                    counts.tried_inside == it.inside || counts.tried_inside == term.inside
                }) {
                    continue;
                }
                let cost = term.cost + start.map_or(0.0, |it| it.cost + further(is_disjunction));
                let score = counts.information() - caution * cost;
                if has_the_example {
                    self.offer(
                        score,
                        counts,
                        || joined(start, term, is_disjunction),
                        is_disjunction,
                    );
                }
                // More terms can only keep an `and` necessary and an `or` sufficient, or make it the other.
                let keeps =
                    if is_disjunction { counts.is_sufficient() } else { counts.is_necessary() };
                if has_the_example || is_disjunction {
                    scored.push((score, keeps, counts, start, term));
                }
            }
        }
        scored.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        let best = |keeps: bool| {
            let mut seen = HashSet::new();
            let kept = scored.iter().filter(move |it| it.1 == keeps && seen.insert(it.2));
            kept.take(BEAM / 2).map(|it| Some(joined(it.3, it.4, is_disjunction)))
        };
        best(true).chain(best(false)).collect()
    }

    /// With whether the first sample is inside.
    fn count(
        &self,
        start: Option<&Candidate>,
        term: &Candidate,
        is_disjunction: bool,
    ) -> (Counts, bool) {
        let (mut tried_inside, mut failed_inside, mut has_the_example) = (0, 0, false);
        for (at, failed) in self.failed.as_slice().iter().enumerate() {
            let inside = term.truths.iter().enumerate().fold(0, |inside, (position, truths)| {
                let own = truths.as_slice()[at];
                let earlier = start.map_or(own, |it| it.truths[position].as_slice()[at]);
                inside | if is_disjunction { earlier | own } else { earlier & own }
            });
            has_the_example |= at == 0 && inside & 1 == 1;
            tried_inside += inside.count_ones() as usize;
            failed_inside += (inside & failed).count_ones() as usize;
        }
        let (tried_outside, failed_outside) =
            (self.failed.len() - tried_inside, self.failures - failed_inside);
        (Counts { tried_inside, failed_inside, tried_outside, failed_outside }, has_the_example)
    }

    fn offer(
        &mut self,
        mut score: f64,
        counts: Counts,
        candidate: impl Fn() -> Candidate,
        is_disjunction: bool,
    ) {
        let least = self.best.as_ref().map_or(LEAST_SCORE, |it| it.0);
        if !counts.is_necessary() {
            score -= MERELY_SUFFICIENT;
        }
        // "Always here" says nothing of a program that nearly always fails elsewhere too.
        let is_rarer_outside = 5 * counts.failed_outside <= 4 * counts.tried_outside;
        let is_exact = counts.is_necessary() || counts.is_sufficient() && is_rarer_outside;
        if score <= least || !is_exact {
            return;
        }
        let Candidate { mut terms, is_partial, .. } = candidate();
        let movable = terms.len() - usize::from(is_partial && is_disjunction);
        terms[..movable].sort_by_key(|it| it.attributes().next());
        if !counts.is_sufficient() {
            let sizes = terms.iter().filter(|it| it.is_a_least_size(self.attributes)).count();
            score -= MERELY_LARGE * sizes as f64 / terms.len() as f64;
        }
        if score > least {
            self.best = Some((score, Hypothesis { terms, is_disjunction }));
        }
    }
}

fn joined(start: Option<&Candidate>, term: &Candidate, is_disjunction: bool) -> Candidate {
    let Some(mut joined) = start.cloned() else { return term.clone() };
    for (truths, more) in joined.truths.iter_mut().zip(&term.truths) {
        if is_disjunction { truths.union_with(more) } else { truths.intersect_with(more) }
    }
    joined.terms.extend(&term.terms);
    joined.count_inside();
    Candidate {
        cost: joined.cost + term.cost + further(is_disjunction),
        is_partial: term.is_partial,
        ..joined
    }
}

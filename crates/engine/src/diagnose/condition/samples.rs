//! Small legal inputs, from the search and from around a failure, and what the solution does on each.

use std::collections::HashSet;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_base::random::Random;
use banrye_base::text::fingerprint;
use banrye_exec::program::Start;
use banrye_format::condition::{Observation, Vocabulary};
use banrye_format::{Description, Input};

use crate::diagnose::in_time::in_time;
use crate::judge::{Case, Failure, Judge, Purpose, Trial, stored_case};
use crate::minimize::SHORT_BYTES;
use crate::search::{Inputs, Made};

/// A condition is claimed of inputs up to this size.
const MOST_BYTES: usize = 6000;
/// Of a sample that others are made from, or that is held against the failing input.
const MOST_BYTES_TO_MUTATE: usize = 400;
/// Of the failures in one batch.
const DOUBTED: usize = 8;

pub struct Samples<'s, 'a> {
    judge: &'s Judge<'s>,
    inputs: &'s Inputs<'a>,
    failure: &'s Failure<'a>,
    description: &'s Description,
    timer: Timer<'s>,
    random: Random,
    has_tests: bool,
    pub vocabulary: Vocabulary,
    /// With whether the solution fails. The first is the counterexample.
    pub observed: Vec<(Observation, bool)>,
    /// In the same order.
    all: Vec<Sample<'a>>,
    seen: HashSet<u64>,
    /// The failures that have withstood doubt, and whether any has not.
    doubted: Vec<Case<'a>>,
    has_disputes: bool,
    next_case: u64,
}

struct Sample<'a> {
    case: Case<'a>,
    values: Input,
    is_generated: bool,
    /// What it gave, if that differs from the answer.
    wrong_output: Option<Vec<u8>>,
}

fn answer_of(case: &Case) -> Option<String> {
    case.answer.as_ref().map(|it| String::from_utf8_lossy(it.text()).into_owned())
}

impl<'s, 'a> Samples<'s, 'a> {
    /// None unless a description that makes inputs reads the failing one.
    pub fn around(
        judge: &'s Judge<'s>,
        inputs: &'s Inputs<'a>,
        failure: &'s Failure<'a>,
        timer: Timer<'s>,
    ) -> Option<Self> {
        let (description, values) = inputs.values_of(&failure.case.input)?;
        let answer = answer_of(&failure.case).unwrap_or_default();
        let mut samples = Self {
            judge,
            inputs,
            failure,
            description,
            timer,
            random: Random::new(!inputs.seed, 0),
            has_tests: false,
            vocabulary: description.vocabulary((&values, &answer), false)?,
            observed: Vec::new(),
            all: Vec::new(),
            seen: HashSet::from([fingerprint(&failure.case.input)]),
            next_case: 0,
            doubted: Vec::new(),
            has_disputes: false,
        };
        samples.add(failure.case.clone(), Some(failure), false);
        Some(samples).filter(|it| !it.all.is_empty())
    }

    /// The rounds of an input are tests if the last of them has the same answer alone. A condition
    /// then speaks of one test. This has to come before any other sample.
    pub fn tell_tests_apart(&mut self) -> Result<()> {
        const EXPERIMENTS: usize = 6;
        let (description, example) = (self.description, &self.all[0]);
        let answer = answer_of(&example.case);
        let words = (&example.values, answer.as_deref().unwrap_or_default());
        let Some(vocabulary) = description.vocabulary(words, true) else { return Ok(()) };
        let with_its_last = |seed| {
            let whole = description.attempt(seed, 4, MOST_BYTES)?;
            let rounds = Some(vocabulary.observe(&whole, None)?.tests()).filter(|it| *it > 1)?;
            let last = description.keeping(&description.read(&whole).ok()?, rounds - 1..rounds)?;
            Some((rounds, [whole, description.write(&last)]))
        };
        let mut agreeing = 0;
        for (rounds, texts) in (0..50).filter_map(with_its_last).take(2 * EXPERIMENTS) {
            let [whole, last] = texts.map(|it| self.trial(it).map(|it| answer_of(&it.0)));
            let (Some(whole), Some(last)) = (whole?, last?) else { continue };
            let end = |answer: &str| answer.split_whitespace().last().map(str::to_owned);
            if whole.lines().count() < rounds || end(&whole) != end(&last) {
                return Ok(());
            }
            agreeing += 1;
        }
        let observation = vocabulary.observe(&example.case.input, answer.as_deref());
        if let Some(observation) = observation.filter(|_| agreeing >= EXPERIMENTS) {
            (self.vocabulary, self.has_tests, self.observed) =
                (vocabulary, true, vec![(observation, true)]);
        }
        Ok(())
    }

    fn trial(&self, input: String) -> Result<(Case<'a>, Trial<'a>)> {
        let mut case = self.inputs.case(input, self.failure.case.origin.clone());
        let trial = self.judge.trial(&mut case, Purpose::Sample(self.failure))?;
        Ok((case, trial))
    }

    /// Those that are new. False if the time ran out first.
    pub fn try_all(&mut self, mut texts: Vec<String>, are_generated: bool) -> Result<bool> {
        texts.retain(|it| self.seen.insert(fingerprint(it)));
        let context = self.judge.jury().context;
        let trial = |at: u64| Some(self.trial(texts[at as usize].clone()));
        let tried = in_time(context, self.timer, texts.len() as u64, trial)?;
        let is_whole = tried.len() == texts.len();
        let mut failures = Vec::new();
        for tried in tried {
            match tried? {
                (case, Trial::Passed(_)) => self.add(case, None, are_generated),
                // A sample's limits are shorter than the real ones.
                (_, Trial::Failed(it)) if it.run.kept_its_limits() => failures.push(*it),
                _ => {}
            }
        }
        // Doubting a failure takes every reference and their twins. So only a few get that, as long as
        // all of those stand.
        self.random.shuffle(&mut failures);
        while !failures.is_empty() && !self.timer.is_up() {
            let few = failures.split_off(failures.len().saturating_sub(DOUBTED));
            let doubt = |at: u64| {
                self.judge.trial(&mut few[at as usize].case.clone(), Purpose::Sift).ok()?.failure()
            };
            let standing = in_time(context, self.timer, few.len() as u64, doubt)?;
            self.has_disputes |= standing.len() < few.len();
            standing.iter().for_each(|it| self.add(it.case.clone(), Some(it), are_generated));
            self.doubted.extend(standing.into_iter().map(|it| it.case));
            if !self.has_disputes {
                failures
                    .drain(..)
                    .for_each(|it| self.add(it.case.clone(), Some(&it), are_generated));
            }
        }
        Ok(is_whole && failures.is_empty())
    }

    fn add(&mut self, case: Case<'a>, failure: Option<&Failure>, is_generated: bool) {
        let observation = self.vocabulary.observe(&case.input, answer_of(&case).as_deref());
        let (Some(observation), Ok(values)) = (observation, self.description.read(&case.input))
        else {
            return;
        };
        let wrong = failure.filter(|it| it.rejection.difference.is_some());
        let wrong_output = wrong.map(|it| self.judge.jury().task.result(&it.run).to_owned());
        self.observed.push((observation, failure.is_some()));
        self.all.push(Sample { case, values, is_generated, wrong_output });
    }

    /// The search's next inputs, from all its sources.
    pub fn try_the_search(&mut self, count: usize) -> Result<()> {
        let (first, inputs) = (self.next_case, self.inputs);
        self.next_case += count as u64;
        let make = |at| match inputs.make(first + at, MOST_BYTES, Start::Warm) {
            Ok(Made::Input(text, _)) if text.len() <= MOST_BYTES => Some(text),
            _ => None,
        };
        let made = in_time(self.judge.jury().context, self.timer, count as u64, make)?;
        let texts = made.into_iter().filter_map(|it| self.with_few_tests(it)).collect();
        self.try_all(texts, true).map(drop)
    }

    /// Nearly every input of many tests fails, which says nothing.
    fn with_few_tests(&mut self, text: String) -> Option<String> {
        if !self.has_tests {
            return Some(text);
        }
        let (values, count) =
            (self.description.read(&text).ok()?, self.random.pick(&[1, 1, 1, 2, 3]));
        Some(self.description.write(&self.description.keeping(&values, 0..count)?))
    }

    /// Up to so many new inputs that are one step from a sample.
    pub fn mutations_of(&mut self, sample: usize, count: usize) -> Vec<String> {
        let (description, mut seen) = (self.description, HashSet::new());
        let steps = (0..4 * count)
            .filter_map(|_| description.mutate(&self.all[sample].values, &mut self.random));
        steps
            .map(|it| description.write(&it))
            .filter(|it| seen.insert(it.clone()))
            .take(count)
            .collect()
    }

    /// One that has not been tried: a few steps from a sample that has failed or not, or else generated.
    pub fn candidate(&mut self, parent_has_failed: Option<bool>) -> Option<String> {
        let text = match parent_has_failed {
            None => {
                let case = self.random.between(0..=u32::MAX.into());
                let text =
                    self.description.generate(!self.inputs.seed, case, MOST_BYTES).ok()??;
                self.with_few_tests(text)?
            }
            Some(has_failed) => {
                // From a random place on, as either kind may be rare.
                let start = self.random.below(self.all.len());
                let fits = |at: &usize| {
                    self.observed[*at].1 == has_failed
                        && (*at == 0 || self.all[*at].case.input.len() <= MOST_BYTES_TO_MUTATE)
                };
                let mut values =
                    self.all[(start..self.all.len()).chain(0..start).find(fits)?].values.clone();
                for _ in 0..self.random.pick(&[1, 1, 2, 3, 5]) {
                    values = self.description.mutate(&values, &mut self.random).unwrap_or(values);
                }
                self.description.write(&values)
            }
        };
        Some(text).filter(|it| !self.seen.contains(&fingerprint(it)))
    }

    /// Where no single step passes, walks from an input that does towards the failing one.
    pub fn approach_the_failure(&mut self) -> Result<()> {
        const STEPS: usize = 12;
        const EXAMPLES: usize = 5;
        let jury = self.judge.jury();
        let examples = jury.problem.tests.iter().take(EXAMPLES);
        let examples = examples.filter_map(|it| stored_case(jury.problem, it, jury.context).ok());
        let examples = examples.filter(|it| it.input.len() <= SHORT_BYTES);
        let examples = examples.filter_map(|it| self.description.read(&it.input).ok());
        self.try_all(examples.map(|it| self.description.write(&it)).collect(), false)?;
        let mut last = None;
        for _ in 0..STEPS {
            let nearest = self.passing().into_iter().min_by_key(|it| it.1);
            let Some((at, distance)) = nearest.filter(|it| it.1.0 > 1 && last != nearest) else {
                break;
            };
            last = nearest;
            let distance_of =
                |it: &Self, text: &str| Some(it.distance(&it.description.read(text).ok()?));
            let mut steps = self.mutations_of(at, 200);
            steps.retain(|it| distance_of(self, it).is_some_and(|it| it < distance));
            steps.sort_by_cached_key(|it| distance_of(self, it));
            steps.truncate(16);
            self.try_all(steps, false)?;
        }
        Ok(())
    }

    fn distance(&self, values: &Input) -> (usize, u128) {
        self.description.distance(&self.all[0].values, values)
    }

    /// The positions of the short ones that pass, and how far each is from the failing input.
    pub fn passing(&self) -> Vec<(usize, (usize, u128))> {
        let longest = MOST_BYTES_TO_MUTATE + self.all[0].case.input.len();
        let is_fit =
            |at: &usize| !self.observed[*at].1 && self.all[*at].case.input.len() <= longest;
        (0..self.all.len())
            .filter(is_fit)
            .map(|at| (at, self.distance(&self.all[at].values)))
            .collect()
    }

    pub fn case(&self, at: usize) -> &Case<'a> {
        &self.all[at].case
    }

    /// How many came from the search, and how many of those fail.
    pub fn count_generated(&self) -> (usize, usize) {
        let generated = || self.all.iter().zip(&self.observed).filter(|(it, _)| it.is_generated);
        (generated().count(), generated().filter(|(_, observed)| observed.1).count())
    }

    /// For each failure, the output and the answer. None where it failed in another way.
    pub fn wrong_outputs(&self) -> Vec<Option<[&[u8]; 2]>> {
        let failing = self.all.iter().zip(&self.observed).filter(|(_, observed)| observed.1);
        failing
            .map(|(it, _)| Some([it.wrong_output.as_deref()?, it.case.answer.as_ref()?.text()]))
            .collect()
    }

    /// A spread of those that pass, and of the failures that have been doubted.
    pub fn into_cases(mut self) -> Vec<Case<'a>> {
        const MOST: [usize; 2] = [120, 50];
        let passing = self.all.into_iter().zip(self.observed).filter(|(_, it)| !it.1);
        let mut cases = Vec::new();
        for (mut own, most) in
            [passing.map(|it| it.0.case).collect(), self.doubted].into_iter().zip(MOST)
        {
            self.random.shuffle(&mut own);
            cases.extend(own.into_iter().filter(|it| it.input.len() <= SHORT_BYTES).take(most));
        }
        cases
    }
}

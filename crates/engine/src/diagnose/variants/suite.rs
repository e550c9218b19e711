//! The quick inputs on which variants are sifted, in the order that drops a wrong one soonest.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::text::fingerprint;
use banrye_exec::process::Run;
use banrye_exec::program::Start;
use parking_lot::RwLock;

use crate::budget::Phase;
use crate::budget::run::{self, HEAVY, TO_SIFT};
use crate::judge::{Case, Conditions, Failure, Judge, Judged, Origin, Purpose, Trial, stored_case};
use crate::minimize::SHORT_BYTES;
use crate::search::{Inputs, Made};

const MOST_STORED: u64 = 200;
const MOST_GENERATED: u64 = 200;
const ENOUGH_SAMPLES: usize = 50;
/// Each of these costs a run, and only ranks a variant that has failed already.
const MOST_FAILURES: usize = 12;

fn in_time<T: Send>(
    judge: &Judge,
    count: u64,
    make: impl Fn(u64) -> Option<T> + Sync,
) -> Result<Vec<T>> {
    let context = judge.jury().context;
    crate::diagnose::in_time::in_time(context, context.budget.start(Phase::Gathering), count, make)
}

/// The first test is the target: a variant that does no better on it is dropped at once.
pub struct Suite<'a>(RwLock<Vec<Arc<Test<'a>>>>);

struct Test<'a> {
    case: Case<'a>,
    /// That of the unchanged program.
    reach: Reach,
    /// What a variant gets.
    time: Duration,
    is_heavy: bool,
    has_broken_a_limit: bool,
    /// How many variants it has dropped.
    kills: AtomicU32,
}

/// How far a run gets with an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Nowhere,
    /// It is right up to this byte of the answer.
    Byte(usize),
    End,
}

/// What a variant achieves that fails no short input which the unchanged program passes.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub mended: usize,
    /// How many short and quick inputs it still fails, counted up to [`MOST_FAILURES`].
    pub unmended: usize,
    /// It fails a large input that the unchanged program passes, so it can only be the first of two.
    pub has_broken_one: bool,
    on_target: Reach,
    /// The first test that it still fails.
    pub fails: Option<usize>,
}

impl Progress {
    pub fn nearness(self) -> impl Ord {
        (self.mended, self.on_target)
    }

    pub fn mends_the_target(self) -> bool {
        self.on_target == Reach::End
    }
}

/// Runs one variant on a case, for at most this time.
pub type Variant<'r> = &'r dyn Fn(&Case, Duration) -> Result<Run>;

impl<'a> Suite<'a> {
    /// The counterexamples first, then stored tests, and then the samples or else short generated inputs.
    pub fn gather(
        judge: &'a Judge<'a>,
        inputs: &'a Inputs,
        counterexamples: &[Case<'a>],
        samples: &[Case<'a>],
    ) -> Result<Self> {
        let (jury, problem) = (judge.jury(), judge.jury().problem);
        let mut tests = Self::measure(judge, counterexamples.into())?.0.into_inner();
        tests.extend(in_time(judge, MOST_STORED.min(problem.tests.len() as u64), |index| {
            Test::of(
                judge,
                stored_case(problem, &problem.tests[index as usize], jury.context).ok()?,
            )
        })?);
        if samples.len() >= ENOUGH_SAMPLES {
            let test = |index: u64| Test::undoubted(judge, samples[index as usize].clone());
            tests.extend(in_time(judge, samples.len() as u64, test)?);
        } else if inputs.may_exist() && jury.judges_new_inputs() {
            if inputs.learns_at() == Some(0) {
                inputs.learn()?;
            }
            tests.extend(in_time(judge, MOST_GENERATED, |index| {
                let Made::Input(input, producer) =
                    inputs.make(index, SHORT_BYTES, Start::Warm).ok()?
                else {
                    return None;
                };
                Test::of(judge, inputs.case(input, Origin::Search(index, producer)))
            })?);
        }
        let mut seen = HashSet::new();
        tests.retain(|test| seen.insert(fingerprint(&test.case.input)));
        Ok(Self(RwLock::new(tests)))
    }

    /// Runs the judge's solution on each case. The first is kept however that goes.
    pub fn measure(judge: &Judge, cases: Vec<Case<'a>>) -> Result<Self> {
        let tests = in_time(judge, cases.len() as u64, |index| {
            let case = cases[index as usize].clone();
            Test::undoubted(judge, case).filter(|it| index == 0 || !it.has_broken_a_limit)
        })?;
        Ok(Self(RwLock::new(tests)))
    }

    /// Without one, a program that does nothing would pass.
    pub fn has_an_answer(&self, judge: &Judge) -> bool {
        self.0.read().iter().any(|test| judge.jury().judges(&test.case))
    }

    /// Takes in an input on which a variant has failed, to be tried early from now on.
    pub fn add(&self, judge: &Judge, failure: Failure<'a>) -> Result<()> {
        let test = Test::new(judge, &judge.judge(&failure.case, Start::Warm)?, failure.case);
        self.0.write().push(Arc::new(Test { kills: u32::from(u16::MAX).into(), ..test }));
        Ok(())
    }

    /// All the cases, with one that such a variant still fails as the target.
    pub fn cases_left_by(&self, progress: Progress) -> Vec<Case<'a>> {
        let mut cases: Vec<_> = self.0.read().iter().map(|test| test.case.clone()).collect();
        cases[..=progress.fails.unwrap_or_default()].rotate_right(1);
        cases
    }

    /// Whether this run of the unchanged program fails the target too. Undefined behaviour may
    /// not, in another kind of build.
    pub fn is_reproduced_by(&self, judge: &Judge, run: Variant) -> Result<bool> {
        let target = self.0.read().first().cloned();
        target.map_or(Ok(false), |it| Ok(it.is_heavy || it.reach_of(judge, run)? != Reach::End))
    }

    /// How many inputs fail, if one of the two passes each of them.
    pub fn is_mended_by_either(
        &self,
        judge: &Judge,
        [one, other]: [Variant; 2],
    ) -> Result<Option<usize>> {
        let failing =
            Vec::from_iter(self.0.read().iter().filter(|it| it.reach != Reach::End).cloned());
        for test in &failing {
            if test.is_heavy
                || test.reach_of(judge, one)? != Reach::End
                    && test.reach_of(judge, other)? != Reach::End
            {
                return Ok(None);
            }
        }
        Ok(Some(failing.len()))
    }

    /// None for a variant that is no nearer than the unchanged program.
    pub fn sift(&self, judge: &Judge, run: Variant) -> Result<Option<Progress>> {
        let mut progress = Progress {
            mended: 0,
            unmended: 0,
            has_broken_one: false,
            on_target: Reach::Nowhere,
            fails: None,
        };
        for (index, test) in self.in_order() {
            if progress.unmended >= MOST_FAILURES && test.reach != Reach::End
                || progress.fails.is_some() && test.is_heavy && index > 0
            {
                continue;
            }
            let reach = test.reach_of(judge, run)?;
            if index == 0 {
                progress.on_target = reach;
            }
            // Wrong code may never get as deep into a recursion or an array as the mended one does.
            let may_be_a_hidden_bug =
                reach == Reach::Nowhere && test.case.input.len() > SHORT_BYTES;
            if reach == Reach::End {
                progress.mended += usize::from(test.reach != Reach::End);
            } else if test.reach == Reach::End && !may_be_a_hidden_bug
                || index == 0 && reach <= test.reach
            {
                test.kills.fetch_add(1, Relaxed);
                return Ok(None);
            } else {
                progress.unmended +=
                    usize::from(!test.is_heavy && test.case.input.len() <= SHORT_BYTES);
                progress.has_broken_one |= test.reach == Reach::End;
                progress.fails.get_or_insert(index);
            }
        }
        Ok(Some(progress))
    }

    /// The target, those that pass by their kills, those that fail, and the heavy ones.
    fn in_order(&self) -> Vec<(usize, Arc<Test<'a>>)> {
        const BEFORE_A_HEAVY_TARGET: usize = 24;
        let mut tests: Vec<_> = self.0.read().iter().cloned().enumerate().collect();
        let Some(((_, target), others)) = tests.split_first_mut() else { return tests };
        others.sort_by_cached_key(|(_, it)| {
            (it.is_heavy, it.reach != Reach::End, Reverse(it.kills.load(Relaxed)))
        });
        if target.is_heavy {
            let light = others.iter().take(BEFORE_A_HEAVY_TARGET).filter(|(_, it)| !it.is_heavy);
            let light = light.count();
            tests[..=light].rotate_left(1);
        }
        tests
    }
}

impl<'a> Test<'a> {
    /// None unless its trial is quick and clear.
    fn of(judge: &Judge, mut case: Case<'a>) -> Option<Arc<Self>> {
        let judged = match judge.trial(&mut case, Purpose::Sift).ok()? {
            Trial::Passed(run) => Judged::Passed(run),
            Trial::Failed(failure) if failure.run.kept_its_limits() => Judged::Failed(failure),
            _ => return None,
        };
        Some(Self::new(judge, &judged, case).into())
    }

    /// Of a case whose answer has stood already.
    fn undoubted(judge: &Judge, case: Case<'a>) -> Option<Arc<Self>> {
        let quick = Conditions::new(Start::Warm, judge.limits().with_cpu(TO_SIFT));
        Some(Self::new(judge, &judge.judge_under(&case, quick).ok()?, case).into())
    }

    fn new(judge: &Judge, judged: &Judged, case: Case<'a>) -> Self {
        let least = run::least_for_a_variant(judge.solution().grammar());
        // A variant is not optimised. On a short input, what has timed out is most likely endless.
        let (run, limit) = (judged.run(), judge.limits().cpu);
        let time = match run.timed_out() {
            true if case.input.len() <= SHORT_BYTES => 2 * least,
            true => limit,
            false => (least + 6 * run.cpu).min(limit),
        };
        let reach = match judged {
            Judged::Passed(_) => Reach::End,
            Judged::Failed(_) if !run.succeeded() => Reach::Nowhere,
            Judged::Failed(it) => {
                Reach::Byte(it.rejection.difference.as_ref().map_or(0, |it| it.in_answer))
            }
        };
        let (is_heavy, has_broken_a_limit) = (run.cpu > HEAVY, !run.kept_its_limits());
        Self { case, reach, time, is_heavy, has_broken_a_limit, kills: 0.into() }
    }

    fn reach_of(&self, judge: &Judge, run: Variant) -> Result<Reach> {
        let run = run(&self.case, self.time)?;
        if !run.succeeded() {
            return Ok(Reach::Nowhere);
        }
        // A checker may well break on what a wrong variant prints.
        Ok(match judge.jury().rejection(judge.solution(), &self.case, &run, Start::Warm) {
            Ok(None) => Reach::End,
            Ok(Some(rejection)) => Reach::Byte(rejection.difference.map_or(0, |it| it.in_answer)),
            Err(_) => Reach::Nowhere,
        })
    }
}

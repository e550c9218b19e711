//! The line on which a profiler finds the slow run most often, and its usual cure.

use std::collections::BTreeMap;

use banrye_base::fault::Result;
use banrye_code::{Cure, cured};
use banrye_exec::process::{Job, Limits, MIB};
use banrye_exec::program::{Profile, Start};

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::budget::run;
use crate::judge::{Case, Judge};

const LEAST_SAMPLES: usize = 10;
/// Where no line has so many percent of the samples, none is to blame.
const LEAST_SHARE: usize = 20;

pub struct HotLine;

impl Diagnoser for HotLine {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let Evidence { judge, failure, .. } = *evidence;
        if !failure.run.is_over_cpu_time() {
            return Ok(None);
        }
        let Some(Hottest { line, share, profile }) = profile(judge, &failure.case)? else {
            return Ok(None);
        };
        let (solution, seconds) =
            (judge.solution(), run::to_profile(judge.limits().cpu).as_secs_f64());
        let cure =
            cure(evidence, line)?.map(|(cure, millis)| (cure, solution.language().family, millis));
        Ok(Some(Cause::HotLine { share, seconds, profile, cure }.quoting(solution, Some(line))))
    }
}

pub struct Hottest {
    pub line: u32,
    share: usize,
    profile: Vec<(u32, usize)>,
}

/// Of the first part of a run on this case. None if no line stands out.
pub fn profile(judge: &Judge, case: &Case) -> Result<Option<Hottest>> {
    let (context, solution, limits) = (judge.jury().context, judge.solution(), judge.limits());
    if !solution.has_a_profiler() {
        return Ok(None);
    }
    let Ok(sampled) = context.build(&solution.source, Profile::Sampled)? else { return Ok(None) };
    let limits = Limits::new(run::to_profile(limits.cpu), 2 * limits.memory_bytes);
    let job = Job { file_bytes: 16 * MIB, ..Job::new(b"", limits) };
    let lines =
        sampled.sampled_lines(&judge.runner(sampled.clone()).run(case, job, Start::Fresh)?);

    let mut counts = BTreeMap::<u32, usize>::new();
    lines.iter().flatten().for_each(|line| *counts.entry(*line).or_default() += 1);
    let share = |(line, count): (&u32, &usize)| (*line, 100 * count / lines.len());
    let hottest = counts.iter().max_by_key(|(_, count)| **count).map(share);
    let hottest =
        hottest.filter(|(_, share)| lines.len() >= LEAST_SAMPLES && *share >= LEAST_SHARE);
    Ok(hottest.map(|(line, it)| Hottest {
        line,
        share: it,
        profile: counts.iter().map(share).collect(),
    }))
}

/// The first with which a copy is in time, and the milliseconds that it takes.
fn cure(evidence: &Evidence, line: u32) -> Result<Option<(Cure, u128)>> {
    const MOST_TRIED: usize = 2;
    for (cure, copy) in evidence.code.into_iter().flat_map(|it| cured(it, line)).take(MOST_TRIED) {
        if let Some(time) = evidence.time_of_a_quick(&copy)? {
            return Ok(Some((cure, time.as_millis())));
        }
    }
    Ok(None)
}

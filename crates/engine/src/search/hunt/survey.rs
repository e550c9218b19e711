//! Tries many shapes at a size where a run is cheap, and evolves those that cost most.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::random::Random;
use banrye_base::text::fingerprint;
use banrye_exec::parallel::map;
use banrye_exec::process::Run;
use banrye_exec::program::Start;
use banrye_format::{Axis, Blueprint, Scale, Unmade};
use parking_lot::Mutex;

use super::probe::Prober;
use crate::budget::run::probe::{COUNTED, Gauge, PATIENCE, SLOW_START, TIMED};
use crate::judge::Runner;

const BATCH: usize = 8;
/// Of the costliest shapes, so many are combined with others.
const PARENTS: usize = 4;
const SIZES: [Axis; 2] = [Axis::Counts, Axis::Tests];

pub enum Quota {
    /// What all the runs may cost together.
    Time(Duration),
    Shapes(u64),
}

pub struct Survey<'h> {
    prober: Prober<'h, 'h>,
    /// The counted build. Without one, runs are timed.
    counted: Option<&'h Runner<'h>>,
    pub(super) gauge: Gauge,
    quota: Quota,
    scale: Scale,
    start: Start,
    /// What a run costs before it has any work.
    pub(super) startup: Duration,
    /// The plainest shape timed out, at a size that was thought small.
    pub(super) is_plainly_slow: bool,
    variations: Vec<Blueprint>,
    queue: VecDeque<Blueprint>,
    /// The costliest first.
    pub(super) probes: Vec<Probe>,
    seen: HashSet<u64>,
    tried: usize,
    spent: Mutex<Duration>,
    random: Random,
}

#[derive(Clone)]
pub struct Probe {
    pub blueprint: Blueprint,
    pub scale: Scale,
    /// Its CPU time, or about what its counted steps take.
    pub cost: Duration,
    /// Zero for a warm run.
    pub peak_bytes: u64,
    /// It crashed, or did not end in the little time that it had.
    pub has_broken: bool,
    pub has_timed_out: bool,
}

impl<'h> Survey<'h> {
    pub fn new(
        prober: Prober<'h, 'h>,
        counted: Option<&'h Runner<'h>>,
        quota: Quota,
    ) -> Result<Self> {
        let variations = prober.described.description.variations();
        let mut survey = Self {
            prober,
            counted,
            gauge: if counted.is_some() { COUNTED } else { TIMED },
            quota,
            scale: Scale::FULL,
            start: Start::Fresh,
            startup: Duration::ZERO,
            is_plainly_slow: false,
            queue: variations.iter().cloned().collect(),
            variations,
            probes: Vec::new(),
            seen: HashSet::new(),
            tried: 0,
            spent: Mutex::default(),
            random: Random::new(prober.seed, 0),
        };
        survey.calibrate()?;
        Ok(survey)
    }

    pub fn is_counted(&self) -> bool {
        self.counted.is_some()
    }

    /// These come before all others.
    pub fn prefer(&mut self, is_urgent: impl Fn(&Blueprint) -> bool) {
        self.queue.make_contiguous().sort_by_key(|it| !is_urgent(it));
    }

    /// Finds how to start the program, and a scale at which the plainest shape is cheap.
    fn calibrate(&mut self) -> Result<()> {
        const MOST_STEPS: usize = 6;
        let (plain, least, bytes) = (Blueprint::UNIFORM, Scale::default(), self.gauge.bytes);
        self.startup = self.prober.judge.limits().cpu / 4;
        let startup = |survey: &Self| -> Result<Duration> {
            let probe = survey.probe(&plain, least, bytes)?.filter(|it| !it.has_broken);
            Ok(probe.map_or(Duration::ZERO, |probe| probe.cost))
        };
        self.startup = startup(self)?;
        if self.startup > SLOW_START && self.counted.is_none() {
            self.start = Start::Warm;
            self.startup = startup(self)?;
        }
        // Even if it is illegal, or every other shape would have to come down from the full size.
        self.scale = self.fit(&plain, self.scale, bytes)?.0;
        for step in 0..MOST_STEPS {
            let Some(probe) = self.probe(&plain, self.scale, bytes)? else { break };
            self.scale = probe.scale;
            self.is_plainly_slow |= probe.has_timed_out;
            if probe.cost < self.startup + self.gauge.cheap {
                break;
            }
            // The numbers are kept large for as long as may be, since some shapes need the room.
            let has_counts = self.prober.described.description.has_counts();
            self.scale = self.scale.times(if probe.has_broken { 0.4 } else { 0.7 }, &SIZES);
            if !has_counts || step >= MOST_STEPS / 2 {
                self.scale = self.scale.times(0.1, &[Axis::Values]);
            }
        }
        Ok(())
    }

    /// Tries a few more shapes. Gives those that broke the run, or None once the quota is spent.
    pub fn advance(&mut self) -> Result<Option<Vec<Probe>>> {
        let jobs = self.prober.judge.jury().context.jobs;
        let (room, share) = match self.quota {
            Quota::Time(time) => (usize::MAX, self.spent.lock().div_duration_f64(time)),
            Quota::Shapes(count) => (count as usize, self.tried as f64 / count as f64),
        };
        // A short description has few shapes, and combining them soon gives nothing new.
        let room = room.min(2 * self.variations.len()).saturating_sub(self.tried);
        if room == 0 || share >= 1.0 {
            return Ok(None);
        }
        let next = |position: usize| match share > 0.7 && position.is_multiple_of(2) {
            true => self.combination(),
            false => self.queue.pop_front().unwrap_or_else(|| self.combination()),
        };
        let batch: Vec<Blueprint> = (0..room.min(BATCH)).map(next).collect();
        self.tried += batch.len();
        let most_bytes = 2 * self.gauge.bytes;
        let inputs = map(jobs, &batch, |it| self.fit(it, self.scale, most_bytes))?;
        let mut inputs = Vec::from_iter(batch.iter().zip(inputs));
        inputs.retain(|(_, (_, text))| {
            text.as_ref().is_none_or(|it| self.seen.insert(fingerprint(it)))
        });
        let probes = map(jobs, &inputs, |(blueprint, input)| self.measure(blueprint, input))?;
        let broken = probes.iter().flatten().filter(|probe| probe.has_broken).cloned().collect();
        self.probes.extend(probes.into_iter().flatten());
        self.probes.sort_by_key(|probe| std::cmp::Reverse(probe.cost));
        Ok(Some(broken))
    }

    /// One of the costliest shapes, with another of them, with any variation, or with another pattern.
    fn combination(&mut self) -> Blueprint {
        let any = &self.variations[self.random.below(self.variations.len())];
        let best = &self.probes[..self.probes.len().min(2 * PARENTS)];
        if best.is_empty() {
            return any.clone();
        }
        let parent = &best[self.random.below(best.len().min(PARENTS))].blueprint;
        match self.random.below(3) {
            0 => parent.with(&best[self.random.below(best.len())].blueprint),
            1 if let Some(it) =
                self.prober.described.description.varied(parent, &mut self.random) =>
            {
                it
            }
            _ => any.with(parent),
        }
    }

    /// At this scale, or the nearest below it at which the input fits. None if it is illegal.
    fn probe(
        &self,
        blueprint: &Blueprint,
        scale: Scale,
        max_bytes: usize,
    ) -> Result<Option<Probe>> {
        self.measure(blueprint, &self.fit(blueprint, scale, max_bytes)?)
    }

    /// The nearest scale at which the input fits, and that input if it is legal.
    fn fit(
        &self,
        blueprint: &Blueprint,
        mut scale: Scale,
        max_bytes: usize,
    ) -> Result<(Scale, Option<String>)> {
        const MOST_STEPS: usize = 40;
        *self.spent.lock() += self.gauge.overhead;
        for _ in 0..MOST_STEPS {
            match self.prober.make((blueprint, scale), max_bytes, Start::Warm)? {
                Err(Unmade::TooLarge) => scale = scale.times(0.7, &SIZES),
                made => return Ok((scale, made.ok().map(|it| it.text))),
            }
        }
        Ok((scale, None))
    }

    fn measure(
        &self,
        blueprint: &Blueprint,
        (scale, input): &(Scale, Option<String>),
    ) -> Result<Option<Probe>> {
        let Some(input) = input else { return Ok(None) };
        let (run, cost, was_cut) = match self.counted {
            Some(counted) => {
                let (run, counts) = counted.count(&self.prober.case(input.clone()))?;
                let steps = counts.as_ref().map_or(0, |it| it.steps);
                (run, counted.program.time_of(steps), counts.is_some_and(|it| it.was_cut))
            }
            None => {
                let run = self.timed(input)?;
                let cpu = run.cpu;
                (run, cpu, false)
            }
        };
        // What a library moves is counted at far more than it takes.
        let charge =
            if run.timed_out() { run.cpu } else { cost.min(PATIENCE) * self.gauge.slowdown };
        *self.spent.lock() += charge;
        Ok(Some(Probe {
            blueprint: blueprint.clone(),
            scale: *scale,
            cost,
            peak_bytes: if self.start == Start::Fresh && self.counted.is_none() {
                run.peak_bytes
            } else {
                0
            },
            has_broken: !run.succeeded(),
            has_timed_out: run.timed_out() || was_cut,
        }))
    }

    fn timed(&self, input: &str) -> Result<Run> {
        let patience = PATIENCE * input.len().div_ceil(2 * self.gauge.bytes).max(1) as u32;
        let run = || self.prober.run(input, 2 * self.startup + patience, self.start);
        // A control's time includes a start that the other runs do not pay for.
        run().and_then(|it| if it.fresh && self.start == Start::Warm { run() } else { Ok(it) })
    }

    /// The same shape a few times larger.
    pub(super) fn enlarged(&self, probe: &Probe) -> Result<Option<Probe>> {
        const TIMES: usize = 3;
        let scale = probe.scale.times(TIMES as f64, &Axis::ALL);
        self.probe(&probe.blueprint, scale, 2 * TIMES * self.gauge.bytes)
    }
}

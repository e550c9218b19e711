//! After the local passes: runs every smaller input if there is time, which proves the best one
//! smallest. Where there is not, a modest sample may still find what no local step leads to.

use banrye_base::random::Random;

use super::cut::Mend;
use super::dimension::Along;
use super::inventory::{self, Cell, CellKind, Change};
use super::{Flow, Shrinker, Stopped, repair};
use crate::enumerate;
use crate::generate::{self, Request};
use crate::input::Input;
use crate::oracle::Reply;
use crate::order::compare;
use crate::walk::Interval;
use crate::write::write;

/// The most inputs that a proof lists.
const MAX_PROOF: u64 = 200_000;
/// A sample gets this part of the time left, and at most this many trials.
const SAMPLE_PART: u64 = 8;
const MAX_SAMPLE: u64 = 3000;
/// Samples are for inputs that a person can read. Of longer ones, only the tiniest are tried.
const MAX_SAMPLED_BYTES: usize = 2000;
/// Trials handed to the oracle at once.
const BATCH: usize = 64;

/// The smallest failing input that was found.
pub struct Exhausted {
    /// It fails.
    pub input: Input,
    /// Every smaller legal input, in order, if all were run and passed: then it is the smallest.
    pub proof: Option<Vec<String>>,
}

/// What came of running some inputs in turn.
struct TrialSummary {
    /// One of them failed.
    gained: bool,
    /// None before that one went without a verdict.
    all_passed: bool,
}

impl Shrinker<'_> {
    pub fn exhaust(mut self) -> Exhausted {
        let proof = self.prove().unwrap_or(None);
        Exhausted { input: self.best, proof }
    }

    fn prove(&mut self) -> Flow<Option<Vec<String>>> {
        let mut random = Random::new(0, 0);
        let mut allowance = (self.oracle.budget() / SAMPLE_PART).min(MAX_SAMPLE) as usize;
        let mut may_dig = true;
        loop {
            if let Some(inputs) = self.all_smaller() {
                let all_passed = self.try_each(&inputs)?.all_passed;
                let smaller = inputs.iter().take_while(|&input| *input != self.best);
                let texts = smaller.map(|input| write(self.syntax, &input.nodes));
                return Ok(all_passed.then(|| texts.collect()));
            }
            if std::mem::take(&mut may_dig) && self.is_isolated(&mut random)? {
                let depth = (self.oracle.budget() / 5 * 4).min(MAX_SAMPLE) as usize;
                if self.try_each(&enumerate::tiniest(self.syntax, depth, Some(&self.best)))?.gained
                {
                    continue;
                }
            }
            let known = self.oracle.runs();
            let sample = self.sample(allowance, &mut random);
            if !self.try_each(&sample)?.gained {
                return Ok(None);
            }
            // A gain earns back half of what it cost.
            allowance = allowance.saturating_sub((self.oracle.runs() - known).div_ceil(2) as usize);
            self.run_passes()?;
        }
    }

    /// Unless there is no time for those of them that have not been run.
    fn all_smaller(&self) -> Option<Vec<Input>> {
        let affordable = self.oracle.budget() / 10 * 9;
        let most = (affordable + self.oracle.runs()).min(MAX_PROOF);
        let inputs = enumerate::smaller(self.syntax, &self.best, most as usize)?;
        let new = inputs.iter().filter(|it| !self.oracle.knows(&write(self.syntax, &it.nodes)));
        (inputs.len() as u64 <= affordable || new.count() as u64 <= affordable).then_some(inputs)
    }

    /// Whether the input is a few numbers around which most inputs pass. Such a failure does not
    /// come from size, as an overflow does, so a far smaller one is likely and worth a long look.
    fn is_isolated(&mut self, random: &mut Random) -> Flow<bool> {
        const PROBES: usize = 4;
        const LEAST_BUDGET: u64 = 200;
        let inventory = self.inventory();
        if self.oracle.budget() < LEAST_BUDGET
            || inventory.cells.len() > 4
            || inventory.cells.iter().any(|cell| cell.kind == CellKind::Letter)
        {
            return Ok(false);
        }
        let mut passes = 0;
        while passes < PROBES {
            let numbers =
                inventory.cells.iter().enumerate().filter(|it| it.1.kind == CellKind::Number);
            let grown = numbers.map(|(at, cell)| {
                let growth = random.up_to(cell.value.unsigned_abs() / 4) as i128;
                (at, cell.value.saturating_add(growth * cell.value.signum()))
            });
            let draft =
                inventory::changed(self.syntax, &self.best.nodes, &grown.collect::<Vec<_>>());
            let probe = repair::repair(self.syntax, &draft, self.best.size.values);
            let Some(probe) = probe.filter(|probe| *probe != self.best) else { return Ok(false) };
            match self.oracle.probe(&write(self.syntax, &probe.nodes)) {
                Reply::Passes => passes += 1,
                Reply::Fails | Reply::Unknown => return Ok(false),
                Reply::Stop => return Err(Stopped),
            }
        }
        Ok(true)
    }

    /// Up to `count` smaller inputs: the tiniest, then random ones and variations on the best.
    fn sample(&mut self, count: usize, random: &mut Random) -> Vec<Input> {
        let mut sample = enumerate::tiniest(self.syntax, count / 3, Some(&self.best));
        let bytes = write(self.syntax, &self.best.nodes).len();
        for turn in (0..8 * count).take_while(|_| bytes <= MAX_SAMPLED_BYTES) {
            if sample.len() >= count || self.oracle.budget() == 0 {
                break;
            }
            sample.extend(if turn % 3 > 0 {
                self.variation(random)
            } else {
                self.stranger(bytes, random)
            });
        }
        sample
    }

    fn stranger(&self, bytes: usize, random: &mut Random) -> Option<Input> {
        let reach = 1 + random.up_to(self.best.size.values.min(12));
        let request = Request::sized(reach, 16 * bytes as u128, random);
        let input = generate::draw_values(self.syntax, request, 16 * bytes, random)?;
        compare(self.syntax, &input, &self.best).is_lt().then_some(input)
    }

    /// The best input with a few cells drawn anew, and mostly with one position less.
    fn variation(&mut self, random: &mut Random) -> Option<Input> {
        let inventory = self.inventory();
        // Changes that all go one way can make up for what the cut takes from a sum.
        let (down, up) = random.pick(&[(1, 1), (1, 0), (0, 1)]);
        let moves = |(at, cell): (usize, &Cell)| {
            let distance = if random.one_in(3) { cell.value.saturating_abs().max(2) } else { 2 };
            let ends = (
                cell.value.saturating_sub(down * distance),
                cell.value.saturating_add(up * distance),
            );
            let near = Interval::new(ends.0, ends.1).intersect(cell.range)?;
            Some((at, random.within(near)))
                .filter(|change| change.1 != cell.value && cell.kind != CellKind::Count)
        };
        let mut changes: Vec<Change> =
            inventory.cells.iter().enumerate().filter_map(moves).collect();
        random.shuffle(&mut changes);
        changes.truncate(1 + random.below(6));
        changes.sort_unstable();
        let mut draft = inventory::changed(self.syntax, &self.best.nodes, &changes);
        let dimensions: Vec<_> = inventory.dimensions.iter().filter(|it| it.spare > 0).collect();
        if !dimensions.is_empty() && !random.one_in(4) {
            let dimension = random.pick(&dimensions);
            let (at, mend) =
                (random.below(dimension.length), random.pick(&[Mend::Renumber, Mend::Keep]));
            draft = Along::new(self.syntax, dimension).cut(&draft, at..at + 1, mend);
        }
        self.candidate(&draft)
    }

    /// Runs the inputs in turn. The first that fails becomes the best, and ends the run.
    fn try_each(&mut self, inputs: &[Input]) -> Flow<TrialSummary> {
        let mut all_passed = true;
        for batch in inputs.chunks(BATCH) {
            let texts: Vec<String> =
                batch.iter().map(|input| write(self.syntax, &input.nodes)).collect();
            for (input, reply) in batch.iter().zip(self.oracle.trials(&texts)) {
                match reply {
                    Reply::Passes => {}
                    Reply::Unknown => all_passed = false,
                    Reply::Stop => return Err(Stopped),
                    Reply::Fails => {
                        self.accept(input.clone());
                        return Ok(TrialSummary { gained: true, all_passed });
                    }
                }
            }
        }
        Ok(TrialSummary { gained: false, all_passed })
    }
}

//! All the edits of one text, a batch at a time and the likeliest first.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_code::Symbols;
use banrye_exec::parallel::sweep;
use parking_lot::Mutex;

use super::propose::Edit;
use super::verifier::{Verification, Verified};
use super::{Change, Search, Slip, blunter_than};
use crate::budget::{Phase, run};
use crate::diagnose::variants::{Bundle, Progress, Suite, Variants};
use crate::event::Event;
use crate::judge::{Case, Judge};

/// A batch is still tried after a find if it has an edit that is so many times as likely.
const LIKELIER: f32 = 1.4;
const MOST_LINES: usize = 3;
const LIKELIER_THAN_A_REMOVAL: f32 = 35.0;

pub struct Round<'r, 'c, 'a> {
    search: &'r Search<'r, 'a>,
    symbols: &'r Symbols<'c>,
    edits: &'r [Edit<'c>],
    suite: &'r Suite<'a>,
    waiting: Mutex<VecDeque<Bundle>>,
    /// Those that have passed the suite, by their number, and the builds that they ran in.
    survivors: Mutex<Vec<(usize, Arc<Variants<'r>>)>>,
    nearer: Mutex<Vec<(Progress, usize)>>,
    most_lines: usize,
}

/// An edit that mends some, and breaks nothing.
pub struct Near {
    pub text: String,
    pub progress: Progress,
    pub weight: f32,
    pub slip: Option<Slip>,
}

impl<'r, 'c: 'r, 'a> Round<'r, 'c, 'a> {
    pub fn new(
        search: &'r Search<'r, 'a>,
        symbols: &'r Symbols<'c>,
        edits: &'r [Edit<'c>],
        suite: &'r Suite<'a>,
    ) -> Self {
        let (urgent, usual): (Vec<_>, Vec<_>) =
            Bundle::all(symbols, edits.iter().map(|it| &it.splices[..]))
                .into_iter()
                .partition(|batch| edits[batch.first()].is_urgent());
        let (waiting, survivors, nearer) = (
            Mutex::new(urgent.into_iter().chain(usual).collect()),
            Mutex::default(),
            Mutex::default(),
        );
        Self { search, symbols, edits, suite, waiting, survivors, nearer, most_lines: MOST_LINES }
    }

    /// Looks for no other lines that would do.
    pub fn wanting_one(self) -> Self {
        Self { most_lines: 1, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.lock().is_empty() && self.survivors.lock().is_empty()
    }

    /// Edits of different lines that pass, the likeliest first. Once `pause` is up it stops as soon
    /// as it has one that is nearer, and may be run again later.
    pub fn run(&self, pause: Timer, timer: Timer) -> Result<Vec<Verified>> {
        let is_over = || timer.is_up() || pause.is_up() && !self.nearer.lock().is_empty();
        loop {
            let attempt = |_| self.sift_next(timer).map(|()| None::<()>);
            let wanted = |_| !is_over() && self.next_batch(&self.waiting.lock()).is_some();
            sweep(self.judge().jury().context.jobs, 0, wanted, attempt).found?;
            let verified = self.verify_survivors(timer)?;
            if !verified.is_empty() || is_over() || self.is_done() {
                return Ok(verified);
            }
        }
    }

    /// At most one for each line.
    pub fn nearest(&self, most: usize) -> Vec<Near> {
        let (mut nearer, mut lines) = (self.nearer.lock().clone(), HashSet::new());
        let all = nearer.clone();
        nearer.sort_by_cached_key(|&(progress, edit)| {
            (Reverse(progress.nearness()), self.only_switches_off(edit, progress, &all), edit)
        });
        nearer.retain(|&(_, edit)| lines.insert(self.lines(edit).start));
        let near = |&(progress, edit): &(Progress, usize)| {
            let Edit { weight, slip, .. } = self.edits[edit];
            Near { text: self.text(edit), progress, weight, slip }
        };
        nearer.iter().take(most).map(near).collect()
    }

    /// Whether taking its code away has come just as near.
    fn only_switches_off(
        &self,
        edit: usize,
        progress: Progress,
        all: &[(Progress, usize)],
    ) -> bool {
        let blunter = Vec::from_iter(
            blunter_than(&self.edits[edit]).iter().map(|it| self.symbols.code.spliced(&it.splices)),
        );
        let is_blunt = |other: usize| {
            self.edits[other].slip == Some(Slip::Surplus) && blunter.contains(&self.text(other))
        };
        all.iter().any(|(own, other)| own.nearness() == progress.nearness() && is_blunt(*other))
    }

    /// An edit that only takes this one's code away, if that passes too.
    fn blunter(&self, edit: usize) -> Result<Option<Verified>> {
        let edits = blunter_than(&self.edits[edit]);
        let timer = self.judge().jury().context.budget.start(Phase::Blunting);
        Ok(Round::new(self.search, self.symbols, &edits, self.suite)
            .wanting_one()
            .run(timer, timer)?
            .pop())
    }

    fn judge(&self) -> &'a Judge<'a> {
        self.search.verifier.judge
    }

    fn text(&self, edit: usize) -> String {
        self.symbols.code.spliced(&self.edits[edit].splices)
    }

    fn lines(&self, edit: usize) -> Range<u32> {
        let change = Change::between(&self.symbols.code.text, &self.text(edit));
        change.line..change.line + change.before.split('\n').count() as u32
    }

    /// The position of the first that is still worth its time.
    fn next_batch(&self, waiting: &VecDeque<Bundle>) -> Option<usize> {
        let best = self.survivors.lock().iter().map(|(edit, _)| *edit).min();
        let least = best.map_or(0.0, |edit| LIKELIER * self.edits[edit].weight);
        waiting.iter().position(|batch| self.edits[batch.first()].weight > least)
    }

    fn sift_next(&self, timer: Timer) -> Result<()> {
        let mut waiting = self.waiting.lock();
        let Some(batch) = self.next_batch(&waiting).and_then(|at| waiting.remove(at)) else {
            return Ok(());
        };
        drop(waiting);
        let (judge, edits) = (self.judge(), self.edits);
        let splices = |edit: usize| &edits[edit].splices[..];
        let Some(variants) = Variants::build(judge, self.symbols.code, &batch, splices)? else {
            batch.halves().into_iter().rev().for_each(|half| self.waiting.lock().push_front(half));
            return Ok(());
        };
        let unchanged = |case: &Case, time| variants.run(&[], case, time);
        if batch.is_schemata() && !self.suite.is_reproduced_by(judge, &unchanged)? {
            self.waiting.lock().extend(batch.each_alone());
            return Ok(());
        }
        let (variants, timer) = (Arc::new(variants), timer.leaving(run::LEAST_FOR_A_BUILD));
        for edit in batch.variants().filter(|&edit| variants.has(edit)) {
            if timer.is_up() {
                self.waiting.lock().push_front(batch);
                break;
            }
            if self.passes_suite(edit, &variants)? {
                self.survivors.lock().push((edit, variants.clone()));
            }
            self.search.variants.fetch_add(1, Relaxed);
            judge.jury().context.tell(Event::Stepped);
        }
        Ok(())
    }

    fn passes_suite(&self, edit: usize, variants: &Variants) -> Result<bool> {
        let progress =
            self.suite.sift(self.judge(), &|case, time| variants.run(&[edit], case, time))?;
        self.nearer.lock().extend(progress.filter(|it| it.fails.is_some()).map(|it| (it, edit)));
        Ok(progress.is_some_and(|it| it.fails.is_none()))
    }

    /// The likeliest is verified even if the time is up.
    fn verify_survivors(&self, timer: Timer) -> Result<Vec<Verified>> {
        let mut survivors = std::mem::take(&mut *self.survivors.lock());
        survivors.sort_by_key(|(edit, _)| Reverse(*edit));
        let (mut verified, mut lines, mut has_grown) = (Vec::new(), Vec::new(), false);
        let (mut is_first, mut removal) = (true, None);
        while verified.len() < self.most_lines
            && (std::mem::take(&mut is_first) || !timer.is_up())
            && let Some((edit, variants)) = survivors.pop()
        {
            // One that takes in a line already named may owe its pass to that line.
            let own = self.lines(edit);
            let overlaps = |it: &Range<u32>| it.start < own.end && own.start < it.end;
            if lines.iter().any(overlaps) || has_grown && !self.passes_suite(edit, &variants)? {
                continue;
            }
            // Taking code away is shown only if no likelier change passes.
            if verified.is_empty()
                && let Some(blunter) = self.blunter(edit)?
            {
                let is_small = is_small(&Change::between(&self.symbols.code.text, &blunter.text));
                removal = removal.or(is_small.then_some(blunter));
                survivors.retain(|(other, _)| {
                    self.edits[*other].weight >= LIKELIER_THAN_A_REMOVAL || removal.is_none()
                });
                continue;
            }
            match self.search.verifier.verify(
                self.text(edit),
                self.edits[edit].slip,
                verified.is_empty(),
            )? {
                Verification::Passes(it) => {
                    verified.push(*it);
                    lines.push(own);
                }
                Verification::Fails(failure) => {
                    self.suite.add(self.judge(), *failure)?;
                    has_grown = true;
                    // It may yet be the first of two.
                    self.passes_suite(edit, &variants)?;
                }
                Verification::Unusable => {}
            }
        }
        *self.survivors.lock() = survivors;
        verified.extend(removal.filter(|_| verified.is_empty()));
        Ok(verified)
    }
}

fn is_small(change: &Change) -> bool {
    const MOST_LINES: usize = 12;
    change.before.lines().count() <= MOST_LINES
}

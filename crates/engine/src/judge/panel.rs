//! The references. Each is a witness, and none is believed more than the others.
//!
//! The first that is left, the *lead*, answers during the search. The others are built and tried on
//! the stored answers only when they are needed, which is mostly for a vote.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text;
use banrye_exec::program::Source;
use parking_lot::Mutex;

use super::capacity::Capacity;
use super::dispute::{Dispute, Disputes};
use super::jury_program::{JuryProgram, MEGABYTES};
use super::twins::Twins;
use crate::context::Context;
use crate::problem::builtin::Builtin;
use crate::problem::{Problem, Reference, essence};

/// Each costs a build before anyone is blamed, and a package may have dozens.
const MOST_ACCEPTED: usize = 8;
/// A reference that has printed nothing so many times, and never more, is no program for the problem.
const MUTE_AFTER: u64 = 8;

pub struct Panel<'a> {
    pub(super) solver: Option<&'static dyn Builtin>,
    members: Vec<Member<'a>>,
    /// The stored answers are hints for a checker or an interactor, which no solution prints.
    are_hints: AtomicBool,
    /// Inputs on which the solution broke a limit, and an accepted one did no better.
    excused: AtomicU64,
    pub(super) disputes: Mutex<Disputes>,
    /// Held while one is dropped, or the last two might drop each other.
    pub(super) dropping: Mutex<()>,
    /// The time limit of a package that states none, which an accepted solution gets too.
    pub derived_time: OnceLock<Option<Duration>>,
}

pub struct Member<'a> {
    pub place: usize,
    pub program: JuryProgram<'a>,
    /// A judge has accepted it, so it is meant to be in time. Any other may be a brute force.
    pub is_accepted: bool,
    pub(super) is_dropped: AtomicBool,
    /// Whether it builds, and gives the stored answers.
    pub(super) fitness: OnceLock<Result<()>>,
    pub(super) capacity: Mutex<Capacity>,
    pub(super) has_done_full_size: AtomicBool,
    has_spoken: AtomicBool,
    silences: AtomicU64,
    twins: OnceLock<Twins>,
}

impl<'a> Panel<'a> {
    /// Builds nothing. A copy of the `solution` comes last, since it would agree with anything.
    pub fn new(problem: &'a Problem, solution: &Source, context: &'a Context) -> Self {
        let mut references = Vec::from_iter(&problem.references);
        if references.len() > 1 {
            let (own, mut seen, mut accepted) = (essence(solution), HashSet::new(), 0);
            let mut all = Vec::from_iter(references.iter().map(|it| (essence(&it.source), *it)));
            all.retain(|(essence, _)| seen.insert(*essence));
            all.retain(|(essence, it)| {
                accepted += usize::from(it.is_accepted);
                accepted <= MOST_ACCEPTED || *essence == own
            });
            all.sort_by_key(|(essence, _)| *essence == own);
            references = all.into_iter().map(|(_, reference)| reference).collect();
        }
        let member = |(place, reference)| Member::new(place, reference, context);
        let (are_hints, excused, disputes, dropping, derived_time) = Default::default();
        let members = references.into_iter().enumerate().map(member).collect();
        Self {
            solver: problem.solver,
            members,
            are_hints,
            excused,
            disputes,
            dropping,
            derived_time,
        }
    }

    /// Those that have not been dropped.
    pub fn members(&self) -> impl Iterator<Item = &Member<'a>> {
        self.members.iter().filter(|it| !it.is_dropped.load(Relaxed))
    }

    pub fn member(&self, place: usize) -> &Member<'a> {
        &self.members[place]
    }

    pub fn lead(&self) -> Option<&Member<'a>> {
        self.members().next()
    }

    pub fn gives_answers(&self) -> bool {
        (self.solver.is_some() || self.lead().is_some()) && !self.are_hints()
    }

    pub fn are_hints(&self) -> bool {
        self.are_hints.load(Relaxed)
    }

    /// From now on it gives no answers.
    pub fn note_that_answers_are_hints(&self) {
        self.are_hints.store(true, Relaxed);
    }

    /// Then no legal input is too large for it.
    pub fn has_an_accepted_solution(&self) -> bool {
        self.members().any(|it| it.is_accepted) && !self.are_hints()
    }

    pub(super) fn note_excused(&self) {
        self.excused.fetch_add(1, Relaxed);
    }

    pub fn excused(&self) -> u64 {
        self.excused.load(Relaxed)
    }

    /// The one on the shortest input.
    pub fn dispute(&self) -> Option<Dispute> {
        self.disputes.lock().shortest()
    }

    /// The lead, if it has given answers, and no member has ever printed anything.
    pub fn silent_lead(&self) -> Option<&Member<'a>> {
        let is_silent = self.members().all(|it| !it.has_spoken.load(Relaxed));
        self.lead().filter(|it| is_silent && it.silences.load(Relaxed) > 0)
    }

    /// No longer input would be answered during the search.
    pub fn max_bytes(&self) -> usize {
        self.lead().map_or(usize::MAX, |it| it.capacity.lock().max_bytes())
    }
}

impl<'a> Member<'a> {
    fn new(place: usize, reference: &'a Reference, context: &'a Context) -> Self {
        let (is_dropped, fitness, capacity, has_done_full_size) = Default::default();
        let (has_spoken, silences, twins) = Default::default();
        Self {
            place,
            program: JuryProgram::new(Kind::Reference, &reference.source, context),
            is_accepted: reference.is_accepted,
            is_dropped,
            fitness,
            capacity,
            has_done_full_size,
            has_spoken,
            silences,
            twins,
        }
    }

    pub(super) fn note_output(&self, output: &[u8]) {
        match output.trim_ascii().is_empty() {
            true => drop(self.silences.fetch_add(1, Relaxed)),
            false => self.has_spoken.store(true, Relaxed),
        }
    }

    pub(super) fn is_mute(&self) -> bool {
        !self.has_spoken.load(Relaxed) && self.silences.load(Relaxed) >= MUTE_AFTER
    }

    pub(super) fn twins(&self) -> Result<&Twins> {
        let program = self.program.program()?;
        Ok(self.twins.get_or_init(|| Twins::of(program.clone(), MEGABYTES)))
    }

    pub fn silence(&self) -> Fault {
        let what = text::message!(
            "printed nothing on any input",
            "어떤 입력에서도 아무것도 출력하지 않았습니다"
        );
        self.program.blame(what).with_help(text::message!(
            "It must read standard input and print the answer, as this is no problem of functions. If \
             the right output is empty, add a test whose answer is an empty file.",
            "함수를 채점하는 문제가 아니므로, 정답 코드는 표준 입력을 읽고 답을 출력해야 합니다. 아무것도 \
             출력하지 않는 것이 정답이라면, 정답 파일이 비어 있는 테스트를 추가하세요."
        ))
    }
}

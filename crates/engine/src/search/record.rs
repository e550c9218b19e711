//! What a search has made so far, and what that says about its generators.

use std::collections::HashSet;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{grouped, message};

use super::tally::Tally;
use crate::event::Note;
use crate::judge::{Origin, Producer};

/// Beyond so many different inputs of one source, no more are told apart, to keep memory flat.
const MOST_DISTINCT: usize = 1 << 20;
/// So many illegal inputs without a legal one end a search.
const HOPELESS: u64 = 100;

#[derive(Default)]
pub struct Record {
    /// By the source's position.
    sources: Vec<Counts>,
    pub longest_compared: usize,
    /// Counted in an extension only.
    pub repeats_in_a_row: u64,
    pub longest: Option<(String, Origin)>,
    /// The highest case whose output was judged.
    pub last_judged: Option<u64>,
    /// The fingerprints of the inputs that feedback has led to, and that have passed.
    mutated: HashSet<u64>,
}

#[derive(Default)]
struct Counts {
    /// If it is a generator.
    name: Option<String>,
    judged: u64,
    skipped: u64,
    illegal: u64,
    /// What is wrong with its lowest illegal case.
    first_illegal: Option<(u64, Fault)>,
    /// The fingerprints of the judged inputs.
    distinct: HashSet<u64>,
}

impl Record {
    fn of(&mut self, source: usize) -> &mut Counts {
        self.sources.resize_with(self.sources.len().max(source + 1), Counts::default);
        &mut self.sources[source]
    }

    fn total(&self, count: impl Fn(&Counts) -> u64) -> u64 {
        self.sources.iter().map(count).sum()
    }

    pub fn note_legal(&mut self, input: &str, origin: &Origin) {
        if self.longest.as_ref().is_none_or(|(longest, _)| input.len() > longest.len()) {
            self.longest = Some((input.to_owned(), origin.clone()));
        }
    }

    pub fn note_judged(&mut self, source: usize, origin: &Origin, bytes: usize, fingerprint: u64) {
        let counts = self.of(source);
        counts.judged += 1;
        if counts.distinct.len() < MOST_DISTINCT {
            counts.distinct.insert(fingerprint);
        }
        if let Origin::Search(case, producer) = origin {
            if let Producer::Generator { name, .. } = producer {
                counts.name.get_or_insert_with(|| name.clone());
            }
            self.last_judged = self.last_judged.max(Some(*case));
        }
        self.longest_compared = self.longest_compared.max(bytes);
    }

    pub fn note_mutated(&mut self, fingerprint: u64) {
        if self.mutated.len() < MOST_DISTINCT {
            self.mutated.insert(fingerprint);
        }
    }

    /// Whether the input has been judged before, and so counts as judged again.
    pub fn note_if_repeated(&mut self, source: usize, fingerprint: u64) -> bool {
        let counts = self.of(source);
        let is_repeated = counts.distinct.contains(&fingerprint);
        counts.judged += u64::from(is_repeated);
        self.repeats_in_a_row = if is_repeated { self.repeats_in_a_row + 1 } else { 0 };
        is_repeated
    }

    pub fn judged(&self) -> u64 {
        self.total(|it| it.judged)
    }

    /// An input that two sources have made counts twice.
    pub fn distinct(&self) -> u64 {
        self.total(|it| it.distinct.len() as u64)
    }

    pub fn note_skipped(&mut self, source: usize) {
        self.of(source).skipped += 1;
    }

    /// An input was judged, and its failure turns out not to count.
    pub fn retract(&mut self, source: usize, fingerprint: u64) {
        let counts = self.of(source);
        (counts.judged, counts.skipped) = (counts.judged.saturating_sub(1), counts.skipped + 1);
        counts.distinct.remove(&fingerprint);
    }

    pub fn note_illegal(&mut self, source: usize, case: u64, fault: Fault) {
        let counts = self.of(source);
        counts.illegal += 1;
        if counts.first_illegal.as_ref().is_none_or(|(first, _)| case < *first) {
            counts.first_illegal = Some((case, fault));
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.total(|it| it.illegal) >= HOPELESS && self.total(|it| it.judged + it.skipped) == 0
    }

    /// Workers may have gone on past the `cases` that count.
    pub fn count_into(&self, tally: &mut Tally, cases: u64) {
        let skipped = self.total(|it| it.skipped + it.illegal).min(cases);
        let distinct: HashSet<&u64> = self.sources.iter().flat_map(|it| &it.distinct).collect();
        tally.searched = cases - skipped;
        tally.longest_compared = tally.longest_compared.max(self.longest_compared);
        tally.distinct = tally.searched.min(distinct.len() as u64);
        tally.mutated = self.mutated.iter().filter(|it| !distinct.contains(it)).count() as u64;
        tally.skipped += skipped;
    }

    /// Fails if most inputs were illegal: a pass would then rest on a generator that is broken.
    pub fn require_mostly_legal(&self) -> Result<()> {
        let (illegal, others) =
            (self.total(|it| it.illegal), self.total(|it| it.judged + it.skipped));
        let worst = self.sources.iter().max_by_key(|counts| counts.illegal);
        let Some((_, fault)) =
            worst.and_then(|it| it.first_illegal.as_ref()).filter(|_| illegal > others)
        else {
            return Ok(());
        };
        let (illegal, all) = (grouped(illegal), grouped(illegal + others));
        let help = fault.help.clone().unwrap_or_default();
        Err(fault.clone().with_help(message!(
            "{illegal} of {all} tries gave no legal input. {help}",
            "{all}번 중 {illegal}번은 올바른 입력을 만들지 못했습니다. {help}",
            help
        )))
    }

    /// Of generators that are careless, or that repeat themselves.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.sources.iter().flat_map(|it| [it.carelessness(), it.repetition()]).flatten()
    }
}

impl Counts {
    fn carelessness(&self) -> Option<Note> {
        let (first, illegal) = (self.first_illegal.clone()?.1, self.illegal);
        Some(Note::IllegalInputs { illegal, all: illegal + self.judged + self.skipped, first })
    }

    fn repetition(&self) -> Option<Note> {
        let (name, distinct, runs) = (self.name.clone()?, self.distinct.len(), self.judged);
        let repeats = match distinct {
            1 => runs > 2,
            _ => distinct < MOST_DISTINCT && 10 * distinct as u64 <= runs,
        };
        repeats.then_some(Note::RepeatingGenerator { name, runs, distinct })
    }
}

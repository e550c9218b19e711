//! What a search has made so far, and what that says about its generators.

use std::collections::HashSet;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, grouped, message};

use super::tally::Tally;
use crate::judge::{Origin, Producer};
use crate::observer::Observer;

/// Beyond so many different inputs of one source, no more are told apart, to keep memory flat.
const MOST_DISTINCT: usize = 1 << 20;
/// So many illegal inputs without a legal one end a search.
const HOPELESS: u64 = 100;

#[derive(Default)]
pub struct Record {
    /// By the source's position.
    sources: Vec<Harvest>,
    pub longest_compared: usize,
    /// Inputs that were judged, but whose failure did not count.
    doubted: u64,
    /// Counted in overtime only.
    pub repeats_in_a_row: u64,
    pub longest: Option<(String, Origin)>,
    /// The highest case whose output was judged.
    pub last_judged: Option<u64>,
}

#[derive(Default)]
struct Harvest {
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
    fn of(&mut self, source: usize) -> &mut Harvest {
        self.sources.resize_with(self.sources.len().max(source + 1), Harvest::default);
        &mut self.sources[source]
    }

    fn total(&self, count: impl Fn(&Harvest) -> u64) -> u64 {
        self.sources.iter().map(count).sum()
    }

    pub fn note_legal(&mut self, input: &str, origin: &Origin) {
        if self.longest.as_ref().is_none_or(|(longest, _)| input.len() > longest.len()) {
            self.longest = Some((input.to_owned(), origin.clone()));
        }
    }

    pub fn note_judged(&mut self, source: usize, origin: &Origin, bytes: usize, fingerprint: u64) {
        let harvest = self.of(source);
        harvest.judged += 1;
        if harvest.distinct.len() < MOST_DISTINCT {
            harvest.distinct.insert(fingerprint);
        }
        if let Origin::Search(case, producer) = origin {
            if let Producer::Generator { name, .. } = producer {
                harvest.name.get_or_insert_with(|| name.clone());
            }
            self.last_judged = self.last_judged.max(Some(*case));
        }
        self.longest_compared = self.longest_compared.max(bytes);
    }

    /// Whether the input has been judged before, and so counts as judged again.
    pub fn note_if_repeated(&mut self, source: usize, fingerprint: u64) -> bool {
        let harvest = self.of(source);
        let is_repeated = harvest.distinct.contains(&fingerprint);
        harvest.judged += u64::from(is_repeated);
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

    pub fn note_doubted(&mut self) {
        self.doubted += 1;
    }

    pub fn note_illegal(&mut self, source: usize, case: u64, fault: Fault) {
        let harvest = self.of(source);
        harvest.illegal += 1;
        if harvest.first_illegal.as_ref().is_none_or(|(first, _)| case < *first) {
            harvest.first_illegal = Some((case, fault));
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.total(|it| it.illegal) >= HOPELESS && self.total(|it| it.judged + it.skipped) == 0
    }

    /// Workers may have gone on past the `cases` that count.
    pub fn count_into(&self, tally: &mut Tally, cases: u64) {
        let skipped = (self.total(|it| it.skipped + it.illegal) + self.doubted).min(cases);
        let distinct: HashSet<&u64> = self.sources.iter().flat_map(|it| &it.distinct).collect();
        tally.searched = cases - skipped;
        tally.longest_compared = tally.longest_compared.max(self.longest_compared);
        tally.distinct = tally.searched.min((distinct.len() as u64).saturating_sub(self.doubted));
        tally.skipped += skipped;
    }

    /// Fails if most inputs were illegal: a pass would then rest on a generator that is broken.
    pub fn require_mostly_legal(&self) -> Result<()> {
        let (illegal, others) =
            (self.total(|it| it.illegal), self.total(|it| it.judged + it.skipped));
        let worst = self.sources.iter().max_by_key(|harvest| harvest.illegal);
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

    pub fn tell_of_generators(&self, observer: &dyn Observer) {
        let notes = self.sources.iter().flat_map(|it| [it.carelessness(), it.repetition()]);
        notes.flatten().for_each(|note| observer.note(note));
    }
}

impl Harvest {
    fn carelessness(&self) -> Option<Message> {
        let first = self.first_illegal.as_ref()?.1.headline();
        let (illegal, all) =
            (grouped(self.illegal), grouped(self.illegal + self.judged + self.skipped));
        Some(message!(
            "Skipped {illegal} of {all} inputs as illegal. For one, {first}",
            "생성기의 입력 {all}개 중 {illegal}개는 올바르지 않아 건너뛰었습니다. 첫 번째 경우: {first}",
            first
        ))
    }

    fn repetition(&self) -> Option<Message> {
        let (name, distinct, runs) =
            (self.name.as_ref()?, self.distinct.len(), grouped(self.judged));
        let repeats = match distinct {
            1 => self.judged > 2,
            _ => distinct < MOST_DISTINCT && 10 * distinct as u64 <= self.judged,
        };
        let inputs = if distinct == 1 { "input" } else { "inputs" };
        // One that is seeded by the clock makes a new input each second, and else none at all.
        let advice = match distinct {
            ..=10 => message!(
                "If there should be more, see that it seeds its random numbers with its first argument.",
                "더 많아야 한다면 첫 번째 인자를 난수의 시드로 쓰는지 확인하세요."
            ),
            _ => message!(
                "A longer search would add few.",
                "더 오래 탐색해도 새 입력은 거의 나오지 않습니다."
            ),
        };
        let distinct = grouped(distinct);
        repeats.then(|| {
            message!(
                "The generator {name} repeats itself: {runs} runs gave {distinct} distinct {inputs}. {advice}",
                "생성기({name})가 같은 입력을 되풀이합니다. {runs}번 실행했는데 서로 다른 입력은 \
                 {distinct}개뿐입니다. {advice}",
                advice
            )
        })
    }
}

//! All of a problem's input sources, which take turns case by case.

use std::sync::OnceLock;

use banrye_base::fault::{Kind, Result};
use banrye_exec::parallel::map;
use banrye_exec::program::Start;
use banrye_format::learn::{Draft, Learned};
use banrye_format::{Blueprint, Description, Figure, Input};

use super::drafted::DraftSource;
use super::generator::GeneratorSource;
use super::learning;
use super::source::{BuiltinSource, Described, InputSource, Made, Request};
use crate::context::Context;
use crate::judge::{Case, Drafted, JuryProgram, Origin, Validators};
use crate::problem::{Generator, Problem, Rules};

static EXTREMES: [Blueprint; 7] = Blueprint::EXTREMES;
/// Most wrong answers show in the generators' first cases, and need not wait for learning.
const CASES_BEFORE_LEARNING: u64 = 32;
/// A longer input is not worth changing.
pub(super) const MOST_BYTES_TO_MUTATE: usize = 8000;

pub struct Inputs<'a> {
    problem: &'a Problem,
    context: &'a Context<'a>,
    validators: &'a Validators<'a>,
    /// Those that the problem comes with.
    own: Vec<Box<dyn InputSource + 'a>>,
    /// The problem's description, if inputs may be made from it.
    stated: Option<Described<'a>>,
    may_learn: bool,
    may_guess: bool,
    learned: OnceLock<Result<Option<Parsed>>>,
    known: OnceLock<Result<Vec<String>>>,
    pub seed: u64,
}

/// What was learned, with its descriptions parsed.
struct Parsed {
    description: Description,
    at_the_bounds: Option<Description>,
    learned: Learned,
}

impl<'a> Inputs<'a> {
    pub fn new(
        problem: &'a Problem,
        validators: &'a Validators<'a>,
        context: &'a Context,
        seed: u64,
    ) -> Self {
        let mut own = Vec::<Box<dyn InputSource>>::new();
        let mut stated = problem.description.as_ref().map(|description| Described {
            description,
            problem,
            validators,
            knows_bounds: true,
            at_the_bounds: None,
            extremes: &EXTREMES,
        });
        // A generator may keep rules that the description cannot state. So beside one, the
        // description makes inputs only if a validator is there to sift them.
        match &problem.generators[..] {
            _ if let Some(drafted) = &validators.drafted => {
                own.push(Box::new(DraftSource { drafted, may_guess: true }));
                stated = None;
            }
            generators if generators.is_empty() || !problem.validators.is_empty() => {
                own.extend(stated.map(|it| Box::new(it) as _));
            }
            // Its own inputs have the shapes that matter, so the description only sees to the size.
            [Generator::Function(_)] => {
                stated = stated.map(|it| Described { extremes: &EXTREMES[..1], ..it });
            }
            _ => stated = None,
        }
        for generator in &problem.generators {
            own.push(match generator {
                &Generator::Function(builtin) => Box::new(BuiltinSource { builtin, validators }),
                Generator::Program { source, arguments } => {
                    let generator = JuryProgram::new(Kind::Generator, source, context);
                    Box::new(GeneratorSource { generator, arguments, validators })
                }
            });
        }
        let may_learn = problem.description.is_none() && !problem.validators.is_empty();
        Self {
            problem,
            context,
            validators,
            own,
            stated,
            may_learn,
            may_guess: true,
            learned: OnceLock::new(),
            known: OnceLock::new(),
            seed,
        }
    }

    pub fn learning(self, is_wanted: bool) -> Self {
        Self { may_learn: self.may_learn && is_wanted, ..self }
    }

    /// None unless they are a draft's, and some of those need a guess.
    pub fn without_guesses(&self) -> Option<Self> {
        let drafted = self
            .validators
            .drafted
            .as_ref()
            .filter(|it| self.may_guess && !it.draft().guesses.is_empty())?;
        let own = vec![Box::new(DraftSource { drafted, may_guess: false }) as _];
        Some(Self {
            own,
            may_guess: false,
            ..Self::new(self.problem, self.validators, self.context, self.seed)
        })
    }

    pub fn draft(&self) -> Option<&'a Draft> {
        self.validators.drafted.as_ref().map(Drafted::draft)
    }

    /// The same sources, to make other inputs.
    pub fn reseeded(&self) -> Inputs<'_> {
        let all = Inputs::new(self.problem, self.validators, self.context, !self.seed);
        // A change to the solution is not to be refused on a guess.
        all.without_guesses().unwrap_or(all).learning(self.may_learn)
    }

    /// Whether there is a source, or one may yet be learned.
    pub fn may_exist(&self) -> bool {
        !self.own.is_empty()
            || self.may_learn && self.learned.get().is_none()
            || self.learned().is_some()
    }

    pub fn knows_bounds(&self) -> bool {
        let is_learned = self.learned().is_some_and(|it| it.knows_bounds);
        self.draft().map_or(self.problem.description.is_some() || is_learned, |it| it.knows_bounds)
    }

    /// Not where they come from a problem that is built in, whose own have the shapes that matter.
    pub(super) fn needs_a_hunt(&self) -> bool {
        self.problem.builtin.is_none()
    }

    /// A case of an input that is no stored test.
    pub fn case(&self, input: String, origin: Origin) -> Case<'a> {
        Case::unanswered(input, self.rules(), origin)
    }

    pub(super) fn rules(&self) -> &'a Rules {
        &self.problem.rules
    }

    /// The generators.
    pub fn programs(&self) -> impl DoubleEndedIterator<Item = &JuryProgram<'_>> {
        self.own.iter().filter_map(|source| source.program())
    }

    /// The first case that needs [`Self::learn`] to have been called, until it has.
    pub fn learns_at(&self) -> Option<u64> {
        (self.may_learn && self.learned.get().is_none()).then(|| self.first_shared_case())
    }

    /// Learns a description, the first time, if the problem has a validator and none of its own.
    pub fn learn(&self) -> Result<Option<&Learned>> {
        if !self.may_learn {
            return Ok(None);
        }
        let learned = self.learned.get_or_init(|| {
            let generators: Vec<&dyn InputSource> = self.own.iter().map(|it| &**it as _).collect();
            let learned =
                learning::learn(self.problem, &generators, self.validators, self.context)?;
            let parse = |text: &String| Description::parse(text).ok();
            Ok(learned.and_then(|learned| {
                let at_the_bounds = learned.at_the_bounds.as_ref().and_then(parse);
                Some(Parsed { description: parse(&learned.text)?, at_the_bounds, learned })
            }))
        });
        learned.as_ref().map(|_| self.learned()).map_err(Clone::clone)
    }

    /// Without learning it.
    pub fn learned(&self) -> Option<&Learned> {
        self.parsed().map(|it| &it.learned)
    }

    fn parsed(&self) -> Option<&Parsed> {
        self.learned.get()?.as_ref().ok()?.as_ref()
    }

    /// The input that the search tries as `case`.
    pub fn make(&self, case: u64, max_bytes: usize, start: Start) -> Result<Made> {
        let (position, round) = self.turn(case);
        let request = Request { seed: self.seed, round, max_bytes, start };
        match self.own.get(position) {
            Some(source) => source.make(request),
            None => self.described().map_or(Ok(Made::Skipped), |learned| learned.make(request)),
        }
    }

    /// The problem's own, or else the one that has been learned.
    pub fn description(&self) -> Option<&Description> {
        self.problem.description.as_ref().or(self.described().map(|it| it.description))
    }

    /// The parts of an input, to be drawn. Empty if it is long, or no description reads it.
    pub fn figures(&self, input: &str) -> Vec<Figure> {
        const LONGEST: usize = 20_000;
        let description = self.description().filter(|_| input.len() <= LONGEST);
        description.and_then(|it| Some(it.figures(&it.read(input).ok()?))).unwrap_or_default()
    }

    /// The narrowest description that inputs may be made from and that reads this one, with its values.
    pub fn values_of(&self, input: &str) -> Option<(&Description, Input)> {
        let surest = self.draft().map(|it| &it.surest);
        let descriptions = surest.into_iter().chain(self.described().map(|it| it.description));
        descriptions.filter_map(|it| Some((it, it.read(input).ok()?))).next()
    }

    /// Not where a generator may keep rules that it lacks, and no validator knows them.
    pub fn trusts_the_description(&self) -> bool {
        self.stated.is_some()
    }

    /// For a description that allows only a few inputs: how many, and by which case all were tried.
    pub(super) fn few(&self) -> Option<(u64, u64)> {
        let (count, rounds) = self.described()?.description.few_inputs()?;
        self.draft().is_none_or(|it| it.guesses.is_empty()).then_some(())?;
        let turns =
            if self.learned().is_some() { 2.min(self.own.len() + 1) } else { self.own.len() };
        Some((count, self.first_shared_case() + rounds * turns as u64))
    }

    pub(super) fn described(&self) -> Option<Described<'_>> {
        self.stated.or_else(|| {
            let description = match self.draft() {
                Some(draft) => {
                    if self.may_guess {
                        &draft.widest
                    } else {
                        &draft.surest
                    }
                }
                None => &self.parsed()?.description,
            };
            let (problem, validators, knows_bounds) =
                (self.problem, self.validators, self.knows_bounds());
            let at_the_bounds = self.parsed().map(|it| it.at_the_bounds.as_ref());
            Some(Described {
                description,
                problem,
                validators,
                knows_bounds,
                at_the_bounds,
                extremes: &EXTREMES,
            })
        })
    }

    /// The stored tests and the first cases, as far as they are short. The shortest is first.
    pub(super) fn known_to_be_legal(&self) -> Result<&[String]> {
        self.known.get_or_init(|| self.gather_legal()).as_deref().map_err(Clone::clone)
    }

    fn gather_legal(&self) -> Result<Vec<String>> {
        const MOST: usize = 48;
        let mut known = learning::stored_inputs(self.problem)?;
        known.retain(|it| it.len() <= MOST_BYTES_TO_MUTATE);
        known.truncate(MOST);
        let made = map(self.context.jobs, &Vec::from_iter(0..MOST as u64), |case| {
            self.make(*case, MOST_BYTES_TO_MUTATE, Start::Warm)
        })?;
        known.extend(made.into_iter().filter_map(|it| match it {
            Made::Input(input, _) => Some(input),
            _ => None,
        }));
        known.sort_by_key(String::len);
        Ok(known)
    }

    /// What inputs are changed by, which for a draft needs no guess.
    pub(super) fn to_mutate(&self) -> Option<Described<'_>> {
        let described = self.described().filter(|_| self.needs_a_hunt())?;
        let description = self.draft().map_or(described.description, |it| &it.surest);
        Some(Described { description, ..described })
    }

    /// The position of the source whose turn that case is, and its round. A learned description
    /// gets every other case, and the problem's own sources share the rest.
    pub(super) fn turn(&self, case: u64) -> (usize, u64) {
        let (first, count) = (self.first_shared_case(), self.own.len() as u64);
        let own_case = match case.checked_sub(first).filter(|_| self.learned().is_some()) {
            Some(shared) if count == 0 => return (0, shared),
            Some(shared) if shared % 2 == 0 => return (self.own.len(), shared / 2),
            Some(shared) => first + shared / 2,
            None => case,
        };
        ((own_case % count.max(1)) as usize, own_case / count.max(1))
    }

    fn first_shared_case(&self) -> u64 {
        if self.own.is_empty() { 0 } else { CASES_BEFORE_LEARNING }
    }
}

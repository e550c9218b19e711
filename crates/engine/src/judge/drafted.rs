//! The references show that a draft, or one of its guesses, is too wide: they crash or disagree on
//! its inputs.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use banrye_base::fault::{Kind, Result};
use banrye_base::text::{Message, message};
use banrye_exec::program::Start;
use banrye_format::Description;
use banrye_format::learn::Draft;

use super::answers::Ask;
use super::case::{Answer, Case, Failure, Origin, Producer};
use super::judging::{Conditions, Judge};
use super::jury::Jury;
use super::panel::Member;
use crate::budget::{Phase, run};
use crate::problem::{Drafting, Problem};

/// How many inputs the references are tried on, for the draft and for each guess.
const PROBES: usize = 30;
const MOST_PROBE_BYTES: usize = 4_000;

/// The problem's draft, and what has been found out about it.
pub struct Drafted<'a> {
    pub(super) drafting: &'a Drafting,
    /// Once a shape is chosen: the one in the place of the likeliest, if a reference reads that in
    /// another way.
    pub(super) reshaped: OnceLock<Option<Draft>>,
    /// For the inputs that need no guess, and then for those that need each one.
    breakages: OnceLock<Vec<OnceLock<Result<Breakage>>>>,
    /// How often the solution and a lone reference differ, on the inputs that need no guess.
    clash: OnceLock<Result<Breakage>>,
    left_out: AtomicU64,
}

/// On how many inputs the references crash or disagree.
#[derive(Clone, Copy, Default)]
pub struct Breakage {
    pub broken: usize,
    pub tried: usize,
}

impl Breakage {
    /// One that is wrong itself is seldom wrong so often.
    fn is_high(self) -> bool {
        self.broken > 1 && 5 * self.broken >= self.tried
    }

    fn exceeds(self, other: Self) -> bool {
        self.broken > 1 && self.broken * other.tried.max(1) > 2 * other.broken * self.tried
    }
}

impl<'a> Drafted<'a> {
    pub fn of(problem: &'a Problem) -> Option<Self> {
        let (reshaped, breakages, clash, left_out) = Default::default();
        Some(Self { drafting: problem.drafting.as_ref()?, reshaped, breakages, clash, left_out })
    }

    pub fn draft(&self) -> &Draft {
        self.reshaped.get().and_then(Option::as_ref).unwrap_or(&self.drafting.draft)
    }

    /// Failures that were not counted, since the references speak against their inputs.
    pub fn left_out(&self) -> u64 {
        self.left_out.load(Relaxed)
    }

    /// A function that finds no answer returns `null`, and a program that overflows a large negative
    /// number. Either is an answer only if the examples have its like.
    pub(super) fn is_unheard_of(&self, case: &Case, answer: &Answer) -> bool {
        const WRAPPED_DIGITS: usize = 7;
        let (answer, examples) = (String::from_utf8_lossy(answer.text()), &self.drafting.answers);
        let mut words =
            answer.split(|it: char| matches!(it, '[' | ']' | ',') || it.is_whitespace());
        // A tree has `null` for a child that it lacks.
        let may_be_nothing = case.rules.comparison.is_of_values
            && !examples.contains("null")
            && !self.drafting.may_return_a_tree;
        let may_have_wrapped =
            !examples.is_empty() && !examples.contains('-') && !case.input.contains('-');
        words.any(|word| {
            may_be_nothing && matches!(word, "null" | "NaN" | "Infinity")
                || may_have_wrapped
                    && word.len() > WRAPPED_DIGITS
                    && word.parse::<i64>().is_ok_and(|it| it < 0)
        })
    }

    /// Whether an input needs a guess that another does not.
    pub(super) fn needs_more(&self, input: &str, other: &str) -> bool {
        let needs = self.draft().needs(input);
        !needs.is_empty() && {
            let allowed = self.draft().needs(other);
            needs.iter().any(|it| !allowed.contains(it))
        }
    }
}

impl Judge<'_> {
    /// Where a rule was not read, most inputs may break it, and right programs then differ at will.
    /// A lone reference cannot show that, but its differing so often from one that passes the examples does.
    pub(super) fn clashes_with_a_lone_reference(&self, failure: &Failure) -> Result<bool> {
        let jury = self.jury();
        let has_unread_rules =
            |it: &&Drafted| !it.draft().doubts.is_empty() && !it.drafting.samples.is_empty();
        let Some(drafted) =
            jury.drafted().filter(has_unread_rules).filter(|_| failure.agreeing.len() == 1)
        else {
            return Ok(false);
        };
        let measure = || {
            let (timer, mut clash) =
                (jury.context.budget.start(Phase::Vetting), Breakage::default());
            for input in
                probes(&drafted.draft().surest).take(2 * PROBES).take_while(|_| !timer.is_up())
            {
                let mut case = jury.drafted_case(&input);
                case.answer = match jury.answer(&case, Start::Warm, Ask::Exactly(run::ANSWER)) {
                    Err(fault) if fault.kind == Kind::Reference => continue,
                    answer => answer?,
                };
                let conditions = Conditions::new(Start::Warm, self.limits().with_cpu(run::A_PIECE));
                clash.tried += 1;
                clash.broken +=
                    usize::from(self.judge_under(&case, conditions)?.failure().is_some());
            }
            Ok(clash)
        };
        let Breakage { broken, tried } = drafted.clash.get_or_init(measure).clone()?;
        let is_often = broken > 0 && 10 * broken >= tried;
        drafted.left_out.fetch_add(is_often.into(), Relaxed);
        Ok(is_often)
    }
}

impl<'a> Jury<'a> {
    pub fn drafted(&self) -> Option<&'a Drafted<'a>> {
        self.validators.drafted.as_ref()
    }

    pub(super) fn drafted_case(&self, input: &str) -> Case<'a> {
        Case::unanswered(input.into(), &self.problem.rules, Origin::Search(0, Producer::Draft))
    }

    /// Whether the references leave it likely that the judge could give this input.
    pub(super) fn bears_out(&self, input: &str) -> Result<bool> {
        let Some(drafted) = self.drafted() else { return Ok(true) };
        let usual = self.breakage(drafted, None)?;
        let mut is_likely = !usual.is_high();
        for guess in drafted.draft().needs(input) {
            is_likely = is_likely && !self.breakage(drafted, Some(guess))?.exceeds(usual);
        }
        drafted.left_out.fetch_add((!is_likely).into(), Relaxed);
        Ok(is_likely)
    }

    /// What no one has vouched for in an input that the draft has made or shrunk.
    pub fn assumptions(&self, input: &str) -> Result<Vec<Message>> {
        let Some(drafted) = self.drafted() else { return Ok(Vec::new()) };
        let (draft, Breakage { broken, tried }) = (drafted.draft(), self.breakage(drafted, None)?);
        let guesses = draft.needs(input).into_iter().map(|at| draft.guesses[at].words.clone());
        let trouble = (broken > 0).then(|| message!(
            "the draft lacks no rule, though the references crash or disagree on {broken} of {tried} of its inputs",
            "초안에 빠진 조건이 없다고 봅니다. 그런데 초안으로 만든 입력 {tried}개 중 {broken}개에서 정답 코드가 실패하거나 서로 다른 답을 냅니다"
        ));
        Ok(guesses.chain(draft.doubts.iter().cloned()).chain(trouble).collect())
    }

    /// On the inputs that need just that guess, or none.
    fn breakage(&self, drafted: &Drafted, guess: Option<usize>) -> Result<Breakage> {
        let draft = drafted.draft();
        let all = drafted
            .breakages
            .get_or_init(|| (0..=draft.guesses.len()).map(|_| OnceLock::new()).collect());
        let measure = || {
            let Some(lead) = self.panel.lead().filter(|_| self.panel.gives_answers()) else {
                return Ok(Breakage::default());
            };
            let (others, guess) = (self.others(lead)?, guess.map(|at| &draft.guesses[at]));
            let inputs = probes(guess.map_or(&draft.surest, |it| &it.alone));
            let (timer, mut breakage) =
                (self.context.budget.start(Phase::Vetting), Breakage::default());
            for input in
                inputs.filter(|it| guess.is_none_or(|guess| guess.is_needed_by(it))).take(PROBES)
            {
                if timer.is_up() {
                    break;
                }
                breakage.tried += 1;
                breakage.broken += usize::from(self.breaks_on(lead, &others, &input)?);
            }
            Ok(breakage)
        };
        all[guess.map_or(0, |at| at + 1)].get_or_init(measure).clone()
    }

    fn breaks_on(&self, lead: &Member, others: &[&Member], input: &str) -> Result<bool> {
        let (mut case, ask) = (self.drafted_case(input), Ask::Exactly(run::ANSWER));
        // Some of a study group are wrong, and that says nothing of the input.
        if self.problem.has_peers {
            return Ok(self.commonest_answer(&case, Start::Warm, ask, None)?.is_none());
        }
        let answer_of = |member| match self.answer_of(
            Some(member),
            &self.drafted_case(input),
            Start::Warm,
            ask,
        ) {
            Err(fault) if fault.kind == Kind::Reference => Ok(Err(())),
            answer => answer.map(Ok),
        };
        for member in [lead].iter().chain(others) {
            match answer_of(member)? {
                Err(()) => return Ok(true),
                Ok(Some(answer))
                    if self.drafted().is_some_and(|it| it.is_unheard_of(&case, &answer)) =>
                {
                    return Ok(true);
                }
                Ok(answer) if case.answer.is_none() => case.answer = answer,
                Ok(Some(answer))
                    if self.checkers.reject(&case, answer.text(), Start::Warm)?.is_some() =>
                {
                    return Ok(true);
                }
                Ok(_) => {}
            }
        }
        Ok(false)
    }
}

/// Small inputs, all different.
pub(super) fn probes(description: &Description) -> impl Iterator<Item = String> {
    const ATTEMPTS: u64 = 300;
    let mut seen = HashSet::new();
    let made = (0..ATTEMPTS)
        .filter_map(|seed| description.attempt(seed, 3 + u128::from(seed % 6), MOST_PROBE_BYTES));
    made.filter(move |it| seen.insert(it.clone()))
}

//! From proposed rules to a draft. A rule only ever narrows, so a guess is the leave to break one.

use banrye_base::text::{Locale, Message, grouped, message, on_one_line};

use super::{Draft, Guess};
use crate::Description;

/// Each costs two more descriptions, and a reading of every counterexample.
const MAX_GUESSES: usize = 24;
const MAX_PROPOSALS: usize = 300;

pub struct Proposal<R> {
    pub rule: R,
    pub standing: Standing,
}

#[derive(Clone)]
pub enum Standing {
    Stated,
    /// Too many examples keep it for an accident. These words say what it is.
    Shown(Message),
    /// The examples keep it. These words say what an input that does not assumes.
    Doubtful(Message),
    /// The same, of a bound whose field has a comment already.
    Unstated(Message),
}

impl Standing {
    /// Of the examples' own extreme, where the draft goes on to `wider`.
    pub fn beyond(what: &Message, is_upper: bool, wider: &str, quote: Option<&str>) -> Message {
        let wider = grouped(wider);
        let (extent, why) = match is_upper {
            true => (
                message!(
                    "{what} goes up to {wider}",
                    "{what}의 최댓값을 {wider}까지로 봅니다",
                    what
                ),
                message!("the statement gives no upper bound", "문제에 상한이 없습니다"),
            ),
            false => (
                message!(
                    "{what} goes down to {wider}",
                    "{what}의 최솟값을 {wider}까지로 봅니다",
                    what
                ),
                message!("the statement gives no lower bound", "문제에 하한이 없습니다"),
            ),
        };
        let why = quote.map_or(why, |quote| {
            message!(
                "“{quote}” is taken to be said of it",
                "“{quote}”를 이 값의 조건으로 읽었습니다"
            )
        });
        message!("{extent}; {why}", "{extent}. {why}", extent, why)
    }

    pub fn other_letters(what: &Message) -> Message {
        message!(
            "{what} may have letters that the examples lack; the statement names none",
            "{what}에 예제에 없는 글자도 올 수 있다고 봅니다. 문제에 글자의 종류가 없습니다",
            what
        )
    }

    pub fn is_a_guess(&self) -> bool {
        self.guess().is_some()
    }

    fn guess(&self) -> Option<&Message> {
        match self {
            Self::Doubtful(words) | Self::Unstated(words) => Some(words),
            Self::Stated | Self::Shown(_) => None,
        }
    }
}

pub struct Assembly<'a, R> {
    samples: &'a [&'a str],
    write: &'a dyn Fn(&[&R], Locale) -> String,
    kept: Vec<Proposal<R>>,
}

impl<'a, R> Assembly<'a, R> {
    /// Keeps each rule with which the description still reads the samples, and makes inputs.
    pub fn new(
        samples: &'a [&'a str],
        mut proposals: Vec<Proposal<R>>,
        write: &'a dyn Fn(&[&R], Locale) -> String,
    ) -> Self {
        proposals.sort_by_key(|it| it.standing.is_a_guess());
        let mut assembly = Self { samples, write, kept: Vec::new() };
        let mut text = assembly.text(|_| true, Locale::English);
        for proposal in proposals.into_iter().take(MAX_PROPOSALS) {
            let is_full = assembly.guesses().count() == MAX_GUESSES;
            assembly.kept.push(proposal);
            if is_full {
                // It is kept by every input, which is the safe side.
                let last = assembly.kept.len() - 1;
                assembly.kept[last].standing = Standing::Stated;
            }
            let narrower = assembly.text(|_| true, Locale::English);
            let is_a_guess = assembly.kept.last().is_some_and(|it| it.standing.is_a_guess());
            match narrower == text {
                true if !is_a_guess => {}
                false if assembly.works(&narrower) => text = narrower,
                _ => drop(assembly.kept.pop()),
            }
        }
        assembly
    }

    pub fn rules(&self) -> impl Iterator<Item = &R> {
        self.kept.iter().filter(|it| !it.standing.is_a_guess()).map(|it| &it.rule)
    }

    /// None unless it reads the samples. `notes` end its text.
    pub fn draft(
        &self,
        doubts: Vec<Message>,
        notes: &[Message],
        knows_bounds: bool,
    ) -> Option<Draft> {
        let parsed = |keeps: &dyn Fn(usize) -> bool| {
            Description::parse(&self.text(keeps, Locale::English)).ok()
        };
        let widest = parsed(&|_| false).filter(|it| self.reads_the_samples(it))?;
        // A rule that rests on another cannot be written without it.
        let or_surest = |keeps: &dyn Fn(usize) -> bool| parsed(keeps).or_else(|| parsed(&|_| true));
        let guess = |(at, words): (usize, &Message)| {
            let (alone, without) = (or_surest(&|it| it != at)?, or_surest(&|it| it == at)?);
            Some(Guess { words: words.clone(), alone, without })
        };
        let heading = message!(
            "A draft. Check it against the statement, correct its guesses, and delete this line.",
            "초안입니다. 문제와 비교해 추측이라고 적힌 곳을 고친 뒤 이 줄을 지우세요."
        );
        let remarks = self.kept.iter().filter_map(|it| match &it.standing {
            Standing::Shown(rule) => Some(message!(
                "As in all the examples: {rule}",
                "모든 예제를 따랐습니다: {rule}",
                rule
            )),
            Standing::Doubtful(words) => Some(message!("A guess: {words}", "추측: {words}", words)),
            Standing::Stated | Standing::Unstated(_) => None,
        });
        let unread = doubts.iter().map(|it| message!("A guess: {it}", "추측: {it}", it));
        let mut comments = Vec::from_iter(remarks.chain(unread).chain(notes.iter().cloned()));
        comments.dedup();
        let [en, ko] = [Locale::English, Locale::Korean].map(|locale| {
            let comment = |it: &Message| format!("# {}\n", on_one_line(it.get(locale), 400));
            comment(&heading)
                + &self.text(|_| false, locale)
                + &String::from_iter(comments.iter().map(comment))
        });
        Some(Draft {
            text: Message { en, ko },
            widest,
            surest: parsed(&|_| true)?,
            guesses: self.guesses().map(guess).collect::<Option<_>>()?,
            doubts,
            knows_bounds,
        })
    }

    fn guesses(&self) -> impl Iterator<Item = (usize, &Message)> {
        self.kept.iter().enumerate().filter_map(|(at, it)| Some((at, it.standing.guess()?)))
    }

    /// With the rules that are no guess, and those of the others that it `keeps`.
    fn text(&self, keeps: impl Fn(usize) -> bool, locale: Locale) -> String {
        let kept = self.kept.iter().enumerate();
        let rules = kept.filter(|(at, it)| !it.standing.is_a_guess() || keeps(*at));
        (self.write)(&Vec::from_iter(rules.map(|(_, it)| &it.rule)), locale)
    }

    fn works(&self, text: &str) -> bool {
        const ATTEMPTS: u64 = 60;
        Description::parse(text).is_ok_and(|it| {
            self.reads_the_samples(&it)
                && (0..ATTEMPTS)
                    .any(|seed| it.attempt(seed, 2 + u128::from(seed % 9), 20_000).is_some())
        })
    }

    fn reads_the_samples(&self, description: &Description) -> bool {
        self.samples.iter().all(|sample| description.validate(sample).is_ok())
    }
}

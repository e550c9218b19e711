//! What a problem takes from its page, and the draft that stands in for a description.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{Message, ending_in_a_newline};
use banrye_code::signature::Signature;
use banrye_format::learn::{Answers, Calling, Draft, Example, Page};

use super::overrides::stated_limits;
use super::{Content, Limit, OnlineJudge, Order, Problem, Test, Tolerance};

/// doocs/leetcode's `README.md` is in Chinese.
const READMES: [&str; 2] = ["README_EN.md", "README.md"];
const MOST_SAMPLES: usize = 20;
/// Guessing a shape takes many readings of each sample, and a statement's samples are far smaller.
pub const LARGEST_SAMPLE: usize = 256 << 10;

/// A draft, and what it was made from. A saved one has no samples.
pub struct Drafting {
    pub draft: Draft,
    pub samples: Vec<String>,
    pub page: Page,
    /// Those of the examples, one after another.
    pub answers: String,
    pub may_return_a_tree: bool,
}

/// Only a README that says which problem it is of, as those of the exporting tools do.
pub(super) fn in_folder(folder: &Path) -> Option<(PathBuf, Page)> {
    READMES.iter().map(|name| folder.join(name)).filter(|it| it.is_file()).find_map(|path| {
        let page = Page::read(&file::read_text(&path, Kind::Problem).ok()?).ok()?;
        page.is_exported().then_some((path, page))
    })
}

pub(super) fn judge_of(page: &Page) -> Option<OnlineJudge> {
    page.identity.judge?.to_owned().try_into().ok()
}

impl Problem {
    /// It fills in what the problem lacks. The examples of one that the user `has_named` come first.
    pub fn take_page(&mut self, page: Page, has_named: bool) {
        if has_named || self.tests.is_empty() {
            self.add_examples("example", &page.examples);
        }
        if self.title.is_none() {
            self.title = page.identity.title.as_ref().map(Message::verbatim);
        }
        if self.is_its_judges && self.has_inputs_to_search() && !self.references.is_empty()
            || self.builtin.is_some()
        {
            self.page = Some(page);
            return;
        }
        judge_of(&page)
            .filter(|_| !self.is_its_judges)
            .into_iter()
            .for_each(|it| self.set_judge(it));
        let (time, megabytes) = stated_limits(page.seconds.map(|it| it * 1000.0), page.megabytes);
        if matches!(self.time_limit, Limit::Unstated) {
            self.time_limit = time;
        }
        if matches!(self.megabytes, Limit::Unstated) {
            self.megabytes = megabytes;
        }
        if self.checkers.is_empty() {
            let comparison = &mut self.rules.comparison;
            let tolerance = page.tolerance.map(|it| Tolerance { absolute: it, relative: it });
            comparison.tolerance = comparison.tolerance.or(tolerance);
            match page.answers {
                _ if comparison.order != Order::Kept => {}
                Answers::One => {}
                Answers::InAnyOrder => comparison.order = Order::Any,
                Answers::InAnyOrderAtAnyDepth => comparison.order = Order::AnyAtAnyDepth,
                Answers::Many => self.needs_checker = true,
            }
        }
        self.page = Some(page);
    }

    pub(super) fn add_examples(&mut self, kind: &str, examples: &[Example]) {
        let test = |(Example { input, answer }, number): (&Example, usize)| {
            Test::new(
                format!("{kind}-{number}"),
                Content::Text(input.clone()),
                answer.clone().map(Content::Text),
            )
        };
        self.tests.splice(..0, examples.iter().zip(1..).map(test));
    }

    /// The inputs of the first tests that are no larger than a sample may be.
    pub fn samples(&self) -> Result<Vec<String>> {
        small_texts(self.tests.iter().map(|it| &it.input))
    }

    /// The same, each with its answer if that is stored.
    pub fn examples(&self) -> Result<Vec<Example>> {
        let mut examples = Vec::new();
        for test in self.tests.iter().take(MOST_SAMPLES) {
            let (input, answer) =
                (small_texts([&test.input])?.pop(), small_texts(&test.answer)?.pop());
            examples.extend(input.map(|input| Example { input, answer }));
        }
        Ok(examples)
    }

    /// Where there is a page, and nothing else says what an input is. `function` is the solution's.
    pub fn draft(&mut self, function: Option<&Signature>) -> Result<()> {
        let is_vouched_for = !self.generators.is_empty() || !self.validators.is_empty();
        if is_vouched_for || self.interactor.is_some() {
            return Ok(());
        }
        let (draft, samples, page) = match (&self.description, self.page.clone()) {
            (Some(description), _) => {
                (Draft::saved(description.source()), Vec::new(), Page::default())
            }
            (None, Some(mut page)) => {
                page.calling = page.calling.or(function.map(calling_of));
                let samples = self.samples()?;
                let draft =
                    Draft::likeliest(&Vec::from_iter(samples.iter().map(String::as_str)), &page);
                self.notes.extend(
                    draft.as_ref().err().filter(|_| !samples.is_empty()).map(Fault::summary),
                );
                (draft.ok(), samples, page)
            }
            (None, None) => return Ok(()),
        };
        if let Some(draft) = draft {
            let answers =
                small_texts(self.tests.iter().filter_map(|it| it.answer.as_ref()))?.concat();
            let may_return_a_tree = self.judge == OnlineJudge::LEETCODE && answers.contains('[');
            self.drafting = Some(Drafting { draft, samples, page, answers, may_return_a_tree });
        }
        Ok(())
    }
}

fn small_texts<'c>(contents: impl IntoIterator<Item = &'c Content>) -> Result<Vec<String>> {
    let texts = contents.into_iter().filter_map(|it| it.text_within(LARGEST_SAMPLE));
    texts.take(MOST_SAMPLES).map(|text| text.map(ending_in_a_newline)).collect()
}

fn calling_of(signature: &Signature) -> Calling {
    signature.function().map_or(Calling::Methods, |function| {
        Calling::Arguments(
            function.parameters.iter().take(function.required).map(|it| it.name.clone()).collect(),
        )
    })
}

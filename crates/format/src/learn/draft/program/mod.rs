//! Drafts the lines of a program's input.
//!
//! The samples give the shape, and [`guess`] its bounds. [`align`] finds the fields that the
//! statement's names stand for, and [`stated`] puts its bounds in the place of the guesses. To that
//! come the [`proposals`]. Where counts are equal in every sample, [`rivals`] has the other shapes.

mod align;
mod guess;
mod limits;
mod names;
mod numbers;
mod proposals;
mod rivals;
mod stated;
mod subjects;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use align::Alignment;
use banrye_base::text::{Locale, message};
use proposals::Rule;
pub use words::letters_near;

use super::assembly::Assembly;
use super::{Draft, habits};
use crate::learn::page::Page;
use crate::learn::shape::{self, Blanks, Shape};
use crate::learn::statement::{self, Statement};

/// What a point of an alignment's score is worth, against the cost of a shape.
const STATEMENT_WEIGHT: i32 = 2;
/// Of each of the statement's bounds that a shape contradicts, or has no field for.
const UNUSED_COST: i32 = 5;

/// The likeliest first.
pub fn drafts<'a>(samples: &'a [&'a str], page: &Page) -> impl Iterator<Item = Draft> + use<'a> {
    let constraints = page.constraints();
    let story = if constraints.contains(&page.story) { String::new() } else { page.story.clone() };
    let read = statement::read(&constraints, &story);
    let has_numbering = read.has_numbering
        || crate::learn::pattern!(r"번호|\d번 ?\S*부터|numbered").is_match(&story);
    let texts = Texts { constraints, story, has_numbering };
    // A program may read a blank line, so a shape that keeps them comes first.
    let has_blanks = samples.iter().any(|it| it.trim().lines().any(|line| line.trim().is_empty()));
    let mut shapes = Vec::new();
    for blanks in [Blanks::Kept, Blanks::Dropped].into_iter().skip(usize::from(!has_blanks)) {
        let start = shapes.len();
        shapes.extend(
            shape::shapes(samples, blanks).map(|shape| (align::align(&shape, &read), shape)),
        );
        shapes[start..].sort_by_cached_key(|(alignment, shape)| {
            let unused = stated::apply(shape, &mut guess::widened(shape, false), &read, alignment)
                .notes
                .len();
            shape.cost - STATEMENT_WEIGHT * alignment.score + UNUSED_COST * unused as i32
        });
    }
    let shapes = Vec::from_iter(shapes.into_iter().map(|it| it.1));
    let best = shapes.first().cloned();
    let all = shapes.into_iter().chain(best.into_iter().flat_map(rivals::of));
    let given = Rc::new((texts, read));
    let shaped = all.filter_map(move |shape| {
        let (texts, read) = &*given;
        of_shape(samples, &shape, read, texts)
            .or_else(|| of_shape(samples, &shape, &Statement::default(), texts))
    });
    let mut shaped = shaped.peekable();
    let lines = shaped.peek().is_none().then(|| any_lines(samples)).flatten();
    shaped.chain(lines)
}

struct Texts {
    constraints: String,
    story: String,
    /// They speak of things by their numbers.
    has_numbering: bool,
}

fn of_shape(
    samples: &[&str],
    shape: &Shape,
    statement: &Statement,
    texts: &Texts,
) -> Option<Draft> {
    let alignment: Alignment = align::align(shape, statement);
    let mut sketch = guess::widened(shape, statement.has_numbering);
    let mut outcome = stated::apply(shape, &mut sketch, statement, &alignment);
    guess::add_graphs(shape, &mut sketch, &outcome.bounded);
    let named = alignment.pairs.iter().map(|(name, id)| (*id, &*statement.names[*name].text));
    names::give(&mut sketch, &named.collect());
    sketch.reads_all(samples).then_some(())?;
    let write = |rules: &[&Rule], locale: Locale| {
        let mut narrower = sketch.clone();
        rules.iter().for_each(|rule| (rule.edit)(&mut narrower));
        narrower.write(locale)
    };
    let assembly = Assembly::new(samples, proposals::all(shape, &sketch, &outcome, texts), &write);
    let habits = Vec::from_iter(assembly.rules().filter_map(|it| it.habit.as_ref()));

    let lost = outcome.unread.iter().map(String::as_str);
    let doubts = habits::unread(habits::sentences(&texts.constraints), &texts.story, lost, &habits);
    if !texts.constraints.trim().is_empty()
        && !statement.facts.iter().any(subjects::has_upper_bound)
    {
        outcome.notes.push(message!(
            "No bounds were found in the statement. Some have them in a section of their own.",
            "문제 설명에서 범위를 찾지 못했습니다. '제한'이 따로 있다면 함께 붙여 넣으세요."
        ));
    }
    let sizes = if shape.counts.is_empty() {
        Vec::from_iter(shape.columns.keys())
    } else {
        Vec::from_iter(&shape.counts)
    };
    assembly.draft(doubts, &outcome.notes, sizes.iter().all(|it| outcome.bounded.contains(it)))
}

fn any_lines(samples: &[&str]) -> Option<Draft> {
    let sketch = guess::any_lines(samples);
    let write = |_: &[&Rule], locale: Locale| sketch.write(locale);
    let doubt = message!(
        "any lines are an input; no shape was found in the samples",
        "예제에서 형식을 찾지 못해서 아무 줄이나 입력으로 봅니다"
    );
    Assembly::new(samples, Vec::new(), &write).draft(vec![doubt], &[], false)
}

//! A description for a person to edit, from samples and a statement.
//!
//! The samples give the shape, and [`guess`] its bounds. [`align`] finds the fields that the
//! statement's names stand for, and [`stated`] puts its bounds in the place of the guesses.

mod align;
mod guess;
mod limits;
mod names;
mod numbers;
mod stated;
mod subjects;
#[cfg(test)]
mod tests;
mod words;

use align::Alignment;
use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, Message, message};

use super::shape::{self, Blanks, Shape};
use super::sketch::Sketch;
use super::statement::{self, Statement};

/// What a point of an alignment's score is worth, against the cost of a shape.
const STATEMENT_WEIGHT: i32 = 2;

/// The text of a description that reads all the samples. `locale` is that of its comments.
pub fn draft(samples: &[&str], statement: Option<&str>, locale: Locale) -> Result<String> {
    let read = statement.map(statement::read).transpose()?.unwrap_or_default();
    if samples.iter().all(|sample| sample.trim().is_empty()) {
        let message = message!("no sample holds any input", "입력이 들어 있는 예제가 없습니다");
        return Err(Fault::new(Kind::Input, message).with_help(message!(
            "copy a sample input from the problem into a file, and name that file",
            "문제의 예제 입력을 파일에 복사한 뒤 그 파일을 지정하세요"
        )));
    }
    let aligned = |shape| (align::align(&shape, &read), shape);
    let mut shapes: Vec<_> = shape::shapes(samples, Blanks::Dropped).map(aligned).collect();
    shapes.sort_by_key(|(alignment, shape)| shape.cost - STATEMENT_WEIGHT * alignment.score);
    let shaped = shapes.iter().map(|(alignment, shape)| of_shape(shape, &read, alignment));
    let unused = statement
        .map(|_| message!("The statement could not be used.", "문제 설명은 쓰지 못했습니다."));
    let unaided =
        shapes.iter().map(|(_, it)| of_shape(it, &Statement::default(), &Alignment::default()).0);
    let unaided = unaided.chain(std::iter::once_with(|| guess::any_lines(samples)));
    let mut drafts = shaped.chain(unaided.map(|sketch| (sketch, Vec::from_iter(unused.clone()))));
    let Some((sketch, mut notes)) = drafts.find(|(sketch, _)| sketch.reads_all(samples)) else {
        let message = message!(
            "no description that reads all the samples was found",
            "모든 예제를 읽을 수 있는 입력 형식을 찾지 못했습니다"
        );
        return Err(Fault::new(Kind::Input, message).with_help(message!(
            "check that each is a sample input of the same problem",
            "모두 같은 문제의 예제 입력인지 확인하세요"
        )));
    };
    if statement.is_some() && !read.facts.iter().any(subjects::has_upper_bound) {
        notes.push(message!(
            "No bounds were found in the statement. Some have them in a section of their own.",
            "문제 설명에서 범위를 찾지 못했습니다. '제한'이 따로 있다면 함께 붙여 넣으세요."
        ));
    }
    let heading = message!(
        "A draft. Check it against the statement, and correct what is marked as a guess.",
        "초안입니다. 문제와 비교해 보고, 추측이라고 적힌 곳을 고쳐 주세요."
    );
    let comment = |message: &Message| format!("# {}\n", message.get(locale));
    Ok(comment(&heading) + &sketch.write(locale) + &String::from_iter(notes.iter().map(comment)))
}

/// With notes on what was not used.
fn of_shape(shape: &Shape, statement: &Statement, alignment: &Alignment) -> (Sketch, Vec<Message>) {
    let mut sketch = guess::widened(shape, statement.has_numbering);
    let outcome = stated::apply(shape, &mut sketch, statement, alignment);
    guess::add_graphs(shape, &mut sketch, &outcome.bounded);
    let named = alignment.pairs.iter().map(|(name, id)| (*id, &*statement.names[*name].text));
    names::give(&mut sketch, &named.collect());
    (sketch, outcome.notes)
}

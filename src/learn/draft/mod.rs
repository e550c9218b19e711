//! A description for a person to edit, from samples and a statement.

mod guess;
mod names;
#[cfg(test)]
mod tests;

use super::shape::{self, Blanks};
use super::statement;
use crate::fault::{Fault, Kind, Result};
use crate::text::{Locale, message};

/// The text of a description that reads all the samples. `locale` is that of its comments.
pub fn draft(samples: &[&str], statement: Option<&str>, locale: Locale) -> Result<String> {
    statement.map(statement::check_size).transpose()?;
    if samples.iter().all(|sample| sample.trim().is_empty()) {
        let message = message!("no sample holds any input", "입력이 들어 있는 예제가 없습니다");
        return Err(Fault::new(Kind::Input, message).with_help(message!(
            "copy a sample input from the problem into a file, and name that file",
            "문제의 예제 입력을 파일에 복사한 뒤 그 파일을 지정하세요"
        )));
    }
    let shaped = shape::shapes(samples, Blanks::Dropped).map(|shape| {
        let mut sketch = guess::widened(&shape);
        names::give(&mut sketch);
        sketch
    });
    let mut sketches = shaped.chain(std::iter::once_with(|| guess::any_lines(samples)));
    let Some(sketch) = sketches.find(|sketch| sketch.reads_all(samples)) else {
        let message = message!(
            "no description that reads all the samples was found",
            "모든 예제를 읽을 수 있는 입력 형식을 찾지 못했습니다"
        );
        return Err(Fault::new(Kind::Input, message).with_help(message!(
            "check that each is a sample input of the same problem",
            "모두 같은 문제의 예제 입력인지 확인하세요"
        )));
    };
    let heading = message!(
        "A draft. Check it against the statement, and correct what is marked as a guess.",
        "초안입니다. 문제와 비교해 보고, 추측이라고 적힌 곳을 고쳐 주세요."
    );
    Ok(format!("# {}\n{}", heading.get(locale), sketch.write(locale)))
}

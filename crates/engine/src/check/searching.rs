//! The search, between the doubts about the description that it makes its inputs from.

use banrye_base::fault::Result;

use crate::event::Note;
use crate::judge::{Case, Failure, Judge, Judged, stored_case};
use crate::search::{self, Inputs, Tally};

/// On how many tests the description's spelling is tried.
const RESPELLED: usize = 3;

/// A failure that needs a guess is given only if a search without guesses finds none.
pub fn search<'a>(
    judge: &Judge,
    inputs: &Inputs<'a>,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let jury = judge.jury();
    jury.choose_a_shape()?;
    if let Some(name) = test_whose_blank_lines_matter(judge, inputs)? {
        jury.context.note(Note::BlankLinesMatter(name));
        tally.full_size = tally.full_size.map(|_| false);
        return Ok(None);
    }
    let mut failure = search::search(judge, inputs, jury.context.budget, tally)?;
    let needs_a_guess =
        |it: &Failure| inputs.draft().is_some_and(|draft| !draft.needs(&it.case.input).is_empty());
    if let Some(sure) =
        inputs.without_guesses().filter(|_| failure.as_ref().is_some_and(needs_a_guess))
    {
        failure =
            search::search(judge, &sure, jury.context.budget, &mut Tally::default())?.or(failure);
    }
    tally.drafted = jury.drafted().map(|it| it.left_out());
    Ok(failure)
}

/// A description reads blank lines that it does not write. If the solution passes a test and fails
/// it without them, it would fail any input of that description, and rightly.
fn test_whose_blank_lines_matter(judge: &Judge, inputs: &Inputs) -> Result<Option<String>> {
    let jury = judge.jury();
    let Some(description) = inputs.description().filter(|_| jury.problem.generators.is_empty())
    else {
        return Ok(None);
    };
    let blanks = |text: &str| text.trim().lines().filter(|it| it.trim().is_empty()).count();
    for test in jury.problem.tests.iter().take(RESPELLED) {
        let case = stored_case(jury.problem, test, jury.context)?;
        let Some(read) =
            (blanks(&case.input) > 0).then(|| description.read(&case.input).ok()).flatten()
        else {
            continue;
        };
        let input = description.write(&read);
        if blanks(&input) < blanks(&case.input)
            && matches!(
                judge.judge(&Case { input, ..case }, banrye_exec::program::Start::Fresh)?,
                Judged::Failed(_)
            )
        {
            return Ok(Some(test.name.clone()));
        }
    }
    Ok(None)
}

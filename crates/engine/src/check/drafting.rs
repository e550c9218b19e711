//! A problem's drafted or learned description, for a user to read and correct.

use banrye_base::fault::{Kind, Result};
use banrye_base::text::Message;
use banrye_exec::program::Source;
use banrye_format::learn::Draft;

use crate::context::Context;
use crate::judge::{Validators, with_jury};
use crate::problem::Problem;
use crate::search::Inputs;

/// In the shape that a reference reads, if the problem has one that works.
pub fn drafted_description(mut problem: Problem, context: &Context) -> Result<Message> {
    let page = problem.page.get_or_insert_default().clone();
    (problem.generators, problem.validators, problem.interactor) = Default::default();
    let lead = problem.references.first().map(|it| it.source.clone());
    if lead.is_none_or(|it| problem.settle(&it, context.machine).is_err())
        || problem.drafting.is_none()
    {
        let samples = problem.samples()?;
        return Ok(
            Draft::likeliest(&Vec::from_iter(samples.iter().map(String::as_str)), &page)?.text
        );
    }
    with_jury(&problem, &Source::default(), context, |jury| match jury.choose_a_shape() {
        Err(fault) if fault.kind == Kind::Interrupted => Err(fault),
        _ => Ok(jury.drafted().map(|it| it.draft().text.clone()).unwrap_or_default()),
    })
}

/// The description that the problem's validator teaches. None if it has none, or nothing is learned.
pub fn learned_description(problem: &Problem, context: &Context) -> Result<Option<String>> {
    let validators = Validators::new(problem, context);
    Ok(Inputs::new(problem, &validators, context, 0).learn()?.map(|it| it.text.clone()))
}

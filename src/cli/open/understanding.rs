//! What the page shows of a work as it is pasted. None of its code is run for this.

use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, message};
use banrye_engine::check::Understanding;
use banrye_engine::problem::Problem;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Machine, Source};
use banrye_format::Description;
use banrye_format::learn::Example;
use maud::html;
use serde_json::{Value, json};

use super::files::WorkFiles;
use super::store::{self, Id};
use super::work::{Code, Work};
use super::{Desk, checking};
use crate::report::app::{self, understood};

/// Equal for two works that differ only in their solutions.
pub fn basis(work: &Work) -> String {
    Work { solution: Code::default(), ..work.clone() }.revision()
}

/// A work's problem, as far as it can be made out. The files get the faults that were met.
pub struct Understood {
    pub problem: Problem,
    pub rules: Option<Understanding>,
}

impl Understood {
    pub fn of(desk: &Desk, id: &Id, work: &Work, files: &mut WorkFiles) -> Result<Self> {
        let (mut problem, machine) =
            (files.lookup.problem_of(&files.solution)?, checking::machine(&Cancel::default())?);
        let is_settled = files.languages[0].is_some()
            && problem
                .settle(&files.solution, &machine)
                .map_err(|it| files.faults.push(it))
                .is_ok();
        if !is_settled {
            problem.draft(None)?;
        }
        let sources = files.lookup.overrides.references.iter().map(Source::new);
        for source in sources.chain(files.languages[0].is_some().then(|| files.solution.clone())) {
            let missing = machine.label(&source).err();
            let is_new = |it: &Fault| files.faults.iter().all(|known| known.message != it.message);
            files.faults.extend(missing.filter(is_new));
        }
        let seen =
            desk.jobs.named(&id.0).and_then(|it| it.state(0, Duration::ZERO).understanding.clone());
        let seen = seen.filter(|it| it.0 == basis(work)).map(|it| it.1);
        Ok(Self { rules: seen.or_else(|| Understanding::of_a_problem(&problem)), problem })
    }
}

pub fn answer(desk: &Desk, id: &Id, work: &Work, locale: Locale) -> Result<Value> {
    let mut files = WorkFiles::write(desk, id, work)?;
    let corrected = files
        .lookup
        .overrides
        .input_format
        .is_some()
        .then(|| Description::parse(&work.description));
    let mistake = corrected.as_ref().and_then(|it| it.as_ref().err());
    files.lookup.overrides.input_format.take_if(|_| mistake.is_some());
    let Understood { problem, rules } = Understood::of(desk, id, work, &mut files)?;
    let (examples, rules) = (problem.examples()?, rules.as_ref().filter(|_| mistake.is_none()));
    let misfit = corrected.iter().flatten().find_map(|it| misfit(it, &examples));
    let arguments = rules.map_or(&[][..], |it| &it.arguments);
    let parts = [
        ("summary", understood::summary(&problem, locale)),
        ("faults", html! { @for fault in &files.faults { (app::fault(fault, locale)) } }),
        ("notes", app::notes(&[problem.warnings(), problem.notes.clone()].concat(), locale)),
        ("examples", understood::examples(&examples, arguments, locale)),
        ("constraints", understood::constraints(&problem, rules, locale)),
    ];
    let beside = mistake.or(misfit.as_ref()).map(|it| app::fault(it, locale));
    let beside = beside.or(rules.map(|it| understood::samples(it, locale))).unwrap_or_default();
    let languages = files.languages.iter().map(|it| {
        it.as_ref().map(|it| json!({"name": it.name, "extensions": it.taken_extensions}))
    });
    Ok(json!({
        // They stay as they are while a line is half typed, so that the editor below them does not jump.
        "parts": mistake.is_none().then(|| parts.map(|(name, part)| (name, files.tidied(part)))),
        "beside": [("beside", beside.0)],
        "description": rules.map(|it| it.text.get(locale)),
        "marks": Vec::from_iter(mistake.and_then(|it| mark(it, locale))),
        "languages": Vec::from_iter(languages),
        "judge": problem.is_its_judges.then(|| app::judge(problem.judge).get(locale).to_owned()),
        "title": store::title(work),
        "example": examples.first().map(|it| &it.input),
    }))
}

fn misfit(description: &Description, examples: &[Example]) -> Option<Fault> {
    let objection = |(example, place): (&Example, usize)| {
        let why = description.validate(&example.input).err()?.headline();
        Some(Fault::new(
            Kind::Input,
            message!(
                "Example {place} does not fit these constraints: {why}",
                "예제 {place}번이 이 조건에 맞지 않습니다: {why}",
                why
            ),
        ))
    };
    examples.iter().zip(1..).find_map(objection)
}

/// As the editor takes it, which counts columns in UTF-16 from 1.
fn mark(fault: &Fault, locale: Locale) -> Option<Value> {
    let place = fault.place.as_ref()?;
    let column = |byte: usize| place.line_text[..byte].encode_utf16().count() + 1;
    Some(json!({
        "startLineNumber": place.line,
        "endLineNumber": place.line,
        "startColumn": column(place.span.start),
        "endColumn": column(place.span.end),
        "message": fault.message.get(locale),
    }))
}

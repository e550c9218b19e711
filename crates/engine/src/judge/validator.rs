//! Decides whether an input is legal: by the problem's description and its validators.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_exec::process::{Ending, Job, Run};
use banrye_exec::program::Start;
use banrye_format::Description;
use banrye_format::learn::RECORDER;

use super::case::Case;
use super::drafted::Drafted;
use super::jury_program::{JuryProgram, the_input};
use crate::budget::run;
use crate::context::Context;
use crate::problem::{Problem, Protocol, Referee, Rules};

pub struct Validators<'a> {
    description: Option<&'a Description>,
    /// It refuses no input, but says which guesses one needs.
    pub drafted: Option<Drafted<'a>>,
    /// Those for an input that is no stored test.
    pub rules: &'a Rules,
    programs: Vec<(JuryProgram<'a>, Protocol)>,
}

impl<'a> Validators<'a> {
    pub fn new(problem: &'a Problem, context: &'a Context) -> Self {
        let recorder = problem.description.is_none().then_some(RECORDER);
        let program = |Referee { source, protocol }: &'a Referee| {
            (JuryProgram::new(Kind::Validator, source, context).preferring(recorder), *protocol)
        };
        Self {
            description: problem.description.as_ref(),
            drafted: Drafted::of(problem),
            rules: &problem.rules,
            programs: problem.validators.iter().map(program).collect(),
        }
    }

    pub fn programs(&self) -> impl Iterator<Item = &JuryProgram<'a>> {
        self.programs.iter().map(|(program, _)| program)
    }

    /// One that can [record](RECORDER) its reads, so that a description may be learned from them.
    pub fn recorder(&self) -> Option<&JuryProgram<'a>> {
        self.programs().find(|it| it.program().is_ok_and(|it| it.has_a_prelude()))
    }

    /// Why the input is illegal, if it is.
    pub fn objection(&self, input: &str, rules: &Rules, start: Start) -> Result<Option<Fault>> {
        match self.description.map(|description| description.validate(input)) {
            Some(Err(objection)) => Ok(Some(objection)),
            _ => self.objection_of_programs(input, rules, start),
        }
    }

    /// Whether the programs accept an input that the description has made, or that there is none of.
    pub fn accept(&self, input: &str, start: Start) -> Result<bool> {
        Ok(self.objection_of_programs(input, self.rules, start)?.is_none())
    }

    /// As [`Self::accept`]. A validator that breaks on an odd input has not vouched for it.
    pub fn vouch_for(&self, input: &str, start: Start) -> Result<bool> {
        self.accept(input, start)
            .or_else(|it| if it.kind == Kind::Validator { Ok(false) } else { Err(it) })
    }

    /// As [`Self::accept`], under the case's own rules.
    pub(super) fn admit(&self, case: &Case, start: Start) -> Result<bool> {
        Ok(self.objection_of_programs(&case.input, case.rules, start)?.is_none())
    }

    fn objection_of_programs(
        &self,
        input: &str,
        rules: &Rules,
        start: Start,
    ) -> Result<Option<Fault>> {
        for (validator, protocol) in &self.programs {
            let stem = validator.source.path.file_stem().unwrap_or_default().to_string_lossy();
            let names = [stem.into_owned(), validator.source.short_name(), String::new()];
            let arguments = names.iter().find_map(|name| rules.validator_arguments.get(name));
            let arguments = [arguments.map_or(&[][..], Vec::as_slice), &rules.arguments].concat();
            let files: Vec<_> = validator.program()?.data_files().chain(rules.files()).collect();
            let job = Job { files: &files, ..JuryProgram::job(input.as_bytes(), run::PATIENCE) };
            // A failed assertion is a usual way to refuse an input, so a crash is a decision too.
            let run = validator.run(&arguments, &job, start, Run::kept_its_limits)?;
            if !run.kept_its_limits() {
                return Err(validator.broke(&run, &the_input(input)));
            }
            if run.ending != Ending::Exited(if *protocol == Protocol::Icpc { 42 } else { 0 }) {
                let name = validator.source.short_name();
                let message =
                    message!("the validator {name} refuses it", "검증기({name})가 거부했습니다");
                return Ok(Some(
                    Fault::new(Kind::Input, message).with_quote(validator.last_words(&run)),
                ));
            }
        }
        Ok(None)
    }
}

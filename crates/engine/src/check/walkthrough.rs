//! What `why` shows of one run: of the counterexample's, or of a given input's that passes.

use banrye_exec::process::Transcript;
use banrye_format::Figure;

use crate::diagnose::trace::{self, Subject, Trace, Untraced};
use crate::event::Stage;
use crate::judge::Judge;
use crate::search::Inputs;

pub struct Walkthrough {
    /// The solution's text.
    pub code: String,
    pub input: String,
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    /// By a function.
    pub printed: Vec<u8>,
    pub dialogue: Option<Transcript>,
    /// Empty if no description reads the input.
    pub figures: Vec<Figure>,
    pub trace: Result<Trace, Untraced>,
}

impl Walkthrough {
    pub(super) fn of(judge: &Judge, inputs: &Inputs, subject: Subject) -> Self {
        let Subject { case, run, .. } = subject;
        judge.jury().context.begin(Stage::Tracing);
        Self {
            code: judge.solution().code().to_owned(),
            input: case.input.clone(),
            expected: case.answer.as_ref().map(|it| it.text().to_owned()),
            actual: run.stdout.clone(),
            printed: run.printed.clone(),
            dialogue: run.dialogue.as_ref().map(|it| it.transcript.clone()),
            figures: inputs.figures(&case.input),
            trace: trace::trace(judge, subject),
        }
    }
}

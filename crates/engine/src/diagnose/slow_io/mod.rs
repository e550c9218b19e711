//! A copy of the solution with its language's usual fast input and output is in time.

use banrye_base::fault::Result;
use banrye_code::{Rewrite, occurrences};
use banrye_exec::program::Family;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::judge::Feature;

/// One of these is on every line that reads or prints.
const SIGNS: [&str; 8] = ["cin", "cout", "endl", "input", "print", ".next", ".hasNext", "console."];

pub struct SlowIo;

impl Diagnoser for SlowIo {
    fn needs(&self) -> &'static [Feature] {
        &[Feature::UsesStreams]
    }

    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let solution = evidence.judge.solution();
        let hot =
            evidence.causes.findings.iter().find(|it| matches!(it.cause, Cause::HotLine { .. }));
        let is_elsewhere = |code: &String| !SIGNS.iter().any(|sign| code.contains(sign));
        if !evidence.failure.run.is_over_cpu_time()
            || hot.and_then(|it| it.code.as_ref()).is_some_and(is_elsewhere)
        {
            return Ok(None);
        }
        let family = solution.language().family;
        let Some(copy) = faster(family, solution.code()) else {
            return Ok(None);
        };
        Ok(evidence
            .time_of_a_quick(&copy)?
            .map(|it| Cause::SlowIo { family, millis: it.as_millis() }.into()))
    }
}

/// None if the code has nothing slow to replace.
fn faster(family: Family, code: &str) -> Option<Rewrite<'_>> {
    let (copy, has) = (Rewrite::new(code), |phrase| !occurrences(code, phrase).is_empty());
    Some(match family {
        Family::C if has("cin") || has("cout") => {
            let endls = if has("#define endl") { &[][..] } else { &["std::endl", "endl"] };
            let copy = endls.iter().fold(copy, |copy, endl| copy.replacing(endl, r"'\n'"));
            let untie =
                "static bool banrye_untied = std::ios::sync_with_stdio(false) && std::cin.tie(0);";
            copy.with_epilogue(untie)
        }
        Family::Python if code.contains("input(") || code.contains("print(") => {
            copy.with_prelude(include_str!("fast_io.py"))
        }
        Family::Jvm if has("Scanner") || code.contains("System.out.print") => {
            let copy = copy
                .replacing("import java.util.Scanner;", "")
                .replacing("System.out", "BanryeOutput.OUT");
            copy.with_epilogue(include_str!("FastIo.java"))
        }
        Family::Node if code.contains("console.log") => {
            copy.with_prelude(include_str!("fast_io.cjs"))
        }
        _ => return None,
    })
}

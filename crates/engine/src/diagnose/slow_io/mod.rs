//! A copy of the solution with its language's usual fast input and output is in time.

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};
use banrye_code::{Rewrite, occurrences};
use banrye_exec::program::Family;

use super::{Diagnoser, Evidence, Finding, hot_line};
use crate::judge::Judged;

/// The copy must end within this share of the limit, or chance could have made the difference.
const MARGIN: f64 = 0.75;
/// One of these is on every line that reads or prints.
const SIGNS: [&str; 8] = ["cin", "cout", "endl", "input", "print", ".next", ".hasNext", "console."];

pub struct SlowIo;

impl Diagnoser for SlowIo {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let (solution, limits) = (evidence.judge.solution(), evidence.judge.limits());
        let hot = evidence.causes.findings.iter().find(|finding| finding.id == hot_line::ID);
        let is_elsewhere = |code: &String| !SIGNS.iter().any(|sign| code.contains(sign));
        if !evidence.failure.run.is_over_cpu_time()
            || hot.and_then(|it| it.code.as_ref()).is_some_and(is_elsewhere)
        {
            return Ok(None);
        }
        let Some((copy, advice)) = faster(solution.language().family, solution.code()) else {
            return Ok(None);
        };
        let Some(Judged::Passed(run)) =
            evidence.judge_copy(&copy, limits.with_cpu(limits.cpu.mul_f64(MARGIN)))?
        else {
            return Ok(None);
        };
        let time = run.cpu.as_millis();
        let message = message!(
            "Input and output are what is slow: with the fast kind it takes {time} ms. {advice}",
            "입출력이 느린 것이 원인입니다. 빠른 입출력으로 바꾸면 {time} ms에 끝납니다. {advice}",
            advice
        );
        Ok(Some(Finding::new("slow-io", message)))
    }
}

/// The copy, and how a learner gets the same. None if the code has nothing slow to replace.
fn faster(family: Family, code: &str) -> Option<(Rewrite<'_>, Message)> {
    let (copy, has) = (Rewrite::new(code), |phrase| !occurrences(code, phrase).is_empty());
    Some(match family {
        Family::C if has("cin") || has("cout") => {
            let endls = if has("#define endl") { &[][..] } else { &["std::endl", "endl"] };
            let copy = endls.iter().fold(copy, |copy, endl| copy.replacing(endl, r"'\n'"));
            let advice = message!(
                "Start main with `ios::sync_with_stdio(false); cin.tie(nullptr);`, and print '\\n' \
                 in place of endl.",
                "main 첫 줄에 `ios::sync_with_stdio(false); cin.tie(nullptr);`을 넣고, endl 대신 \
                 '\\n'을 출력하세요."
            );
            let untie =
                "static bool banrye_untied = std::ios::sync_with_stdio(false) && std::cin.tie(0);";
            (copy.with_epilogue(untie), advice)
        }
        Family::Python if code.contains("input(") || code.contains("print(") => {
            let advice = message!(
                "Read with `sys.stdin.readline()` in place of `input()`, and print all the answers \
                 at once, joined by \"\\n\".",
                "`input()` 대신 `sys.stdin.readline()`으로 읽고, 답은 모아 두었다가 \"\\n\"으로 이어서 \
                 한 번에 출력하세요."
            );
            (copy.with_prelude(include_str!("fast_io.py")), advice)
        }
        Family::Jvm if has("Scanner") || code.contains("System.out.print") => {
            let copy = copy
                .replacing("import java.util.Scanner;", "")
                .replacing("System.out", "BanryeOutput.OUT");
            let advice = message!(
                "Read with BufferedReader and StringTokenizer in place of Scanner, and gather the \
                 output in a StringBuilder.",
                "Scanner 대신 BufferedReader와 StringTokenizer로 읽고, 출력은 StringBuilder에 모았다가 \
                 한 번에 하세요."
            );
            (copy.with_epilogue(include_str!("FastIo.java")), advice)
        }
        Family::Node if code.contains("console.log") => {
            let advice = message!(
                "Gather the answers in an array, and call `console.log(answers.join(\"\\n\"))` once.",
                "답을 배열에 모았다가 `console.log(answers.join(\"\\n\"))`으로 한 번에 출력하세요."
            );
            (copy.with_prelude(include_str!("fast_io.cjs")), advice)
        }
        _ => return None,
    })
}

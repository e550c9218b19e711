//! The solution passes with `%lld` in place of `%I64d`, which only Windows knows.

use banrye_base::fault::Result;
use banrye_code::{Lexeme, Lexical, Rewrite, lex};
use regex_lite::Regex;

use super::{Cause, Diagnoser, Evidence, Finding};

pub struct WindowsFormat;

impl Diagnoser for WindowsFormat {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let (solution, code) = (evidence.judge.solution(), evidence.judge.solution().code());
        let format = Regex::new(r"(%[-+#0-9.]*)I64([diuxXo])").expect("the pattern is fixed");
        let has_it = |it: &Lexeme| it.kind == Lexical::String && format.is_match(it.text);
        let Some(first) = lex(code).find(has_it) else { return Ok(None) };
        let index = code[..first.start].matches('\n').count();
        let portable =
            |it: Lexeme| has_it(&it).then(|| format.replace_all(it.text, "${1}ll$2").into());
        if !solution.has_sanitizers()
            || !evidence.is_mended_by(&Rewrite::new(code).replacing_tokens(portable))?
        {
            return Ok(None);
        }
        Ok(Some(Cause::WindowsFormat.quoting(solution, Some(index as u32 + 1))))
    }
}

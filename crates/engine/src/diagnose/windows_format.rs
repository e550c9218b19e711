//! The solution passes with `%lld` in place of `%I64d`, which only Windows knows.

use banrye_base::fault::Result;
use banrye_base::text::message;
use banrye_code::{Lexeme, Lexical, Rewrite, lex};
use regex_lite::Regex;

use super::{Diagnoser, Evidence, Finding};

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
        let message = message!(
            "`%I64d` and its kin work only on Windows. With `%lld` it passes on this input, so \
             write that in every scanf and printf:",
            "`%I64d` 같은 형식은 Windows에서만 동작합니다. `%lld`로 바꾸면 이 입력을 통과하니, \
             모든 scanf와 printf에서 그렇게 쓰세요:"
        );
        Ok(Some(Finding::new("windows-format", message).quoting(solution, index as u32 + 1)))
    }
}

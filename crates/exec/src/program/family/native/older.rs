//! Code that today's compiler refuses, and that a judge's older one, or older standard, takes.

use std::ffi::OsString;

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};
use regex_lite::Regex;

use super::{compiling, each_alone, standards};
use crate::parallel::map;
use crate::program::build::{CompileError, Compiler, optional};
use crate::program::family::Order;
use crate::program::language::Family;
use crate::program::source::Source;

/// The source with flags under which the compiler takes it, and what to tell its author.
pub fn older_rules(
    compiler: &Compiler,
    order: &Order,
    error: &CompileError,
) -> Result<Option<(Source, Message)>> {
    let (language, source) = (&compiler.toolchain.language, order.source);
    let diagnostic = Regex::new(r":\d+:\d+: error").expect("the pattern is fixed");
    // A changed copy is meant to be refused.
    if language.family != Family::C
        || source.is_a_copy()
        || error.reason.is_some()
        || !diagnostic.is_match(&error.words)
    {
        return Ok(None);
    }
    let with =
        |flags: &[String]| Source { flags: [flags, &source.flags].concat(), ..source.clone() };
    let as_text = |flags: Vec<OsString>| {
        Vec::from_iter(flags.iter().map(|it| it.to_string_lossy().into_owned()))
    };
    if !language.leniency.is_empty() {
        let remark = message!(
            "This compiler refuses some old C that Baekjoon's only warns of, such as a missing #include or a \
             pointer of the wrong type. It was built as the older compiler would.",
            "#include를 빠뜨리거나 포인터 타입이 다른 코드를 백준의 컴파일러는 경고만 하지만 이 컴파일러는 \
             거부합니다. 예전 컴파일러의 기준으로 빌드했습니다."
        );
        return Ok(Some((
            with(&as_text(compiler.all_supported(&each_alone(&language.leniency))?)),
            remark,
        )));
    }
    let newest = as_text(compiler.first_supported(&each_alone(standards(language, source)))?).pop();
    let Some(newest) = newest.filter(|_| !source.names_a_standard()) else {
        return Ok(None);
    };
    let older: Vec<&String> =
        language.standards.iter().skip_while(|it| **it != newest).skip(1).collect();
    let fitting = map(older.len(), &older, |&standard| {
        let source = with(&[standard.clone(), "-fsyntax-only".into()]);
        let order = Order { source: &source, ..*order };
        let (recipe, _headers) = compiling(compiler, &order)?;
        Ok(optional(compiler.compile(&recipe))?.map(|_| standard))
    })?;
    Ok(fitting.into_iter().flatten().next().map(|standard| {
        let [newest, fits] = [&newest, standard].map(|flag| format!("{}{}", language.name, flag.trim_start_matches(|it: char| !it.is_ascii_digit())));
        let remark = message!(
            "It does not compile as {newest}, and is judged as {fits}. Choose {fits} when you submit it.",
            "{newest} 기준으로는 컴파일되지 않아서 {fits} 기준으로 채점합니다. 제출할 때도 언어를 {fits}에 맞추세요."
        );
        (with(std::slice::from_ref(standard)), remark)
    }))
}

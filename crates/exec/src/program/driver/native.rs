//! The driver of C and C++: a source that includes the user's, and whose `main` is written for its
//! signature. It needs no header, as any name that one declares may be the user's too.

use banrye_code::signature::{Callee, Declared, Dialect, Function, ValueType};
use banrye_code::{Grammar, Rewrite, occurrences};

use super::{Driver, defines};
use crate::program::build::Staged;
use crate::program::family::native::{ALL_STANDARD, included};

/// Compiled apart, and linked in.
pub const SUPPORT: [(&str, &str); 2] =
    [("support.c", include_str!("support.c")), ("support.h", include_str!("support.h"))];
pub const RECURSIVE: &str = "banrye_recursion() * ";
/// Where the user's code ends.
const AFTER: &str = "\n#undef main\n";

pub fn attach(staged: &mut Staged, driver: &Driver, text: &str) {
    let (own, signature) = (staged.sources[0].clone(), &driver.signature);
    let is_c = signature.dialect == Dialect::Parsed(Grammar::C);
    let is_leetcodes = signature.is_leetcodes() && !is_c;
    let mut start = String::new();
    // A precompiled header must come first.
    if is_leetcodes || included(text).next().is_some_and(|it| it.name == ALL_STANDARD) {
        start += &format!("#include <{ALL_STANDARD}>\n");
    }
    start += SUPPORT[1].1;
    if is_leetcodes {
        for node in ["ListNode", "TreeNode"].into_iter().filter(|it| defines(text, it)) {
            start += &format!("#define BANRYE_OWN_{node}\n");
        }
        start += include_str!("leetcode/leetcode.h");
        staged.files[0].1 = with_older_recursion(text).into_bytes();
    }
    start += &format!("#define main banrye_own_main\n#include {own:?}{AFTER}");
    start += &Writer { is_c }.main(driver);
    staged.sources.clear();
    staged.add_source(&format!("banrye_start.{}", if is_c { "c" } else { "cc" }), &start);
}

/// LeetCode's C++23 lets a lambda call itself by `[&](this auto&& self, …)`, which g++ takes only
/// from version 14. No line moves.
fn with_older_recursion(text: &str) -> String {
    let mut rewrite = Rewrite::new(text);
    for opening in occurrences(text, "](this auto") {
        let (captures, this) =
            (text[..opening.start].rfind('['), text[..opening.end].rfind("this"));
        if let Some((captures, this)) = captures.zip(this) {
            rewrite.insert(captures, RECURSIVE);
            rewrite.splice(this..this + "this".len(), "    ");
        }
    }
    rewrite.text()
}

/// Nothing of ours follows the user's code in it, so what a compiler says is of that code alone.
/// None for another language, whose driver is not compiled with that code.
pub fn without_the_call(staged: &Staged) -> Option<Staged> {
    let mut staged = staged.clone();
    let (_, start) =
        staged.files.iter_mut().skip(1).find(|(name, _)| staged.sources.first() == Some(name))?;
    let (before, _) = str::from_utf8(start).ok()?.rsplit_once(AFTER)?;
    *start = before.replace("#define main", "int main(void) { return 0; }\n#define main").into();
    Some(staged)
}

struct Writer {
    is_c: bool,
}

impl Writer {
    /// `signed`, because many a solution makes a macro of `int`.
    fn main(&self, Driver { signature, .. }: &Driver) -> String {
        let class = signature.class.as_deref();
        let body = match &signature.callee {
            Callee::Function(function) => {
                let callee = class.map(|it| format!("(new {it}())->")).unwrap_or_default();
                let (reading, arguments) = self.arguments(function);
                let call = format!("{callee}{}({arguments})", function.name);
                let in_place = function.parameters.first().map(|it| &it.declared.kind);
                let (call, writing) = match (&function.result.kind, in_place) {
                    (ValueType::Nothing, Some(kind)) if signature.is_leetcodes() && !self.is_c => {
                        (call, self.write("banrye_0", kind, 0))
                    }
                    _ => self.keeping(function, &call),
                };
                format!(
                    "banrye_io_integer(); banrye_io_integer();\n{reading}banrye_io_own_work(0);\n{call};\n\
                     banrye_io_own_work(1);\n{writing}"
                )
            }
            Callee::Methods(methods) => self.sequence(class.unwrap_or_default(), methods),
        };
        format!(
            "signed main(void) {{\nbanrye_io_own_work(1);\n{body}\nbanrye_io_finish();\nreturn 0;\n}}\n"
        )
    }

    /// All the calls are read before the first is made.
    fn sequence(&self, class: &str, methods: &[Function]) -> String {
        let case = |(place, method): (usize, &Function)| {
            let (reading, arguments) = self.arguments(method);
            let (call, writing) = self.keeping(
                method,
                &match place {
                    0 => format!("banrye_object = new {class}({arguments})"),
                    _ => format!("banrye_object->{}({arguments})", method.name),
                },
            );
            format!(
                "case {place}: {{\n{reading}\
                 banrye_calls.push_back([=]() mutable {{ {call}; {writing} }}); break; }}\n"
            )
        };
        let cases = String::from_iter(methods.iter().enumerate().map(case));
        format!(
            "static {class}* banrye_object; std::vector<std::function<void()>> banrye_calls;\n\
             for (auto banrye_left = banrye_io_integer(); banrye_left--;) switch (banrye_io_integer()) {{\n\
             {cases}}}\nbanrye_io_own_work(0); banrye_io_open();\n\
             for (auto& banrye_call : banrye_calls) banrye_call();\nbanrye_io_close(); banrye_io_own_work(1);"
        )
    }

    /// The statement that makes the call, and those that write its result.
    fn keeping(&self, Function { result, .. }: &Function, call: &str) -> (String, String) {
        let writing = self.write("banrye_result", &result.kind, 0);
        match (&result.kind, self.is_c) {
            (ValueType::Nothing, _) => (call.into(), writing),
            (_, true) => (format!("__typeof__({call}) banrye_result = {call}"), writing),
            (_, false) => (format!("auto&& banrye_result = {call}"), writing),
        }
    }

    /// The statements that read them, and what stands in the call.
    fn arguments(&self, function: &Function) -> (String, String) {
        let (mut reading, mut arguments) = (String::new(), Vec::new());
        for (place, parameter) in function.parameters.iter().enumerate() {
            let (name, Declared { text, kind }) = (format!("banrye_{place}"), &parameter.declared);
            let words = text.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_');
            let plain = words.map(|it| match it.strip_prefix("const") {
                Some(rest) if rest.len() < 2 => rest,
                _ => it,
            });
            let plain = String::from_iter(plain).replace('&', "").replace("[]", "*");
            let lengths = (0..kind.depth()).filter(|_| self.is_c).map(|it| format!("{name}_{it}"));
            reading.extend(lengths.clone().map(|it| format!("long long {it} = 0; ")));
            reading += &format!("{plain} {name};\n{}\n", self.read(&name, kind, (&name, 0)));
            // Of C++, a parameter that is no reference takes the value over.
            arguments.push(match () {
                () if self.is_c && kind.depth() > 0 => format!("(void*){name}"),
                () if self.is_c || text.contains('&') && !text.contains("&&") => name.clone(),
                () => format!("static_cast<decltype({name})&&>({name})"),
            });
            arguments.extend(lengths);
        }
        (reading, arguments.join(", "))
    }

    /// `target` lies within so many lists of that argument.
    fn read(&self, target: &str, kind: &ValueType, (argument, depth): (&str, usize)) -> String {
        let (length, at) = (format!("{argument}_{depth}"), format!("banrye_at{depth}"));
        match kind {
            ValueType::Real => format!("{target} = banrye_io_real();"),
            ValueType::Text if self.is_c => format!("{target} = banrye_io_text(0);"),
            ValueType::Text => format!(
                "{{ long long banrye_bytes; char* banrye_it = banrye_io_text(&banrye_bytes); \
                 {target}.assign(banrye_it, banrye_bytes); banrye_io_free(banrye_it); }}"
            ),
            ValueType::Tree => format!("banrye_read_tree({target});"),
            ValueType::Linked => format!("banrye_read_linked({target});"),
            ValueType::List(item) => {
                let each = self.read(&format!("{target}[{at}]"), item, (argument, depth + 1));
                let making = match self.is_c {
                    true => format!(
                        "{length} = banrye_io_integer(); {target} = banrye_io_room({length} * sizeof *{target});"
                    ),
                    false => {
                        format!(
                            "long long {length} = banrye_io_integer(); {target}.resize({length});"
                        )
                    }
                };
                format!(
                    "{{ {making} for (long long {at} = 0; {at} < {length}; {at}++) {{ {each} }} }}"
                )
            }
            _ => format!("{target} = banrye_io_integer();"),
        }
    }

    fn write(&self, value: &str, kind: &ValueType, depth: usize) -> String {
        let at = format!("banrye_at{depth}");
        match kind {
            ValueType::Boolean => format!("banrye_io_put({value} ? \"true\" : \"false\");"),
            ValueType::Integer { is_signed, .. } => {
                format!("banrye_io_put_integer({value}, {});", u8::from(*is_signed))
            }
            ValueType::Real => format!("banrye_io_put_real({value}, sizeof({value}) == 4);"),
            ValueType::Character => {
                format!("{{ char banrye_it = {value}; banrye_io_put_text(&banrye_it, 1); }}")
            }
            ValueType::Text if self.is_c => format!("banrye_io_put_text({value}, -1);"),
            ValueType::Text => format!("banrye_io_put_text({value}.data(), {value}.size());"),
            ValueType::Tree => format!("banrye_write_tree({value});"),
            ValueType::Linked => format!("banrye_write_linked({value});"),
            ValueType::List(item) => {
                let length = if self.is_c {
                    "banrye_io_integer()".into()
                } else {
                    format!("{value}.size()")
                };
                let each = self.write(&format!("{value}[{at}]"), item, depth + 1);
                format!(
                    "banrye_io_open(); for (long long {at} = 0, {at}_end = {length}; {at} < {at}_end; {at}++) \
                     {{ {each} }} banrye_io_close();"
                )
            }
            ValueType::Nothing | ValueType::Any | ValueType::Unsupported => {
                "banrye_io_put(\"null\");".into()
            }
        }
    }
}

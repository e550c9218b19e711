//! The outline of C, C++, Java and Kotlin, from their tokens. It needs no grammar, so it reads
//! Kotlin, a source that does not compile, and a copy that is full of probes.

use std::collections::HashMap;

use super::{Class, Declared, Defined, Dialect, Function, Outline, Parameter, ValueType};
use crate::{Grammar, Lexeme, Lexical, is_a_reader, lex};

const MODIFIERS: [&str; 11] = [
    "public",
    "private",
    "protected",
    "static",
    "final",
    "inline",
    "virtual",
    "constexpr",
    "synchronized",
    "explicit",
    "extern",
];

struct Reader<'t> {
    source: &'t str,
    /// Without comments and directives.
    tokens: Vec<Lexeme<'t>>,
    /// For each `(` and `{`, where it is closed.
    closers: Vec<usize>,
    /// What `typedef`, `using` and `#define` have named.
    aliases: HashMap<&'t str, Vec<&'t str>>,
    dialect: Dialect,
}

pub(super) fn outline(source: &str, dialect: Dialect) -> Outline {
    let all = Vec::from_iter(lex(source).filter(|it| it.kind != Lexical::Comment));
    let tokens = Vec::from_iter(all.iter().copied().filter(|it| !it.is_in_directive));
    let aliases = aliases(source, &all);
    let reader = Reader { source, closers: closers(&tokens), tokens, aliases, dialect };
    let mut outline = Outline::default();
    outline.functions = reader.members(0..reader.tokens.len(), None, &mut outline.classes);
    let words = all.iter().filter(|it| it.kind == Lexical::Word);
    outline.mentions = words.map(|it| (it.start, it.text.to_owned())).collect();
    let texts = Vec::from_iter(all.iter().map(|it| it.text));
    let count = |text| texts.iter().filter(|it| **it == text).count();
    outline.is_well_formed = count("{") == count("}") && count("(") == count(")");
    outline.is_a_program = texts.windows(2).any(|it| it == ["main", "("]);
    outline.reads_input = texts.windows(3).any(|it| match it {
        ["cin", ">" | ")" | ",", _] | ["System", ".", "in" | "`in`"] | ["stdin", ..] => true,
        [name, "(", _] => is_a_reader(name) && *name != "input" || name.starts_with("readln"),
        _ => false,
    });
    outline
}

/// One that is never closed ends with the source.
fn closers(tokens: &[Lexeme]) -> Vec<usize> {
    let (mut closers, mut open) = (vec![tokens.len(); tokens.len()], [Vec::new(), Vec::new()]);
    for (at, token) in tokens.iter().enumerate() {
        let open = &mut open[usize::from(["{", "}"].contains(&token.text))];
        match token.text {
            "(" | "{" => open.push(at),
            ")" | "}" => drop(open.pop().inspect(|opener| closers[*opener] = at)),
            _ => {}
        }
    }
    closers
}

fn aliases<'t>(source: &str, tokens: &[Lexeme<'t>]) -> HashMap<&'t str, Vec<&'t str>> {
    const LONGEST: usize = 32;
    let mut aliases = HashMap::new();
    for (at, first) in tokens.iter().enumerate() {
        if !["typedef", "using", "typealias", "define"].contains(&first.text) {
            continue;
        }
        let is_on_its_line = |it: &&Lexeme| !source[first.start..it.start].contains('\n');
        let rest = tokens[at..].iter().take(LONGEST).take_while(is_on_its_line).map(|it| it.text);
        let (name, meaning) = match Vec::from_iter(rest.take_while(|it| *it != ";"))[..] {
            ["typedef", ref meaning @ .., name]
            | ["using" | "typealias", name, "=", ref meaning @ ..]
            | ["define", name, ref meaning @ ..] => (name, expanded(meaning, &aliases)),
            _ => continue,
        };
        aliases.insert(name, meaning.into_iter().take(LONGEST).collect());
    }
    aliases
}

fn expanded<'t>(tokens: &[&'t str], aliases: &HashMap<&'t str, Vec<&'t str>>) -> Vec<&'t str> {
    let meaning = |it: &&'t str| aliases.get(it).cloned().unwrap_or_else(|| vec![it]);
    tokens.iter().flat_map(meaning).collect()
}

impl<'t> Reader<'t> {
    fn text(&self, at: usize) -> &'t str {
        self.tokens.get(at).map_or("", |it| it.text)
    }

    fn offset(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(self.source.len(), |it| it.start)
    }

    fn is(&self, grammar: Grammar) -> bool {
        self.dialect == Dialect::Parsed(grammar)
    }

    /// The functions among these tokens: of the whole source, or of a class that starts so public.
    fn members(
        &self,
        within: std::ops::Range<usize>,
        mut access: Option<bool>,
        classes: &mut Vec<Class>,
    ) -> Vec<Defined> {
        let (mut functions, mut head, mut at) = (Vec::new(), within.start, within.start);
        while at < within.end {
            match (self.text(at), self.text(at + 1)) {
                (word @ ("public" | "private" | "protected"), ":") => {
                    (access, head, at) = (Some(word == "public"), at + 2, at + 1);
                }
                (";", _) => head = at + 1,
                ("{", _) => {
                    classes.extend(access.is_none().then(|| self.class(head, at)).flatten());
                    (head, at) = (self.closers[at] + 1, self.closers[at]);
                }
                ("(", _) => match self.function(head, at, access.unwrap_or(true)) {
                    Some((defined, end)) => {
                        functions.push(defined);
                        (head, at) = (end + 1, end);
                    }
                    None => at = self.closers[at],
                },
                _ => {}
            }
            at += 1;
        }
        functions
    }

    fn class(&self, head: usize, brace: usize) -> Option<Class> {
        let keyword = (head..brace).rfind(|it| ["class", "struct"].contains(&self.text(*it)))?;
        let name = self.tokens.get(keyword + 1).filter(|it| it.kind == Lexical::Word)?.text;
        let is_public = !self.is(Grammar::Cpp) || self.text(keyword) == "struct";
        let end = self.closers[brace];
        let methods = self.members(brace + 1..end, Some(is_public), &mut Vec::new());
        Some(Class { name: name.into(), extent: self.offset(keyword)..self.offset(end), methods })
    }

    /// The one whose parameters open there, with its last token.
    fn function(&self, head: usize, open: usize, is_public: bool) -> Option<(Defined, usize)> {
        let (name, close) = (self.tokens[head..open].last()?, self.closers[open]);
        let before = &self.tokens[head..open - 1];
        let is_kotlin = self.dialect == Dialect::Kotlin;
        let is_declared = match is_kotlin {
            true => before.last()?.text == "fun",
            false => before.iter().all(|it| it.text != "=") && self.text(open.max(2) - 2) != "@",
        };
        const LONGEST_TAIL: usize = 200;
        let is_body = |it: &usize| ["{", "=", ";"].contains(&self.text(*it));
        let body = (close..close + LONGEST_TAIL).find(is_body).filter(|_| is_declared)?;
        let (has_block, tail) = (self.text(body) == "{", self.tokens.get(close + 1..body)?);
        if name.kind != Lexical::Word || !(has_block || is_kotlin) {
            return None;
        }
        let end = if has_block { self.closers[body] } else { body };
        let result = match (tail, is_kotlin) {
            ([], true) if has_block => Declared::NOTHING,
            ([], true) => Declared::ANY,
            ([_, result @ ..], true) => self.declared(result),
            ([minus, _, result @ ..], _) if minus.text == "-" => self.declared(result),
            _ => match without_modifiers(before) {
                [] => Declared::NOTHING,
                result => self.declared(result),
            },
        };
        let parameters = self.parameters(&self.tokens[open + 1..close]);
        let returns =
            |it: usize| self.text(it) == "return" && ![";", "}"].contains(&self.text(it + 1));
        let function = Function {
            name: name.text.into(),
            place: name.range(),
            required: parameters.len(),
            parameters,
            result,
            is_variadic: false,
            returns: !has_block || (body..end).any(returns),
        };
        let own = if is_kotlin { &before[before.len().saturating_sub(2)..] } else { before };
        let is_public = is_public && own.iter().all(|it| it.text != "private");
        Some((Defined { function, extent: name.start..self.offset(end), is_public }, end))
    }

    /// Without those that have a default in C++, which their author has added.
    fn parameters(&self, tokens: &[Lexeme<'t>]) -> Vec<Parameter> {
        let mut depth = 0;
        let is_between = |it: &Lexeme| {
            depth += i32::from("<({".contains(it.text)) - i32::from(">)}".contains(it.text));
            depth == 0 && it.text == ","
        };
        let (mut parameters, mut lengths) = (Vec::new(), 0);
        for tokens in tokens.split(is_between) {
            let stated = tokens.split(|it| it.text == "=").next().unwrap_or_default();
            let is_optional = stated.len() < tokens.len() && self.is(Grammar::Cpp);
            let is_a_length = lengths > 0;
            lengths -= usize::from(is_a_length);
            let Some(parameter) = self.parameter(stated).filter(|_| !is_a_length && !is_optional)
            else {
                continue;
            };
            // Programmers gives C each list's length, or a table's two, right after it.
            lengths = if self.is(Grammar::C) { parameter.declared.kind.depth() } else { 0 };
            parameters.push(parameter);
        }
        parameters
    }

    fn parameter(&self, tokens: &[Lexeme<'t>]) -> Option<Parameter> {
        if self.dialect == Dialect::Kotlin {
            let colon = tokens.iter().position(|it| it.text == ":")?;
            let (name, declared) = (tokens[..colon].last()?, self.declared(&tokens[colon + 1..]));
            return Some(Parameter { name: name.text.into(), declared });
        }
        let brackets = tokens.iter().rev().take_while(|it| "[]".contains(it.text)).count();
        let (named, brackets) = tokens.split_at(tokens.len() - brackets);
        // C++ lets one that is not used go without a name.
        let (name, kind) = match named.split_last()? {
            (only, []) if only.text == "void" => return None,
            (name, kind @ [_, ..]) if name.kind == Lexical::Word => (name.text, kind),
            _ => ("_", named),
        };
        let mut declared = self.declared(&[kind, brackets].concat());
        if matches!(declared.kind.innermost(), ValueType::Any | ValueType::Nothing) {
            declared.kind = ValueType::Unsupported;
        }
        Some(Parameter { name: name.into(), declared })
    }

    fn declared(&self, tokens: &[Lexeme<'t>]) -> Declared {
        let tokens = expanded(&Vec::from_iter(tokens.iter().map(|it| it.text)), &self.aliases);
        let mut text = String::new();
        for token in &tokens {
            let is_of_a_word = |it: char| it.is_alphanumeric() || it == '_';
            let is_apart = text.ends_with(is_of_a_word) && token.starts_with(is_of_a_word);
            text.extend([if is_apart { " " } else { "" }, token]);
        }
        let is_an_array = self.is(Grammar::Cpp) && tokens.contains(&"[");
        let kind = match is_an_array {
            true => ValueType::Unsupported,
            false => ValueType::of_tokens(&tokens, self.is(Grammar::C)),
        };
        Declared { text, kind }
    }
}

/// What follows the last modifier or annotation.
fn without_modifiers<'l, 't>(tokens: &'l [Lexeme<'t>]) -> &'l [Lexeme<'t>] {
    let is_annotation = |at: usize| at > 0 && tokens[at - 1].text == "@";
    let is_last = |&at: &usize| {
        MODIFIERS.contains(&tokens[at].text) || tokens[at].text == ")" || is_annotation(at)
    };
    &tokens[(0..tokens.len()).rfind(is_last).map_or(0, |at| at + 1)..]
}

//! The description of a function's input, whose values are JSON.
//!
//! It becomes the same sites as any other. The cells of a row and the parts of a string are sites
//! of the block around them, with signs between. A length that is a range becomes a number that is
//! not written, so whatever handles a stated count handles that too.

mod alternatives;
mod length;
mod list;
mod member;
mod modifiers;
mod probes;
mod scan;
mod string_length;
mod value;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, message};
pub use length::Lengths;
pub use probes::assign as assign_probes;
use value::Cell;

use super::Parser;
use crate::syntax::{Arguments, Code, Form, Layout, Line, Sign, SiteKind, Span, Step};
use crate::wording::code;

/// What a line of the description stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A line of a program's input.
    Text,
    Argument,
    /// A value of a list.
    Element,
    Call,
}

/// The first line, and what has been described of it.
#[derive(Default)]
pub struct Header<'a> {
    names: Vec<(&'a str, Span)>,
    lines: Vec<Line>,
    /// There is no such line, and every field is taken for an argument.
    is_guessed: bool,
}

impl<'a> Parser<'a> {
    /// `arguments a, b` or `calls`, if the description starts so.
    pub(super) fn header(&mut self) -> Result<()> {
        let mut ahead = self.cursor;
        ahead.skip_lines();
        let word = ahead.name().map(|(word, _)| word);
        if word == Some("calls") && ahead.sees("\n") {
            (self.cursor, self.place) = (ahead, Place::Call);
        } else if word == Some("arguments") && (ahead.peek_name().is_some() || ahead.sees("\n")) {
            (self.cursor, self.place) = (ahead, Place::Argument);
            while self.header.names.is_empty() || self.cursor.eat(",") {
                let missing = self.cursor.expected(message!("a name", "이름"));
                let (name, span) = self.cursor.name().ok_or(missing.with_help(header_help()))?;
                if self.argument(name).is_some() {
                    return Err(self.taken(name, span));
                }
                self.header.names.push((name, span));
            }
            if !matches!(self.cursor.peek(), None | Some('\n')) {
                let fault = self.cursor.expected(message!("the end of the line", "줄의 끝"));
                return Err(fault.with_help(header_help()));
            }
        }
        Ok(())
    }

    fn argument(&self, name: &str) -> Option<usize> {
        self.header.names.iter().position(|(known, _)| *known == name)
    }

    /// What the whole description says of the input's lines, if it is a function's.
    pub(super) fn arguments(&mut self) -> Result<Option<Arguments>> {
        let Header { names, lines, .. } = std::mem::take(&mut self.header);
        match self.place {
            Place::Text | Place::Element => return Ok(None),
            Place::Call => {
                let names = ["methods", "arguments"].map(String::from).into();
                return Ok(Some(Arguments { names, form: Form::Calls }));
            }
            Place::Argument => {}
        }
        let is_described = |argument: usize| lines.iter().any(|line| line.argument == argument);
        if let Some((_, (name, span))) = names.iter().enumerate().find(|it| !is_described(it.0)) {
            let (example, name) = (code(&format!("{name}: 1..100")), code(name));
            let message =
                message!("nothing describes {name}", "{name} 인자의 설명이 없습니다", name);
            let help =
                message!("add a line such as {example}", "{example} 같은 줄을 넣으세요", example);
            return Err(self.cursor.fault(span.clone(), message).with_help(help));
        }
        let names = names.into_iter().map(|(name, _)| name.to_owned()).collect();
        Ok(Some(Arguments { names, form: Form::Values(lines) }))
    }

    /// A line that holds values.
    pub(super) fn values(&mut self, steps: &mut Vec<Step>) -> Result<()> {
        let start = self.cursor.start();
        match self.place {
            Place::Call if !self.sees_names() => steps.extend(self.calls()?),
            Place::Element => {
                let cells = self.cells()?;
                let is_row = cells.len() > 1;
                steps.extend(self.joined(cells, is_row, start));
            }
            _ => {
                while {
                    self.cell()?.into_iter().try_for_each(|cell| self.top_level(cell, steps))?;
                    self.cursor.eat(",")
                } {}
            }
        }
        Ok(())
    }

    /// An argument, or else a length.
    fn top_level(&mut self, cell: Cell<'a>, steps: &mut Vec<Step>) -> Result<()> {
        let Cell { name, span, steps: own } = cell;
        if self.header.is_guessed && !name.is_empty() && self.place == Place::Argument {
            self.header.names.push((name, span.clone()));
        }
        if let Some(argument) = self.argument(name) {
            if self.header.lines.iter().any(|line| line.argument == argument) {
                return Err(self.taken(name, span));
            }
            let is_tree = self.has_tree(&own);
            self.header.lines.push(Line { argument, is_tree });
            steps.extend(own.into_iter().chain([Step::EndLine]));
            return Ok(());
        }
        match own[..] {
            [Step::Site(id)]
                if matches!(self.sites[id].kind, SiteKind::Number { decimals: 0, .. })
                    && matches!(self.sites[id].spelling.code, Code::Itself)
                    && self.scopes.len() == 1
                    && !name.is_empty() =>
            {
                self.sites[id].spelling.code = Code::Length(Vec::new());
                steps.push(Step::Site(id));
                Ok(())
            }
            _ => Err(self.cursor.fault(span, not_an_argument()).with_help(header_help())),
        }
    }

    fn has_tree(&self, steps: &[Step]) -> bool {
        let Some(&Step::Site(last)) = steps.last() else { return false };
        self.sites[last].repeat().is_some_and(|it| matches!(it.layout, Layout::Lifts))
    }

    /// `push(x: 1..9)`, or several with `|` between them.
    fn calls(&mut self) -> Result<Vec<Step>> {
        match scan::has_bar(self.cursor) {
            true => self.branches(Self::call_of_method),
            false => self.call_of_method(),
        }
    }

    fn call_of_method(&mut self) -> Result<Vec<Step>> {
        let help = message!(
            "a call is a method and its arguments, as in `push(x: 1..100)` or `pop()`",
            "호출은 `push(x: 1..100)`, `pop()`처럼 메서드와 인자로 적습니다"
        );
        let missing = self.cursor.expected(message!("a method", "메서드 이름"));
        let (name, span) = self.cursor.name().ok_or_else(|| missing.with_help(help.clone()))?;
        self.cursor.expect("(").map_err(|fault| fault.with_help(help))?;
        let method = self.add_site(SiteKind::Choice(vec![name.to_owned()]), span.clone());
        let mut steps = self.in_quotes(method);
        let cells = if self.cursor.sees(")") { Vec::new() } else { self.cells()? };
        self.cursor.expect(")")?;
        steps.push(self.sign_from(",", span.start));
        steps.extend(self.joined(cells, true, span.start));
        steps.push(Step::EndLine);
        Ok(steps)
    }

    /// Its rule is what has been taken since `start`.
    fn sign_from(&self, text: &str, start: usize) -> Step {
        Step::Sign(Sign { text: text.to_owned(), span: start..self.cursor.at })
    }

    /// Refuses a statement that cannot stand here, after these steps of its block.
    pub(super) fn check_place(&self, word: Option<&str>, steps: &[Step], span: Span) -> Result<()> {
        let has_value = || steps.iter().any(|step| matches!(step, Step::Site(_)));
        let (message, help) = match (self.place, word) {
            (Place::Text, _) | (_, Some("require" | "prefer")) => return Ok(()),
            (Place::Argument | Place::Element, Some("repeat"))
            | (Place::Argument, Some("either" | "tree" | "graph")) => (
                message!(
                    "a block needs a list to belong to",
                    "블록은 배열 이름과 함께 적어야 합니다"
                ),
                message!(
                    "write `moves[1..100] {{ … }}`, or `edges: tree n {{ u, v }}`",
                    "`moves[1..100] {{ … }}` 또는 `edges: tree n {{ u, v }}`처럼 적으세요"
                ),
            ),
            (Place::Element, _) if has_value() => (
                message!("this block already has its value", "이 블록에는 이미 값이 있습니다"),
                message!(
                    "a list's block describes one value; put a row on one line, as in `x: 1..9, y: 1..9`",
                    "배열의 블록에는 원소 하나를 적습니다. 여러 칸은 `x: 1..9, y: 1..9`처럼 한 줄에 적으세요"
                ),
            ),
            _ => return Ok(()),
        };
        Err(self.cursor.fault(span, message).with_help(help))
    }
}

/// The fault of a description with no first line, with the advice to add one if that would help.
pub fn with_header_advised(source: &str, fault: Fault) -> Fault {
    let place_of = |fault: &Fault| fault.place.as_ref().map(|it| (it.line, it.span.start));
    let first_line = |place| {
        let mut parser = Parser { place, ..Parser::new(source) };
        parser.header.is_guessed = true;
        let names = match parser.body() {
            Ok(_) => Vec::from_iter(parser.header.names.iter().map(|it| it.0)).join(", "),
            Err(later) if place_of(&later).map(|it| it.0) > place_of(&fault).map(|it| it.0) => {
                "…".to_owned()
            }
            Err(_) => return None,
        };
        Some(if place == Place::Call { "calls".to_owned() } else { format!("arguments {names}") })
    };
    let Some(line) = first_line(Place::Argument).or_else(|| first_line(Place::Call)) else {
        return fault;
    };
    let line = code(&line);
    let advice = message!(
        "to describe a function's input, add the first line {line}",
        "함수의 입력을 설명하려면 첫 줄에 이렇게 적으세요: {line}",
        line
    );
    let help = match fault.help.clone() {
        Some(help) => message!("{help}; {advice}", "{help}. {advice}", help, advice),
        None => advice,
    };
    fault.with_help(help)
}

fn not_an_argument() -> Message {
    message!(
        "this is neither an argument nor the length of a list or a string",
        "인자도 아니고, 배열이나 문자열의 길이도 아닙니다"
    )
}

fn header_help() -> Message {
    message!(
        "the first line names all the arguments in their order, as in `arguments n, prices`",
        "첫 줄에 `arguments n, prices`처럼 모든 인자의 이름을 순서대로 적습니다"
    )
}

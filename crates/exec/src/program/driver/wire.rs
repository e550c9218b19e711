//! From a function's input to what its driver reads, once the input is seen to fit the signature.
//!
//! JavaScript's driver gets JSON. The others get tokens between spaces, so that they need no parser
//! and no system changes a byte.
//!
//! Where types are declared, each token is a number: a list is its length and then its items, a
//! string the list of its UTF-8 bytes, and a missing node `n`. Where a node is wanted, -1 and a value
//! name one of an earlier argument, or else a new one. Python's tokens [tell their type](put_tagged).

use std::fmt::Write;

use banrye_base::fault::Result;
use banrye_base::text::{Message, excerpt, message};
use banrye_base::value::{Content, Value};
use banrye_code::Grammar;
use banrye_code::signature::{Dialect, Function, Parameter, ValueType};

use super::Driver;
use super::calls::Call;

pub struct Wire {
    pub bytes: Vec<u8>,
    /// Of each call's function, among the signature's.
    pub places: Vec<usize>,
    /// Some node was given by its value, and a node that is returned is then shown by its own.
    pub names_a_node: bool,
}

impl Driver {
    pub(super) fn wire(&self, input: &[u8], answer: Option<&[u8]>) -> Result<Wire> {
        let input = String::from_utf8_lossy(input);
        let encode = || {
            let calls = self.calls(&input)?;
            let mut arguments = self.parameters_of(&calls[0]);
            let names_a_node = arguments.any(|(it, value)| names_a_node(&it.declared.kind, *value));
            let text = match self.signature.dialect {
                Dialect::Parsed(grammar) if grammar.is_script() => {
                    self.for_a_script(&calls, grammar)
                }
                _ => self.as_numbers(&calls, answer),
            };
            let places = calls.iter().map(|it| it.place).collect();
            Ok(Wire { bytes: text?.into_bytes(), places, names_a_node })
        };
        encode().map_err(|why| self.misfit(why))
    }

    fn parameters_of<'c>(
        &'c self,
        call: &'c Call,
    ) -> impl Iterator<Item = (&'c Parameter, &'c Value<'c>)> {
        self.signature.functions()[call.place].parameters.iter().zip(&call.arguments)
    }

    /// The class, whether the calls are a sequence, and for each its function, its arguments, the
    /// nodes that they stand for, and whether it returns nothing.
    fn for_a_script(&self, calls: &[Call], grammar: Grammar) -> Result<String, Message> {
        let (class, is_sequence) = (self.signature.class.as_deref(), self.is_a_sequence());
        let mut text = format!("[\"{}\",{is_sequence},[", class.unwrap_or_default());
        for call in calls {
            let Function { name, result, .. } = &self.signature.functions()[call.place];
            let mut nodes = Vec::new();
            for (parameter, value) in self.parameters_of(call) {
                let kind = &parameter.declared.kind;
                let node = match kind.innermost() {
                    ValueType::Tree => "T",
                    ValueType::Linked => "L",
                    _ => "",
                };
                if !node.is_empty() {
                    put_argument(&mut String::new(), parameter, *value)?;
                }
                nodes.push(format!("{}{node}", "[".repeat(kind.depth())));
            }
            let is_exact = grammar == Grammar::Python;
            let spell = |it: &Value| if is_exact { it.text().into() } else { with_big_ints(*it) };
            let arguments = Vec::from_iter(call.arguments.iter().map(spell)).join(",");
            let is_void = result.kind == ValueType::Nothing;
            let _ = write!(text, "[\"{name}\",[{arguments}],{nodes:?},{is_void}],");
        }
        text.pop();
        text += "]]";
        if grammar == Grammar::JavaScript {
            return Ok(text);
        }
        let mut tagged = String::new();
        put_tagged(&mut tagged, Value::parse(&text)?)?;
        Ok(tagged)
    }

    fn as_numbers(&self, calls: &[Call], answer: Option<&[u8]>) -> Result<String, Message> {
        let is_native = matches!(self.signature.dialect, Dialect::Parsed(it) if it.is_native());
        let mut text = String::new();
        if !is_native {
            put_text(&mut text, &self.class);
            put(&mut text, u8::from(self.is_a_sequence()));
        }
        put(&mut text, calls.len());
        for call in calls {
            if is_native {
                put(&mut text, call.place);
            } else {
                put_text(&mut text, &self.signature.functions()[call.place].name);
                put(&mut text, call.arguments.len());
            }
            for (parameter, value) in self.parameters_of(call) {
                put_argument(&mut text, parameter, *value)?;
            }
        }
        if self.needs_the_answer() {
            let depth = self.signature.functions()[0].result.kind.depth();
            put_lengths(&mut text, answer.and_then(Value::of_bytes), depth);
        }
        Ok(text)
    }

    fn is_a_sequence(&self) -> bool {
        self.signature.function().is_none()
    }
}

fn names_a_node(kind: &ValueType, value: Value) -> bool {
    kind.innermost().is_a_node()
        && match (kind, value.content()) {
            (ValueType::List(item), Content::List(items)) => {
                items.into_iter().any(|it| names_a_node(item, it))
            }
            (_, content) => matches!(content, Content::Number(_)),
        }
}

fn put(text: &mut String, token: impl std::fmt::Display) {
    let _ = write!(text, "{token} ");
}

fn put_text(text: &mut String, string: &str) {
    put(text, string.len());
    string.bytes().for_each(|byte| put(text, byte));
}

fn put_argument(text: &mut String, parameter: &Parameter, value: Value) -> Result<(), Message> {
    put_value(text, &parameter.declared.kind, value).map_err(|part| {
        let (name, part) = (&parameter.name, excerpt(part.text()));
        let kind = excerpt(&parameter.declared.text);
        message!(
            "the parameter `{name}` is declared `{kind}`, which cannot hold {part}",
            "매개변수 `{name}`의 자료형 `{kind}`에 담을 수 없는 값이 있습니다: {part}"
        )
    })
}

/// Fails with the part that is not of its type.
fn put_value<'t>(text: &mut String, kind: &ValueType, value: Value<'t>) -> Result<(), Value<'t>> {
    const OF_A_NODE: ValueType = ValueType::Integer { bits: 32, is_signed: true };
    match (kind, value.content()) {
        (ValueType::Boolean, Content::Boolean(truth)) => put(text, u8::from(truth)),
        (&ValueType::Integer { bits, is_signed }, Content::Number(digits)) => {
            let least = if is_signed { -(1_i128 << (bits - 1)) } else { 0 };
            let number = digits.parse().ok().filter(|it| (least..least + (1 << bits)).contains(it));
            // An unsigned one wraps back.
            put(text, number.ok_or(value)? as i64);
        }
        (ValueType::Real, Content::Number(digits)) => {
            put(text, format_args!("{:e}", digits.parse::<f64>().map_err(|_| value)?));
        }
        (ValueType::Character, Content::Text(letter)) => match letter.encode_utf16().count() {
            1 => letter.encode_utf16().for_each(|code| put(text, code)),
            _ => return Err(value),
        },
        (ValueType::Text, Content::Text(string)) => put_text(text, &string),
        (ValueType::List(item), Content::List(items)) => {
            put(text, items.len());
            items.into_iter().try_for_each(|it| put_value(text, item, it))?;
        }
        (ValueType::Tree | ValueType::Linked, Content::List(items)) => {
            put(text, items.len());
            // The places that a level order has open. A linked list is a tree of first children.
            let mut open = 1_usize;
            for item in items {
                let is_missing = *kind == ValueType::Tree && item.text() == "null";
                open = open.checked_sub(1).or(is_missing.then_some(0)).ok_or(item)?;
                if is_missing {
                    put(text, "n");
                } else {
                    open += 2;
                    put_value(text, &OF_A_NODE, item)?;
                }
            }
        }
        (ValueType::Tree | ValueType::Linked, Content::Null) => put(text, 0),
        (ValueType::Tree | ValueType::Linked, Content::Number(_)) => {
            put(text, -1);
            put_value(text, &OF_A_NODE, value)?;
        }
        _ => return Err(value),
    }
    Ok(())
}

/// After `[` comes a list's length, after `,` a whole list of integers, after `"` a string's bytes
/// in hexadecimal, and after `.` a real.
fn put_tagged(text: &mut String, value: Value) -> Result<(), Message> {
    let is_whole = |it: &str| it.bytes().all(|it| it.is_ascii_digit() || b"-,".contains(&it));
    let inside = value.text().strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    if let Some(integers) = inside.filter(|it| !it.is_empty() && is_whole(it)) {
        put(text, format_args!(",{integers}"));
        return Ok(());
    }
    match value.content() {
        Content::List(items) => {
            put(text, format_args!("[{}", items.len()));
            items.into_iter().try_for_each(|it| put_tagged(text, it))?;
        }
        Content::Text(string) => {
            text.push('"');
            let halves = string.bytes().flat_map(|it| [it / 16, it % 16]);
            text.extend(halves.filter_map(|it| char::from_digit(it.into(), 16)).chain([' ']));
        }
        Content::Number(real) if !is_whole(real) => put(text, format_args!(".{real}")),
        Content::Object => {
            return Err(message!(
                "it holds an object in braces",
                "중괄호로 묶인 객체는 지원하지 않습니다"
            ));
        }
        _ => put(text, value.text()),
    }
    Ok(())
}

fn put_lengths(text: &mut String, value: Option<Value>, depth: usize) {
    let items = value.and_then(Value::items).unwrap_or_default();
    put(text, items.len());
    for item in items.into_iter().filter(|_| depth > 1) {
        put_lengths(text, Some(item), depth - 1);
    }
}

/// With each integer that a double would change marked for JavaScript to make a BigInt of.
fn with_big_ints(value: Value) -> String {
    const SAFE_DIGITS: usize = 15;
    let mut numbers = value.text().as_bytes().split(|it| !it.is_ascii_digit());
    if numbers.all(|it| it.len() <= SAFE_DIGITS) {
        return value.text().into();
    }
    let is_changed = |it: &str| it.parse::<f64>().is_ok_and(|near| format!("{near:.0}") != it);
    match value.content() {
        Content::List(items) => {
            format!("[{}]", Vec::from_iter(items.into_iter().map(with_big_ints)).join(","))
        }
        Content::Number(it) if !it.contains(['.', 'e', 'E']) && is_changed(it) => {
            format!("{{\"banrye\":\"{it}\"}}")
        }
        _ => value.text().into(),
    }
}

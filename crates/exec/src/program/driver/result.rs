//! LeetCode writes a result by the type that the template declares, whatever was returned.

use banrye_base::value::{Content, Value};
use banrye_code::Grammar;
use banrye_code::signature::{Dialect, Function, ValueType};

use super::Driver;
use super::wire::Wire;

impl Driver {
    /// What a driver has written for these calls, as the site would have.
    pub(super) fn as_the_site_writes(&self, result: String, wire: &Wire) -> String {
        let value = Some(&*result).filter(|_| self.signature.is_leetcodes());
        let Some(value) = value.and_then(|it| Value::parse(it).ok()) else { return result };
        let Some(function) = self.signature.function() else {
            let methods = wire.places.iter().map(|it| &self.signature.functions()[*it]);
            let results = value.items().into_iter().flatten().zip(methods);
            return listed(results.map(|(value, it)| self.written(value, &it.result.kind, it)));
        };
        let first = function.parameters.first().map(|it| &it.declared);
        let is_in_place = function.result.kind == ValueType::Nothing;
        match &first.filter(|_| is_in_place).unwrap_or(&function.result).kind {
            kind if kind.is_a_node() && wire.names_a_node && !is_in_place => {
                value.items().and_then(|it| it.first().copied()).map_or("null", Value::text).into()
            }
            kind => self.written(value, kind, function),
        }
    }

    fn written(&self, value: Value, kind: &ValueType, function: &Function) -> String {
        let is_python = self.signature.dialect == Dialect::Parsed(Grammar::Python);
        let text = value.text();
        match kind {
            ValueType::Nothing => "null".into(),
            ValueType::Tree | ValueType::Linked if text == "null" => "[]".into(),
            ValueType::List(item) if item.innermost().is_a_node() => match value.items() {
                Some(items) => listed(items.into_iter().map(|it| self.written(it, item, function))),
                None => text.into(),
            },
            ValueType::Boolean if function.returns => {
                let is_false = ["false", "null", "0", "0.0", "\"\""].contains(&text)
                    || is_python && ["[]", "{}"].contains(&text);
                (!is_false).to_string()
            }
            ValueType::Real => match value.content() {
                Content::Boolean(truth) => u8::from(truth).to_string(),
                Content::Text(digits) if !is_python && is_a_number(&digits) => digits,
                _ => text.into(),
            },
            _ => text.into(),
        }
    }
}

fn is_a_number(text: &str) -> bool {
    Value::parse(text).is_ok_and(|it| matches!(it.content(), Content::Number(_)))
}

fn listed(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

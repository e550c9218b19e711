//! How a problem wants its inputs and outputs judged, as plain data.

use std::collections::BTreeMap;

use banrye_base::text::{Message, message};
use serde::{Deserialize, Deserializer, de};

/// How an input and an output are judged.
#[derive(Clone, Default)]
pub struct Rules {
    pub comparison: Comparison,
    /// For the solution.
    pub arguments: Vec<String>,
    /// Put beside the solution and the validators, by relative path.
    pub files: Vec<(String, Vec<u8>)>,
    pub checker_arguments: Vec<String>,
    /// The checker expects outputs without white space at the ends of their lines, and without
    /// a last newline.
    pub trims_for_checker: bool,
    /// By the stem of a validator's name. Those under the empty name are for all the others.
    pub validator_arguments: BTreeMap<String, Vec<String>>,
}

impl Rules {
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub ignore_case: bool,
    pub spacing: Spacing,
    pub tolerance: Option<Tolerance>,
    /// The output and the answer are a function's result each, so spacing has no part.
    pub is_of_values: bool,
    /// They are lists with a result for each call, and `order` is of each result.
    pub is_of_calls: bool,
    pub order: Order,
}

/// Of the list that a function returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Kept,
    Any,
    /// That of the lists within it too.
    AnyAtAnyDepth,
}

/// `any_order` is `false`, `true` or `"deep"`.
impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(deserializer)? {
            toml::Value::Boolean(is_any) => Ok(if is_any { Self::Any } else { Self::Kept }),
            toml::Value::String(word) if word == "deep" => Ok(Self::AnyAtAnyDepth),
            _ => Err(de::Error::custom("expected true, false or \"deep\"")),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// CRs, spaces at line ends and blank lines at the end are dropped, and a newline counts as
    /// a space. Any other difference in white space is a presentation error.
    #[default]
    Lenient,
    /// The same is dropped, and any other difference is a wrong answer.
    ByLines,
    Ignored,
    /// Any difference but a CR is a wrong answer.
    Exact,
}

/// A number is right if it is within either bound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    /// A relative error of 1 lets 0 pass for any number, so it must be a slip.
    pub(super) fn warning(self) -> Option<Message> {
        let error = Some(self.relative).filter(|&error| error >= 1.0)?;
        // `1e6` has lost its minus sign, and `6` counts digits.
        let digits = if error < 10.0 { error.round() } else { error.log10().round() };
        Some(message!(
            "an allowed error of {error:e} lets almost any number pass. Did you mean 1e-{digits}?",
            "허용 오차가 {error:e}이면 거의 모든 수가 정답이 됩니다. 혹시 1e-{digits} 아닌가요?"
        ))
    }
}

/// How a checker, a validator or an interactor is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// testlib's, which banrye's own problem folders use too.
    Testlib,
    /// That of Kattis and the ICPC's problem packages.
    Icpc,
    /// As testlib's, for a checker that is given no answer.
    Cph,
}

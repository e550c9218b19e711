//! How a problem wants its inputs and outputs judged, as plain data.

use std::collections::BTreeMap;

/// How an input and an output are judged.
#[derive(Clone, Default)]
pub struct Rules {
    pub comparison: Comparison,
    pub checker_arguments: Vec<String>,
    /// The checker expects outputs without white space at the ends of their lines.
    pub trims_for_checker: bool,
    /// By the stem of a validator's name. Those under the empty name are for all the others.
    pub validator_arguments: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub ignore_case: bool,
    pub spacing: Spacing,
    pub tolerance: Option<Tolerance>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// CRs, spaces at line ends and blank lines at the end are dropped, and a newline counts as
    /// a space. Any other difference in white space is a presentation error.
    #[default]
    Lenient,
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

/// How a checker or a validator is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// testlib's, which banrye's own problem folders use too.
    Testlib,
    /// That of Kattis and the ICPC's problem packages.
    Icpc,
}

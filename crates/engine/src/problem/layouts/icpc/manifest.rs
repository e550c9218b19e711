//! A package's `problem.yaml`.

use std::collections::BTreeMap;

use banrye_base::text::Message;
use serde::Deserialize;

use super::words::{Word, Words};
use crate::problem::overrides::{Megabytes, Seconds};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub problem_format_version: Option<String>,
    pub name: Option<Name>,
    pub r#type: Option<Words>,
    pub validation: Option<Words>,
    pub validator_flags: Option<Words>,
    pub languages: Option<Words>,
    pub limits: Option<Limits>,
    pub constants: Option<BTreeMap<String, Constant>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Name {
    ByLanguage(BTreeMap<String, String>),
    Plain(String),
    Other(serde::de::IgnoredAny),
}

impl Name {
    pub fn into_title(self) -> Option<Message> {
        match self {
            Name::Plain(name) => Some(Message::verbatim(name)),
            Name::ByLanguage(names) => {
                let en = names.get("en").or(names.values().next())?;
                Some(Message { en: en.clone(), ko: names.get("ko").unwrap_or(en).clone() })
            }
            Name::Other(_) => None,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Limits {
    pub time_limit: Option<Seconds>,
    pub time_resolution: Option<Seconds>,
    pub time_multiplier: Option<f64>,
    pub time_multipliers: BTreeMap<String, f64>,
    pub memory: Option<Megabytes>,
    pub output: Option<Megabytes>,
    /// In KiB.
    pub code: Option<u32>,
    pub compilation_time: Option<Seconds>,
    pub compilation_memory: Option<Megabytes>,
    pub validation_time: Option<Seconds>,
    pub validation_memory: Option<Megabytes>,
    pub validation_output: Option<Megabytes>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Constant {
    Plain(Word),
    Variants(BTreeMap<String, Word>),
}

/// Each sequence, as in `{{max_n.value}}`, with what takes its place.
pub fn sequences(constants: BTreeMap<String, Constant>) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for (name, constant) in constants {
        let variants = match constant {
            Constant::Plain(value) => [("value".to_owned(), value)].into(),
            Constant::Variants(variants) => variants,
        };
        for (variant, value) in variants {
            let value = String::from(value);
            all.extend((variant == "value").then(|| (["{{", &name, "}}"].concat(), value.clone())));
            all.push((["{{", &name, ".", &variant, "}}"].concat(), value));
        }
    }
    all
}

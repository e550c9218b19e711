//! From what a validator or a statement calls a value to a name in a description.

use std::collections::HashSet;

use super::{Field, Values};

const LONGEST: usize = 24;
/// The language takes these as names only in some places, or in none.
const AWKWARD: [&str; 9] =
    ["and", "or", "not", "in", "line", "lines", "distinct", "sorted", "permutation"];

/// A different name for each of the fields that `is_written`.
pub fn unique(fields: &[Field], is_written: impl Fn(usize) -> bool) -> Vec<String> {
    let mut taken: HashSet<String> = AWKWARD.map(String::from).into();
    let mut names = vec![String::new(); fields.len()];
    // An index gives way to a value of the same name.
    let mut order: Vec<usize> = (0..fields.len()).filter(|id| is_written(*id)).collect();
    order.sort_by_key(|id| fields[*id].values == Values::Index);
    for id in order {
        let wish = cleaned(&fields[id].name);
        let gap = if wish.ends_with(|last: char| last.is_ascii_digit()) { "_" } else { "" };
        let letters = ["j", "k"].into_iter().filter(|_| wish == "i").map(String::from);
        let numbered = (2..).map(|number| format!("{wish}{gap}{number}"));
        let mut choices = [wish.clone()].into_iter().chain(letters).chain(numbered);
        names[id] = choices.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
    names
}

/// Without subscripts, as in `A[i]` and `A_i_j`.
fn cleaned(wish: &str) -> String {
    let stem = wish.split(['[', '{', '(']).next().unwrap_or_default();
    let mut parts: Vec<&str> =
        stem.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    while parts.len() > 1 && parts.pop_if(|part| matches!(*part, "i" | "j" | "ij")).is_some() {}
    let name: String = parts.join("_").chars().take(LONGEST).collect();
    if name.starts_with(char::is_alphabetic) { name } else { format!("x{name}") }
}

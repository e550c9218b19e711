//! What a program prints or compares with, as it is spelled.

use banrye_code::formats;
use banrye_code::{Kind, Node, Splice};
use regex_lite::Regex;

use super::{Proposer, Slip};

const LONGEST: usize = 200;

pub fn spelling<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_literal =
        matches!(node.kind(), Kind::String | Kind::Character) && node.text().len() <= LONGEST;
    if !is_literal || node.parent().is_some_and(|it| it.is("preproc_include")) {
        return;
    }
    let Some((open, text, close)) = opened(node) else { return };
    let call = node.parent().and_then(Node::parent).map_or("", Node::callee_name);
    let mut others = misprinted(proposer, text);
    if node.kind() == Kind::String {
        others.extend(if call == "scanf" { reading(text) } else { respelled(text) });
    }
    for (other, weight) in
        others.into_iter().filter(|(it, _)| node.kind() == Kind::String || it.len() == 1)
    {
        let slip = match call {
            "scanf" if other.contains(" %c") => Slip::LeftoverNewline,
            _ if other.contains("%ll") && !text.contains("%ll") || call == "scanf" => {
                Slip::NarrowType
            }
            _ if other.matches("\\n").count() > text.matches("\\n").count() => Slip::LineBreak,
            _ => Slip::Spelling,
        };
        proposer.of(slip).replace(weight, node, format!("{open}{other}{close}"));
        let alike: Vec<_> = node
            .code
            .nodes()
            .filter(|it| weight > 100.0 && it.text() == node.text() && it.kind() == node.kind())
            .collect();
        if alike.len() > 1 {
            proposer.of(slip).add(
                weight * 0.9,
                alike.into_iter().map(|it| Splice::replace(it, format!("{open}{other}{close}"))),
            );
        }
    }
}

/// What opens a literal, what it holds, and what closes it.
fn opened(literal: Node<'_>) -> Option<(&str, &str, &str)> {
    let (open, rest) =
        literal.text().split_at_checked(literal.text().find(['"', '\'', '`'])? + 1)?;
    let (text, close) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    Some((open, text, close))
}

/// With what should have been printed in place of what was.
fn misprinted(proposer: &Proposer, text: &str) -> Vec<(String, f32)> {
    let mut others = Vec::new();
    let is_plain = |it: &str| {
        !it.contains(['"', '\'', '\\', '`', '%', '{', '}', '$']) && !it.contains(char::is_control)
    };
    for (given, right) in proposer.clues.misprints.iter().filter(|(_, right)| is_plain(right)) {
        let (start, end) = shared_ends(given, right);
        // A slip of the pen keeps most of the word. Another word is more likely another branch's.
        let is_slip = given.eq_ignore_ascii_case(right)
            || 2 * (start + end) >= right.len() && right.parse::<f64>().is_err();
        if !given.is_empty() && text.contains(given) {
            others.push((text.replacen(given, right, 1), if is_slip { 180.0 } else { 46.0 }));
        } else if is_slip {
            // The literal is only a part of it, as in `Case #%d:`.
            let around =
                |it: &'_ str| it.get(start.saturating_sub(1)..it.len() - end).map(str::to_owned);
            let after =
                |it: &'_ str| it.get(start..(it.len() - end + 1).min(it.len())).map(str::to_owned);
            for (old, new) in [around(given).zip(around(right)), after(given).zip(after(right))]
                .into_iter()
                .flatten()
            {
                others.extend(
                    (!old.is_empty() && text.contains(&old))
                        .then(|| (text.replacen(&old, &new, 1), 90.0)),
                );
            }
        }
    }
    others
}

/// How many bytes the two have in common at their starts, and then at their ends.
fn shared_ends(one: &str, other: &str) -> (usize, usize) {
    let start = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let ends = one.as_bytes()[start..].iter().rev().zip(other.as_bytes()[start..].iter().rev());
    (start, ends.take_while(|(a, b)| a == b).count())
}

fn respelled(text: &str) -> Vec<(String, f32)> {
    let bare = text.trim_end_matches("\\n").trim_end();
    let mut others = vec![
        (format!("{text}\\n"), 26.0),
        (format!("{bare} "), 20.0),
        (bare.to_owned(), 14.0),
        (text.trim_start_matches("\\n").trim_start().to_owned(), 14.0),
        (text.replace("%I64", "%ll"), 250.0),
        (text.replace("%d", "%lld").replace("%ld", "%lld"), 30.0),
        (text.replace("%lld", "%d"), 25.0),
        (text.replace("%d", "%02d"), 16.0),
    ];
    if text.bytes().all(|it| it.is_ascii_alphabetic()) {
        others.extend([text.to_uppercase(), text.to_lowercase()].map(|it| (it, 22.0)));
    }
    let conversions: Vec<_> = formats::conversions(text).map(|it| &text[it]).collect();
    if !conversions.is_empty() {
        others.push((conversions.join(" ") + &text[bare.len()..], 60.0));
    }
    let precision = Regex::new(r"(%|:)[\d.]*(l?f)").expect("the pattern is fixed");
    for digits in [0, 1, 2, 3, 6, 9, 10, 12] {
        others.push((precision.replace_all(text, format!("${{1}}.{digits}${{2}}")).into(), 50.0));
    }
    others
}

fn reading(text: &str) -> Vec<(String, f32)> {
    vec![
        (text.replace("%I64", "%ll"), 250.0),
        (text.replace("%c", " %c"), 70.0),
        (text.replace("%d", "%lld"), 30.0),
        (text.replace("%f", "%lf"), 60.0),
        (text.replace("%d", "%1d"), 12.0),
    ]
}

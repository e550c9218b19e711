//! One mistake, made again wherever the code was copied to.

use std::collections::HashMap;

use banrye_code::{Kind, Node};

use super::Edit;

/// An edit of more places than this is no hint.
const MOST_PLACES: usize = 6;
/// A less likely change is repeated only in places whose text is the same.
const LEAST_WEIGHT: f32 = 35.0;
const SHARE: f32 = 0.6;

/// For each change that is proposed in several places of one shape, the edit that makes it in all.
pub fn together<'c>(edits: &[Edit<'c>]) -> Vec<Edit<'c>> {
    let (mut groups, mut numbers) = (Vec::<Vec<&Edit>>::new(), HashMap::new());
    for edit in edits.iter() {
        let node = edit.splices[0].node;
        let Some(parent) = node.parent().filter(|_| !node.is_statement()) else { continue };
        if edit.weight < LEAST_WEIGHT && !matches!(node.kind(), Kind::Other | Kind::Number) {
            continue;
        }
        let changes = edit.splices.iter().map(|it| (&node.code.text[it.range.clone()], &it.text));
        let key = (
            changes.collect::<Vec<_>>(),
            shape(parent),
            (edit.weight < LEAST_WEIGHT).then(|| parent.text()),
        );
        let number = *numbers.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push(edit);
    }
    let joined = |group: Vec<&Edit<'c>>| Edit {
        splices: group.iter().flat_map(|it| it.splices.clone()).collect(),
        weight: SHARE * group.iter().map(|it| it.weight).fold(f32::MAX, f32::min),
        slip: group[0].slip,
    };
    groups.into_iter().filter(|it| (2..=MOST_PLACES).contains(&it.len())).map(joined).collect()
}

/// What it is part of, the name that it starts with, and its numbers: `a[i] == 2` is like `a[j] == 2`.
fn shape(node: Node<'_>) -> Vec<&str> {
    let first = node.descendants().find(|it| it.kind() == Kind::Name);
    let numbers = node.children().filter(|it| it.kind() == Kind::Number);
    let owner = node.statement().and_then(|it| it.tokens().first().copied());
    let keyword = owner.filter(|it| it.kind() == Kind::Other && it.children().next().is_none());
    keyword.into_iter().chain(first).chain(numbers).map(Node::text).collect()
}

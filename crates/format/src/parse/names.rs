//! Which name means which field, and where.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{excerpt, message};

use super::Parser;
use super::values::Lengths;
use crate::syntax::{Block, Code, Id, SiteKind, Span, Step};

#[derive(Default)]
pub struct Scope<'a> {
    pub serial: usize,
    names: BTreeMap<&'a str, Binding>,
    pub lengths: BTreeMap<&'a str, Lengths>,
    pub resets: Vec<usize>,
    pub changes: BTreeSet<Id>,
    /// While an `either` of this block is being parsed: the first site of its branches.
    pub either_start: Option<Id>,
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub site: Id,
    pub multiplicity: Multiplicity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Multiplicity {
    One,
    List,
    /// The rounds of a block that has ended.
    Ended,
}

impl<'a> Parser<'a> {
    pub(super) fn open_scope(&mut self, has_rounds: bool) {
        self.scopes.push(Scope { serial: self.has_rounds.len(), ..Scope::default() });
        self.has_rounds.push(has_rounds);
    }

    /// Ends the innermost block. Its fields live on in the block around it, for totals and positions.
    pub(super) fn close_scope(&mut self, steps: Vec<Step>) -> Block {
        let gauges = self.gauges();
        let mut scope = self.scopes.pop().unwrap_or_default();
        if let Some(outer) = self.scopes.last_mut() {
            outer.changes.extend(&scope.changes);
            for (name, mut lengths) in take(&mut scope.lengths) {
                lengths.has_ended = true;
                outer.lengths.insert(name, lengths);
            }
            scope.names.retain(|_, binding| !self.sites[binding.site].is_carried());
            for (name, Binding { site, .. }) in take(&mut scope.names) {
                outer.names.insert(name, Binding { site, multiplicity: Multiplicity::Ended });
            }
        }
        let sites = steps.iter().filter_map(|step| match step {
            Step::Site(id) => Some(*id),
            _ => None,
        });
        Block {
            serial: scope.serial,
            sites: sites.collect(),
            steps,
            resets: scope.resets,
            changes: Vec::from_iter(scope.changes),
            gauges,
        }
    }

    /// The meaning of a name, and the depth of the block that knows it.
    pub(super) fn look_up(&self, name: &str) -> Option<(Binding, usize)> {
        let mut scopes = self.scopes.iter().enumerate().rev();
        scopes.find_map(|(depth, scope)| Some((*scope.names.get(name)?, depth)))
    }

    pub(super) fn declare(&mut self, name: &'a str, span: Span, site: Id) -> Result<()> {
        let earlier = self.look_up(name);
        let taken = earlier.is_some_and(|(binding, _)| binding.multiplicity != Multiplicity::Ended);
        if taken || matches!(name, "and" | "or" | "not") {
            return Err(self.taken(name, span));
        }
        if let Some((binding, depth)) = earlier
            && self.scopes[depth].either_start.is_some_and(|start| binding.site >= start)
            && [binding.site, site]
                .iter()
                .all(|id| matches!(self.sites[*id].spelling.code, Code::Itself))
            && same_type(&self.sites[binding.site].kind, &self.sites[site].kind)
        {
            self.sites[site].slot = self.sites[binding.site].slot;
        }
        self.sites[site].name = name.to_owned();
        self.bind(name, Binding { site, multiplicity: Multiplicity::One });
        Ok(())
    }

    pub(super) fn taken(&self, name: &str, span: Span) -> Fault {
        let name = excerpt(name);
        let message =
            message!("the name `{name}` is already taken", "이미 쓰고 있는 이름입니다: `{name}`");
        let help = message!("choose another name", "다른 이름을 쓰세요");
        self.cursor.fault(span, message).with_help(help)
    }

    /// The innermost block changes this carried value.
    pub(super) fn note_change(&mut self, carried: Id) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.changes.insert(carried);
        }
    }

    pub(super) fn bind(&mut self, name: &'a str, binding: Binding) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.names.insert(name, binding);
        }
    }

    pub(super) fn unknown_name(&self, name: &str, span: Span) -> Fault {
        if let Some(fault) = self.if_has_parts(name, span.clone()) {
            return fault;
        }
        let mut known = self.scopes.iter().flat_map(|scope| scope.names.keys());
        let help = match known.find(|known| known.eq_ignore_ascii_case(name)) {
            Some(known) => {
                let known = excerpt(known);
                message!("did you mean `{known}`?", "혹시 `{known}`인가요?")
            }
            None => message!(
                "a name can be used only after the field that has it",
                "이름은 그 값을 적은 곳보다 뒤에서만 쓸 수 있습니다"
            ),
        };
        let name = excerpt(name);
        let message = message!("unknown name `{name}`", "알 수 없는 이름입니다: `{name}`");
        self.cursor.fault(span, message).with_help(help)
    }
}

fn same_type(first: &SiteKind, second: &SiteKind) -> bool {
    match (first, second) {
        (SiteKind::Number { decimals: a, .. }, SiteKind::Number { decimals: b, .. }) => a == b,
        (SiteKind::Choice(_), SiteKind::Choice(_))
        | (SiteKind::Word { .. }, SiteKind::Word { .. }) => true,
        _ => false,
    }
}

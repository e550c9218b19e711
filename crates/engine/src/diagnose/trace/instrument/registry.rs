//! Numbers the sites, variables and functions that the probes name.

use std::collections::HashMap;

use banrye_code::{Kind, Node};

use super::eligible::name_of;
use super::probes::Probes;
use super::routine;
use super::scope::{Named, Scopes};
use super::sites::{Function, Place, Role, Shown, Site, Sites, Watched};

pub struct Registry<'r, 'c> {
    scopes: &'r Scopes<'r, 'c>,
    probes: &'r Probes<'c>,
    pub sites: Sites,
    /// Of each variable, by its position in the text.
    numbers: HashMap<usize, usize>,
    /// As in `sites`.
    functions: Vec<Node<'c>>,
}

/// Where a node stands.
#[derive(Clone, Copy, Default)]
pub struct Context<'c> {
    pub is_traced: bool,
    pub function: Option<Node<'c>>,
    pub place: Place,
}

/// What a probe needs of its site.
pub struct Registered {
    pub label: usize,
    /// The text that shows the variables.
    pub shows: String,
}

impl<'r, 'c> Registry<'r, 'c> {
    pub fn new(scopes: &'r Scopes<'r, 'c>, probes: &'r Probes<'c>) -> Self {
        let (sites, numbers, functions) = Default::default();
        Self { scopes, probes, sites, numbers, functions }
    }

    /// A new site on the line of `node`: a statement, a condition, a loop or a function.
    pub fn add(&mut self, role: Role, node: Node<'c>, context: Context<'c>) -> Registered {
        let Context { function, mut place, .. } = context;
        let head = || Vec::from_iter(node.children().take_while(|it| Some(*it) != node.body()));
        // What runs there, and the byte at which its variables are named.
        let (parts, at) = match (role, node.body()) {
            (Role::Round | Role::Call, Some(body)) => (head(), Some(body.range().start - 1)),
            (Role::Condition | Role::LoopCondition, _) => (vec![node], Some(node.range().start)),
            (Role::AfterLoop, _) => (Vec::new(), Some(node.range().start.saturating_sub(1))),
            (Role::End, _) => (Vec::new(), None),
            _ => (vec![node], Some(node.range().end - 1)),
        };
        let paths: Vec<_> =
            parts.iter().flat_map(|it| it.descendants()).filter_map(path_from).collect();
        let (mut variables, mut shows) = (Vec::new(), String::new());
        for named in at.map(|at| self.scopes.visible(at, function)).unwrap_or_default() {
            let number = self.variable(named);
            let Some(show) = self.probes.show(number, named) else { continue };
            let is_own = |it: Node| it == node || parts.iter().any(|part| part.contains(it));
            let is_declared_here = named.declaration().is_some_and(is_own);
            let mut own = paths.iter().filter(|it| it.base().text() == named.name());
            variables.push(Shown {
                number,
                is_written: own.clone().any(|it| it.is_written()),
                may_be_set: !(named.is_bare() && is_declared_here) && own.any(|it| may_be_set(*it)),
            });
            shows += &show;
            if role == Role::Call && is_declared_here && named.name() != "self" {
                let function = self.function(node);
                self.sites.functions[function].parameters.push(number);
            }
        }
        let reads = |it: &Node| routine::reads(*it, self.scopes.symbols);
        place.reads |= role != Role::Call && parts.iter().any(reads);
        let function = function.map(|it| self.function(it));
        let label = self.sites.add(Site { line: node.line(), role, function, place, variables });
        Registered { label, shows }
    }

    fn variable(&mut self, named: Named<'_, 'c>) -> usize {
        if let Some(number) = self.numbers.get(&named.position()) {
            return *number;
        }
        let (owner, number) = (named.owner().map(|it| self.function(it)), self.numbers.len());
        let watched = Watched { name: named.name().into(), owner, is_bare: named.is_bare() };
        self.sites.variables.push(watched);
        self.numbers.insert(named.position(), number);
        number
    }

    fn function(&mut self, function: Node<'c>) -> usize {
        self.functions.iter().position(|it| *it == function).unwrap_or_else(|| {
            let name = name_of(function);
            let is_large = |it: Node| match it.kind() {
                Kind::Call => {
                    it.callee_name() == name || self.scopes.symbols.defines(it.callee_name())
                }
                kind => kind == Kind::Loop,
            };
            let is_small = !function.body().into_iter().flat_map(Node::descendants).any(is_large);
            self.sites.functions.push(Function {
                name: name.into(),
                parameters: Vec::new(),
                is_small,
            });
            self.functions.push(function);
            self.functions.len() - 1
        })
    }
}

/// The whole of `a[i].x`, from its `a`.
fn path_from(name: Node) -> Option<Node> {
    name.ancestors()
        .take_while(|it| it.base() == name)
        .last()
        .filter(|_| name.children().next().is_none())
}

/// Whether it is assigned, declared, or handed to a call.
fn may_be_set(path: Node) -> bool {
    let reading = [Kind::Binary, Kind::Unary, Kind::Index, Kind::Return];
    path.is_written() || !reading.into_iter().any(|kind| path.is_in(kind))
}

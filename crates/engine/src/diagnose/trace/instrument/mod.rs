//! A copy of the solution with a probe at each statement, condition, round, call and return.
//!
//! The copy needs only the language's own compiler, where a debugger would be one more thing to
//! install, and it gives the same steps in all five languages. It need not be exact: a copy that
//! does not build loses the probes of those lines, and one that acts otherwise is not shown.

mod c_types;
mod eligible;
mod native;
mod probes;
mod registry;
mod routine;
mod scope;
mod sites;
mod tracer;

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use banrye_code::{Code, Grammar, Kind, Node, Rewrite, Symbols};
use probes::{Probes, RESULT};
use registry::{Context, Registry};
use scope::{Named, Scopes};
pub use sites::{Place, Role, Shown, Site, Sites};

pub struct Instrumented<'c> {
    pub grammar: Grammar,
    pub rewrite: Rewrite<'c>,
    pub sites: Sites,
}

/// The `refused` lines are left as they are. None if its copy would take too long to build.
pub fn instrument<'c>(code: &'c Code, refused: &BTreeSet<u32>) -> Option<Instrumented<'c>> {
    let (grammar, symbols) = (code.grammar, Symbols::of(code));
    let (scopes, probes) = (&Scopes::of(&symbols), &Probes::new(code));
    let mut rewrite = tracer::joined(code);
    let registry = Registry::new(scopes, probes);
    let mut walk = Walk {
        grammar,
        scopes,
        probes,
        refused,
        comparators: eligible::comparators(code),
        registry,
        rewrite: &mut rewrite,
    };
    walk.visit(code.root(), Context { is_traced: grammar.is_script(), ..Context::default() });
    let sites = walk.registry.sites;
    (!sites.is_overfull()).then_some(Instrumented { grammar, rewrite, sites })
}

struct Walk<'w, 'c> {
    grammar: Grammar,
    scopes: &'w Scopes<'w, 'c>,
    probes: &'w Probes<'c>,
    refused: &'w BTreeSet<u32>,
    comparators: HashSet<&'c str>,
    registry: Registry<'w, 'c>,
    rewrite: &'w mut Rewrite<'c>,
}

/// An expression, and what is to stand before and after it.
type Around<'c> = (Node<'c>, [String; 2]);

impl<'c> Walk<'_, 'c> {
    fn visit(&mut self, node: Node<'c>, context: Context<'c>) {
        let is_allowed = !self.refused.contains(&node.line());
        let is_probed = context.is_traced && is_allowed;
        let [first, second] = match self.grammar.is_native() && is_allowed {
            true => native::changes(node, self.scopes.symbols),
            false => [None, None],
        };
        self.splice(first);
        match node.kind() {
            _ if node.is("ERROR")
                || node.is_a_long_table()
                || self.registry.sites.is_overfull() => {}
            Kind::Function if is_allowed && eligible::is_worth_tracing(node, &self.comparators) => {
                self.function(node);
            }
            Kind::Function => self.children(node, Context::default()),
            Kind::Loop if is_probed => self.repetition(node, context),
            Kind::If if is_probed => {
                let test = self.test(Role::Condition, node, context);
                self.around(node, test, |walk, child| walk.visit(child, context));
            }
            // In a class only methods run. A block in parentheses has its last statement's value.
            _ if node.is_any(&["class_definition", "class_body", "field_declaration_list"])
                || node.kind() == Kind::Block && node.is_in(Kind::Parentheses) =>
            {
                self.children(node, Context::default());
            }
            _ if is_probed && eligible::is_simple(node) => self.statement(node, context),
            _ => self.children(node, context),
        }
        self.splice(second);
    }

    fn children(&mut self, node: Node<'c>, context: Context<'c>) {
        node.children().for_each(|child| self.visit(child, context));
    }

    fn statement(&mut self, node: Node<'c>, context: Context<'c>) {
        let returning = context.function.filter(|_| node.kind() == Kind::Return);
        let role = if returning.is_some() { Role::Return } else { Role::Statement };
        let mut site = self.registry.add(role, node, context);
        let is_alone =
            node.parent().is_some_and(|it| it.is("else_clause") || it.kind() == Kind::If);
        let needs_braces = self.grammar != Grammar::Python && (returning.is_some() || is_alone);
        let (Range { start, end }, terminator) = (node.range(), self.grammar.terminator());
        let (begin, gap) =
            (self.probes.begin(&site), if node.text().ends_with(';') { " " } else { "; " });
        self.insert(start, if needs_braces { "{" } else { "" });
        let after = if let Some((function, value)) = returning.zip(node.children().next()) {
            let kept = self.probes.keep_result(function);
            let result = if kept.is_some() { RESULT } else { "" };
            site.shows.extend(kept.is_some().then(|| self.probes.result(function)));
            let [open, close] = match value.is_any(&["comma_expression", "sequence_expression"]) {
                true => ["(", ")"],
                false => ["", ""],
            };
            let lead = format!("{begin}; {}{open}", kept.unwrap_or_default());
            self.rewrite.splice(start..start + "return".len(), lead);
            self.children(node, context);
            self.insert(value.range().end, close);
            format!("{gap}{}; return {result}{terminator}", self.probes.step(&site))
        } else if matches!(node.kind(), Kind::Jump | Kind::Return) {
            self.insert(start, self.probes.step(&site) + "; ");
            self.children(node, context);
            String::new()
        } else {
            self.insert(start, begin + "; ");
            let unset = self.unset(node);
            self.children(node, context);
            let step = format!("{gap}{unset}{}{terminator}", self.probes.step(&site));
            if eligible::throws(node) { String::new() } else { step }
        };
        self.insert(end, after + if needs_braces { "}" } else { "" });
    }

    /// Readies the bare variables of a declaration to be shown. Gives what is to follow it.
    fn unset(&mut self, declaration: Node) -> String {
        let (symbols, mut statements) = (self.scopes.symbols, String::new());
        for variable in symbols.variables.iter().filter(|it| it.declaration == declaration) {
            match self.grammar {
                _ if !Named::Declared(variable).is_bare() || !self.scopes.is_shown(variable) => {}
                Grammar::C | Grammar::Cpp => statements += &probes::unset(variable),
                Grammar::Java => {
                    self.insert(variable.declarator.range().end, probes::default_value(variable));
                }
                Grammar::Python | Grammar::JavaScript => {}
            }
        }
        statements
    }

    fn repetition(&mut self, node: Node<'c>, outside: Context<'c>) {
        let Some(body) = node.body() else { return self.children(node, outside) };
        let (symbols, mut inside) = (self.scopes.symbols, outside);
        if outside.place.is_routine || routine::is_routine(node, symbols) {
            inside.place.is_routine = true;
            inside.place.reads |= routine::reads(node, symbols);
        } else {
            inside.place.nest = Some(node.range().start);
        }
        if let Some(declaration) = node.field("init").filter(|_| self.grammar == Grammar::Java) {
            self.unset(declaration);
        }
        let site = self.registry.add(Role::Round, node, inside);
        let test = self.test(
            Role::LoopCondition,
            node,
            if inside.place.is_routine { inside } else { outside },
        );
        let is_bounded = test.is_some() || node.field("right").or(node.field("value")).is_some();
        let after = (inside.place.is_routine && !outside.place.is_routine && is_bounded)
            .then(|| self.registry.add(Role::AfterLoop, node, inside));
        let [open, close] = match after.map(|site| self.probes.step(&site)) {
            None => Default::default(),
            Some(step) if self.grammar == Grammar::Python => {
                [String::new(), separator(node) + &step]
            }
            Some(step) => ["{".into(), format!(" {step};}}")],
        };
        let list = node.field("right").filter(|_| self.grammar.is_script());
        let test = test.or(list.map(|it| (it, self.probes.begin_around(&site))));
        let round = self.probes.step(&site);
        self.insert(node.range().start, open);
        self.around(node, test, |walk, child| match child == body {
            true => walk.body(body, &round, None, inside),
            false => walk.visit(child, outside),
        });
        self.insert(node.range().end, close);
    }

    /// The condition of a statement, and the probe to put around it.
    fn test(&mut self, role: Role, node: Node<'c>, context: Context<'c>) -> Option<Around<'c>> {
        let condition = eligible::condition(node)?;
        Some((condition, self.probes.test_around(&self.registry.add(role, condition, context))))
    }

    /// Visits each child of a statement, with a probe around something in its head.
    fn around(
        &mut self,
        node: Node<'c>,
        mut probe: Option<Around<'c>>,
        mut visit: impl FnMut(&mut Self, Node<'c>),
    ) {
        for child in node.children() {
            let Some((inner, [open, close])) = probe.take_if(|(it, _)| child.contains(*it)) else {
                visit(self, child);
                continue;
            };
            self.insert(inner.range().start, open);
            visit(self, inner);
            self.insert(inner.range().end, close);
        }
    }

    fn function(&mut self, node: Node<'c>) {
        let Some(body) = node.body().filter(|it| it.kind() == Kind::Block) else {
            return self.children(node, Context::default());
        };
        let context = Context { is_traced: true, function: Some(node), place: Place::default() };
        let [call, end] = [Role::Call, Role::End]
            .map(|role| self.probes.step(&self.registry.add(role, node, context)));
        let can_end = self.grammar != Grammar::Java
            || node.field("type").is_some_and(|it| it.is("void_type"));
        self.body(body, &call, can_end.then_some(&end), context);
    }

    /// With a probe before its first statement, and maybe one after its last.
    fn body(&mut self, body: Node<'c>, first: &str, last: Option<&str>, context: Context<'c>) {
        let (start, open, close) = match (self.grammar, body.children().next()) {
            (Grammar::Python, Some(statement)) => {
                let gap = separator(statement);
                let close = last.map(|last| format!("{gap}{last}")).unwrap_or_default();
                (statement.range().start, format!("{first}{gap}"), close)
            }
            // Java refuses a statement that it knows is never reached.
            (Grammar::Java, _) if let Some(last) = last => {
                (body.range().start, format!("{{{first}; if (true) "), format!(" {last};}}"))
            }
            _ => {
                let close = last.map_or("}".into(), |last| format!(" {last};}}"));
                (body.range().start, format!("{{{first}; "), close)
            }
        };
        self.insert(start, open);
        self.visit(body, context);
        self.insert(body.range().end, close);
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.rewrite.insert(at, text);
    }

    fn splice(&mut self, change: Option<(Range<usize>, String)>) {
        if let Some((range, text)) = change {
            self.rewrite.splice(range, text);
        }
    }
}

/// What stands between a statement of Python and a new one beside it.
fn separator(statement: Node) -> String {
    statement.indentation().map_or("; ".into(), |indentation| format!("\n{indentation}"))
}

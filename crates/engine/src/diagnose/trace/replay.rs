//! From a tracer's log to steps: which call each is in, and which variables it changed.
//!
//! The log says nothing of the stack. A call pushes a frame and a return pops it, and a step of
//! another function shows that an exception or a `yield` has left the frames above that one's.

use std::collections::HashMap;
use std::sync::Arc;

use super::instrument::{Role, Shown, Site, Sites};
use super::log::{Entry, Log, Ran};
use super::steps::{Binding, Event, Extent, Frame, Step, Trace};
use super::value::Value;

pub struct Replay<'s> {
    sites: &'s Sites,
    trace: Trace,
    /// Never empty: the first is the top level's.
    stack: Vec<Live>,
    /// What the log last had for each variable, of whichever call.
    latest: HashMap<usize, Arc<Value>>,
    printed: usize,
    /// The steps that were left out before the next.
    skipped: Option<u64>,
}

#[derive(Default)]
struct Live {
    function: Option<usize>,
    frame: usize,
    values: HashMap<usize, Arc<Value>>,
    /// The site that has begun and not ended.
    running: Option<usize>,
    /// Its start was not seen, so its next step cannot be said to have changed its variables.
    is_joined: bool,
}

impl<'s> Replay<'s> {
    pub fn new(sites: &'s Sites) -> Self {
        Self {
            sites,
            trace: Trace { frames: vec![Frame::default()], ..Trace::default() },
            stack: vec![Live::default()],
            latest: HashMap::new(),
            printed: 0,
            skipped: None,
        }
    }

    pub fn play(&mut self, log: Log) {
        for entry in log.entries {
            match entry {
                Entry::Begun(number) if let Some(site) = self.sites.get(number) => {
                    self.enter(site).running = Some(number);
                }
                Entry::Ran(ran) if let Some(site) = self.sites.get(ran.site) => {
                    self.step(site, ran);
                }
                _ => {}
            }
        }
    }

    /// The next log is of a later window.
    pub fn skip(&mut self, steps: u64) {
        (self.stack, self.skipped) = (vec![Live::default()], Some(steps));
    }

    /// Adds the line that was running when the program crashed, if that is known.
    pub fn crash(&mut self) {
        let running =
            self.stack.last().and_then(|it| Some((it.frame, self.sites.get(it.running?)?)));
        let Some((frame, Site { line, place, variables, .. })) = running else { return };
        let known = |Shown { number: it, .. }: &Shown| {
            let value = self.stack[self.holder(*it)].values.get(it)?.clone();
            Some(Binding { name: self.name(*it), value, change: None, is_written: false })
        };
        let (bindings, printed) = (variables.iter().filter_map(known).collect(), 0..0);
        let (line, place) = (*line, *place);
        self.trace.steps.push(Step { line, event: Event::Crash, frame, place, bindings, printed });
    }

    pub fn finish(self, output: Vec<u8>, extent: Extent) -> Trace {
        Trace { output, extent: extent.max(self.trace.extent), ..self.trace }
    }

    fn step(&mut self, site: &Site, ran: Ran) {
        self.latest.extend(ran.values);
        if ran.skipped > 0 {
            self.trace.extent = Extent::Abridged;
        }
        if site.role == Role::Call {
            self.push(site.function);
        }
        let live = self.enter(site);
        live.running = None;
        let frame = live.frame;
        let event = match site.role {
            Role::End => None,
            // The round that follows takes what the condition has changed.
            Role::LoopCondition if ran.holds => None,
            _ if let Some(steps) = self.skipped.take() => Some(Event::Gap(steps)),
            _ if ran.skipped > 0 => Some(Event::Skip(ran.skipped)),
            Role::AfterLoop => None,
            Role::LoopCondition => Some(Event::LoopEnd),
            Role::Statement => Some(Event::Statement),
            Role::Condition => Some(Event::Condition(ran.holds)),
            Role::Round => Some(Event::Round),
            Role::Call => Some(Event::Call),
            Role::Return => Some(Event::Return(ran.result.filter(|it| **it != Value::Opaque))),
        };
        if let Some(event) = event {
            let bindings = self.bindings(site, matches!(event, Event::Gap(_)));
            let start = if matches!(event, Event::Gap(_)) { ran.printed } else { self.printed };
            self.printed = self.printed.max(ran.printed);
            if let (Role::Call, Some(function)) = (site.role, site.function) {
                let parameters = self.sites.functions[function].parameters.iter();
                let named = |it: &usize| bindings.iter().find(|own| own.name == self.name(*it));
                self.trace.frames[frame].arguments =
                    Some(parameters.filter_map(named).cloned().collect());
            }
            let (line, place, printed) = (site.line, site.place, start..self.printed);
            self.trace.steps.push(Step { line, event, frame, place, bindings, printed });
        }
        if matches!(site.role, Role::Return | Role::End) && self.stack.len() > 1 {
            self.stack.pop();
        }
    }

    fn bindings(&mut self, site: &Site, is_after_a_gap: bool) -> Vec<Binding> {
        let top = self.stack.len() - 1;
        let is_joined = std::mem::take(&mut self.stack[top].is_joined) || is_after_a_gap;
        // One that has gone out of scope is new when it is declared again.
        self.stack[top].values.retain(|variable, _| {
            site.variables.iter().any(|it| it.number == *variable)
                || self.sites.variables[*variable].owner != site.function
        });
        let mut bindings = Vec::new();
        for &Shown { number: variable, is_written, may_be_set } in &site.variables {
            let latest = self.latest.get(&variable).filter(|it| ***it != Value::Opaque);
            let Some(value) = latest.cloned() else { continue };
            let holder = self.holder(variable);
            let values = &mut self.stack[holder].values;
            let is_bare = self.sites.variables[variable].is_bare;
            if is_bare && !may_be_set && !is_joined && !values.contains_key(&variable) {
                continue;
            }
            let change = match values.insert(variable, value.clone()) {
                Some(old) => (old != value).then_some(Some(old)),
                None => (may_be_set && !is_joined && !value.is_unset()).then_some(None),
            };
            bindings.push(Binding { name: self.name(variable), value, change, is_written });
        }
        bindings
    }

    fn name(&self, variable: usize) -> Arc<str> {
        self.sites.variables[variable].name.clone()
    }

    /// The place in the stack of the call that has this variable.
    fn holder(&self, variable: usize) -> usize {
        let owner = self.sites.variables[variable].owner;
        self.stack.iter().rposition(|it| it.function == owner).unwrap_or_default()
    }

    /// Makes the site's function the top of the stack.
    fn enter(&mut self, site: &Site) -> &mut Live {
        match self.stack.iter().rposition(|it| it.function == site.function) {
            Some(place) => self.stack.truncate(place + 1),
            None => self.push(site.function).is_joined = true,
        }
        self.stack.last_mut().expect("the top level stays")
    }

    fn push(&mut self, function: Option<usize>) -> &mut Live {
        let (frame, caller) = (self.trace.frames.len(), self.stack.last().map(|it| it.frame));
        let called = function.map(|it| &self.sites.functions[it]);
        self.trace.frames.push(Frame {
            function: called.map(|it| it.name.clone()).unwrap_or_default(),
            arguments: None,
            caller,
            is_small: called.is_some_and(|it| it.is_small),
        });
        self.stack.push_mut(Live { function, frame, ..Live::default() })
    }
}

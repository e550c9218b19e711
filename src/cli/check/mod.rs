//! `banrye check`

mod arguments;
mod command_line;
mod roles;
mod save;
mod table;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;

pub use arguments::{Arguments, search_heading, timer};
use banrye_base::fault::{Kind, Result};
use banrye_engine::budget::Editing;
use banrye_engine::check::{self, Plan, Report, Request};
use banrye_engine::problem::Lookup;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Isolation, LocalMachine, Source};

use super::console::Console;
use super::progress::Progress;
use super::{page_file, samples};
use crate::report::check::{html, json, summary, terminal};

/// What `banrye why` adds to a check.
pub struct Why {
    pub editing: Editing,
    pub html: Option<PathBuf>,
}

pub fn run(arguments: Arguments, why: Option<Why>, console: Console) -> Result<u8> {
    let (editing, html) = why.map_or((None, None), |it| (Some(it.editing), it.html));
    let sources = arguments.sources.iter().map(|path| arguments.running.source(path)).collect();
    // Before Ctrl-C is caught, as it must still end a wait for stdin.
    let materials = samples::materials(arguments.statement.as_deref(), &arguments.samples, console);
    let plan =
        materials.as_ref().map_err(Clone::clone).and_then(|_| arguments.plan(editing, console));
    if arguments.watch {
        materials.as_ref().map_err(Clone::clone)?;
    }
    let quit = Cancel::on_quit()?;
    let prints_one_report = arguments.sources.len() == 1
        && !(arguments.json
            || arguments.watch
            || html.as_deref().is_some_and(page_file::is_stdout));
    let command = Command {
        sources,
        problem: arguments.lookup(materials.map(|it| it.0).unwrap_or_default(), editing.is_some()),
        progress: Arc::new(Progress::new(console).printing_early(prints_one_report)),
        arguments,
        editing,
        html,
        console,
        quit,
    };
    command.refuse_a_mistaken_call()?;
    if command.arguments.watch {
        watch::run(&command, plan)
    } else {
        command.check_all(&plan, &command.quit)
    }
}

struct Command {
    arguments: Arguments,
    editing: Option<Editing>,
    html: Option<PathBuf>,
    sources: Vec<Source>,
    problem: Lookup,
    console: Console,
    progress: Arc<Progress>,
    quit: Cancel,
}

impl Command {
    /// With `--json`, each source still gets its line.
    fn refuse_a_mistaken_call(&self) -> Result<()> {
        let Arguments { sources, flags, json, .. } = &self.arguments;
        // With a page, they are a study group's unless one is named as a reference is.
        let is_lost = |source: &Source| {
            source.path.exists()
                && match self.problem.problem_of(source) {
                    Ok(problem) => {
                        problem.page.is_some()
                            && problem.references.is_empty()
                            && problem.solver.is_none()
                            && roles::are_named(sources)
                    }
                    Err(fault) => fault.kind == Kind::Usage,
                }
        };
        let has_inputs =
            || flags.describe_inputs() || self.problem.problem_of(&self.sources[0]).is_ok();
        let fault =
            (flags.problem.is_none() && sources.len() > 1 && self.sources.iter().all(is_lost))
                .then(|| roles::mistaken_call(sources, has_inputs()))
                .flatten();
        let Some(fault) = fault else { return Ok(()) };
        for source in self.sources.iter().filter(|_| *json) {
            self.print(&json::line(
                &Report::of(source, None, Err(fault.clone())),
                self.console.locale,
            ))?;
        }
        Err(fault)
    }

    /// Checks and reports on each source, and gives the highest exit code.
    fn check_all(&self, plan: &Result<Plan>, cancel: &Cancel) -> Result<u8> {
        let (guarded, fresh_only) = (!self.arguments.running.no_guard, self.arguments.fresh_only);
        let machine = LocalMachine::open(Isolation { guarded, fresh_only }, cancel);
        let (mut exit_codes, mut voters) = (Vec::new(), Vec::new());
        for (at, source) in self.sources.iter().enumerate() {
            let others = &Vec::from_iter(self.sources[..at].iter().chain(&self.sources[at + 1..]));
            let report = match (plan, &machine) {
                (Ok(plan), Ok(machine)) => {
                    let request = Request { source, others, problem: &self.problem, plan };
                    check::check(request, machine, self.progress.clone(), cancel)
                }
                (Err(fault), _) | (_, Err(fault)) => Report::of(source, None, Err(fault.clone())),
            };
            self.progress.finish();
            // After a newer save, what was found so far is of no interest.
            if !cancel.is_cancelled() || self.quit.is_cancelled() {
                exit_codes.push(self.show(&report)?);
            }
            if cancel.is_cancelled() {
                return Ok(Kind::Interrupted.exit_code());
            }
            voters.extend(report.has_peers.then_some((source, report)));
        }
        if exit_codes.len() > 1 && !self.arguments.json {
            self.print(&summary::count(&exit_codes, self.console.locale))?;
        }
        if !voters.is_empty() && !self.arguments.json {
            self.print(&summary::vote(
                &Vec::from_iter(voters.iter().map(|it| &it.1)),
                self.console.locale,
            ))?;
        }
        if let (Some(folder), Ok(plan), Ok(machine)) = (&self.arguments.save, plan, &machine) {
            for group in table::groups(&voters) {
                let verdicts = |source: &Source, tests: &[_]| {
                    let request = Request { source, others: &[], problem: &self.problem, plan };
                    check::verdicts_on(request, tests, machine, cancel)
                };
                let (table, notes) = table::save(folder, &group, verdicts)?;
                notes.iter().for_each(|note| self.console.note(note));
                if !self.arguments.json && !notes.is_empty() {
                    self.print(&format!("\n{}", banrye_base::text::printable(&table)))?;
                }
            }
        }
        Ok(exit_codes.into_iter().max().unwrap_or_default())
    }

    /// Prints and saves the report, and gives its exit code.
    fn show(&self, report: &Report) -> Result<u8> {
        let (arguments, locale) = (&self.arguments, self.console.locale);
        match &report.outcome {
            _ if self.html.as_deref().is_some_and(page_file::is_stdout) => {}
            _ if arguments.json => self.print(&json::line(report, locale))?,
            _ if self.sources.len() > 1 => self.print(&summary::line(report, locale))?,
            Ok(outcome) => {
                let (saves, command) = (arguments.save.is_some(), command_line::as_typed());
                let wider = command_line::without_limits(command.iter().cloned());
                let text = terminal::render(report, outcome, saves, [&command, &wider], locale);
                self.print(&self.progress.rest_of(text))?;
            }
            Err(_) => self.print(&terminal::unjudged(report, locale))?,
        }
        let saved =
            arguments.save.as_ref().zip(report.counterexample().filter(|_| !report.has_peers));
        let saved = saved.map(|(folder, failure)| save::save(folder, failure)).transpose();
        saved.iter().flatten().for_each(|(_, note)| self.console.note(note));
        let page = self.html.as_ref().and_then(|path| {
            Some(page_file::write(path, &html::page(report, locale)?, self.console))
        });
        let unwritten = page.and_then(Result::err).filter(|it| it.kind != Kind::ClosedPipe);
        let fault = report.outcome.as_ref().err().or(saved.as_ref().err()).or(unwritten.as_ref());
        fault.inspect(|fault| self.console.error(fault));
        Ok(fault.map_or(report.exit_code(), |fault| fault.kind.exit_code()))
    }

    /// A reader that leaves early must not turn a failure's exit code into a success's.
    fn print(&self, text: &str) -> Result<()> {
        match self.console.print(text) {
            Err(fault) if fault.kind == Kind::ClosedPipe && !self.arguments.watch => Ok(()),
            printed => printed,
        }
    }
}

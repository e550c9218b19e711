//! `banrye check`

mod arguments;
mod command_line;
mod roles;
mod save;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use arguments::{Arguments, search_heading, timer};
use banrye_base::fault::{Kind, Result};
use banrye_engine::check::{self, Plan, Report, Request};
use banrye_engine::problem::Lookup;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Isolation, LocalMachine, Source};

use super::console::Console;
use super::page_file;
use super::progress::Progress;
use crate::report::check::{html, json, summary, terminal};

/// What `banrye why` adds to a check.
pub struct Why {
    pub edit_time: Duration,
    pub html: Option<PathBuf>,
}

pub fn run(arguments: Arguments, why: Option<Why>, console: Console) -> Result<u8> {
    let (edit_time, html) = why.map_or((None, None), |it| (Some(it.edit_time), it.html));
    let sources = arguments.sources.iter().map(|path| arguments.running.source(path)).collect();
    // Before Ctrl-C is caught, as it must still end a wait for stdin.
    let plan = arguments.plan(edit_time, console);
    let quit = Cancel::on_quit()?;
    let command = Command {
        sources,
        problem: arguments.lookup(edit_time.is_some()),
        progress: Arc::new(Progress::new(console)),
        arguments,
        edit_time,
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
    edit_time: Option<Duration>,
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
        let is_lost = |source: &Source| {
            source.path.exists()
                && self.problem.problem_of(source).is_err_and(|it| it.kind == Kind::Usage)
        };
        let fault = roles::mistaken_call(sources)
            .filter(|_| flags.problem.is_none() && self.sources.iter().all(is_lost));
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
        let mut exit_codes = Vec::new();
        for source in &self.sources {
            let report = match (plan, &machine) {
                (Ok(plan), Ok(machine)) => {
                    let request = Request { source, problem: &self.problem, plan };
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
        }
        if exit_codes.len() > 1 && !self.arguments.json {
            self.print(&summary::count(&exit_codes, self.console.locale))?;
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
                self.print(&terminal::render(report, outcome, saves, [&command, &wider], locale))?;
            }
            Err(_) => self.print(&terminal::unjudged(report, locale))?,
        }
        let saved = arguments.save.as_ref().zip(report.counterexample());
        let saved = saved.map(|(folder, failure)| save::save(folder, failure)).transpose();
        saved.iter().flatten().for_each(|note| self.console.note(note));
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

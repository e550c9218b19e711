//! A spinner on stderr while a check runs, if that is a terminal, the check's notes, and the report
//! as it comes.

use std::time::Duration;

use banrye_base::text::Message;
use banrye_engine::check::{Counterexample, Part, Report};
use banrye_engine::event::{Event, Listener, Stage};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::{Mutex, RwLock};

use super::console::Console;
use crate::report::check::terminal;
use crate::report::note;

pub struct Progress {
    console: Console,
    spinner: RwLock<Option<ProgressBar>>,
    /// Each note is given once, however many sources or saves call for it.
    noted: Mutex<Vec<Message>>,
    /// The start of the report, if that is printed before it is whole.
    printed: Option<Mutex<String>>,
}

impl Progress {
    pub fn new(console: Console) -> Self {
        Self { console, spinner: RwLock::default(), noted: Mutex::default(), printed: None }
    }

    pub fn printing_early(self, is_wanted: bool) -> Self {
        Self { printed: is_wanted.then(Mutex::default), ..self }
    }

    /// What has not been printed of this report, which from now on counts as printed. That is all of
    /// it if the check has started again.
    pub fn rest_of(&self, report: String) -> String {
        let printed =
            self.printed.as_ref().map(|it| std::mem::replace(&mut *it.lock(), report.clone()));
        report.strip_prefix(&printed.unwrap_or_default()).unwrap_or(&report).to_owned()
    }

    /// Clears the spinner away, so that a result can be printed.
    pub fn finish(&self) {
        if let Some(spinner) = self.spinner.write().take() {
            spinner.finish_and_clear();
        }
    }

    pub fn begin(&self, stage: Stage) {
        self.finish();
        let template =
            if stage.counts_runs() { "{spinner} {msg} · {human_pos}" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).expect("the template is fixed");
        let spinner = ProgressBar::new_spinner().with_style(style);
        if !spinner.is_hidden() {
            spinner.set_message(note::doing(stage).get(self.console.locale).to_owned());
            spinner.enable_steady_tick(Duration::from_millis(100));
            *self.spinner.write() = Some(spinner);
        }
    }

    fn note(&self, note: Message) {
        let mut noted = self.noted.lock();
        if noted.contains(&note) {
            return;
        }
        match &*self.spinner.read() {
            Some(spinner) => spinner.suspend(|| self.console.note(&note)),
            None => self.console.note(&note),
        }
        noted.push(note);
    }
}

impl Listener for Progress {
    fn hear(&self, event: Event) {
        match event {
            Event::Began(stage) => self.begin(stage),
            Event::Stepped => self.spinner.read().iter().for_each(|spinner| spinner.inc(1)),
            Event::Warned(warning) => self.console.warn(&warning),
            Event::Noted(note) => self.note(note::worded(note)),
        }
    }

    fn see(&self, report: &Report, so_far: &Counterexample, up_to: Part) {
        if self.printed.is_some() {
            self.finish();
            let text = self.rest_of(terminal::so_far(report, so_far, up_to, self.console.locale));
            // Printing the rest meets the same fault, and reports it.
            let _ = self.console.print(&text);
        }
    }
}

//! A whole check on the fake machine, for the tests of each stage.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use banrye_base::fault::Kind;
use banrye_exec::process::{Cancel, Ending};
use banrye_exec::program::Source;
use banrye_exec::program::fake::FakeMachine;
pub use banrye_exec::program::fake::{Act, Call, FakeProgram, ends, hangs, prints};
use banrye_format::Description;
use parking_lot::Mutex;

use crate::budget::{Allowance, Effort};
use crate::check::{Counterexample, Plan, Report, check_against};
use crate::context::Context;
use crate::event::{Event, Listener, Note, Stage};
use crate::judge::{Judge, Verdict, with_jury};
use crate::minimize::Minimality;
use crate::problem::{Content, Generator, Limit, Problem, Referee, Reference, Test};
use crate::search::GivenInput;

pub const LIST: &str = "n: 1..100_000\na[n]: 1..1e6";

pub fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// The problem is to print the input's first number.
pub fn right(call: &Call) -> Act {
    prints(call.number())
}

pub fn wrong_if(fails: impl Fn(&Call) -> bool + Send + Sync + 'static) -> impl Fn(&Call) -> Act {
    move |call| prints(call.number() + u64::from(fails(call)))
}

pub fn crashes() -> Act {
    ends(Ending::Exited(1))
}

/// Counts calls, from any thread and for whoever holds a clone.
#[derive(Clone, Default)]
pub struct Counter(Arc<AtomicU64>);

impl Counter {
    /// How many came before this one.
    pub fn next(&self) -> u64 {
        self.0.fetch_add(1, SeqCst)
    }

    pub fn get(&self) -> u64 {
        self.0.load(SeqCst)
    }
}

/// A problem with a time limit of 1 s, a right solution and a right reference.
pub struct Scene {
    pub machine: FakeMachine,
    pub problem: Problem,
    pub plan: Plan,
}

impl Scene {
    /// With nothing that makes inputs.
    pub fn bare() -> Self {
        let problem = Problem {
            references: vec![Reference::named(Source::new("reference"))],
            time_limit: Limit::Exact(millis(1000)),
            ..Problem::default()
        };
        let allowance = Allowance {
            search: Effort::Cases(300),
            shrinking: millis(600_000),
            editing: None,
            counts: true,
        };
        let plan = Plan { allowance, jobs: 1, ..Plan::default() };
        Self { machine: FakeMachine::default(), problem, plan }
            .with("solution", right)
            .with("reference", right)
    }

    pub fn of(description: &str) -> Self {
        let mut scene = Self::bare();
        scene.problem.description = Some(Description::parse(description).unwrap());
        scene
    }

    /// The name is its role. A `second` and a `third` are references too.
    pub fn with(
        mut self,
        name: &'static str,
        act: impl Fn(&Call) -> Act + Send + Sync + 'static,
    ) -> Self {
        let (source, problem) = (Source::new(name), &mut self.problem);
        let referee = || {
            vec![Referee { source: source.clone(), protocol: crate::problem::Protocol::Testlib }]
        };
        match name {
            "validator" => problem.validators = referee(),
            "checker" => problem.checkers = referee(),
            "second" | "third" => problem.references.push(Reference::named(source)),
            "generator" => {
                problem.generators =
                    vec![Generator::Program { source: source.into(), arguments: Vec::new() }];
            }
            _ => {}
        }
        self.machine.programs.insert(name, FakeProgram::new(act));
        self
    }

    /// The references so far are accepted solutions, and no brute forces.
    pub fn accepted(mut self) -> Self {
        self.problem.references.iter_mut().for_each(|it| it.is_accepted = true);
        self
    }

    pub fn without_a_reference(mut self) -> Self {
        self.problem.references.clear();
        self
    }

    /// It accepts what this description does.
    pub fn validated_by(self, description: &str) -> Self {
        let truth = Description::parse(description).unwrap();
        self.with("validator", move |call| {
            ends(Ending::Exited(truth.validate(call.input()).is_err().into()))
        })
    }

    pub fn testing(mut self, input: &str, answer: Option<&str>) -> Self {
        let [input, answer] =
            [Some(input), answer].map(|it| it.map(|it| Content::Text(format!("{it}\n"))));
        let name = self.problem.tests.len().to_string();
        self.problem.tests.push(Test::new(name, input.unwrap(), answer));
        self
    }

    pub fn given(mut self, input: &str) -> Self {
        self.plan.only =
            Some(GivenInput { path: "in".into(), text: format!("{input}\n"), answer: None });
        self
    }

    pub fn searching(mut self, effort: Effort) -> Self {
        self.plan.allowance.search = effort;
        self
    }

    pub fn shrinking(mut self, time: Duration) -> Self {
        self.plan.allowance.shrinking = time;
        self
    }

    pub fn check(&self) -> Checked {
        let events = Arc::new(Mutex::new(Vec::new()));
        let heard = events.clone();
        let listener: Arc<dyn Listener> = Arc::new(move |event| {
            if !matches!(event, Event::Stepped) {
                heard.lock().push(event);
            }
        });
        let (source, cancel) = (Source::new("solution"), Cancel::default());
        let report =
            check_against(&self.problem, &source, &self.plan, &self.machine, &listener, &cancel);
        let mut checked = Checked { report, notes: Vec::new(), stages: Vec::new() };
        for event in events.lock().drain(..) {
            match event {
                Event::Noted(note) => checked.notes.push(note),
                Event::Began(stage) => checked.stages.push(stage),
                _ => {}
            }
        }
        checked
    }

    /// Calls `work` with the solution's judge.
    pub fn judged<T>(&self, work: impl FnOnce(&Judge) -> T) -> T {
        let (problem, cancel) = (&self.problem, Cancel::default());
        let context = &Context::new(&self.machine, Arc::new(drop), &cancel, 1);
        let source = &Source::new("solution");
        with_jury(problem, source, context, |jury| {
            jury.convene().unwrap();
            let solution = context.build(source, banrye_exec::program::Profile::Judge);
            let solution = solution.unwrap().unwrap();
            let limits = problem.limits_for(solution.language(), None);
            work(&Judge::new(solution, jury, limits))
        })
    }
}

pub struct Checked {
    pub report: Report,
    pub notes: Vec<Note>,
    pub stages: Vec<Stage>,
}

impl Checked {
    #[track_caller]
    pub fn verdict(&self) -> Verdict {
        self.report.outcome.as_ref().unwrap().verdict()
    }

    #[track_caller]
    pub fn fault(&self) -> (Kind, &str) {
        let fault = self.report.outcome.as_ref().err().expect("a fault");
        (fault.kind, &fault.message.en)
    }

    #[track_caller]
    pub fn counterexample(&self) -> &Counterexample {
        self.report.counterexample().expect("a counterexample")
    }

    #[track_caller]
    pub fn found(&self) -> (&str, Minimality) {
        (self.counterexample().input.trim(), self.counterexample().shrinking.minimality)
    }

    #[track_caller]
    pub fn ids(&self) -> Vec<&'static str> {
        self.report.outcome.as_ref().unwrap().findings().iter().map(|it| it.cause.id()).collect()
    }
}

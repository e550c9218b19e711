//! A check's result for programs: one line of JSON. docs/commands.md lists the fields.

use std::borrow::Cow;
use std::collections::BTreeMap;

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::Locale;
use banrye_engine::check::{Answerer, Counterexample, Outcome, Report};
use banrye_engine::diagnose::trace::{self, Event, Extent};
use banrye_engine::diagnose::{self, Curve, EditEnding};
use banrye_engine::judge::{Origin, Producer, Verdict};
use banrye_engine::minimize::Minimality;
use banrye_engine::search::TestResult;
use banrye_exec::process::Side;
use serde::Serialize;

use super::findings::{self, Wording};
use super::trace::notes::untraced;
use super::{call, condition, dialogue, edits, lessons, preview, seconds};

const SCHEMA: u32 = 1;
const LONGEST_TEXT: usize = 1 << 20;
/// Of a dialogue.
const MOST_LINES: usize = 3000;

#[derive(Serialize)]
struct Line<'a> {
    schema: u32,
    source: String,
    problem: Option<&'a str>,
    judge: Option<&'a str>,
    language: Option<&'a str>,
    function: Option<Function<'a>>,
    verdict: Option<Verdict>,
    reason: Option<String>,
    mistake: Option<&'a str>,
    findings: Vec<Finding<'a>>,
    growth: Option<Growth>,
    edit_search: Option<EditSearch>,
    trace: Option<Trace<'a>>,
    untraced: Option<String>,
    error: Option<Error>,
    time_ms: Option<u128>,
    memory_kb: Option<u64>,
    fixed: Fixed,
    tests: Option<Vec<Test<'a>>>,
    search: Search,
    shrink: Option<Shrink>,
    counterexample: Option<Texts>,
    condition: Option<Condition<'a>>,
    passing_neighbour: Option<Neighbour<'a>>,
    wrong_output: Option<String>,
    compiler_output: Option<&'a str>,
}

#[derive(Serialize)]
struct Condition<'a> {
    text: String,
    require: Option<&'a str>,
    per_test: bool,
    claim: &'static str,
    failed_inside: usize,
    tried_inside: usize,
    failed_outside: usize,
    tried_outside: usize,
}

#[derive(Serialize)]
struct Neighbour<'a> {
    input: &'a str,
    expected: Option<Cow<'a, str>>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    parameters: Vec<&'a str>,
}

#[derive(Serialize)]
struct Finding<'a> {
    id: &'a str,
    line: Option<u32>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<&'a str>,
    /// Only a change has the field.
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    curves: Option<Curves<'a>>,
}

#[derive(Serialize)]
struct EditSearch {
    ending: &'static str,
    message: Option<String>,
    variants: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct Curves<'a> {
    sizes: &'a [u128],
    steps: &'a [u64],
    reference_steps: &'a [u64],
    reference: &'a str,
}

#[derive(Serialize)]
struct Growth {
    exponent: f64,
    points: Vec<(u128, u128)>,
    sizes: Vec<String>,
}

#[derive(Serialize)]
struct Trace<'a> {
    steps: Vec<Step<'a>>,
    truncated: bool,
    first_wrong: Option<usize>,
    first_difference: Option<usize>,
}

#[derive(Serialize)]
struct Step<'a> {
    line: u32,
    values: BTreeMap<&'a str, String>,
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<String>,
}

#[derive(Serialize)]
struct Error {
    kind: Kind,
    message: String,
}

#[derive(Serialize)]
struct Fixed {
    cases: u64,
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    verdict: Option<Verdict>,
    time_ms: u128,
    memory_kb: u64,
}

#[derive(Serialize)]
struct Said {
    from: Option<&'static str>,
    text: String,
}

#[derive(Serialize)]
struct Search {
    cases: u64,
    distinct: u64,
    mutated: u64,
    seconds: f64,
    hunt_seconds: f64,
    seed: u64,
    skipped: u64,
    longest_bytes: usize,
    full_size: Option<bool>,
    cut_short: bool,
    compared: bool,
    voted: bool,
}

#[derive(Serialize)]
struct Shrink {
    runs: u64,
    seconds: f64,
    from_bytes: usize,
    timed_out: bool,
}

#[derive(Serialize)]
struct Texts {
    input: String,
    expected: Option<String>,
    actual: String,
    printed: Option<String>,
    dialogue: Option<Vec<Said>>,
    smallest: bool,
    truncated: bool,
    origin: &'static str,
    case: Option<u64>,
    reference: Option<String>,
    agreeing: Vec<String>,
    assumes: Vec<String>,
}

pub fn line(report: &Report, locale: Locale) -> String {
    let (outcome, failure, tally) =
        (report.outcome.as_ref().ok(), report.counterexample(), &report.tally);
    let compiler_output = outcome.and_then(|outcome| match outcome {
        Outcome::Uncompiled(error) => {
            Some(&error.words[..error.words.floor_char_boundary(LONGEST_TEXT)])
        }
        _ => None,
    });
    let first_error = compiler_output.and_then(|words| {
        words.lines().find(|line| line.to_lowercase().contains("error")).or(words.lines().last())
    });
    let traced = report.walkthrough.as_ref().map(|it| it.trace.as_ref());
    let circumstances = failure.map(|it| &it.circumstances);
    let line = Line {
        schema: SCHEMA,
        source: report.source.display().to_string(),
        problem: report.problem.as_deref(),
        judge: report.judge.map(|it| it.name),
        language: report.language.as_deref(),
        function: (report.function.as_deref())
            .map(|it| Function { name: it.name(), parameters: call::parameters(it) }),
        verdict: outcome.map(|outcome| outcome.verdict()),
        reason: outcome.and_then(reason).or(first_error.map(String::from)),
        mistake: failure.and_then(|failure| failure.causes.mistake.as_ref()).map(|it| it.id),
        findings: (outcome.iter().flat_map(|outcome| outcome.findings()))
            .map(|it| finding(it, locale))
            .collect(),
        growth: failure.and_then(|failure| growth(failure.causes.growth.as_ref()?)),
        edit_search: failure.and_then(|failure| edit_search(failure, locale)),
        trace: traced.and_then(Result::ok).map(steps),
        untraced: traced.and_then(Result::err).map(|it| untraced(it).get(locale).to_owned()),
        error: report.outcome.as_ref().err().map(|fault| error(fault, locale)),
        time_ms: tally.slowest.map(|time| time.as_millis()),
        memory_kb: tally.peak_bytes.map(|bytes| bytes / 1024),
        fixed: Fixed { cases: tally.fixed },
        tests: tally.tests.as_ref().map(|tests| tests.iter().map(test).collect()),
        search: Search {
            cases: tally.searched,
            distinct: tally.distinct,
            mutated: tally.mutated,
            seconds: seconds(tally.search_time),
            hunt_seconds: seconds(tally.hunt_time),
            seed: report.seed,
            skipped: tally.skipped,
            longest_bytes: tally.longest_compared,
            full_size: tally.full_size,
            cut_short: tally.has_met_the_deadline,
            compared: !tally.is_unanswered,
            voted: report.has_peers,
        },
        shrink: failure.map(|Counterexample { shrinking, .. }| Shrink {
            runs: shrinking.runs,
            seconds: seconds(shrinking.time),
            from_bytes: shrinking.from_bytes,
            timed_out: shrinking.timed_out,
        }),
        counterexample: failure.map(|it| texts(it, locale)),
        condition: circumstances.and_then(|it| Some(claim(it.condition.as_ref()?, locale))),
        passing_neighbour: circumstances.and_then(|it| it.neighbour.as_ref()).map(|it| Neighbour {
            input: &it.input,
            expected: it.expected.as_deref().map(String::from_utf8_lossy),
        }),
        wrong_output: circumstances
            .and_then(|it| Some(condition::pattern(it.pattern.as_ref()?).get(locale).to_owned())),
        compiler_output,
    };
    serde_json::to_string(&line).expect("every key is a string") + "\n"
}

fn reason(outcome: &Outcome) -> Option<String> {
    let shown = findings::reason(outcome.findings()).map(|it| it.en);
    let own = outcome.reason().map(|it| it.en.clone());
    shown.or_else(|| {
        own.into_iter()
            .chain(findings::merely_seen(outcome.findings()))
            .reduce(|own, seen| format!("{own}; {seen}"))
    })
}

fn claim(condition: &diagnose::Condition, locale: Locale) -> Condition<'_> {
    let (statement, counts) = (condition.statement.as_ref(), condition.counts);
    Condition {
        text: condition::text(condition).get(locale).replace('`', ""),
        require: statement.and_then(|it| it.require.as_deref()),
        per_test: statement.is_some_and(|it| it.is_per_test),
        claim: match (counts.is_necessary(), counts.is_sufficient()) {
            _ if statement.is_none() => "nearly-always",
            (true, true) => "exactly",
            (true, false) => "only-when",
            (false, _) => "always",
        },
        failed_inside: counts.failed_inside,
        tried_inside: counts.tried_inside,
        failed_outside: counts.failed_outside,
        tried_outside: counts.tried_outside,
    }
}

fn test(TestResult { name, verdict, cpu, peak_bytes }: &TestResult) -> Test<'_> {
    Test { name, verdict: *verdict, time_ms: cpu.as_millis(), memory_kb: peak_bytes / 1024 }
}

fn said(line: dialogue::Line) -> Said {
    match line {
        dialogue::Line::Said(Side::Solution, text) => Said { from: Some("solution"), text },
        dialogue::Line::Said(Side::Interactor, text) => Said { from: Some("interactor"), text },
        dialogue::Line::LeftOut(count) => Said { from: None, text: preview::left_out(count).en },
    }
}

fn finding(finding: &diagnose::Finding, locale: Locale) -> Finding<'_> {
    let Wording { message, advice, is_reason } = findings::wording(finding);
    let parts: Vec<_> = [&message].into_iter().chain(&advice).map(|it| it.get(locale)).collect();
    let (before, after) = finding.change().map(|it| (&*it.before, &*it.after)).unzip();
    Finding {
        id: finding.cause.id(),
        line: finding.line,
        message: parts.join(if is_reason { ". " } else { " " }),
        before,
        after,
        lesson: after.map(|_| lessons::of_all(finding.slips()).map(|it| it.get(locale).to_owned())),
        curves: finding.slower().map(|it| Curves {
            sizes: &it.sizes,
            steps: &it.steps[0],
            reference_steps: &it.steps[1],
            reference: &it.reference,
        }),
    }
}

fn edit_search(failure: &Counterexample, locale: Locale) -> Option<EditSearch> {
    let search = failure.edit_search.as_ref()?;
    let ending = match search.ending {
        EditEnding::Found => "found",
        EditEnding::Exhausted { .. } => "exhausted",
        EditEnding::TimedOut => "timed-out",
        EditEnding::Stopped => "stopped",
        EditEnding::Unread(_) => "unread",
        EditEnding::Unguarded(_) => "unguarded",
        EditEnding::Unanswered => "unanswered",
    };
    let message = edits::without_an_edit(failure).map(|it| it.get(locale).to_owned());
    Some(EditSearch { ending, message, variants: search.variants, seconds: seconds(search.time) })
}

/// Exponential growth has no exponent.
fn growth(growth: &diagnose::Growth) -> Option<Growth> {
    let Curve::Power(exponent) = growth.curve else { return None };
    let points = growth.points.iter().map(|(size, time)| (*size, time.as_millis())).collect();
    let sizes = [&growth.name].into_iter().chain(&growth.others).cloned().collect();
    Some(Growth { exponent: (exponent * 100.0).round() / 100.0, points, sizes })
}

fn steps(trace: &trace::Trace) -> Trace<'_> {
    let steps = trace.steps.iter().map(|step| Step {
        line: step.line,
        values: step.changes().map(|it| (&*it.name, it.value.to_string())).collect(),
        event: match step.event {
            Event::Statement => "statement",
            Event::Condition(true) => "true",
            Event::Condition(false) => "false",
            Event::Round => "round",
            Event::LoopEnd => "loop-end",
            Event::Call => "call",
            Event::Return(_) => "return",
            Event::Crash => "crash",
            Event::Gap(_) | Event::Skip(_) => "gap",
        },
        returns: match &step.event {
            Event::Return(value) => value.as_ref().map(ToString::to_string),
            _ => None,
        },
    });
    Trace {
        steps: steps.collect(),
        truncated: trace.extent != Extent::Whole,
        first_wrong: trace.wrong_step,
        first_difference: trace.divergence.as_ref().map(|it| it.step),
    }
}

fn error(fault: &Fault, locale: Locale) -> Error {
    Error { kind: fault.kind, message: fault.headline().get(locale).to_owned() }
}

fn texts(failure: &Counterexample, locale: Locale) -> Texts {
    let mut truncated = false;
    let mut cut = |bytes: &[u8]| {
        truncated |= bytes.len() > LONGEST_TEXT;
        let mut text =
            String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_TEXT)]).into_owned();
        truncated |= text.len() > LONGEST_TEXT;
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        text
    };
    let (origin, case) = match &failure.origin {
        Origin::Test(_) => ("test", None),
        Origin::Given | Origin::Earlier(_) => ("given", None),
        Origin::Search(case, producer) => (producer_name(producer), Some(*case)),
        Origin::Mutated(..) | Origin::Grown(_) => ("mutated", None),
        Origin::Largest(producer, _) | Origin::Shape(producer, _) => {
            (producer_name(producer), None)
        }
    };
    Texts {
        input: cut(failure.input.as_bytes()),
        expected: failure.expected.as_deref().map(&mut cut),
        actual: cut(&failure.actual),
        printed: failure.is_of_values.then(|| cut(&failure.printed)),
        dialogue: (failure.dialogue.as_ref())
            .map(|it| dialogue::lines(it, MOST_LINES).into_iter().map(said).collect()),
        smallest: failure.shrinking.minimality == Minimality::Smallest,
        truncated,
        origin,
        case,
        agreeing: failure.agreeing.iter().map(|it| it.display().to_string()).collect(),
        assumes: failure.assumes.iter().map(|it| it.get(locale).to_owned()).collect(),
        reference: match &failure.answerer {
            Some(Answerer::Reference(path)) => Some(path.display().to_string()),
            _ => None,
        },
    }
}

fn producer_name(producer: &Producer) -> &'static str {
    match producer {
        Producer::Description => "description",
        Producer::Learned => "learned",
        Producer::Draft => "draft",
        Producer::Builtin | Producer::Generator { .. } => "generator",
    }
}

//! The source and the variables, which `stepper.js` steps through. It is all worded here, so the
//! script only puts texts in their places.

use std::collections::HashMap;
use std::sync::Arc;

use banrye_base::text::{Locale, Message, grouped, message, printable};
use banrye_engine::diagnose::trace::{Binding, Event, Step, Trace, Value};
use maud::{Markup, PreEscaped, html};
use serde_json::{Value as Json, json};

use super::source_line;
use crate::report::check::preview::clipped;
use crate::report::check::trace::grid::Grid;
use crate::report::check::trace::{brief, notes};
use crate::report::page::buttons;

/// Of the steps and their values. With the rest, a page stays under 6 MiB.
const MOST_BYTES: usize = 2 << 20;
const MOST_LINES: usize = 3000;
const WIDEST_CELL: usize = 40;
const WIDEST_TEXT: usize = 400;
/// Of the calls that are under way, the innermost are named.
const MOST_CALLS: usize = 5;

pub fn stepper(trace: &Trace, code: &str, locale: Locale) -> Markup {
    if trace.steps.is_empty() {
        return html! {};
    }
    let (mut pool, mut steps) = (Pool::default(), Vec::new());
    for step in &trace.steps {
        let step = pool.step(trace, step, locale);
        pool.bytes += step.to_string().len();
        if pool.bytes > MOST_BYTES {
            break;
        }
        steps.push(step);
    }
    let count = steps.len();
    // No text in it can then end the script, or start a comment.
    let data = json!({"steps": steps, "parts": pool.parts}).to_string().replace('<', "\\u003c");
    html! {
        @if count < trace.steps.len() {
            @let count = grouped(count);
            p { (message!(
                "To keep the page small, only the first {count} steps can be stepped through.",
                "페이지가 너무 커지지 않도록 처음 {count}단계만 넘겨 볼 수 있습니다."
            ).get(locale)) }
        }
        div.stepper {
            div.controls hidden {
                div { (buttons(locale)) }
                input type="range" min="0" max=(count.saturating_sub(1)) value="0"
                    aria-label=(message!("Step", "단계").get(locale));
                p.status aria-live="polite" {}
            }
            div.code.source tabindex="0" {
                @for (number, text) in (1..).zip(code.lines()).take(MOST_LINES) { div { (source_line(number, text)) } }
            }
            div.state hidden {
                p.calls {}
                dl.variables {}
                h3 { (message!("Output so far", "지금까지의 출력").get(locale)) }
                pre.text.printed {}
            }
        }
        script.steps type="application/json" { (PreEscaped(data)) }
    }
}

/// Each text and value once, for the steps to name by its place.
#[derive(Default)]
struct Pool {
    parts: Vec<Json>,
    places: HashMap<String, usize>,
    /// Of each value of the trace, by its address, so that a large one is laid out only once.
    values: HashMap<usize, usize>,
    bytes: usize,
}

impl Pool {
    fn place(&mut self, part: Json) -> usize {
        let text = part.to_string();
        let bytes = text.len() + 5 * text.matches('<').count();
        *self.places.entry(text).or_insert_with(|| {
            self.bytes += bytes;
            self.parts.push(part);
            self.parts.len() - 1
        })
    }

    /// In the order of `Step` in `stepper.js`.
    fn step(&mut self, trace: &Trace, step: &Step, locale: Locale) -> Json {
        let calls = trace.stack(step.frame).map(|it| brief::call(&trace.frames[it]));
        let mut calls: Vec<_> = calls.filter(|it| !it.is_empty()).take(MOST_CALLS + 1).collect();
        calls.iter_mut().skip(MOST_CALLS).for_each(|it| *it = "…".into());
        calls.reverse();
        let printed = trace.printed_by(step);
        let printed = String::from_utf8_lossy(&printed[..printed.len().min(WIDEST_TEXT)]);
        let more = if step.printed.len() > WIDEST_TEXT { "…\n" } else { "" };
        let texts = [event(step).get(locale), &calls.join(" › "), &(printed + more)].map(printable);
        let [event, calls, printed] = texts.map(|it| self.place(it.into()));
        let variables: Vec<_> = step.bindings.iter().map(|it| self.variable(it)).collect();
        json!([step.line, event, calls, printed, variables])
    }

    /// Its name, its value, and the value that this step replaced: -1 if it is new, and its own if
    /// it is not changed.
    fn variable(&mut self, Binding { name, value, change, .. }: &Binding) -> Json {
        let (name, own) = (self.place(clipped(name, WIDEST_CELL).into()), self.value(value));
        match change {
            None => json!([name, own, own]),
            Some(old) => json!([name, own, old.as_ref().map_or(-1, |it| self.value(it) as i64)]),
        }
    }

    fn value(&mut self, value: &Arc<Value>) -> usize {
        let address = Arc::as_ptr(value).addr();
        if let Some(place) = self.values.get(&address) {
            return *place;
        }
        let cells =
            |row: &Vec<String>| Vec::from_iter(row.iter().map(|it| clipped(it, WIDEST_CELL)));
        let place = self.place(match Grid::of(value) {
            Some(Grid { headings, rows, is_labelled, goes_on }) => json!({
                "headings": cells(&headings),
                "rows": Vec::from_iter(rows.iter().map(cells)),
                "isLabelled": is_labelled,
                "goesOn": goes_on,
            }),
            None => clipped(&value.to_string(), WIDEST_TEXT).into(),
        });
        self.values.insert(address, place);
        place
    }
}

fn event(Step { line, event, .. }: &Step) -> Message {
    match event {
        Event::Statement => message!("Line {line} has run.", "{line}번째 줄을 실행했습니다."),
        Event::Condition(true) => {
            message!("The condition on line {line} holds.", "{line}번째 줄의 조건이 참입니다.")
        }
        Event::Condition(false) => {
            message!("The condition on line {line} is false.", "{line}번째 줄의 조건이 거짓입니다.")
        }
        Event::Round => message!(
            "The loop on line {line} begins a round.",
            "{line}번째 줄의 반복문이 한 바퀴를 시작합니다."
        ),
        Event::LoopEnd => {
            message!("The loop on line {line} ends.", "{line}번째 줄의 반복문이 끝납니다.")
        }
        Event::Call => {
            message!("The function on line {line} is called.", "{line}번째 줄의 함수가 호출됩니다.")
        }
        Event::Return(None) => {
            message!("Line {line} returns.", "{line}번째 줄에서 함수가 끝납니다.")
        }
        Event::Return(Some(value)) => {
            let value = clipped(&value.to_string(), WIDEST_CELL);
            message!(
                "Line {line} returns {value}.",
                "{line}번째 줄에서 반환하는 값은 {value}입니다."
            )
        }
        Event::Crash => notes::crash(*line),
        Event::Gap(steps) | Event::Skip(steps) => notes::gap(*steps),
    }
}

//! What banrye has made of a problem, before anything is run.

use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::check::Understanding;
use banrye_engine::problem::Problem;
use banrye_format::learn::Example;
use maud::{Markup, html};

use crate::report::check::preview::clipped;
use crate::report::page::prose::{paragraph, prose};

const MOST_EXAMPLES: usize = 5;
const MOST_LINES: usize = 12;
const WIDEST: usize = 80;

/// The problem, and what it still lacks for a search.
pub fn summary(problem: &Problem, locale: Locale) -> Markup {
    let title = problem.title.as_ref().map(|it| it.get(locale)).or(problem.name.as_deref());
    let judge = problem.is_its_judges.then(|| super::judge(problem.judge));
    let title = Vec::from_iter(title.into_iter().chain(judge.as_ref().map(|it| it.get(locale))))
        .join(" · ");
    let has_inputs = !problem.tests.is_empty()
        || problem.has_inputs_to_search()
        || !problem.validators.is_empty();
    let has_answers = problem.solver.is_some() || !problem.checkers.is_empty();
    let (is_lacking, state) = match problem.references.len() {
        _ if !has_inputs && problem.page.is_some() => (
            true,
            message!(
                "No example was found on this page. Copy all of it, down to the end of its examples.",
                "붙여 넣은 내용에서 예제를 찾지 못했습니다. 입출력 예가 끝나는 곳까지 모두 복사해 주세요."
            ),
        ),
        _ if !has_inputs => (
            true,
            message!(
                "Paste the problem's page. banrye downloads none.",
                "문제 페이지의 내용을 붙여 넣어 주세요. banrye는 페이지를 내려받지 않습니다."
            ),
        ),
        0 if has_answers => (
            false,
            message!(
                "It comes with a way to tell right answers.",
                "정답을 확인할 방법이 문제에 들어 있습니다."
            ),
        ),
        0 => (
            true,
            message!(
                "With no accepted solution, other inputs than the examples test only for crashes, time and memory.",
                "정답 코드가 없으면 예제가 아닌 입력으로는 런타임 에러와 시간, 메모리만 확인합니다."
            ),
        ),
        1 => (
            false,
            message!(
                "Your code is held against one accepted solution. A second would guard against a mistake in that.",
                "정답 코드 1개와 비교합니다. 하나 더 넣으면 정답 코드가 틀린 경우도 가려낼 수 있습니다."
            ),
        ),
        count => (
            false,
            message!(
                "Your code is held against {count} accepted solutions, and is blamed only where they agree.",
                "정답 코드 {count}개와 비교하고, 그 답이 모두 같을 때만 반례로 삼습니다."
            ),
        ),
    };
    html! {
        @if !title.is_empty() { p.title { (printable(&title)) } }
        div.notes[is_lacking] { (paragraph(&state, locale)) }
    }
}

/// `arguments` are a function's.
pub fn examples(examples: &[Example], arguments: &[String], locale: Locale) -> Markup {
    let shown = &examples[..examples.len().min(MOST_EXAMPLES)];
    let rows = shown.iter().map(|it| (&*it.input, Some(it.answer.as_deref().unwrap_or_default())));
    html! { @if !examples.is_empty() {
        h3 { (message!("Examples", "예제").get(locale)) }
        (table(rows.collect(), arguments, locale))
    } }
}

/// Inputs, with a column for each argument, and perhaps their answers.
fn table(rows: Vec<(&str, Option<&str>)>, arguments: &[String], locale: Locale) -> Markup {
    let cell = |text: &str| {
        let lines = text.lines().take(MOST_LINES).map(|it| clipped(it, WIDEST));
        let more = text.lines().nth(MOST_LINES).map(|_| "⋮".to_owned());
        html! { td { code { (Vec::from_iter(lines.chain(more)).join("\n")) } } }
    };
    let is_by_argument = rows.iter().all(|it| it.0.lines().count() == arguments.len());
    html! { div.scroll tabindex="0" { table.examples {
        tr {
            @if is_by_argument { @for name in arguments { th scope="col" { (printable(name)) } } }
            @else { th scope="col" { (message!("Input", "입력").get(locale)) } }
            @if rows.iter().any(|it| it.1.is_some()) { th scope="col" { (message!("Answer", "정답").get(locale)) } }
        }
        @for (input, answer) in rows { tr {
            @if is_by_argument { @for value in input.lines() { (cell(value)) } } @else { (cell(input)) }
            @if let Some(answer) = answer { (cell(answer)) }
        } }
    } } }
}

pub fn constraints(problem: &Problem, rules: Option<&Understanding>, locale: Locale) -> Markup {
    let guess = html! { span.guess { (message!("guess", "추측").get(locale)) } };
    let contents = match rules {
        Some(Understanding { constraints, guesses, .. }) => html! {
            ul.constraints { @for (constraint, is_a_guess) in constraints {
                li style={ "--depth: " (constraint.depth) } { (prose(&constraint.words, locale)) @if *is_a_guess { " " (guess) } }
            } }
            @if !guesses.is_empty() {
                p.remark { (message!(
                    "A counterexample that needs one of these guesses says so.",
                    "아래 추측에 기대는 반례는 그렇다고 따로 알려 줍니다."
                ).get(locale)) }
                ul.guesses { @for words in guesses { li { (guess) " " span { (prose(words, locale)) } } } }
            }
        },
        None if !problem.validators.is_empty() => paragraph(&learned_later(), locale),
        None => return html! {},
    };
    html! { h3 { (message!("Constraints", "입력 조건").get(locale)) } (contents) }
}

fn learned_later() -> Message {
    message!(
        "The problem comes with a program that knows its legal inputs. A check learns them from that.",
        "올바른 입력을 가려내는 검증기가 문제에 들어 있습니다. 조건은 검사하면서 알아냅니다."
    )
}

pub fn samples(rules: &Understanding, locale: Locale) -> Markup {
    let rows = Vec::from_iter(rules.samples.iter().map(|it| (&**it, None)));
    html! {
        h3 { (message!("Inputs that it makes", "이 형식으로 만든 입력").get(locale)) }
        @if rows.is_empty() {
            (paragraph(&message!("No small one was found.", "작은 입력을 만들지 못했습니다."), locale))
        } @else { (table(rows, &rules.arguments, locale)) }
    }
}

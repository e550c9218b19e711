//! What is said beside a trace: its marked steps, what it lacks, or why there is none.

use banrye_base::text::{Message, grouped, message};
use banrye_engine::diagnose::trace::{Binding, Divergence, Effect, Event, Extent, Trace, Untraced};

use super::brief;
use crate::report::check::edits::why_unread;
use crate::report::check::preview::clipped;

const WIDEST_VALUE: usize = 48;

pub struct Mark {
    pub step: usize,
    pub sign: char,
    pub note: Message,
}

pub fn title() -> Message {
    message!("Your program, step by step", "내 프로그램의 실행 과정")
}

/// In the order of their steps.
pub fn marks(trace: &Trace) -> Vec<Mark> {
    let mark = |step: usize, sign, note: &dyn Fn(u32) -> Message| Mark {
        step,
        sign,
        note: note(trace.steps[step].line),
    };
    let divergence =
        trace.divergence.as_ref().map(|it| mark(it.step, '≠', &|line| diverges(trace, it, line)));
    let wrong = trace.wrong_step.map(|step| {
        mark(step, '✗', &|line| match trace.printed_by(&trace.steps[step]).is_empty() {
            true => message!(
                "Line {line} returns the wrong value.",
                "{line}번째 줄이 틀린 값을 반환합니다."
            ),
            false => message!(
                "Line {line} prints the first wrong value.",
                "{line}번째 줄이 처음으로 틀린 값을 출력합니다."
            ),
        })
    });
    let crashed = trace.steps.iter().position(|it| it.event == Event::Crash);
    let crash = crashed.map(|step| mark(step, '!', &crash));
    let mut all: Vec<_> = [divergence, wrong, crash].into_iter().flatten().collect();
    all.sort_by_key(|it| it.step);
    all
}

fn diverges(trace: &Trace, Divergence { step, own, mended }: &Divergence, line: u32) -> Message {
    let place = match trace.steps[*step].event {
        Event::Condition(true) => message!(", where your condition holds", "(내 코드는 조건이 참)"),
        Event::Condition(false) => {
            message!(", where your condition is false", "(내 코드는 조건이 거짓)")
        }
        Event::LoopEnd => message!(", where your loop ends", "(내 코드는 반복이 끝남)"),
        _ => Message::default(),
    };
    let first = message!(
        "The changed program first differs on line {line}{place}.",
        "{line}번째 줄에서 고친 코드와 처음 달라집니다{place}.",
        place
    );
    let variable = |effect: &Option<Effect>| match effect {
        Some(Effect::Sets(it)) => Some(it.name.clone()),
        _ => None,
    };
    let names = (variable(own), variable(mended));
    let (own, mended) =
        (effect(own.as_ref(), mended.as_ref()), effect(mended.as_ref(), own.as_ref()));
    let next = match names {
        // They may do the same on different lines.
        _ if own == mended => return first,
        (ours, theirs) if ours == theirs => message!(
            "Next it has {mended}, and yours has {own}.",
            "그다음에 고친 코드는 {mended}, 내 코드는 {own}입니다.",
            mended,
            own
        ),
        // One variable against another would say nothing.
        (_, Some(name)) => message!(
            "Next it has {mended}, and yours does not change {name} at that point.",
            "그다음에 고친 코드는 {mended}인데, 내 코드는 그 시점에 {name} 값을 바꾸지 않습니다.",
            mended
        ),
        (name, None) => {
            let name = name.unwrap_or_default();
            message!(
                "Next yours has {own}, and it does not change {name} at that point.",
                "그다음에 내 코드는 {own}인데, 고친 코드는 그 시점에 {name} 값을 바꾸지 않습니다.",
                own
            )
        }
    };
    Message::join(&[first, next], " ")
}

/// Of a list, it names a part in which it differs from the `other`, or else one that it changes.
fn effect(effect: Option<&Effect>, other: Option<&Effect>) -> Message {
    let shown = |text: String| clipped(&text, WIDEST_VALUE);
    match effect {
        Some(Effect::Sets(Binding { name, value, change, .. })) => {
            let base = match (change, other) {
                (Some(Some(old)), _) => Some(old),
                (_, Some(Effect::Sets(other))) if other.name == *name => Some(&other.value),
                _ => None,
            };
            let parts = base.and_then(|it| brief::differences(it, value)).unwrap_or_default();
            Message::verbatim(shown(match &parts[..] {
                [part] if part.starts_with(['[', '.']) => {
                    name.to_string() + &part.replacen('=', " = ", 1)
                }
                _ => format!("{name} = {value}"),
            }))
        }
        Some(Effect::Returns(value)) => {
            let value = shown(value.to_string());
            message!("the result {value}", "{value} 반환")
        }
        Some(Effect::Prints(text)) => {
            let text = shown(output(text));
            message!("the output {text}", "{text} 출력")
        }
        Some(Effect::Crashes) => message!("a crash", "런타임 에러"),
        None => message!("nothing more", "종료"),
    }
}

/// On one line.
pub fn output(printed: &[u8]) -> String {
    let text = String::from_utf8_lossy(&printed[..printed.len().min(1000)]);
    let words = text.trim_end().replace('\n', " ⏎ ");
    if words.is_empty() && text.contains('\n') { "⏎".into() } else { words }
}

pub fn crash(line: u32) -> Message {
    message!("It crashes on line {line}.", "{line}번째 줄에서 런타임 에러가 납니다.")
}

pub fn gap(steps: u64) -> Message {
    let steps = grouped(steps);
    message!("⋮ {steps} steps not recorded", "⋮ {steps}단계는 기록하지 않음")
}

/// None for a whole trace.
pub fn extent(trace: &Trace) -> Option<Message> {
    let steps = grouped(trace.steps.len());
    match trace.extent {
        Extent::Whole => None,
        Extent::Abridged => Some(message!(
            "A long loop that only reads or fills is cut to its first rounds and its result.",
            "읽거나 채우기만 하는 긴 반복문은 앞부분과 결과만 기록했습니다."
        )),
        Extent::Cut => Some(message!(
            "The run is long, so the trace is cut to {steps} of its steps.",
            "실행이 길어서 {steps}단계만 기록했습니다."
        )),
        Extent::Stopped => Some(message!(
            "The run is long, so the trace is cut after {steps} steps. It was held against the real \
             run only as far as it went.",
            "실행이 길어서 처음 {steps}단계만 기록했습니다. 실제 실행과는 멈춘 곳까지만 비교했습니다."
        )),
    }
}

pub fn untraced(untraced: &Untraced) -> Message {
    let why = match untraced {
        Untraced::Unread(unread) => why_unread(*unread),
        Untraced::TooLong => {
            message!("it has too many statements and variables", "문장과 변수가 너무 많습니다")
        }
        Untraced::Unbuilt => message!(
            "the copy that records it does not compile, which is no fault of your code",
            "기록용 사본이 컴파일되지 않습니다. 내 코드의 잘못은 아닙니다"
        ),
        Untraced::Unguarded => message!(
            "it takes a copy, and without a guard none is run of code that may change your files",
            "기록용 사본이 필요한데, 보호 장치가 없을 때는 파일을 바꿀 수도 있는 코드의 사본을 실행하지 않습니다"
        ),
        Untraced::Unrepeatable => message!(
            "its dialogue ended in a wait or a flood, which cannot be played back",
            "서로 기다리거나 끝없이 출력하다 끝난 대화는 다시 재생할 수 없습니다"
        ),
        Untraced::Differs => message!(
            "the copy that records it did not act as the real run did. Chance, the clock, an \
             overflow or memory that was never set can cause that",
            "기록용 사본의 실행 결과가 실제 실행과 달랐습니다. 난수나 시간, 오버플로, 초기화하지 \
             않은 메모리 때문일 수 있습니다"
        ),
        Untraced::Failed(fault) => fault.message.clone(),
    };
    message!("The run is not shown: {why}.", "실행 과정은 보여 줄 수 없습니다. {why}.", why)
}

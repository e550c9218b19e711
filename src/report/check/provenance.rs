//! Says where a counterexample and its expected output came from.

use std::path::Path;

use banrye_base::text::{Message, message};
use banrye_engine::check::{Answerer, Counterexample};
use banrye_engine::judge::{Origin, Producer, Twin, Verdict};
use banrye_engine::minimize::Minimality;
use banrye_format::Trap;
use unicode_width::UnicodeWidthStr;

use crate::report::layout::COLUMNS;

/// A few words to stand beside the input.
pub fn remark(failure: &Counterexample) -> Message {
    match (failure.shrinking.minimality, &failure.origin) {
        (Minimality::Smallest, _) => {
            message!("the smallest input that fails", "틀리는 가장 작은 입력")
        }
        (Minimality::SmallestFound | Minimality::Uncut, _) => {
            message!("the smallest found", "찾은 것 중 가장 작은 입력")
        }
        (_, Origin::Test(name)) => message!("test {name}", "테스트 {name}"),
        (_, Origin::Search(case, _)) => {
            message!("case {case} of the search", "탐색의 {case}번 입력")
        }
        (_, Origin::Mutated(..)) => message!("found by the search", "탐색으로 찾은 입력"),
        (_, Origin::Grown(_)) => message!("a large input", "큰 입력"),
        (_, Origin::Largest(..)) => message!("the largest input", "가장 큰 입력"),
        (_, Origin::Shape(..)) => {
            message!("a shape that is hard for it", "이 코드에 불리한 모양의 입력")
        }
        (_, Origin::Given) => message!("your input", "직접 준 입력"),
        (_, Origin::Earlier(_)) => message!("an earlier counterexample", "이전 반례"),
    }
}

/// None where the remark has said it all.
pub fn sentences(failure: &Counterexample, seed: u64, has_outputs: bool) -> Option<Message> {
    let is_in_remark = failure.shrinking.minimality == Minimality::AsFound;
    let origin = match &failure.origin {
        Origin::Test(_) | Origin::Given | Origin::Earlier(_) if is_in_remark => None,
        // There is no such file for the reader to look at.
        Origin::Test(_) if matches!(failure.answerer, Some(Answerer::Builtin)) => None,
        Origin::Test(name) => Some(message!("test {name}", "테스트 {name}")),
        Origin::Given => Some(message!("your input", "직접 준 입력")),
        Origin::Earlier(_) => Some(message!("an earlier counterexample", "이전 반례")),
        Origin::Mutated(..) => Some(message!(
            "an input that the programs' own branches led to, with seed {seed}",
            "코드의 분기를 따라가며 만든 입력(시드 {seed})"
        )),
        Origin::Grown(_) => Some(message!(
            "an input that was grown from a small one",
            "작은 입력을 키워서 만든 입력"
        )),
        Origin::Shape(..) => {
            Some(message!("a large input of a special shape", "특별한 모양의 큰 입력"))
        }
        Origin::Largest(..) => {
            Some(message!("the largest input of seed {seed}", "시드 {seed}의 가장 큰 입력"))
        }
        Origin::Search(case, Producer::Generator { name, arguments, .. }) => {
            let (name, arguments) = (in_short(Path::new(name)), arguments.join(" "));
            Some(message!(
                "case {case} of seed {seed} ({name} {arguments})",
                "시드 {seed}의 {case}번 입력({name} {arguments})"
            ))
        }
        Origin::Search(case, _) => {
            Some(message!("case {case} of seed {seed}", "시드 {seed}의 {case}번 입력"))
        }
    };
    let origin = origin.map(|origin| match failure.is_shrunk {
        true => message!("Shrunk from {origin}.", "{origin}에서 찾아 줄인 입력입니다.", origin),
        false => message!("Found by {origin}.", "{origin}에서 찾았습니다.", origin),
    });
    let learned = (failure.origin.producer() == Some(&Producer::Learned)).then(|| {
        message!(
            "It was made from the bounds in the problem's validator, which may allow more than the \
             statement does. --no-learn leaves such inputs out.",
            "문제의 검증기에서 알아낸 조건으로 만든 입력입니다. 검증기는 문제의 조건보다 느슨할 수 \
             있습니다. 이런 입력을 빼려면 --no-learn을 붙이세요."
        )
    });
    let trap =
        failure.origin.blueprint().and_then(|it| it.trap()).filter(|_| is_in_remark).map(trap);
    let answerer = match &failure.answerer {
        _ if !has_outputs => None,
        Some(Answerer::Reference(path)) => {
            let path = in_short(path);
            let (gives, result) =
                if failure.is_of_values { ("returns", "반환값") } else { ("prints", "출력") };
            Some(match failure.agreeing.len() {
                ..2 => {
                    message!("Expected is what {path} {gives}.", "정답은 {path}의 {result}입니다.")
                }
                count => message!(
                    "Expected is what {path} {gives}, and all {count} references that answered agree.",
                    "정답은 {path}의 {result}이고, 답을 낸 정답 코드 {count}개의 답이 모두 같습니다."
                ),
            })
        }
        Some(Answerer::Twin(twin)) => Some(of_a_twin(*twin)),
        None if matches!(
            failure.rejection.verdict,
            Verdict::WrongAnswer | Verdict::PresentationError
        ) =>
        {
            Some(by_checker_alone())
        }
        _ => None,
    };
    let sentences: Vec<Message> =
        origin.into_iter().chain(trap).chain(answerer).chain(learned).collect();
    (!sentences.is_empty()).then(|| Message::join(&sentences, " "))
}

/// A collection's paths are longer than a line, and only their ends tell anything.
fn in_short(path: &Path) -> String {
    let (whole, folders) = (path.display().to_string(), path.ancestors().nth(2));
    match folders.and_then(|it| path.strip_prefix(it).ok()) {
        Some(end) if whole.width() > COLUMNS * 3 / 4 => {
            Path::new("…").join(end).display().to_string()
        }
        _ => whole,
    }
}

pub fn by_a_vote() -> Message {
    message!(
        "There is no reference. The sources that pass the examples have voted, and that is all this \
         rests on: a mistake that most of them share goes unseen, or is held against the others.",
        "정답 코드가 없어서, 예제를 통과한 코드들의 다수결만으로 판정했습니다. 여러 코드가 같은 실수를 \
         했다면 그 실수를 놓치거나, 맞는 코드를 틀렸다고 할 수 있습니다."
    )
}

/// What the reader is asked to do, and the guesses. None if the input needs none.
pub fn assumptions(failure: &Counterexample) -> Option<(Message, &[Message])> {
    let lead = message!(
        "Hold this input against the statement: it counts only if the problem allows it. It assumes:",
        "이 입력이 문제의 조건에 맞는지 확인해 보세요. 맞을 때만 반례입니다. 추측한 것:"
    );
    (!failure.assumes.is_empty()).then_some((lead, &failure.assumes))
}

/// The verdict, unless it rests on a guess.
pub fn title(failure: &Counterexample) -> Message {
    let verdict = failure.rejection.verdict.name();
    match failure.rejection.verdict {
        _ if failure.assumes.is_empty() => verdict,
        Verdict::WrongAnswer | Verdict::PresentationError => {
            message!("The answers differ", "답이 다릅니다")
        }
        _ => message!("{verdict}, on a guessed input", "추측한 입력에서 {verdict}", verdict),
    }
}

pub fn by_checker_alone() -> Message {
    message!(
        "The checker judged with no answer to compare.",
        "비교할 정답 없이 체커만으로 채점했습니다."
    )
}

fn of_a_twin(twin: Twin) -> Message {
    let what = match twin {
        Twin::Wider => message!(
            "Expected is what your own code gives with wider integers.",
            "위의 정답은 내 코드의 정수형을 넓혀서 얻은 답입니다."
        ),
        Twin::Roomier => message!(
            "Expected is what your own code gives with longer arrays.",
            "위의 정답은 내 코드의 배열을 늘려서 얻은 답입니다."
        ),
        _ => message!(
            "But your output changes with the value that the overflow leaves.",
            "하지만 넘친 값을 다르게 처리하면 내 출력도 달라집니다."
        ),
    };
    message!(
        "No reference can answer an input this large. {what}",
        "이렇게 큰 입력의 답을 낼 수 있는 정답 코드가 없습니다. {what}",
        what
    )
}

pub fn target_of(trap: Trap) -> Message {
    match trap {
        Trap::Quicksort => {
            message!("a quicksort with a fixed pivot", "피벗을 정해진 자리에서 고르는 퀵 정렬")
        }
        Trap::UnorderedMap => {
            message!("the hashing in C++'s unordered_map", "C++ unordered_map의 해시 충돌")
        }
        Trap::Dict => message!("the hashing in Python's dict", "파이썬 dict의 해시 충돌"),
        Trap::StaleEntries => message!(
            "a shortest-path search that does not skip stale entries of its queue",
            "큐에서 꺼낸 낡은 거리를 건너뛰지 않는 최단 경로 탐색"
        ),
    }
}

fn trap(trap: Trap) -> Message {
    let target = target_of(trap);
    message!(
        "Its shape is aimed at {target}; the judge's tests may have none like it.",
        "{target}을 노린 모양입니다. 채점 데이터에는 이런 입력이 없을 수도 있습니다.",
        target
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_path_is_cut_to_its_end() {
        let long = Path::new(&"folder/".repeat(9)).join("1912").join("correct.cpp");
        assert_eq!(Path::new(&in_short(&long)), Path::new("…/1912/correct.cpp"));
        assert_eq!(in_short(Path::new("a/b/c/brute.py")), "a/b/c/brute.py");
    }
}

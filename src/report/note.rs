//! The words for what a check does and notes along the way.

use banrye_base::fault::Kind;
use banrye_base::text::{Message, grouped, message};
use banrye_engine::event::{Note, Stage};

pub fn doing(stage: Stage) -> Message {
    match stage {
        Stage::Compiling => message!("Compiling", "컴파일 중"),
        Stage::Testing => message!("Running the stored tests", "저장된 테스트 실행 중"),
        Stage::Learning => {
            message!(
                "Learning the input's bounds from the validator",
                "검증기에서 입력 조건을 알아내는 중"
            )
        }
        Stage::Searching => message!("Searching for a counterexample", "반례 찾는 중"),
        Stage::Hunting => message!("Looking for a slow input", "느려지는 입력 찾는 중"),
        Stage::Shrinking => {
            message!("Found a failure; making it smaller", "반례를 찾았습니다. 작게 줄이는 중")
        }
        Stage::Sampling => message!("Finding out when it fails", "언제 틀리는지 알아보는 중"),
        Stage::Diagnosing => message!("Looking for the cause", "원인 찾는 중"),
        Stage::Tracing => {
            message!("Following your program", "내 프로그램을 한 줄씩 따라가는 중")
        }
        Stage::Editing => {
            message!("Trying small changes to your code", "코드를 조금씩 바꿔서 시험하는 중")
        }
    }
}

pub fn worded(note: Note) -> Message {
    match note {
        Note::Remark(remark) => remark,
        Note::WarmRunsRevoked(name) => message!(
            "Two runs of {name} on one input differed, so each run of it now gets a fresh process. \
             That is slower.",
            "{name}: 같은 입력으로 두 번 실행한 결과가 달라서, 이제부터 매번 새 프로세스로 \
             실행합니다. 속도는 느려집니다."
        ),
        Note::CacheDisturbed => message!(
            "The build cache was deleted or changed during the check, so the check starts again.",
            "검사 도중에 빌드 캐시가 지워지거나 바뀌어서 처음부터 다시 검사합니다."
        ),
        Note::NoReference => message!(
            "There is no reference solution. To search for wrong answers, give anyone's accepted \
             solution (--reference).",
            "정답 코드가 없습니다. 틀린 답을 찾으려면 다른 사람의 맞은 코드를 아무거나 \
             넣어 주세요(--reference)."
        ),
        Note::BlankLinesMatter(name) => message!(
            "No inputs were made: the solution reads the blank lines of the test {name}, and the \
             description writes none. Put a line `blank[0]: 0..0` in it for each.",
            "입력을 만들지 않았습니다. 내 코드는 테스트 {name}의 빈 줄을 읽는데, 입력 형식에는 빈 줄이 \
             없습니다. 빈 줄 자리에 `blank[0]: 0..0`을 적어 주세요."
        ),
        Note::NoReferenceBuilds(fault) => {
            let (why, help) = (
                fault.headline(),
                fault.help.clone().filter(|_| fault.kind == Kind::Toolchain).unwrap_or_default(),
            );
            message!(
                "To search for wrong answers, give any accepted solution with --reference. None of this \
                 problem's own builds here: {why}. {help}",
                "틀린 답을 찾으려면 맞은 코드를 아무거나 --reference로 주세요. 이 문제에 딸린 정답 코드는 \
                 여기서 빌드되지 않습니다: {why}. {help}",
                why,
                help
            )
        }
        Note::ReferenceDropped { name, why } => {
            let why = why.headline();
            message!(
                "Going on without the reference {name}: {why}",
                "정답 코드 하나({name})는 빼고 진행합니다: {why}",
                why
            )
        }
        Note::Untimed(names) => {
            let names = names.join(", ");
            message!(
                "The time limit comes from the accepted solutions, but for those that do not run here: {names}",
                "시간 제한은 정답 코드들의 실행 시간으로 정했습니다. 여기서 실행되지 않아 뺀 코드: {names}"
            )
        }
        Note::CheckerNeedsAnswers => message!(
            "The checker needs an answer to hold an output against, so it cannot judge an input that has none.",
            "체커가 정답과 비교하는 방식이라서, 정답이 없는 입력은 채점할 수 없습니다."
        ),
        Note::InteractorNeedsAnswers => message!(
            "The interactor may need each test's stored answer, so no other input is tried.",
            "인터랙터가 테스트마다 저장된 정답 파일을 필요로 하는 것 같아서, 다른 입력은 시험하지 않습니다."
        ),
        Note::AnswersAreHints => message!(
            "The stored answers are hints for the checker: an .ans need not be a valid output, and no \
             solution prints one. So other inputs test only for crashes, time and memory.",
            "저장된 정답(.ans)은 올바른 출력이 아니라 체커에게 주는 힌트여서 정답 코드로 만들 수 없습니다. \
             그래서 다른 입력으로는 런타임 에러와 시간, 메모리만 확인합니다."
        ),
        Note::IllegalInputs { illegal, all, first } => {
            let (illegal, all, first) = (grouped(illegal), grouped(all), first.headline());
            message!(
                "Skipped {illegal} of {all} inputs as illegal. For one, {first}",
                "생성기의 입력 {all}개 중 {illegal}개는 올바르지 않아 건너뛰었습니다. 첫 번째 경우: {first}",
                first
            )
        }
        Note::RepeatingGenerator { name, runs, distinct } => repetition(&name, runs, distinct),
        Note::IllegalTest { name, objection } => {
            let why = objection.headline();
            message!(
                "The failing test {name} is left out, as it is not a legal input by the problem's own rules: {why}",
                "틀린 테스트({name})가 문제의 입력 조건에 맞지 않아서 빼고 진행합니다: {why}",
                why
            )
        }
        Note::ShrinkingStopped(fault) => {
            let why = fault.headline();
            message!(
                "The input is not shrunk any further: {why}",
                "입력을 더 줄이지 못했습니다: {why}",
                why
            )
        }
        Note::EditingStopped(fault) => fault.message.clone(),
    }
}

fn repetition(name: &str, runs: u64, distinct: usize) -> Message {
    let inputs = if distinct == 1 { "input" } else { "inputs" };
    // One that is seeded by the clock makes a new input each second, and else none at all.
    let advice = match distinct {
        ..=10 => message!(
            "If there should be more, see that it seeds its random numbers with its first argument.",
            "더 많아야 한다면 첫 번째 인자를 난수의 시드로 쓰는지 확인하세요."
        ),
        _ => message!(
            "A longer search would add few.",
            "더 오래 탐색해도 새 입력은 거의 나오지 않습니다."
        ),
    };
    let (runs, distinct) = (grouped(runs), grouped(distinct));
    message!(
        "The generator {name} repeats itself: {runs} runs gave {distinct} distinct {inputs}. {advice}",
        "생성기({name})가 같은 입력을 되풀이합니다. {runs}번 실행했는데 서로 다른 입력은 \
         {distinct}개뿐입니다. {advice}",
        advice
    )
}

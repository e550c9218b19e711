//! The words for each finding.

use banrye_base::text::{Message, excerpt, grouped, message};
use banrye_engine::diagnose::{Cause, Disagreement, Finding, local_import};
use banrye_engine::judge::{Flaw, Sighting, Violation, what_the_guard_forbids, with_line};
use banrye_exec::process::MIB;
use banrye_exec::program::Family;

use super::{growth, lessons, provenance};

/// How a report starts in the sanitizers' words, and what it is in Korean.
const SANITIZERS_WORDS: [(&str, &str); 16] = [
    ("signed integer overflow", "정수 오버플로"),
    ("attempt to ", "정수 오버플로"),
    ("stack-buffer-underflow", "지역 배열의 범위를 벗어난 접근"),
    ("division by zero", "0으로 나눔"),
    ("index ", "배열 범위를 벗어난 인덱스"),
    ("shift exponent", "너무 큰 시프트"),
    ("load of null pointer", "널 포인터 읽기"),
    ("store to null pointer", "널 포인터에 쓰기"),
    ("use of null pointer", "널 포인터 사용"),
    ("execution reached the end", "값을 반환하지 않고 끝난 함수"),
    ("heap-buffer-overflow", "할당한 범위를 벗어난 접근"),
    ("stack-buffer-overflow", "지역 배열의 범위를 벗어난 접근"),
    ("dynamic-stack-buffer-overflow", "지역 배열의 범위를 벗어난 접근"),
    ("global-buffer-overflow", "전역 배열의 범위를 벗어난 접근"),
    ("heap-use-after-free", "해제한 메모리 사용"),
    ("stack-overflow", "스택 오버플로: 재귀가 너무 깊습니다"),
];

pub struct Wording {
    pub message: Message,
    /// What is said after the line or the change.
    pub advice: Option<Message>,
    /// The message is a phrase that says more than the failing run's own reason.
    pub is_reason: bool,
}

/// What takes the place of the failing run's own reason.
pub fn reason(findings: &[Finding]) -> Option<Message> {
    findings.iter().map(wording).find(|it| it.is_reason).map(|it| it.message)
}

/// For the JSON's reason, where no finding has been shown to be one.
pub fn merely_seen(findings: &[Finding]) -> Option<String> {
    findings.iter().find_map(|it| match &it.cause {
        Cause::Sighted { sighting, .. } => {
            Some(format!("a sanitizer saw: {}", sighted(sighting).en))
        }
        _ => None,
    })
}

pub fn wording(finding: &Finding) -> Wording {
    let sentence = |message| Wording { message, advice: advice(&finding.cause), is_reason: false };
    let reason = |message| Wording { is_reason: true, ..sentence(message) };
    let line = finding.line.unwrap_or_default();
    match &finding.cause {
        Cause::Unguarded => sentence(message!(
            "No changed copy of your code was run, so a cause may have been missed. There is no \
             guard here, and line {line} may write or delete a file, or start a program:",
            "코드를 바꾼 사본은 실행하지 않았으므로 원인을 놓쳤을 수 있습니다. 보호 장치가 없는데, \
             {line}번째 줄이 파일을 쓰거나 지우거나 다른 프로그램을 실행할 수도 있기 때문입니다:"
        )),
        Cause::Flaky(how) => sentence(flaky(*how)),
        Cause::NoFlush(_) => reason(message!(
            "it printed, but did not flush, so the interactor never heard it",
            "출력한 뒤 flush하지 않아서 인터랙터에게 전달되지 않았습니다"
        )),
        Cause::NoNewline => reason(message!(
            "it printed no newline after its last words, so the interactor waited for the rest of the line",
            "출력 끝에 줄바꿈이 없어서 인터랙터가 그 줄이 끝나기를 기다리고 있었습니다"
        )),
        Cause::LocalImport(name) => reason(local_import(name)),
        Cause::Guard(own) => reason(Message::join(&[own.clone(), what_the_guard_forbids()], ". ")),
        Cause::OpensFile(path) | Cause::MissesFile(path) => {
            let path = excerpt(path);
            reason(message!(
                "it opens the file {path}, which a judge does not have: read standard input instead",
                "채점 환경에 없는 파일({path})을 엽니다. 파일 대신 표준 입력에서 읽으세요"
            ))
        }
        Cause::WritesFile(path) => {
            let path = excerpt(path);
            reason(message!(
                "it writes to the file {path}: print to standard output instead",
                "답을 파일({path})에 씁니다. 파일 대신 표준 출력에 쓰세요"
            ))
        }
        Cause::StraySpace { input_line } => {
            let line = grouped(input_line);
            sentence(message!(
                "A stray space or blank line does it, as on line {line} of the input: with tidy white \
                 space it passes. Judges' files have such too, so split at any run of white space, \
                 and trim what you read.",
                "입력의 {line}번째 줄처럼 군더더기 공백이나 빈 줄이 있어서 틀립니다. 공백을 정리한 같은 \
                 입력은 통과합니다. 채점 데이터에도 이런 공백이 있을 수 있으니, 공백이 몇 개든 나눠 읽고 \
                 양 끝의 공백은 지우세요."
            ))
        }
        Cause::Sighted { sighting, is_cause: true, .. } => reason(sighted(sighting)),
        Cause::Sighted { sighting, .. } => {
            let what = sighted(sighting);
            sentence(message!(
                "A sanitizer saw this: {what}. It is a mistake, though no run has shown that it is why \
                 this input fails.",
                "새니타이저가 찾은 문제: {what}. 고쳐야 할 실수이지만, 이 입력에서 틀리는 원인인지는 \
                 확인하지 못했습니다.",
                what
            ))
        }
        Cause::OutOfBounds => {
            sentence(message!("An index is out of range.", "인덱스가 범위를 벗어났습니다."))
        }
        Cause::Overflow(_) if finding.line.is_some() => sentence(message!(
            "An integer overflows, first on line {line}: with wider integers it passes on this input.",
            "{line}번째 줄에서 처음으로 정수 오버플로가 일어납니다. 더 큰 정수형으로 바꾸면 이 입력을 통과합니다."
        )),
        Cause::Overflow(_) => sentence(message!(
            "An integer overflows: with wider integers it passes on this input.",
            "정수 오버플로가 일어납니다. 더 큰 정수형으로 바꾸면 이 입력을 통과합니다."
        )),
        Cause::LanguageStandard => sentence(message!(
            "The verdict follows the C++ standard: built as C++17, it passes on this input. If you submit \
             it as that, add --flags=-std=gnu++17. From C++20 on, `cin >> s` reads at most n-1 letters \
             into `char s[n]`, so leave room for the final '\\0'.",
            "C++ 표준에 따라 결과가 달라집니다. C++17로 빌드하면 이 입력을 통과합니다. C++17로 제출한다면 \
             --flags=-std=gnu++17을 붙이세요. C++20부터는 `cin >> s`가 `char s[n]`에 n-1글자까지만 \
             읽으니, 끝의 '\\0'이 들어갈 자리를 남겨 두세요."
        )),
        Cause::EndlessLoop { seconds } => sentence(message!(
            "An input this small should take no time, and it had not ended after {seconds:.1} s. So this \
             looks like an endless loop and not a slow method. See whether each loop's condition can \
             become false.",
            "이렇게 작은 입력에서도 {seconds:.1}초가 지나도록 끝나지 않으니, 느린 것이 아니라 무한 루프로 \
             보입니다. 반복문의 조건이 언젠가 거짓이 되는지 확인하세요."
        )),
        Cause::FixedCost { seconds } => sentence(message!(
            "It does end, but takes {seconds:.1} s even on an input this small. Look for work that it does \
             whatever the input, such as filling a whole table.",
            "끝나기는 하지만 이렇게 작은 입력에서도 {seconds:.1}초가 걸립니다. 표 전체를 미리 채우는 것처럼 \
             입력과 상관없이 하는 일이 있는지 보세요."
        )),
        Cause::HotLine { share, seconds, .. } => sentence(message!(
            "Line {line} takes {share} % of the first {seconds:.1} s:",
            "처음 {seconds:.1}초의 {share}%를 {line}번째 줄에서 씁니다:"
        )),
        Cause::SlowIo { family, millis } => sentence(slow_io(*family, *millis)),
        Cause::OtherOrder { is_deep } => {
            let flag = if *is_deep { "--any-order=deep" } else { "--any-order" };
            sentence(message!(
                "The values are right, and their order is not. If the statement allows any order, add {flag}.",
                "값은 맞지만 순서가 다릅니다. 순서가 상관없는 문제라면 이 옵션을 붙이세요: {flag}"
            ))
        }
        Cause::LetterCase { given, right } => sentence(message!(
            "Only upper and lower case differ: `{given}` for `{right}`. Copy the word from the \
             statement. If the judge takes either case, add --ignore-case.",
            "대소문자만 다릅니다(정답 `{right}`, 내 출력 `{given}`). 문제에 적힌 단어를 그대로 \
             복사해 쓰세요. 대소문자를 가리지 않는 문제라면 --ignore-case를 붙이세요."
        )),
        Cause::NegativeZero { given, right } => sentence(message!(
            "Only the sign of a zero differs: `{given}` for `{right}`. A tiny negative number \
             keeps its minus when it is rounded, so print 0 for what is that near to it. If \
             the judge allows an error, add --float 1e-9.",
            "0의 부호만 다릅니다(정답 `{right}`, 내 출력 `{given}`). 아주 작은 음수는 반올림해도 \
             -가 남으니, 0에 그만큼 가까운 값은 0으로 바꿔서 출력하세요. 오차를 허용하는 \
             문제라면 --float 1e-9를 붙이세요."
        )),
        Cause::Precision { given, right, has_tolerance } => {
            sentence(precision(given, right, *has_tolerance))
        }
        Cause::WindowsFormat => sentence(message!(
            "`%I64d` and its kin work only on Windows. With `%lld` it passes on this input, so \
             write that in every scanf and printf:",
            "`%I64d` 같은 형식은 Windows에서만 동작합니다. `%lld`로 바꾸면 이 입력을 통과하니, \
             모든 scanf와 printf에서 그렇게 쓰세요:"
        )),
        Cause::RecursionDepth(family) => sentence(recursion_depth(*family)),
        Cause::Uninitialised(name) => {
            let name = excerpt(name);
            sentence(message!(
                "`{name}` is read before it is given a value: the result follows whatever was in that memory.",
                "`{name}`에 값을 넣기 전에 읽습니다. 그 메모리에 남아 있던 값에 따라 결과가 달라집니다."
            ))
        }
        Cause::ExtraOutput { other_lines } => sentence(extra_output(line, other_lines)),
        Cause::StaleState { tests } => sentence(message!(
            "Each of the {tests} tests in this input passes alone, so one leaves something behind \
             for the next. Set every variable, array and queue back at the start of each test, \
             and read all of a test's input even if you know its answer early.",
            "이 입력의 테스트 {tests}개를 따로 넣으면 모두 맞습니다. 앞 테스트가 남긴 것이 다음 \
             테스트에 영향을 줍니다. 테스트마다 변수, 배열, 큐를 초기화하고, 답을 일찍 알았더라도 그 \
             테스트의 입력은 끝까지 읽으세요."
        )),
        Cause::StaticMemory { bytes, limit } => {
            let (megabytes, limit) = (grouped(bytes / MIB), limit / MIB);
            sentence(message!(
                "Its global arrays alone take {megabytes} MB, of {limit} MB. Baekjoon counts all of that, \
                 used or not, so make them smaller.",
                "전역 배열만으로 {megabytes} MB를 차지합니다(제한 {limit} MB). 백준은 쓰지 않는 부분까지 \
                 메모리로 세니 배열을 줄이세요."
            ))
        }
        Cause::NearTimeLimit(share) => sentence(near_limit(*share, message!("time", "시간"))),
        Cause::NearMemoryLimit(share) => sentence(near_limit(*share, message!("memory", "메모리"))),
        Cause::SlowerThanReference(slower) => {
            sentence(growth::against_a_reference(slower, finding.line))
        }
        Cause::SlowReference => sentence(message!(
            "It broke a limit on a legal input, but the reference is too slow or too large on that \
             one as well. So this counts against no one: the machine may be slow, or the input harder than \
             the judge's.",
            "조건에 맞는 입력에서 제한을 넘었지만, 그 입력에서는 정답 코드도 제한을 넘거나 겨우 \
             지킵니다. 그래서 틀린 것으로 보지 않았습니다. 이 컴퓨터가 느리거나, 채점 데이터보다 어려운 \
             입력일 수 있습니다."
        )),
        Cause::Disputed(dispute) => {
            let (sentence_of_it, inputs) = (dispute.sentence(), grouped(dispute.inputs));
            sentence(message!(
                "{sentence_of_it} Such inputs count against no one. Distinct ones that were left out: {inputs}.",
                "{sentence_of_it} 이런 입력 {inputs}가지는 어느 답이 맞는지 알 수 없어서 채점에서 뺐습니다.",
                sentence_of_it
            ))
        }
        Cause::Trap(trap, verdict) => {
            let (target, verdict) = (provenance::target_of(*trap), verdict.name());
            sentence(message!(
                "An input aimed at {target} gets “{verdict}”. This judge has no hacking, so its tests \
                 seldom hold one, and it was not counted. On Codeforces it would be.",
                "{target}을 노린 입력에서는 “{verdict}” 판정을 받습니다. 핵(hack)이 없는 채점 사이트에는 \
                 이런 데이터가 드물어서 틀린 것으로 보지 않았습니다. Codeforces라면 틀립니다.",
                target,
                verdict
            ))
        }
        &Cause::Edit { edits, stored, generated, has_full_size, .. } => {
            sentence(edit(edits, stored, generated, has_full_size))
        }
        Cause::PartialEdit { mended, .. } => {
            let others = grouped(mended - 1);
            sentence(message!(
                "This change mends the input above and {others} more that fail now, and broke none that pass. \
                 Another input still fails, so check again after it: there may be a second mistake.",
                "이렇게 고치면 위 입력과, 지금 틀리는 다른 입력 {others}개를 통과하고, 맞던 입력이 틀리지도 \
                 않습니다. 그래도 틀리는 입력이 남으니 고친 뒤 다시 검사하세요. 실수가 하나 더 있을 수 있습니다."
            ))
        }
        Cause::SuspectCondition { mended } => sentence(message!(
            "Look at the condition on line {line}, which may lack a case. Each failing input that was tried \
             ({mended}) passes once it is forced to be true or false:",
            "{line}번째 줄의 조건을 살펴보세요. 빠뜨린 경우가 있을 수 있습니다. 이 조건을 억지로 참이나 거짓으로 \
             고정하면 틀리던 입력 {mended}개를 모두 통과합니다:"
        )),
        Cause::SuspectLine { mended } => {
            let others = grouped(mended - 1);
            sentence(message!(
                "Look at line {line}. A small change there mends this input and {others} more that fail \
                 now, and broke none that pass. It is not enough for every input, so there may be a second \
                 mistake.",
                "{line}번째 줄을 살펴보세요. 이 줄을 조금 고치면 이 입력과, 지금 틀리는 다른 입력 \
                 {others}개를 통과하고, 맞던 입력이 틀리지도 않습니다. 그래도 모든 입력을 통과하지는 못하니 \
                 실수가 하나 더 있을 수 있습니다."
            ))
        }
    }
}

fn advice(cause: &Cause) -> Option<Message> {
    Some(match cause {
        Cause::Unguarded => message!(
            "Take it out or comment it out, and banrye will try more.",
            "이 줄을 지우거나 주석으로 바꾸면 더 많이 시험해 볼 수 있습니다."
        ),
        Cause::NoFlush(how) => message!(
            "Flush after each line that the interactor has to answer: {how}",
            "인터랙터가 답해야 하는 줄을 출력할 때마다 flush하세요: {how}"
        ),
        Cause::Sighted { sighting, .. } if sighting.starts_with("execution reached the end") => {
            message!(
                "Return a value on every path through it, or declare it void.",
                "모든 경우에 값을 반환하게 하거나, 반환형을 void로 바꾸세요."
            )
        }
        Cause::OutOfBounds
        | Cause::Sighted { sighting: Sighting { flaw: Flaw::BadIndex, .. }, .. } => message!(
            "The indices of n elements go from 0 to n-1, and what is empty has none. Check the size \
             against the statement's bounds, and the first and last round of the loop.",
            "원소가 n개면 인덱스는 0부터 n-1까지이고, 비어 있으면 꺼낼 원소가 없습니다. 크기가 문제의 \
             제한에 맞는지, 반복문의 처음과 끝이 맞는지 확인하세요."
        ),
        Cause::Overflow(family) => lessons::against_overflow(*family, false),
        &Cause::Sighted {
            sighting: Sighting { flaw: Flaw::Overflow { has_64_bits }, .. },
            family,
            ..
        } => lessons::against_overflow(family, has_64_bits),
        &Cause::HotLine { cure: Some((cure, family, millis)), .. } => {
            lessons::of_a_cure(cure, family, millis)
        }
        Cause::Uninitialised(_) => message!(
            "Give it a start value, as in `int sum = 0;` or `int count[10] = {{0}};`. Only global \
             variables start at 0 by themselves.",
            "`int sum = 0;`이나 `int count[10] = {{0}};`처럼 처음 값을 정해 주세요. 저절로 0이 되는 것은 \
             전역 변수뿐입니다."
        ),
        Cause::ExtraOutput { .. } => message!(
            "A judge compares all that is printed. Take out prompts, labels and debug prints.",
            "채점기는 출력 전체를 비교합니다. 입력 안내 문구, 설명, 디버그 출력은 모두 지우세요."
        ),
        Cause::Edit { other_lines, .. } if !other_lines.is_empty() => {
            let (either, list) = (listed(other_lines, " or "), listed(other_lines, ", "));
            message!(
                "A change to line {either} would do as well, so the mistake may be there.",
                "{list}번째 줄을 고쳐도 통과하므로, 실수는 그쪽에 있을 수도 있습니다."
            )
        }
        _ => return None,
    })
}

fn flaky(how: Disagreement) -> Message {
    let how = match how {
        Disagreement::Passed => message!("passed", "통과했습니다"),
        Disagreement::Crashed => message!("crashed", "런타임 에러가 났습니다"),
        Disagreement::DidNotCrash => message!("did not crash", "런타임 에러가 나지 않았습니다"),
        Disagreement::OtherResult => message!("printed something else", "출력이 달랐습니다"),
    };
    message!(
        "It is flaky: another run on this same input {how}. Look for a variable that is \
         never set, an index out of range, or chance.",
        "실행할 때마다 결과가 달라집니다. 같은 입력으로 다시 실행했더니 {how}. 초기화하지 \
         않은 변수, 범위를 벗어난 인덱스, 난수가 있는지 보세요.",
        how
    )
}

fn sighted(sighting: &Sighting) -> Message {
    let what = match &sighting.violation {
        Violation::Reported(words) => glossed(words),
        Violation::EmptyContainer => message!(
            "an element is taken from an empty container",
            "비어 있는 컨테이너에서 원소를 꺼냄"
        ),
        Violation::PastTheEnd => message!("an index is past the end", "크기를 벗어난 인덱스"),
        Violation::SegmentationFault => {
            message!("segmentation fault (SIGSEGV)", "잘못된 메모리 접근 (SIGSEGV)")
        }
    };
    with_line(what, sighting.line)
}

fn glossed(words: &str) -> Message {
    match SANITIZERS_WORDS.iter().find(|(start, _)| words.starts_with(start)) {
        Some((_, korean)) => message!("{words}", "{korean} ({words})"),
        None => Message::verbatim(words),
    }
}

fn slow_io(family: Family, time: u128) -> Message {
    let advice = match family {
        Family::C => message!(
            "Start main with `ios::sync_with_stdio(false); cin.tie(nullptr);`, and print '\\n' \
             in place of endl.",
            "main 첫 줄에 `ios::sync_with_stdio(false); cin.tie(nullptr);`을 넣고, endl 대신 \
             '\\n'을 출력하세요."
        ),
        Family::Python => message!(
            "Read with `sys.stdin.readline()` in place of `input()`, and print all the answers \
             at once, joined by \"\\n\".",
            "`input()` 대신 `sys.stdin.readline()`으로 읽고, 답은 모아 두었다가 \"\\n\"으로 이어서 \
             한 번에 출력하세요."
        ),
        Family::Jvm => message!(
            "Read with BufferedReader and StringTokenizer in place of Scanner, and gather the \
             output in a StringBuilder.",
            "Scanner 대신 BufferedReader와 StringTokenizer로 읽고, 출력은 StringBuilder에 모았다가 \
             한 번에 하세요."
        ),
        Family::Node => message!(
            "Gather the answers in an array, and call `console.log(answers.join(\"\\n\"))` once.",
            "답을 배열에 모았다가 `console.log(answers.join(\"\\n\"))`으로 한 번에 출력하세요."
        ),
        _ => Message::default(),
    };
    message!(
        "Input and output are what is slow: with the fast kind it takes {time} ms. {advice}",
        "입출력이 느린 것이 원인입니다. 빠른 입출력으로 바꾸면 {time} ms에 끝납니다. {advice}",
        advice
    )
}

fn precision(given: &str, right: &str, has_tolerance: bool) -> Message {
    let flag = match has_tolerance {
        _ if given.contains(['e', 'E']) && right.parse::<i128>().is_ok() => message!(
            " A large double, such as a result of pow, is printed with an exponent.",
            " pow의 결과처럼 double인 값은 크면 지수 표기로 출력됩니다."
        ),
        true => Message::default(),
        false => message!(
            " If the judge allows an error, give it as in --float 1e-6.",
            " 오차를 허용하는 문제라면 --float 1e-6처럼 그 오차를 알려 주세요."
        ),
    };
    message!(
        "Only the numbers' precision differs: `{given}` for `{right}`. Print as many \
         decimals as the statement asks for, and compute in double, or in integers where \
         you can.{flag}",
        "수의 정밀도만 다릅니다(정답 `{right}`, 내 출력 `{given}`). 문제가 요구하는 소수 \
         자릿수에 맞춰 출력하고, 계산은 double로, 가능하면 정수로 하세요.{flag}",
        flag
    )
}

fn recursion_depth(family: Family) -> Message {
    let advice = match family {
        Family::Python => message!(
            "Start the program with `import sys; sys.setrecursionlimit(10**6)`, or use a \
             loop and a stack of your own.",
            "코드 맨 위에 `import sys; sys.setrecursionlimit(10**6)`을 넣거나, 재귀 대신 \
             반복문과 스택을 쓰세요."
        ),
        _ => message!(
            "Use a loop and a stack or queue of your own, or keep large variables out of \
             the recursive function.",
            "재귀 대신 반복문과 스택(또는 큐)을 쓰거나, 큰 변수를 재귀 함수 밖으로 빼세요."
        ),
    };
    message!(
        "The recursion does end, but goes too deep: with a larger limit it passes on this \
         input. {advice}",
        "재귀가 끝나기는 하지만 너무 깊습니다. 한도를 늘리면 이 입력을 통과합니다. {advice}",
        advice
    )
}

fn extra_output(first: u32, others: &[u32]) -> Message {
    let list = listed(others, ", ");
    let more = match others {
        [] => Message::default(),
        _ => message!(" So does line {list}.", " {list}번째 줄도 그렇습니다."),
    };
    message!(
        "The answer is there, but line {first} prints more than it.{more}",
        "답은 맞지만 {first}번째 줄이 답이 아닌 것까지 출력합니다.{more}",
        more
    )
}

fn near_limit(share: f64, what: Message) -> Message {
    let percent = (100.0 * share).round();
    message!(
        "That is near the limit: a run used {percent} % of the {what}. The judge's machine or \
         tests may take it over.",
        "제한에 가깝습니다. {what} 제한의 {percent}%까지 썼습니다. 채점 서버나 데이터에 따라서는 \
         제한을 넘을 수 있습니다.",
        what
    )
}

fn edit(edits: usize, stored: u64, generated: u64, has_full_size: bool) -> Message {
    let with = match edits {
        1 => message!("With this one change", "이렇게 한 군데만 고치면"),
        _ => message!("With these two changes", "이렇게 두 군데를 고치면"),
    };
    let (tests, inputs) = (grouped(stored), grouped(stored + generated));
    match (generated, stored) {
        (0, 0) => message!(
            "{with} it passes this input. Nothing else could be tried, so the change may fit by \
             chance: it is a weak hint, and no proof.",
            "{with} 이 입력은 통과합니다. 다른 입력은 시험할 수 없어서 우연히 맞았을 수도 \
             있습니다. 약한 힌트일 뿐, 증명은 아닙니다.",
            with
        ),
        (0, _) => message!(
            "{with} it passes the stored tests, of which there are only {tests}. No input could be \
             generated, so the change may fit by chance: it is a hint, and no proof.",
            "{with} 저장된 테스트 {tests}개를 통과합니다. 입력을 더 만들어 볼 수 없어서 우연히 \
             맞았을 수도 있습니다. 힌트일 뿐, 증명은 아닙니다.",
            with
        ),
        _ if has_full_size => message!(
            "{with} it passes all {inputs} inputs that were tried. That is a hint, and no proof, \
             though it passes at the full size too. Check it again after the change.",
            "{with} 시험한 입력 {inputs}개를 모두 통과합니다. 힌트일 뿐 증명은 아닙니다. 최대 크기의 \
             입력도 통과했지만, 고친 뒤 다시 검사해 보세요.",
            with
        ),
        _ => message!(
            "{with} it passes all {inputs} inputs that were tried. That is a hint, and no proof: no \
             output was compared at the full size. Check it again after the change.",
            "{with} 시험한 입력 {inputs}개를 모두 통과합니다. 힌트일 뿐 증명은 아닙니다. 최대 크기의 \
             입력에서는 답을 비교하지 못했으니, 고친 뒤 다시 검사해 보세요.",
            with
        ),
    }
}

fn listed(lines: &[u32], separator: &str) -> String {
    Vec::from_iter(lines.iter().map(u32::to_string)).join(separator)
}

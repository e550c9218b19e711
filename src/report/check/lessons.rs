//! Why each kind of slip is one, and what to do instead, for a beginner.

use banrye_base::text::{Message, message};
use banrye_code::Cure;
use banrye_engine::diagnose::Slip;
use banrye_exec::program::Family;

/// None if no slip of the edit is of a known kind.
pub fn of_all(slips: &[Slip]) -> Option<Message> {
    let mut lessons = Vec::from_iter(slips.iter().copied().map(lesson));
    lessons.dedup();
    (!lessons.is_empty()).then(|| Message::join(&lessons, " "))
}

fn lesson(slip: Slip) -> Message {
    match slip {
        Slip::Boundary => message!(
            "The two comparisons differ only where both sides are equal. For each one that you write, ask what should happen just then.",
            "두 비교는 양쪽 값이 같을 때만 결과가 다릅니다. 비교를 쓸 때마다 값이 딱 같으면 어떻게 되어야 하는지 따져 보세요."
        ),
        Slip::Comparison => message!(
            "The test let other values through than you meant. Try it by hand with a smaller, an equal and a larger value.",
            "조건이 의도와 다른 값을 통과시켰습니다. 더 작은 값, 같은 값, 더 큰 값을 하나씩 넣어 보세요."
        ),
        Slip::Connective => message!(
            "“And” needs both parts to hold, and “or” only one. The opposite of “A and B” is “not A, or not B”.",
            "'그리고'는 둘 다, '또는'은 하나만 참이면 됩니다. 'A 그리고 B'의 반대는 'A가 아니거나 B가 아님'입니다."
        ),
        Slip::AssignmentInCondition => message!(
            "A single `=` stores a value, even inside a condition. To compare, write `==`.",
            "`=` 하나는 조건문 안에서도 값을 대입합니다. 비교하려면 `==`를 쓰세요."
        ),
        Slip::Emptiness => message!(
            "A stack or a queue may be empty when you look at it, or still hold something at the end. Each needs its own check.",
            "스택이나 큐는 꺼내 보려는 순간 비어 있을 수도, 끝났는데 원소가 남아 있을 수도 있습니다. 둘 다 따로 확인해야 합니다."
        ),
        Slip::MissingCase => message!(
            "The rule that fits most inputs does not fit this case. Before you submit, try the smallest input, a zero, and equal values.",
            "대부분의 입력에 맞는 규칙이 이 경우에는 맞지 않습니다. 제출하기 전에 가장 작은 입력, 0, 서로 같은 값을 넣어 보세요."
        ),
        Slip::OffByOne => message!(
            "This was off by one. Positions of n things go from 0 to n-1, and from a to b there are b-a+1 numbers: check the first and the last by hand.",
            "1만큼 어긋났습니다. 원소가 n개면 인덱스는 0부터 n-1까지이고, a부터 b까지의 수는 b-a+1개입니다. 처음과 끝을 손으로 확인해 보세요."
        ),
        Slip::Operator => message!(
            "The formula computed something else than you meant. Work it out by hand for one small input, and compare.",
            "식이 의도와 다른 값을 계산했습니다. 작은 입력 하나로 직접 계산해서 비교해 보세요."
        ),
        Slip::Division => message!(
            "Dividing whole numbers drops the remainder, while dividing reals keeps a fraction and can lose digits. Decide which you need, and which way it must round.",
            "정수 나눗셈은 나머지를 버리고, 실수 나눗셈은 소수 부분을 남기지만 오차가 생길 수 있습니다. 어느 쪽이 필요한지, 올림인지 내림인지 정하세요."
        ),
        Slip::Grouping => message!(
            "Operators bind in a fixed order: `*` before `+`, and “and” before “or”. Parentheses say which order you mean.",
            "연산자에는 우선순위가 있어서 `*`는 `+`보다, '그리고'는 '또는'보다 먼저 계산됩니다. 원하는 순서는 괄호로 적으세요."
        ),
        Slip::NarrowType => message!(
            "The type could not hold the value: an `int` ends at about 2.1 billion, and a real keeps only its first digits. That goes for each step of a formula too.",
            "자료형이 값을 다 담지 못했습니다. `int`는 약 21억까지이고, 실수형은 앞의 몇 자리만 정확합니다. 계산 도중의 값도 마찬가지입니다."
        ),
        Slip::Modulus => message!(
            "Where the answer is a remainder, take it after every step and of the result too. After a subtraction, add the modulus first.",
            "나머지를 구하는 문제에서는 계산할 때마다, 그리고 마지막 결과에도 나머지를 취하세요. 뺄셈 뒤에는 나누는 수를 먼저 더해야 합니다."
        ),
        Slip::Constant => message!(
            "A fixed value did not fit the problem. Hold each one against the statement, and let a stand-in for “infinity” lie beyond every real value.",
            "코드에 적어 둔 값이 문제와 맞지 않았습니다. 상수는 문제와 하나씩 대조하고, '무한대' 대신 쓰는 값은 나올 수 있는 어떤 값보다도 크게 잡으세요."
        ),
        Slip::StartValue => message!(
            "All later values build on the first ones. See that each has a value before it is read, and that it is right for the smallest input.",
            "뒤의 값은 모두 처음 값에서 나옵니다. 읽기 전에 값이 들어 있는지, 그 값이 가장 작은 입력에서도 맞는지 확인하세요."
        ),
        Slip::DigitCharacter => message!(
            "The character `'1'` is not the number 1. Compare characters with characters, or turn the digit into a number first.",
            "문자 `'1'`과 수 1은 다릅니다. 문자는 문자끼리 비교하거나, 먼저 수로 바꾸세요."
        ),
        Slip::OtherVariable => message!(
            "Another value belongs here. This happens most with names that look alike and with copied lines, so name a variable after what it holds.",
            "이 자리에는 다른 값이 와야 합니다. 이름이 비슷하거나 줄을 복사했을 때 자주 생기니, 변수에는 뜻이 드러나는 이름을 붙이세요."
        ),
        Slip::ElementForIndex => message!(
            "`i` is a position, and `a[i]` is the value that stands there. One was used for the other.",
            "`i`는 위치이고 `a[i]`는 그 위치에 든 값입니다. 둘을 바꿔 썼습니다."
        ),
        Slip::Swapped => message!(
            "Two things stood in each other's places. Hold their order against the statement; an example in which they are equal hides this.",
            "두 값의 자리가 서로 바뀌어 있었습니다. 문제에 적힌 순서와 대조하세요. 두 값이 같은 예제에서는 드러나지 않습니다."
        ),
        Slip::OtherFunction => message!(
            "The two functions look alike, and do different things. Try each on a small value.",
            "비슷해 보이지만 하는 일이 다른 함수입니다. 작은 값을 넣어 두 함수의 결과를 비교해 보세요."
        ),
        Slip::Conversion => message!(
            "The value was of another type than is needed. Input comes as text, and as text \"10\" is less than \"9\" and \"1\" + \"2\" is \"12\".",
            "값의 자료형이 필요한 것과 달랐습니다. 입력은 문자열로 들어오는데, 문자열로는 \"10\"이 \"9\"보다 작고 \"1\" + \"2\"는 \"12\"입니다."
        ),
        Slip::BigInt => message!(
            "A BigInt is not a number: `console.log` prints it with an `n`, and it mixes only with values such as `1n`. Print it with `toString()`.",
            "BigInt는 number와 다릅니다. `console.log`는 끝에 `n`을 붙여 출력하고, 계산도 `1n` 같은 값하고만 됩니다. 출력할 때는 `toString()`을 쓰세요."
        ),
        Slip::Address => message!(
            "`scanf` needs to know where to put the value, so write `&` before the variable.",
            "`scanf`에는 값을 넣을 주소를 줘야 하므로 변수 앞에 `&`를 붙이세요."
        ),
        Slip::SharedList => message!(
            "A list is not copied when it is assigned, repeated with `*` or looped over. It stays one list, and a change shows wherever it is used.",
            "리스트는 대입하거나 `*`로 늘리거나 반복문으로 돌아도 복사되지 않습니다. 같은 리스트 하나라서, 한 곳을 바꾸면 쓰는 곳마다 모두 바뀝니다."
        ),
        Slip::TextOrder => message!(
            "With no comparison, `sort()` orders even numbers as text, so 10 comes before 9.",
            "비교 함수가 없으면 `sort()`는 수도 문자열처럼 정렬해서 10이 9보다 앞에 옵니다."
        ),
        Slip::Identity => message!(
            "For a `String` or an `Integer`, `==` asks whether the two are one object. `equals` compares what they hold.",
            "`String`이나 `Integer`에 `==`를 쓰면 같은 객체인지를 묻습니다. 내용을 비교하려면 `equals`를 쓰세요."
        ),
        Slip::EveryCopy => message!(
            "Given a value, `erase` takes every copy of it out of a multiset. Given the place that `find` returns, it takes one.",
            "multiset의 `erase`에 값을 주면 같은 값을 모두 지웁니다. 하나만 지우려면 `find`로 찾은 위치를 주세요."
        ),
        Slip::MissingCall => message!(
            "Without its parentheses a method is only named, and never runs.",
            "괄호가 없으면 메서드를 가리키기만 하고 실행하지는 않습니다."
        ),
        Slip::DiscardedResult => message!(
            "A result is lost unless it is stored or returned. Some calls give a new value, and others change the old one and give nothing.",
            "결과는 저장하거나 반환하지 않으면 사라집니다. 새 값을 돌려주는 함수도 있고, 원래 값을 바꾸고 아무것도 돌려주지 않는 함수도 있습니다."
        ),
        Slip::LeftoverNewline => message!(
            "The line break is part of the input. Unless you skip or trim it, it ends up in what you read.",
            "줄바꿈 문자도 입력의 일부입니다. 건너뛰거나 잘라 내지 않으면 읽은 값에 섞여 들어옵니다."
        ),
        Slip::InputLayout => message!(
            "The input has to be read just as it is laid out: every line, even one that you do not need, and all the values of a line together.",
            "입력은 주어진 모양 그대로 읽어야 합니다. 필요 없는 줄도 읽고 넘어가야 하고, 한 줄에 있는 값은 함께 읽어야 합니다."
        ),
        Slip::ArraySize => message!(
            "The array has to hold the largest input. An index that goes up to n needs n+1 places, and so does a C string of n letters.",
            "배열은 가장 큰 입력을 담을 수 있어야 합니다. 인덱스 n까지 쓰려면 n+1칸이 필요하고, n글자짜리 C 문자열도 마찬가지입니다."
        ),
        Slip::Order => message!(
            "The method needs its values in a certain order, and the input need not come so. Examples are often sorted by chance.",
            "이 풀이는 값이 일정한 순서로 놓여 있어야 맞는데, 입력이 그렇게 주어진다는 보장은 없습니다. 예제는 우연히 정렬되어 있을 때가 많습니다."
        ),
        Slip::Tie => message!(
            "Where the first key is equal, the order still matters. Give the sort a second key.",
            "첫 번째 기준이 같을 때의 순서도 중요합니다. 정렬에 두 번째 기준을 주세요."
        ),
        Slip::Spelling => message!(
            "Text has to match to the letter: case, spaces, signs and decimals. Copy it from the statement.",
            "문자열은 대소문자, 공백, 기호, 소수 자릿수까지 똑같아야 합니다. 문제에서 그대로 복사해 쓰세요."
        ),
        Slip::LineBreak => message!(
            "Without a line break, one answer runs into the next. An example with a single answer hides this.",
            "줄바꿈이 없으면 답이 다음 답과 붙어 버립니다. 답이 하나뿐인 예제에서는 드러나지 않습니다."
        ),
        Slip::Quantifier => message!(
            "A pattern matches once unless it says otherwise: `+` is one or more, `*` any number, and `?` at most one. JavaScript needs `g` for every match.",
            "정규식은 따로 적지 않으면 한 번만 맞춥니다. `+`는 한 번 이상, `*`는 0번 이상, `?`는 0번이나 한 번입니다. JavaScript에서 모두 찾으려면 `g`가 필요합니다."
        ),
        Slip::Surplus => message!(
            "The program is right without this part. Look for what it does to the input above that the statement never asks for.",
            "이 부분이 없어야 맞습니다. 위 입력에서 이 부분이 문제에 없는 어떤 일을 하는지 살펴보세요."
        ),
        Slip::Place => message!(
            "Where a statement stands decides when it runs, and how often. Check its order, and the braces or indentation around it.",
            "문장은 놓인 자리에 따라 언제, 몇 번 실행되는지가 달라집니다. 순서와 중괄호, 들여쓰기를 확인하세요."
        ),
        Slip::Jump => message!(
            "`break` ends the loop, `continue` only this round, and `return` the whole function. `if` tests once, and `while` again and again.",
            "`break`는 반복문을, `continue`는 이번 회차만, `return`은 함수 전체를 끝냅니다. `if`는 한 번만, `while`은 거듭 검사합니다."
        ),
        Slip::Else => message!(
            "Separate `if`s can all run, one after another. Joined by `else`, only the first that fits does.",
            "따로 쓴 `if`는 차례로 모두 실행될 수 있고, `else`로 이으면 처음 맞는 하나만 실행됩니다."
        ),
        Slip::Reset => message!(
            "A variable keeps its value from the round before. Set it back wherever a new test or a new run begins.",
            "변수에는 앞 회차의 값이 그대로 남아 있습니다. 새 테스트나 새 구간이 시작될 때마다 초기화하세요."
        ),
        Slip::Undo => message!(
            "A search that tries each choice has to take it back after the recursive call, or the next choice starts from its traces.",
            "백트래킹에서는 재귀 호출이 끝난 뒤 선택을 되돌려야 합니다. 그러지 않으면 다음 선택에 흔적이 남습니다."
        ),
        Slip::LastRun => message!(
            "The loop finishes a group only when the next one begins, so the last group is left over. Finish it after the loop.",
            "반복문이 다음 묶음을 만날 때에만 앞 묶음을 처리해서 마지막 묶음이 남습니다. 반복문이 끝난 뒤 한 번 더 처리하세요."
        ),
        Slip::RecursionLimit => message!(
            "Python stops a recursion at about 1,000 calls deep, unless you raise the limit.",
            "파이썬은 한도를 늘리지 않으면 재귀 깊이가 약 1,000을 넘을 때 멈춥니다."
        ),
    }
}

pub fn against_overflow(family: Family, has_64_bits: bool) -> Message {
    match family {
        _ if has_64_bits => message!(
            "Even a long long ends at about 9.2 × 10^18. Take a remainder at each step if the \
             problem asks for one, divide before you multiply, or use __int128.",
            "long long도 약 9.2 × 10^18까지만 담을 수 있습니다. 나머지를 구하는 문제라면 계산할 \
             때마다 나머지를 취하고, 아니라면 곱하기 전에 나누거나 __int128을 쓰세요."
        ),
        Family::Node => message!(
            "A number is exact only up to 2^53, and `<<` or `|` up to 2^31. Use BigInt for such \
             values, and print them with toString().",
            "number는 2^53까지만, `<<`나 `|` 같은 비트 연산은 2^31까지만 정확합니다. 이런 값에는 \
             BigInt를 쓰고, toString()으로 출력하세요."
        ),
        Family::Rust => message!(
            "An i32 ends at about 2.1 billion, and a usize cannot go below 0. Use i64 or i128.",
            "i32는 약 21억까지만 담을 수 있고, usize는 0보다 작아질 수 없습니다. i64나 i128을 쓰세요."
        ),
        _ => {
            let long = if family == Family::C { "long long" } else { "long" };
            message!(
                "An int ends at about 2.1 billion. Use {long} for the operands as well as the \
                 result, and take a remainder at each step if the problem asks for one.",
                "int는 약 21억까지만 담을 수 있습니다. 결과뿐 아니라 계산에 쓰는 값도 {long}으로 \
                 바꾸고, 나머지를 구하는 문제라면 계산할 때마다 나머지를 취하세요."
            )
        }
    }
}

pub fn of_a_cure(cure: Cure, family: Family, millis: u128) -> Message {
    let why = match cure {
        Cure::Set => message!(
            "Looking for a value in a list goes through all of it.",
            "리스트에서 값을 찾으면 처음부터 끝까지 훑습니다."
        ),
        Cure::Queue => message!(
            "Taking the first item of a list moves all the others.",
            "리스트의 맨 앞 원소를 빼면 나머지를 모두 한 칸씩 옮깁니다."
        ),
        Cure::Joining => message!(
            "Adding to a string this way copies all of it each time.",
            "문자열에 이렇게 덧붙이면 그때마다 전체를 복사합니다."
        ),
    };
    let what = match (cure, family) {
        (Cure::Set, Family::Python) => Message::verbatim("`set`"),
        (Cure::Set, _) => Message::verbatim("`Set`"),
        (Cure::Queue, Family::Python) => Message::verbatim("`deque.popleft()`"),
        (Cure::Queue, Family::Jvm) => Message::verbatim("`LinkedList`"),
        (Cure::Queue, Family::Node) => {
            message!("an index for the front", "맨 앞을 가리키는 인덱스")
        }
        (Cure::Queue, _) => Message::verbatim("`deque`"),
        (Cure::Joining, Family::Python) => {
            message!("a list and one `\"\".join`", "리스트에 모은 뒤 `\"\".join`")
        }
        (Cure::Joining, Family::Jvm) => Message::verbatim("`StringBuilder`"),
        (Cure::Joining, _) => Message::verbatim("`+=`"),
    };
    message!(
        "{why} With {what} instead, it takes {millis} ms on this input.",
        "{why} {what} 방식으로 바꾸면 이 입력이 {millis} ms에 끝납니다.",
        why,
        what
    )
}

//! The commonest runtime errors, in Korean.

use banrye_base::text::{Message, message};

/// A part of the runtime's own words, and what they mean. The first that fits is taken.
const GLOSSES: [(&str, &str); 34] = [
    ("pop from empty", "비어 있는 리스트에서 원소를 꺼냈습니다"),
    ("pop from an empty", "비어 있는 자료 구조에서 원소를 꺼냈습니다"),
    ("IndexError", "인덱스가 범위를 벗어났습니다"),
    ("IndexOutOf", "인덱스가 범위를 벗어났습니다"),
    ("out_of_range", "인덱스나 값이 범위를 벗어났습니다"),
    ("KeyError", "없는 키를 찾았습니다"),
    ("ZeroDivisionError", "0으로 나눴습니다"),
    ("by zero", "0으로 나눴습니다"),
    ("invalid literal for int", "정수가 아닌 문자열을 정수로 바꾸려 했습니다"),
    ("NumberFormatException", "수가 아니거나 너무 큰 문자열을 수로 바꾸려 했습니다"),
    ("InputMismatchException", "읽으려는 자료형과 입력이 맞지 않습니다"),
    ("not enough values to unpack", "받을 변수보다 값이 적습니다"),
    ("too many values to unpack", "받을 변수보다 값이 많습니다"),
    ("arg is an empty sequence", "비어 있는 리스트의 최솟값이나 최댓값을 구했습니다"),
    ("argument is empty", "비어 있는 리스트의 최솟값이나 최댓값을 구했습니다"),
    ("not in list", "리스트에 없는 값을 찾았습니다"),
    ("EOFError", "입력이 끝났는데 더 읽으려 했습니다"),
    ("NoSuchElementException", "더 읽을 입력이나 꺼낼 원소가 없습니다"),
    ("EmptyStackException", "비어 있는 스택에서 원소를 꺼냈습니다"),
    ("RecursionError", "재귀가 너무 깊습니다"),
    ("StackOverflowError", "재귀가 너무 깊습니다"),
    ("Maximum call stack", "재귀가 너무 깊습니다"),
    ("UnboundLocalError", "값을 넣기 전에 지역 변수를 읽었습니다"),
    ("is not defined", "정의하지 않은 이름을 썼습니다"),
    ("'NoneType'", "None인 값을 썼습니다"),
    ("NullPointerException", "null인 값을 썼습니다"),
    ("Cannot read properties of", "없는 값(undefined나 null)의 속성을 읽었습니다"),
    ("Cannot set properties of", "없는 값(undefined나 null)의 속성을 바꾸려 했습니다"),
    ("Cannot mix BigInt", "BigInt와 number를 섞어서 계산했습니다"),
    ("is not a function", "함수가 아닌 것을 호출했습니다"),
    ("is not callable", "함수가 아닌 것을 호출했습니다"),
    ("ConcurrentModificationException", "반복문으로 도는 도중에 컬렉션을 바꿨습니다"),
    ("AttributeError", "그 값에는 없는 속성이나 메서드를 썼습니다"),
    ("TypeError", "자료형이 맞지 않습니다"),
];

/// The runtime's own words stay beside the Korean, to be searched for.
pub fn glossed(error: &str) -> Message {
    match GLOSSES.iter().find(|(part, _)| error.contains(part)) {
        Some((_, korean)) => message!("{error}", "{korean} ({error})"),
        None => Message::verbatim(error),
    }
}

#[cfg(test)]
mod tests {
    use super::glossed;

    #[test]
    fn a_common_error_is_put_in_korean_and_any_other_is_left() {
        let error = glossed("IndexError: pop from empty list");
        assert_eq!(error.en, "IndexError: pop from empty list");
        assert_eq!(
            error.ko,
            "비어 있는 리스트에서 원소를 꺼냈습니다 (IndexError: pop from empty list)"
        );
        assert_eq!(glossed("MyError: no").ko, "MyError: no");
    }
}

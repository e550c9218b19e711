//! What is said where a function does not build or cannot be called. None of it names a driver.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{excerpt, message};
use banrye_code::signature::{Dialect, Function, Signature, ValueType};

use super::JAVA_IMPORTS;
use super::native::RECURSIVE;
use crate::program::source::Source;

/// The words of a compiler or a runtime without the lines that speak of a driver, or quote one.
pub fn left_out_of(words: &str) -> String {
    let mut is_ours = false;
    let is_kept = |line: &&str| {
        let margin = line.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit());
        is_ours = line.contains("banrye_start") || is_ours && margin.starts_with('|');
        !is_ours
    };
    let kept = String::from_iter(words.split_inclusive('\n').filter(is_kept));
    kept.replace(JAVA_IMPORTS, "").replace(RECURSIVE, "").replace("banrye_own_main", "main")
}

/// The user's code compiles, and the call of its function does not.
pub fn uncallable(source: &Source) -> Fault {
    let name = source.function.as_ref().map_or("", |it| it.name());
    let message = message!(
        "it compiles, but banrye cannot call `{name}` as it is declared",
        "컴파일은 되지만, 이렇게 선언된 `{name}` 함수는 banrye가 호출할 수 없습니다"
    );
    Fault::new(Kind::Unsupported, message).in_file(source.path.display()).with_help(message!(
        "Declare it as the site's template does: public, and with the same types.",
        "사이트가 준 코드와 똑같이 선언하세요. public이어야 하고 자료형도 같아야 합니다."
    ))
}

/// The sites have compilers that take more than a usual computer's, so this says nothing of the code.
pub fn of_another_compiler(words: &str) -> Option<Fault> {
    const OF_JAVA_21: [&str; 8] = [
        "getFirst",
        "getLast",
        "removeFirst",
        "removeLast",
        "addFirst",
        "addLast",
        "reversed",
        "clamp",
    ];
    let is_of_java_21 = |it: &&str| words.contains(&format!(" method {it}("));
    let is_of_a_list = ["List<", "class Math"].iter().any(|it| words.contains(it));
    let wanted = match () {
        () if is_of_a_list && OF_JAVA_21.iter().any(is_of_java_21) => "Java 21",
        // g++ lets a lambda neither capture a table whose size varies, nor be copied with such a list.
        () if words.contains("capture of variably-modified type") => "Clang",
        () if words.contains("use of deleted function") && words.contains("::~<lambda>") => "Clang",
        () => return None,
    };
    let message = message!(
        "it needs {wanted}, which the site has and this computer does not",
        "사이트에는 있지만 이 컴퓨터에는 없는 컴파일러가 필요합니다: {wanted}"
    );
    let quote = Vec::from_iter(words.lines().take(6)).join("\n");
    Some(Fault::new(Kind::Toolchain, message).with_quote(quote).with_help(message!(
        "Write that line another way, or name such a compiler in languages.toml. This says nothing about your solution.",
        "그 줄을 다른 방법으로 쓰거나, languages.toml에 그 컴파일러를 지정하세요. 내 코드의 잘못은 아닙니다."
    )))
}

pub fn require_callable(signature: &Signature, text: &str) -> Result<()> {
    let function @ Function { name, result, place, .. } = &signature.functions()[0];
    let is_native = matches!(signature.dialect, Dialect::Parsed(it) if it.is_native());
    let is_unnamed = is_native && result.kind == ValueType::Any;
    if let Some(declared) = function.unsupported().or(is_unnamed.then_some(result)) {
        let kind = excerpt(&declared.text);
        let message = message!(
            "`{name}` takes or returns a `{kind}`, a type that banrye does not support",
            "`{name}` 함수의 `{kind}` 자료형은 banrye가 지원하지 않습니다"
        );
        return Err(Fault::new(Kind::Unsupported, message).at(text, place.clone()).with_help(
            message!(
                "It supports numbers, booleans, characters, strings, ListNode, TreeNode and lists of \
                 these. Keep the types of the site's template.",
                "수, 불리언, 문자, 문자열, ListNode, TreeNode와 이들의 배열을 지원합니다. 사이트가 \
                 준 코드의 자료형을 그대로 쓰세요."
            ),
        ));
    }
    Ok(())
}

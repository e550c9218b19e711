//! Tells the language of a text that has no file's name.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A language shows in so much of a text, and a longer one would only take time.
const MOST_BYTES: usize = 20_000;

/// The extensions that a sign speaks for, how strongly, and its pattern.
const SIGNS: [(&[&str], u8, &str); 21] = [
    (&["c", "cpp"], 12, r"^\s*#\s*include\s*[<\x22]"),
    (&["c", "cpp"], 2, r"^(int|long|char|bool|void|double|struct)\b[^=;\n]*\([^)]*\)\s*\{"),
    (
        &["cpp"],
        8,
        r"using namespace|std::|\bvector\s*<|^\s*public\s*:|#\s*include\s*<(\w+|bits/.*)>",
    ),
    (&["py"], 8, r"^\s*def \w+\s*\([^)]*\).*:"),
    (&["py"], 4, r"^\s*(for .+ in .+|(if|elif|while)\b.+|else\s*):\s*(#.*)?$"),
    (&["py"], 3, r"^(from [\w.]+ import |import [a-z_, ]+$)|\binput\(\)[^;\n]*$|sys\.stdin"),
    (&["py"], 1, r"^\s*print\s*\(.*\)\s*$"),
    (&["java", "cs"], 5, r"\b(public|private|static)\s+[\w<>\[\], ]+\s\w+\s*\("),
    (&["java"], 8, r"^import java.*;|System\.(out|in)\b.*;"),
    (&["java"], 2, r"\b(String|boolean)\b[\[\]]*\s+\w+\s*[(),=;]"),
    (&["cs"], 2, r"\bpublic\s.*\b(bool|string)\b.*\)|\.Length\b"),
    (&["cs"], 12, r"^using System|\bConsole\.(Write|Read)"),
    (&["kt"], 14, r"^\s*(\w+ )*fun\s+[\w.]+\s*\("),
    (&["go"], 14, r"^func\s+\w+\s*\("),
    (&["rs"], 14, r"^\s*(pub )?fn\s+\w+\s*(<.*>)?\("),
    (&["js"], 6, r"\bfunction\b\s*\w*\s*\([^)]*\)\s*\{"),
    (&["js"], 6, r"\brequire\(['\x22]|\bconsole\.log\("),
    (&["js"], 3, r"^\s*(const|let|var)\s+(\w+|\[.*\]|\{.*\})\s*="),
    (&["js"], 1, r"=>"),
    (&["swift"], 16, r"^import Foundation|^\s*func\s+\w+\s*\(_ "),
    (&["sql"], 7, r"(?i)^\s*select\s[^;]*\sfrom\s"),
];

/// The extension that a file of this text would have. Of two that are as likely, the one that is
/// named first above. None if nothing in it tells.
pub fn likely_extension(text: &str) -> Option<&'static str> {
    static PATTERNS: LazyLock<[Regex; SIGNS.len()]> = LazyLock::new(|| {
        SIGNS.map(|(.., it)| Regex::new(&format!("(?m){it}")).expect("the pattern is fixed"))
    });
    let text = &text[..text.floor_char_boundary(MOST_BYTES)];
    let signs = SIGNS.iter().zip(&*PATTERNS).filter(|(_, it)| it.is_match(text));
    let signs = Vec::from_iter(signs.map(|(sign, _)| sign));
    let weight = |extension: &&str| -> u8 {
        signs.iter().filter(|it| it.0.contains(extension)).map(|it| it.1).sum()
    };
    signs.iter().flat_map(|it| it.0).copied().rev().max_by_key(weight)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sites_template_and_a_short_program_tell_their_language() {
        for (extension, text) in [
            ("c", "#include <stdio.h>\nint solution(int a[], size_t a_len) {\n}"),
            ("c", "int* twoSum(int* nums, int size) {\n}"),
            ("cpp", "#include <cstdio>\nint main() { }"),
            ("cpp", "class Solution {\npublic:\n    int f(int a) { return a; }\n};"),
            ("py", "#include nothing\ndef solution(a):\n    return a"),
            ("py", "print(sum(map(int, input().split())))"),
            ("java", "class Solution {\n    public int[] solution(int n) {\n    }\n}"),
            ("cs", "using System;\npublic class Solution {\n    public int solution(int n) { }\n}"),
            ("java", "class Solution {\n    boolean solution(String s) {\n    }\n}"),
            ("cs", "public class Solution {\n    public bool solution(string s) { }\n}"),
            ("kt", "import java.util.*\nclass Solution {\n    fun solution(n: Int): Int = n\n}"),
            ("go", "package main\nimport \"fmt\"\nfunc main() {\n    var a = 1\n}"),
            ("rs", "fn main() {\n    let a = match 1 { _ => 2 };\n}"),
            ("js", "function solution(a) {\n    return a;\n}"),
            ("js", "const solution = (a) => a + 1;"),
            ("swift", "func solution(_ a: Int) -> Int {\n    var b = a\n}"),
        ] {
            assert_eq!(likely_extension(text), Some(extension), "{text}");
        }
        assert_eq!(likely_extension("문제 설명\n배열이 주어집니다."), None);
    }
}

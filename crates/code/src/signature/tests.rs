use super::*;

fn spelled(kind: &ValueType) -> String {
    match kind {
        ValueType::List(item) => format!("[{}]", spelled(item)),
        ValueType::Integer { bits, is_signed } => {
            format!("{}{bits}", ["u", "i"][*is_signed as usize])
        }
        other => format!("{other:?}").to_lowercase(),
    }
}

fn reading(extension: &str, text: &str) -> Reading {
    Reading::of(text, Dialect::of(extension).unwrap())
}

fn summary(signature: &Signature) -> String {
    let function = |it: &Function| {
        let parameter = |it: &Parameter| format!("{} {}", it.name, spelled(&it.declared.kind));
        let parameters = Vec::from_iter(it.parameters.iter().map(parameter)).join(", ");
        format!("{}({parameters}) {}", it.name, spelled(&it.result.kind))
    };
    let class = signature.class.as_ref().map_or(String::new(), |it| format!("{it}: "));
    class + &Vec::from_iter(signature.functions().iter().map(function)).join("; ")
}

#[test]
fn the_function_and_its_types_are_read_in_each_language() {
    for (extension, text, expected) in [
        ("py", "def f(x): pass\n@cache\ndef solution(a: Foo, b=1): pass", "solution(a any, b any) any"),
        ("py", "def solution(a): pass\nsolution = lambda a, b: a", "solution(a any, b any) any"),
        ("js", "function solution([a], b) {}", "solution(a any, b any) any"),
        ("js", "const f = 1, solution = s => s;", "solution(s any) any"),
        (
            "java",
            "class A { int solution() {} } class Solution { int[] t = f(1); class B { B(int a) {} }
             private int solution(int a, int b) {}
             @SuppressWarnings(\"all\") public static java.util.List<Long> solution(final int a[][]) throws E {} }",
            "Solution: solution(a [[i32]]) [i64]",
        ),
        (
            "kt",
            "data class P(val a: Int)\nclass Solution { val t = f(1)\n fun solution(a: Array<IntArray>, b: List<String>,): Long = 1 }",
            "Solution: solution(a [[i32]], b [text]) i64",
        ),
        ("kt", "class Solution { fun solution(a: Char) = a }", "Solution: solution(a character) any"),
        (
            "cpp",
            "#define V vector\ntypedef long long ll;\nusing R = V<ll>;\nR solution(int);
             std::V<R> solution(const R& a, unsigned b, bool, int depth = 0) {}",
            "solution(a [i64], b u32, _ boolean) [[i64]]",
        ),
        ("cpp", "auto solution(int* a) -> double {}", "solution(a unsupported) real"),
        (
            "c",
            "char** solution(const char* w[], size_t w_len, int** g, size_t r, size_t c, const char* s) {}",
            "solution(w [text], g [[i32]], s text) [text]",
        ),
        (
            "cpp",
            "struct U { U(int n) : p(n) {} }; class Solution { int in(int a) {} public: int deep(TreeNode* t) {}
             void top(vector<ListNode*>& a) { deep(0); top(a); } };",
            "Solution: top(a [linked]) nothing",
        ),
        (
            "py",
            "class Solution:\n def f(self, a): pass\n def g(self, a: List[Optional[ListNode]], b: 'Node') -> None: self.f(a)",
            "Solution: g(a [linked], b unsupported) nothing",
        ),
        (
            "py",
            "class Solution(object):\n def f(self, t):\n  '''\n  :type t: TreeNode\n  :rtype: None Do not return\n  '''",
            "Solution: f(t tree) nothing",
        ),
        (
            "js",
            "function h(a) {}\n/**\n * @param {ListNode[]} a\n * @return {TreeNode}\n */\nvar f = function(a, root) { h(root.left) };",
            "f(a [linked], root tree) tree",
        ),
        (
            "js",
            "var Bag = function(n) {};\nBag.prototype.put = function(a) {};",
            "Bag: Bag(n any) any; put(a any) any",
        ),
        (
            "java",
            "class Bag { Cell c; public void put(int a) {} private void own() {} void link(Cell c) {} } class Cell { int get() {} }",
            "Bag: Bag() nothing; put(a i32) nothing",
        ),
        (
            "py",
            "class Solution:\n def __init__(self, a): pass\n def pick(self): pass",
            "Solution: Solution(a any) any; pick() any",
        ),
    ] {
        assert_eq!(reading(extension, text).signature.as_ref().map(summary).as_deref(), Some(expected));
    }
}

#[test]
fn a_program_is_told_from_a_function() {
    for (extension, text, [has_function, is_a_program, reads]) in [
        (
            "py",
            "import sys\ninput = sys.stdin.readline\ndef solution(a): print(a)",
            [true, false, true],
        ),
        ("py", "def solution(a): pass\nprint(solution(3))", [true, true, false]),
        ("py", "def solution(a): pass\nsolution(int(input()))", [true, true, true]),
        ("py", "def main(): input()", [false, false, true]),
        ("py", "print(sum(map(int, open(0))))", [false, true, true]),
        (
            "js",
            "require('readline').createInterface(process.stdin).on('line', f)",
            [false, true, true],
        ),
        ("cpp", "int solution(int a) { cin.tie(0); }", [true, false, false]),
        ("cpp", "int solution(int a) {} int main() { int a; cin >> a; }", [true, true, true]),
        (
            "java",
            "class Solution { public static void main(String[] a) { f(System.in); } }",
            [false, true, true],
        ),
    ] {
        let found = reading(extension, text);
        let found = [found.signature.is_some(), found.is_a_program, found.reads_input];
        assert_eq!(found, [has_function, is_a_program, reads], "{text}");
    }
}

#[test]
fn only_a_functions_own_return_of_a_value_counts() {
    for (extension, text, expected) in [
        ("py", "def solution(a):\n def f(): return 1\n return", false),
        ("py", "def solution(a):\n if a: return 1", true),
        ("js", "const solution = a => a", true),
        ("c", "int solution(int a) { return; }", false),
    ] {
        let signature = reading(extension, text).signature.unwrap();
        assert_eq!(signature.function().unwrap().returns, expected, "{text}");
    }
}

#[test]
fn a_copy_keeps_the_function_and_may_change_its_types() {
    let own = reading("java", "class Solution { int f(int a) {} }").signature.unwrap();
    let copy = own.in_copy("class Solution { int g(int a) {} long f(long a) {} } class Probe {}");
    assert_eq!(summary(&copy), "Solution: f(a i64) i64");
}

#[test]
fn a_source_that_is_cut_anywhere_is_read_without_a_panic() {
    let text = "int solution(int a) { return a; }\n#define 가 a[\ntypedef ;class Solution { public: @A(1) fun solution(a: B<(,>, [], = ) : -> { return \n def f(*a): lambda";
    let cuts = text.char_indices().flat_map(|(at, _)| [&text[..at], &text[at..]]);
    let found =
        cuts.flat_map(|it| ["c", "cpp", "java", "kt", "py", "js"].map(|of| reading(of, it)));
    assert!(found.filter(|it| it.signature.is_some()).count() > 0);
}

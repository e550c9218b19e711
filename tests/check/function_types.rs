//! Each type reaches a function and comes back from it whole, in each language.

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{Workspace, assert_verdict};

/// A type in C++ and in Java, and a value of it.
const TYPES: [(&str, &str, &str); 15] = [
    ("int", "int", "-2147483648"),
    ("long long", "long", "-9223372036854775808"),
    ("double", "double", "-0.000125"),
    ("bool", "boolean", "false"),
    ("char", "char", r#""\"""#),
    ("string", "String", ESCAPES),
    ("vector<int>&", "int[]", "[]"),
    ("const vector<long long>&", "List<Long>", "[9223372036854775807,9007199254740993,0]"),
    ("vector<bool>", "boolean[]", "[true,false]"),
    ("vector<double>", "double[]", "[0.5,7,1e300]"),
    ("vector<vector<char>>&", "char[][]", r#"[["a","\\"],[]]"#),
    ("vector<vector<string>>", "List<List<String>>", r#"[[],["","한글"]]"#),
    ("TreeNode*", "TreeNode", "[8,null,3,1,null,-2]"),
    ("ListNode*", "ListNode", "[]"),
    ("vector<ListNode*>", "ListNode[]", "[[1,2],[]]"),
];
const ESCAPES: &str = r#""a \"\\\n\t\u0001/가😀""#;

fn assert_returns(workspace: &Workspace, file: &str, input: &str, answer: &str) {
    workspace.write("in.txt", input).write("out.txt", answer);
    let report = workspace.check(&format!("{file} --input in.txt --expected out.txt"));
    assert_verdict(&report, "AC");
}

/// A class with a method for each type that returns its argument, and one that measures a string.
fn echoes(file: &str) -> String {
    let method = |(at, (cpp, java, _)): (usize, &(&str, &str, &str))| match file {
        "a.py" => {
            let told = if java.contains("Node") { java } else { "Any" };
            let told = told.replace("ListNode[]", "List[ListNode]");
            format!("  def m{at}(self, a: {told}) -> {told}: return a\n")
        }
        "a.js" => {
            let told = if java.contains("Node") { java } else { "*" };
            format!("/** @param {{{told}}} a\n @return {{{told}}} */ m{at}(a) {{ return a; }}\n")
        }
        "a.cpp" => format!("{cpp} m{at}({cpp} a) {{ return a; }}\n"),
        _ => format!("public {java} m{at}({java} a) {{ return a; }}\n"),
    };
    let methods = String::from_iter(TYPES.iter().enumerate().map(method));
    match file {
        "a.py" => format!("class Echo:\n{methods}  def size(self, a): return len(a.encode())\n"),
        "a.js" => format!("class Echo {{ {methods} size(a) {{ return Buffer.byteLength(a); }} }}"),
        "a.cpp" => {
            format!("class Echo {{ public: {methods} int size(string a) {{ return a.size(); }} }};")
        }
        _ => format!(
            "class Echo {{ {methods} public int size(String a) {{ return a.getBytes().length; }} }}"
        ),
    }
}

in_tiers!(every_type_goes_through_a_class_of_leetcodes);
fn every_type_goes_through_a_class_of_leetcodes(tier: &Tier) {
    let workspace = Workspace::new();
    let names = String::from_iter((0..TYPES.len()).map(|at| format!(",\"m{at}\"")));
    let arguments = String::from_iter(TYPES.map(|(.., value)| format!(",[{value}]")));
    let input = format!("[\"Echo\"{names},\"size\"]\n[[]{arguments},[{ESCAPES}]]\n");
    let answer = format!("[null,{},15]", TYPES.map(|(.., value)| value).join(","));
    for file in ["a.py", "a.js", "a.cpp", "a.java"].into_iter().filter(|it| tier.takes(it)) {
        assert_returns(workspace.write(file, echoes(file)), file, &input, &answer);
        workspace.write("out.txt", answer.replace("5807", "5806"));
        assert_verdict(
            &workspace.check(&format!("{file} --input in.txt --expected out.txt")),
            "WA",
        );
    }
}

in_tiers!(every_type_goes_through_c_and_kotlin);
fn every_type_goes_through_c_and_kotlin(tier: &Tier) {
    let workspace = Workspace::new();
    let in_c = [
        ("long long", "long long a", "-9223372036854775808"),
        ("const char*", "const char* a", ESCAPES),
        ("int*", "int a[], size_t a_len", "[]"),
        ("long long*", "long long a[], size_t a_len", "[9223372036854775807,0]"),
        ("bool*", "bool a[], size_t a_len", "[true,false]"),
        ("double*", "double* a, size_t a_len", "[0.5,-7]"),
        ("const char**", "const char* a[], size_t a_len", r#"["","한글"]"#),
        ("int**", "int** a, size_t a_rows, size_t a_cols", "[[1,2,3],[4,5,-2147483648]]"),
    ];
    const HEADERS: &str = "#include <stdbool.h>\n#include <string.h>\n";
    if tier.takes("a.c") {
        for (result, parameters, value) in in_c {
            workspace
                .write("a.c", format!("{HEADERS}{result} solution({parameters}) {{ return a; }}"));
            assert_returns(&workspace, "a.c", value, value);
        }
        let sizes = "int solution(int** g, size_t r, size_t c, bool b, const char* s, double d) {
            return b ? 1000 * r + 100 * c + 10 * strlen(s) + d : 0; }";
        workspace.write("a.c", format!("{HEADERS}{sizes}"));
        assert_returns(&workspace, "a.c", "[[0,0]]\ntrue\n\"가\"\n4.5", "1234");
    }
    if tier.takes("a.kt") {
        let function = "class Solution { fun solution(a: Long, b: String, c: IntArray, d: Array<LongArray>,
            e: BooleanArray, f: Array<String>, g: List<List<Int>>, h: Double, i: Char, j: IntArray) =
            listOf(a, b, c, d, e, f, g, h, i, j, b.length) }";
        let million = format!("{:?}", Vec::from_iter(0..1_000_000));
        let values = [
            "-9223372036854775808",
            ESCAPES,
            "[]",
            "[[9223372036854775807],[]]",
            "[true]",
            "[\"\"]",
            "[[1],[]]",
            "0.25",
            "\"가\"",
            &million,
        ];
        let answer = format!("[{},11]", values.join(","));
        assert_returns(workspace.write("a.kt", function), "a.kt", &values.join("\n"), &answer);
    }
}

in_tiers!(a_list_of_a_million_goes_in_and_comes_out);
fn a_list_of_a_million_goes_in_and_comes_out(tier: &Tier) {
    let workspace = Workspace::new();
    let list = |first: i32| {
        format!(
            "[{}]",
            Vec::from_iter((0..1_000_000).map(|it| ((first + it) % 10).to_string())).join(",")
        )
    };
    for (file, code) in [
        ("a.py", "def solution(a): return [(x + 1) % 10 for x in a]"),
        ("a.js", "const solution = a => a.map(x => (x + 1) % 10);"),
        ("a.c", "int* solution(int a[], long n) { while (n--) a[n] = (a[n] + 1) % 10; return a; }"),
        (
            "a.cpp",
            "#include <vector>\nstd::vector<int> solution(std::vector<int> a) { for (int& x : a) x = (x + 1) % 10; return a; }",
        ),
        (
            "a.java",
            "class Solution { public int[] solution(int[] a) { java.util.Arrays.setAll(a, i -> (a[i] + 1) % 10); return a; } }",
        ),
    ] {
        if tier.takes(file) {
            assert_returns(workspace.write(file, code), file, &list(0), &list(1));
        }
    }
}

in_tiers!(leetcode_gives_imports_and_nodes_and_takes_an_answer_in_place);
fn leetcode_gives_imports_and_nodes_and_takes_an_answer_in_place(tier: &Tier) {
    let workspace = Workspace::new();
    // Each hangs a new node with the greatest of the numbers below the node that is named.
    for (file, code) in [
        ("a.py", "class Solution:\n def f(self, root: TreeNode, at: TreeNode, a: List[int]) -> None:\n  at.left = TreeNode(reduce(max, Counter(a), -inf))"),
        ("a.js", "/**\n@param {TreeNode} root\n@param {TreeNode} at\n@return {void} */\nvar f = function(root, at, a) {
            const q = new MaxPriorityQueue(); a.forEach(x => q.enqueue(x)); q.enqueue(99); q.dequeue();
            const d = new Deque([0]); d.pushFront(q.dequeue()); at.left = new TreeNode(d.popFront()); };"),
        ("a.cpp", "class Solution { public: void f(TreeNode* root, TreeNode* at, vector<int>& a) {
            auto most = [&](this auto&& most, int i) -> int { return i ? max(a[i], most(i - 1)) : a[0]; };
            at->left = new TreeNode(most(a.size() - 1)); } };"),
        ("a.java", "class Solution { public void f(TreeNode root, TreeNode at, List<Integer> a) {
            at.left = new TreeNode(new Pair<>(Collections.max(a), 0).getKey()); } }"),
    ] {
        if tier.takes(file) {
            let workspace = workspace.write(file, code);
            assert_returns(workspace, file, "[1,null,2]\n2\n[3,9,4,8,7]", "[1,null,2,9]");
        }
    }
}

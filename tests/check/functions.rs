//! A solution that is a function: how it is told from a program, judged and reported.

use serde_json::json;

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{
    Workspace, assert_fault, assert_has, assert_verdict, can_run, ids, is_unix, unwrapped,
};

const RIGHT_C: &str = "int solution(int xs[], long xs_len, int k) {
    int count = 0;
    for (int i = 0; i < xs_len; i++) count += xs[i] >= k;
    return count;
}";
const FLAGS: &str = "--reference right.c --input-format input.format";

/// With the problem "count the numbers that are at least k".
fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("input.format", "arguments xs, k\nxs[1..100]: 1..1000\nk: 1..1000\n");
    workspace.write("right.c", RIGHT_C).write("in.txt", "[4, 9]\n5\n").write("out.txt", "1\n");
    workspace
}

fn on_one_input(workspace: &Workspace, file: &str, code: &str) -> serde_json::Value {
    workspace.write(file, code).check(&format!("{file} --input in.txt --expected out.txt"))
}

in_tiers!(a_wrong_function_is_found_out_mended_and_traced);
fn a_wrong_function_is_found_out_mended_and_traced(tier: &Tier) {
    let workspace = workspace();
    // Each prints, counts in a global, and changes its argument. None of that may matter.
    for (file, code) in [
        (
            "a.py",
            "count = 0\ndef solution(marks, least):\n    global count; print('hello')\n    while marks: count += marks.pop() > least\n    return count\n",
        ),
        (
            "a.js",
            "let count = 0;\nfunction solution(marks, least) {\n  console.log('hello');\n  while (marks.length) count += marks.pop() > least;\n  return count;\n}",
        ),
        (
            "a.c",
            "#include <stdio.h>\nint count; int solution(int marks[], long n, int least) {\n  puts(\"hello\");\n  while (n--) count += marks[n] > least;\n  return count;\n}",
        ),
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nint total; int solution(std::vector<int> marks, int least) {\n  std::cout << \"hello\\n\";\n  for (int x : marks) total += x > least;\n  return total;\n}",
        ),
        (
            "a.java",
            "class Solution {\n  static int count; public int solution(int[] marks, int least) {\n  System.out.println(\"hello\"); System.out.close();\n  for (int x : marks) count += x > least ? 1 : 0;\n  return count;\n} }",
        ),
    ] {
        if !tier.takes(file) {
            continue;
        }
        let report = workspace.write(file, code).why(&format!("{file} {FLAGS}"));
        assert_verdict(&report, "WA");
        let found = &report["counterexample"];
        let texts =
            ["input", "expected", "actual", "printed"].map(|it| found[it].as_str().unwrap());
        assert_eq!(texts, ["[1]\n1\n", "1\n", "0\n", "hello\n"], "{file}");
        assert_eq!(
            report["function"],
            json!({"name": "solution", "parameters": ["marks", "least"]})
        );
        assert_eq!((&report["judge"], &report["stderr"]), (&json!("programmers"), &json!("")));
        assert_eq!(
            (ids(&report), &report["findings"][0]["line"]),
            (vec!["edit"], &json!(4)),
            "{file}"
        );
        let trace = &report["trace"];
        assert_eq!(trace["steps"][trace["first_wrong"].as_u64().unwrap() as usize]["line"], 5);
        let mended = workspace.write(file, code.replace("> least", ">= least"));
        assert_verdict(&mended.check(&format!("{file} {FLAGS} --cases 100")), "AC");
    }
}

#[test]
fn the_report_names_the_arguments_and_gives_the_sites_test() {
    let workspace = workspace();
    workspace.write("a.c", RIGHT_C.replace(">=", ">"));
    let shown = workspace.run(&format!("why a.c {FLAGS} --html why.html --edit-time 0")).stdout;
    assert!(
        shown.contains("  input     xs = [1]") && shown.contains("\n            k  = 1\n"),
        "{shown}"
    );
    assert!(shown.contains("    xs      [1]\n    k       1\n    Return  1\n"), "{shown}");
    assert!(workspace.read("why.html").contains("xs = [1]\nk  = 1"));
    if can_run("a.py") {
        workspace.write("a.py", "class Solution:\n  def f(self, a, k): return 0");
        let shown = workspace.run(&format!("check a.py {FLAGS} --locale ko")).stdout;
        assert!(shown.contains("leetcode") && shown.contains("넣으세요:\n[1]\n1\n\n"), "{shown}");
    }
}

in_tiers!(a_compile_error_and_a_crash_name_only_the_users_own_lines);
fn a_compile_error_and_a_crash_name_only_the_users_own_lines(tier: &Tier) {
    let workspace = workspace();
    for (file, code) in [
        ("a.py", "def solution(a, k):\n\n    return (a[k])"),
        ("a.js", "function solution(a, k) {\n\n  return (a[k].x); }"),
        ("a.c", "int solution(int a[], long n, int k) {\n\n  return (a[k * 400000000]); }"),
        (
            "a.cpp",
            "class Solution { public: int f(vector<int> a, int k) {\n\n  return (a.at(k)); } };",
        ),
        ("a.java", "class Solution { public int f(int[] a, int k) {\n\n  return (a[k]); } }"),
    ] {
        if !tier.takes(file) {
            continue;
        }
        let crash = on_one_input(&workspace, file, code);
        assert_verdict(&crash, "RE");
        let told = workspace.run(&format!("check {file} --input in.txt --expected out.txt")).stdout;
        if !file.contains(".c") || is_unix("the line that the address sanitizer names") {
            assert!(told.contains("line 3") || told.contains("3 │"), "{told}");
        }
        // Cut short, it fails only where a driver would follow.
        let error = on_one_input(&workspace, file, &code[..code.rfind(')').unwrap()]);
        assert_verdict(&error, "CE");
        assert_has(&error["compiler_output"], file);
        for words in [&told, error["compiler_output"].as_str().unwrap()] {
            let ours = ["banrye_", "banrye.", "import java", "Main."];
            assert!(ours.iter().all(|it| !words.contains(it)), "{words}");
        }
    }
}

#[test]
fn each_slip_in_meeting_the_judge_is_named() {
    let workspace = workspace();
    for (file, code, outcome, words) in [
        ("a.py", "def solution(a, k): print(1)", "WA", "no `return`"),
        ("a.py", "def solution(a, k):\n if k > 5: return 1", "WA", "returned nothing"),
        ("a.py", "def solution(a, k): exit()", "RE", "in place of returning"),
        ("a.js", "function solution(a) { return 0; }", "WA", "parameters of `solution` is 1"),
        ("a.c", "void solution(int a[], long n, int k) {}", "WA", "no `return`"),
        ("a.py", "def solution(a): return 1", "input", "solution(a) is 1"),
        ("a.c", "int solution(int a, int k) { return 1; }", "input", "`a` is declared `int`"),
        (
            "a.c",
            "struct P {int x;};\nint solution(struct P a, int k) { return 1; }",
            "unsupported",
            "line 2",
        ),
        (
            "a.py",
            "def solution(a, k):\n raise ModuleNotFoundError(name='numpy')",
            "toolchain",
            "numpy",
        ),
    ] {
        if can_run(file) {
            let report = on_one_input(&workspace, file, code);
            let (error, verdict) = (&report["error"], &report["verdict"]);
            assert_eq!(
                if verdict.is_null() { &error["kind"] } else { verdict },
                outcome,
                "{report:#}"
            );
            assert_has(
                if verdict.is_null() { &error["message"] } else { &report["reason"] },
                words,
            );
        }
    }
    workspace.write("a.c", RIGHT_C.replace("solution", "solve"));
    assert_fault(&workspace.check(&format!("a.c {FLAGS} --judge programmers")), 2, "usage");
    workspace.write("lines.format", "n: 1..9\nxs[n]: 1..9\n");
    assert_has(
        &workspace.check("right.c --input-format lines.format")["stderr"],
        "arguments xs, k",
    );
    workspace.write("out.txt", "True");
    assert_fault(&on_one_input(&workspace, "a.c", RIGHT_C), 2, "input");
}

#[test]
fn a_reference_that_cannot_answer_blames_no_one() {
    let workspace = workspace();
    workspace.write("a.c", RIGHT_C);
    for (code, words) in [
        ("void solution(int a[], long n, int k) {}", "returns nothing"),
        ("int solution(int k) { return k; }", "cannot be called"),
        ("int* solution(int a[], long n, int k) { return a; }", "length"),
    ] {
        let report = workspace.write("right.c", code).check(&format!("a.c {FLAGS}"));
        assert_fault(&report, 3, "reference");
        assert_has(&report["error"]["message"], words);
    }
}

#[test]
fn a_source_that_could_be_either_says_which_was_taken() {
    let workspace = Workspace::new();
    workspace.write("test/1.in", "3\n").write("test/1.out", "6\n");
    let source = |main: &str| {
        format!(
            "#include <stdio.h>\nint solution(int n) {{ return 2 * n; }}\nint main() {{ int n = 1; {main} }}"
        )
    };
    workspace.write("tries.c", source(r#"printf("%d", solution(n));"#));
    workspace.write("reads.c", source(r#"scanf("%d", &n); printf("%d", solution(n));"#));
    for (arguments, is_called, note) in [
        ("tries.c", true, "judged as a function"),
        ("reads.c", false, "run as a program"),
        ("reads.c -p programmers/1", true, "judged as a function"),
        ("reads.c --judge boj", false, ""),
    ] {
        let report = workspace.check(arguments);
        assert_verdict(&report, "AC");
        let notes = unwrapped(report["stderr"].as_str().unwrap());
        assert_eq!(report["function"].is_object(), is_called, "{arguments}");
        assert!(
            notes.contains(note) && notes.contains("or a program") != note.is_empty(),
            "{notes}"
        );
    }
    let ran = workspace.run_with_input("run tries.c", "4");
    assert_eq!((ran.code, &*ran.stdout), (0, "8\n"));
}

#[test]
fn any_order_and_a_checker_take_other_right_answers() {
    let workspace = Workspace::new();
    workspace.write("test/1.in", "[[1,2],[3,4]]\n").write("test/1.out", "[[3, 4], [1, 2]]\n");
    workspace.write("a.c", "int** solution(int** a, long r, long c) { return a; }");
    let report = workspace.check("a.c");
    assert_eq!((&report["verdict"], ids(&report)), (&json!("WA"), vec!["other-order"]));
    assert_verdict(&workspace.check("a.c --any-order"), "AC");
    workspace.write("test/1.out", "[[4,3],[1,2]]\n");
    assert_has(&workspace.check("a.c --any-order")["findings"][0]["message"], "--any-order=deep");
    assert_verdict(&workspace.check("a.c --any-order=deep"), "AC");
    workspace.write(
        "checker.c",
        "#include <stdio.h>\nint main(int n, char** files) { int a = 0;
        fscanf(fopen(files[2], \"r\"), \"[[%d\", &a); return a != 1; }",
    );
    assert_verdict(&workspace.check("a.c --checker checker.c"), "AC");
    assert_verdict(&workspace.write("problem.toml", "any_order = 'deep'").check("a.c"), "AC");
    assert_fault(&workspace.check("checker.c"), 2, "usage");
}

in_tiers!(swea_serves_the_case_as_the_local_file_and_reminds_of_it);
fn swea_serves_the_case_as_the_local_file_and_reminds_of_it(tier: &Tier) {
    let workspace = Workspace::new();
    workspace.write("input.format", "t: 1..3\nrepeat t { n: 0..99 }\n");
    let right = "#include <stdio.h>\nint main() { int t, n;\n//OPEN\nscanf(\"%d\", &t);
        for (int i = 1; i <= t; i++) scanf(\"%d\", &n), printf(\"#%d %d\\n\", i, 2 * n); }";
    workspace.write("right.c", right);
    for (file, code) in [
        ("a.c", &*right.replace("//OPEN", r#"freopen("C:\\me\\sample_input.txt", "r", stdin);"#)),
        ("a.py", "import sys\n# sys.stdin = open('old.txt')\nsys.stdin = open('../input.txt')\nfor i in range(int(input())): print(f'#{i + 1}', 2 * int(input()))"),
        ("a.java", "class Solution {\npublic static void main(String[] a) throws Exception {\nSystem.setIn(new java.io.FileInputStream(\"res/input.txt\"));
            var in = new java.util.Scanner(System.in);
            for (int i = 1, t = in.nextInt(); i <= t; i++) System.out.println(\"#\" + i + \" \" + 2 * in.nextInt()); } }"),
    ] {
        if tier.takes(file) {
            let report = workspace.write(file, code).check(&format!("{file} -p swea/2001 {FLAGS} --cases 50"));
            assert_verdict(&report, "AC");
            assert_eq!((&report["judge"], &report["problem"]), (&json!("swea"), &json!("swea/2001")));
            assert_has(&report["stderr"], "Line 3 names");
        }
    }
}

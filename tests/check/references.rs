//! A reference is a witness: other references and its own other builds are heard before anyone is blamed.

use serde_json::{Value, json};

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{
    SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run, ids, is_unix,
};

/// A program that reads the numbers `a` and `b` as this type, and then runs `body`.
fn program(name: &str, number: &str, body: &str) -> String {
    match name.rsplit('.').next().unwrap() {
        "c" | "cpp" => {
            let format = if number == "int" { "%d %d" } else { "%lld %lld" };
            format!(
                "#include <stdio.h>\n#define print(x) printf(\"%lld\\n\", (long long)(x))\n\
                     int main(void) {{ {number} a, b; scanf(\"{format}\", &a, &b); {body} }}"
            )
        }
        "java" => format!(
            "class A {{ static void print(long x) {{ System.out.println(x); }} public static void main(String[] words) {{ \
                 var in = new java.util.Scanner(System.in); int a = in.nextInt(), b = in.nextInt(); {body} }} }}"
        ),
        "rs" => format!(
            "fn print(x: i32) {{ println!(\"{{}}\", x); }} fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap(); \
                 let v: Vec<i32> = text.split_whitespace().map(|it| it.parse().unwrap()).collect(); let (a, b) = (v[0], v[1]); {body} }}"
        ),
        _ => format!(
            "const print = (x) => console.log(String(x)); \
                      const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); {body}"
        ),
    }
}

fn products() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("format", "a: 0..1e9, b: 0..1e9\n")
        .write("right.c", program("right.c", "long long", "print(a * b);"));
    workspace
}

#[track_caller]
fn assert_disputed(report: &Value, words: &str) {
    assert_verdict(report, "AC");
    assert_eq!(ids(report), ["disputed"], "{report:#}");
    assert_has(&report["findings"][0]["message"], words);
}

#[test]
fn references_in_several_languages_vote_and_a_copy_is_no_second_voice() {
    let workspace = Workspace::with_sums();
    workspace
        .write("wrong.c", SUM_C.replace("a + b", "a | b"))
        .write("copy.c", format!("// A copy.\n{}", SUM_C.replace(" + ", "+")))
        .write("broken.c", "oops")
        .write("OTHER2.PY", "print(sum(map(int, input().split())))  # A copy.")
        .write("other.py", "print(sum(map(int, input().split())))");
    if can_run("other.py") {
        let references = "--reference broken.c --reference add/sum.c --reference copy.c --reference other.py --reference OTHER2.PY";
        let report = workspace.check(&format!("wrong.c -p add {references}"));
        assert_eq!(report["counterexample"]["agreeing"], json!(["add/sum.c", "other.py"]));
        assert_has(&report["stderr"], "without the reference broken.c");
        workspace.write(
            "add/problem.toml",
            "input_format = 'input.format'\nreference = ['../wrong.c', '../other.py']",
        );
        assert_disputed(&workspace.check("add/sum.c -p add --cases 40"), "(wrong.c)");
    }
    assert_fault(
        &workspace.check("wrong.c -p add --reference copy.c --reference gone.c"),
        2,
        "usage",
    );
}

#[test]
fn a_folders_accepted_solutions_join_the_one_that_is_given() {
    let workspace = Workspace::with_sums();
    workspace
        .write("p/metadata.yaml", "")
        .write("p/correct.c", SUM_C.replace("a + b", "b + a"))
        .write("wrong.c", SUM_C.replace("a + b", "a | b"));
    let report = workspace
        .check("add/sum.c -p p --input-format add/input.format --reference wrong.c --cases 40");
    assert_disputed(&report, "(correct.c)");
}

#[test]
fn a_folder_whose_reference_cannot_be_built_still_judges_its_tests() {
    let workspace = Workspace::with_sums();
    let table = "[language.csharp]\ncompile = ['no-such-compiler', '{source}']";
    workspace
        .write("../config/banrye/languages.toml", table)
        .write("p/metadata.yaml", "")
        .write("p/correct.cs", "")
        .write("p/sample_1.in", "1 2\n")
        .write("p/sample_1.out", "3\n");
    let report = workspace.check("add/sum.c -p p --input-format add/input.format --cases 9");
    assert_verdict(&report, "AC");
    assert_eq!(report["search"]["compared"], false);
    let note = report["stderr"].as_str().unwrap();
    assert!(note.find("--reference").unwrap() < note.find("no-such-compiler").unwrap(), "{note}");
}

fn a_reference_that_overflows_blames_no_one(tier: &Tier) {
    let workspace = products();
    for name in
        ["ref.c", "ref.js", "ref.cpp", "ref.java", "ref.rs"].into_iter().filter(|it| tier.takes(it))
    {
        workspace.write(name, program(name, "int", "print(a * b);"));
        let report = workspace
            .check(&format!("right.c --reference {name} --input-format format --cases 12"));
        assert_disputed(&report, &format!("{name} has an integer overflow"));
    }
}
in_tiers!(a_reference_that_overflows_blames_no_one);

#[test]
fn a_reference_is_doubted_for_each_flaw_that_changes_its_answer() {
    let workspace = products();
    workspace.write("in", "999999999 999999999\n");
    for (body, words) in [
        ("int cut = a * b; print(cut);", "integer overflow"),
        ("volatile long long cube = a * b * a; print(cube / a);", "integer overflow"),
        (
            "static volatile long long s[2][2]; s[1][0] = a * b; s[0][a % 10 - 7] = 5; print(s[1][0]);",
            "outside an array",
        ),
    ] {
        workspace.write("ref.c", program("ref.c", "long long", body));
        let report = workspace.check("right.c --reference ref.c --input in");
        assert_fault(&report, 3, "reference");
        assert_has(&report["error"]["message"], words);
    }
}

#[test]
fn a_flaw_that_leaves_a_references_answer_alone_hides_nothing() {
    let workspace = products();
    workspace
        .write("in", "999999999 999999999\n")
        .write("wrong.c", program("wrong.c", "long long", "print(a + b);"));
    // A table that is never read, and a sum that wraps there and back.
    let body = "volatile int t[40] = {1}; for (int i = 1; i < 40; i++) t[i] = t[i - 1] * 3; \
                volatile long long far = 9000000000000000000, over = a * b + far; print(over - far);";
    workspace.write("ref.c", program("ref.c", "long long", body));
    assert_verdict(&workspace.check("wrong.c --reference ref.c --input in"), "WA");
}

fn a_half_that_a_references_library_rounds_blames_no_one(tier: &Tier) {
    let workspace = Workspace::new();
    let in_c = |value: &str| program("a.c", "int", &format!("printf(\"%.2f\\n\", {value});"));
    workspace
        .write("format", "a: 1..3, b: 7..8\n")
        .write("up.c", in_c("1.0 * a / b + 1e-9"))
        .write("down.c", in_c("1.0 * a / b - 1e-9"))
        .write("cut.c", in_c("100 * a / b / 100.0"));
    let check = |solution: &str, reference: &str| {
        let flags = "--input-format format --cases 60";
        workspace.check(&format!("{solution} --reference {reference} {flags}"))
    };
    for (name, source, solution) in [
        ("ref.c", in_c("1.0 * a / b"), "up.c"),
        ("ref.py", "a, b = map(int, input().split())\nprint(f'{a / b:.2f}')".into(), "up.c"),
        ("ref.js", program("ref.js", "int", "print((a / b).toFixed(2));"), "down.c"),
        (
            "ref.java",
            program("ref.java", "int", "System.out.printf(\"%.2f\", 1.0 * a / b);"),
            "down.c",
        ),
    ] {
        if tier.takes(name) {
            workspace.write(name, source);
            assert_disputed(&check(solution, name), "500000` with more decimals");
        }
    }
    if tier.is_quick() {
        assert_eq!(check("cut.c", "ref.c")["counterexample"]["input"], "2 7\n");
        // This one chooses how to round.
        workspace.write("ref.c", in_c("(int)(100.0 * a / b + 0.5) / 100.0"));
        assert_eq!(check("down.c", "ref.c")["counterexample"]["input"], "1 8\n");
    }
}
in_tiers!(a_half_that_a_references_library_rounds_blames_no_one);

#[test]
#[ignore = "a long run"]
fn what_follows_the_cpp_standard_blames_no_one_and_is_said_of_a_solution() {
    let workspace = Workspace::new();
    let count = "#include <iostream>\nchar word[2][3];\nint main() { std::cin >> word[0]; \
                 std::cout << (word[0][0] == 'x') + (word[0][1] == 'x') + (word[0][2] == 'x'); }";
    workspace
        .write("format", "word: /[ox]{1,3}/\n")
        .write("full.cpp", count)
        .write("right.py", "print(input().count('x'))");
    if can_run("full.cpp") && can_run("right.py") && is_unix("C++20") {
        let flags = "--input-format format --cases 45";
        assert_disputed(
            &workspace.check(&format!("right.py --reference full.cpp {flags}")),
            "as C++17",
        );
        let as_solution = format!("full.cpp --reference right.py {flags}");
        assert_eq!(ids(&workspace.check(&as_solution)), ["language-standard"]);
        assert_verdict(&workspace.check(&format!("{as_solution} --flags=-std=gnu++17")), "AC");
    }
}

/// Its reference answers only while `a` is small, as a brute force would.
fn beyond_the_reference() -> Workspace {
    let workspace = products();
    let brute = "if (a > 1000 || b > 1000) return 1; print(a * b);";
    workspace.write("brute.c", program("brute.c", "long long", brute));
    workspace
}

const ONLY_THE_FULL_SIZE: &str = "--reference brute.c --input-format format --cases 1";

fn an_overflow_that_no_reference_can_show_is_a_failure(tier: &Tier) {
    let workspace = beyond_the_reference();
    workspace.write("format", "a: 0..999_999_999, b: 0..999_999_999\n");
    for name in ["a.c", "a.js", "a.cpp", "a.java", "a.rs"].into_iter().filter(|it| tier.takes(it)) {
        workspace.write(name, program(name, "int", "print(a * b);"));
        let report = workspace.check(&format!("{name} {ONLY_THE_FULL_SIZE}"));
        assert_verdict(&report, "WA");
        assert_eq!(
            (ids(&report), &report["counterexample"]["expected"]),
            (vec!["overflow"], &json!("999999998000000001\n"))
        );
    }
}
in_tiers!(an_overflow_that_no_reference_can_show_is_a_failure);

#[test]
fn beyond_the_reference_only_a_flaw_that_changes_the_output_is_a_failure() {
    let workspace = beyond_the_reference();
    let check = |body| {
        workspace
            .write("a.c", program("a.c", "long long", body))
            .check(&format!("a.c {ONLY_THE_FULL_SIZE}"))
    };
    for (body, found, has_expected) in [
        ("int cut = a * b; print(cut);", "overflow", true),
        ("print(a * b * a / (a ? a : 1));", "overflow", false),
        (
            "volatile long long s[2][2]; s[1][0] = a * b; s[0][a / 500000000] = 5; print(s[1][0]);",
            "out-of-bounds",
            true,
        ),
    ] {
        let report = check(body);
        assert_verdict(&report, "WA");
        assert_eq!(
            (ids(&report), report["counterexample"]["expected"].is_string()),
            (vec![found], has_expected)
        );
    }
    assert_verdict(
        &check("volatile long long over = a * b * a, back = over - a * b * (a - 1); print(back);"),
        "AC",
    );
}

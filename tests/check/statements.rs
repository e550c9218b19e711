//! A check from a problem's page and other people's solutions.

use serde_json::json;

use crate::workspace::{
    SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run, unwrapped,
};

const BRIEFLY: &str = "--cases 150 --shrink-time 0.5";
const SUMS: &str =
    "입력\nA와 B가 주어진다. (1 ≤ A ≤ 9, B는 정수)\n예제 입력 1\n1 20\n예제 출력 1\n21\n";
const README: &str = "# [level 1] 큰 수 - 98765 \n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/98765)\n\n\
    ### 채점결과\n\n정확성: 100.0\n\n### 문제 설명\n\n<p>큰 쪽을 구하세요.</p>\n<h5>제한사항</h5>\n\
    <ul><li>1 &le; a, b &le; 9</li></ul>\n<h5>입출력 예</h5>\n\
    <table><tr><th>a</th><th>b</th><th>result</th></tr><tr><td>5</td><td>2</td><td>5</td></tr></table>\n";
const FOLDER: &str = "프로그래머스/1/98765.\u{2005}큰\u{2005}수";
const LARGER: &str = "def solution(a, b):\n    return max(a, b)\n";
const FIRST: &str = "def solution(a, b):\n    return a\n";

/// It adds, and then adds the condition.
fn sum_with(condition: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b + ({condition})); }}"
    )
}

fn with_a_page() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("page.txt", SUMS).write("right.c", SUM_C);
    workspace
}

#[test]
fn a_page_and_a_reference_are_enough_and_a_guess_is_named() {
    let workspace = with_a_page();
    workspace.write("sure.c", sum_with("a == 7")).write("unsure.c", sum_with("b > 50"));
    let flags = format!("--statement page.txt --reference right.c {BRIEFLY}");
    let report = workspace.check(&format!("sure.c {flags}"));
    assert_verdict(&report, "WA");
    let failure = &report["counterexample"];
    assert_eq!(
        [&failure["input"], &failure["origin"], &failure["assumes"]],
        [&json!("7 20\n"), &json!("draft"), &json!([])]
    );

    let ran = workspace.run(&format!("check unsure.c {flags}"));
    assert!(ran.code == 1 && ran.stdout.starts_with("? The answers differ"), "{}", ran.stdout);
    assert!(
        ran.stdout.contains("B goes up to 100") && !ran.stdout.contains("Wrong"),
        "{}",
        ran.stdout
    );
}

#[test]
fn with_no_reference_the_examples_are_judged_and_one_is_asked_for() {
    let ran = with_a_page().run("check right.c --statement page.txt --cases 5");
    assert!(ran.code == 0 && ran.stdout.contains("save any accepted solution"), "{}", ran.stdout);
}

#[test]
fn a_brute_force_among_the_sources_gets_a_command_that_works() {
    let workspace = with_a_page();
    workspace.write("a.c", sum_with("a == 7")).write("brute.c", SUM_C);
    let ran = workspace.run("check a.c brute.c --cases 150");
    let suggested =
        ran.stderr.lines().find_map(|it| it.trim().strip_prefix("banrye check ")).unwrap();
    assert_eq!(suggested, "a.c --reference brute.c --cases 150 --statement page.txt");
    assert_verdict(&workspace.check(suggested), "WA");
}

#[test]
fn a_repository_gives_the_statement_and_the_references_but_never_ones_own_code() {
    if !can_run("a.py") {
        return;
    }
    let workspace = Workspace::new();
    for (repository, code) in
        [("mine", FIRST), ("copy", &format!("# a copy\n{FIRST}")), ("friend", LARGER)]
    {
        workspace.write(&format!("{repository}/{FOLDER}/README.md"), README);
        workspace.write(&format!("{repository}/{FOLDER}/a.py"), code);
        assert!(
            workspace
                .run(&format!("collection add {repository}"))
                .stdout
                .contains("-p programmers/98765")
        );
    }
    workspace.write("loose.py", FIRST);
    for source in [&format!("'mine/{FOLDER}/a.py'"), "loose.py -p programmers/98765"] {
        let report = workspace.check(&format!("{source} {BRIEFLY}"));
        assert_verdict(&report, "WA");
        assert_eq!(report["problem"], "programmers/98765");
        assert_eq!(report["counterexample"]["agreeing"].as_array().unwrap().len(), 1);
        assert_has(&report["counterexample"]["reference"], "friend");
    }
}

#[test]
fn a_string_that_the_table_writes_without_quotes_is_right() {
    if can_run("a.py") {
        let workspace = Workspace::new();
        workspace
            .write("README.md", README)
            .write("a.py", "def solution(a, b):\n    return str(a)\n");
        assert_verdict(&workspace.check("a.py --search-time 0"), "AC");
    }
}

#[test]
fn leetcodes_problem_is_found_by_its_number_or_its_title_in_either_layout() {
    let workspace = Workspace::new();
    let readme = "# [7. Say It](https://leetcode.com/problems/say-it)\n<p>Example 1:</p>\
        <pre>Input: n = 3\nOutput: 3</pre><p>Constraints:</p><p>1 &lt;= n &lt;= 77</p>";
    workspace.write("doocs/solution/0000-0099/0007.Say It/README_EN.md", readme);
    workspace.write("hub/0009-say-it/README.md", readme);
    for collection in ["hub", "doocs"] {
        assert_eq!(workspace.run(&format!("collection add {collection}")).code, 0);
    }
    for name in ["leetcode/7", "leetcode.com/problems/say-it"] {
        assert!(
            workspace.run(&format!("describe -p {name}")).stdout.contains("n: 1..77"),
            "{name}"
        );
    }
    assert_eq!(workspace.run("describe -p leetcode/9").code, 2);
}

#[test]
fn a_bare_problem_takes_a_strangers_solution_unless_that_could_do_harm_unguarded() {
    let workspace = Workspace::with_sums();
    workspace
        .write("club/1753/problem.toml", "input_format = 'f'")
        .write("club/1753/f", "a: 1..9, b: 1..9");
    workspace.write(
        "hub/백준/Gold/1753. 합/합.c",
        SUM_C.replace("int main", "void tidy(void) { remove(\"none\"); }\nint main"),
    );
    workspace.write("1753.c", sum_with("a == 7"));
    ["club", "hub"]
        .into_iter()
        .for_each(|it| assert_eq!(workspace.run(&format!("collection add {it}")).code, 0));
    let ran = workspace.run("check 1753.c --no-guard --cases 5");
    assert!(ran.code == 3 && unwrapped(&ran.stderr).contains("is not run"), "{}", ran.stderr);
    workspace.write("hub/백준/Gold/1753. 합/합.c", SUM_C);
    assert_verdict(&workspace.check(&format!("1753.c --no-guard {BRIEFLY}")), "WA");
}

#[test]
fn a_study_group_votes_and_saves_a_few_tests_with_their_table() {
    let workspace = with_a_page();
    let sources = [("a.c", "a == 7"), ("b.c", "2 * (a > 6)"), ("c.c", "0"), ("d.c", "a < 0")];
    for (name, condition) in sources {
        workspace.write(name, sum_with(condition));
    }
    let ran = workspace
        .run(&format!("check a.c b.c c.c d.c right.c --statement page.txt --save out {BRIEFLY}"));
    assert!(ran.code == 1 && ran.stdout.contains("3 accepted, 2 failed"), "{}", ran.stdout);
    assert!(ran.stdout.contains("have voted"), "{}", ran.stdout);
    assert_eq!(workspace.read("out/counterexample-1.in"), "7 20\n");
    assert!(!workspace.path("out/counterexample-2.in").exists());
    let table = workspace.read("out/table-1.md").replace(' ', "");
    assert!(table.contains("|a.c|WA|\n|b.c|WA|\n|c.c|AC|"), "{table}");
}

#[test]
fn a_description_that_drops_the_blank_lines_which_a_solution_reads_blames_no_one() {
    let workspace = Workspace::new();
    let reads_lines = "#include <stdio.h>\nint main(void) { char s[9] = \"\"; for (int i = 0; i < 3; i++) if (!fgets(s, 9, stdin)) return 1; printf(\"%s\", s); }";
    workspace
        .write("a.c", reads_lines)
        .write("p/test/1.in", "1\n\n2\n")
        .write("p/test/1.out", "2\n");
    workspace.write("p/problem.toml", "input_format = 'f'").write("p/f", "a: 1..9\nb: 1..9");
    let ran = workspace.run("check a.c -p p --cases 5");
    assert!(ran.code == 0 && ran.stderr.contains("blank lines"), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn a_page_that_cannot_be_used_says_why() {
    let workspace = with_a_page();
    workspace.write("binary", b"\x01\0\0\0").write("bare.txt", "A와 B가 주어진다.");
    assert_fault(&workspace.check("right.c --statement binary"), 2, "input");
    assert_fault(&workspace.check("right.c --statement absent"), 2, "input");
    assert!(workspace.run("check right.c --statement bare.txt").stderr.contains("--sample"));
}

#[test]
fn a_folder_from_a_page_of_many_answers_blames_no_other_answer() {
    let workspace = with_a_page();
    let page = SUMS.replace("예제 입력", "출력\n답이 여러 개이면 아무거나 출력한다.\n예제 입력");
    workspace.write("page.txt", page).write("a.c", sum_with("1"));
    assert_eq!(workspace.run("new p --statement page.txt --reference right.c").code, 0);
    assert_fault(&workspace.check("a.c -p p"), 3, "checker");
}

#[test]
fn a_later_collection_lends_its_tolerance_with_its_reference() {
    let workspace = Workspace::new();
    workspace.write("first/1753/test/1.in", "1 2\n").write("first/1753/test/1.out", "3.0001\n");
    workspace.write("second/1753/problem.toml", "reference = 'r.c'\nfloat = 0.001");
    workspace.write("second/1753/r.c", SUM_C).write("1753.c", SUM_C);
    for name in ["first", "second"] {
        assert_eq!(workspace.run(&format!("collection add {name}")).code, 0);
    }
    assert_verdict(&workspace.check("1753.c --search-time 0"), "AC");
}

#[test]
fn ignore_case_holds_where_the_function_tells_the_judge() {
    if !can_run("a.py") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.py", "def solution(a):\n    return 'yes'\n");
    workspace.write("in", "1\n").write("out", "\"YES\"\n");
    assert_verdict(&workspace.check("a.py --input in --expected out --ignore-case"), "AC");
}

//! `banrye describe`, and `banrye new` from samples or from another problem.

use crate::workspace::{SUM_C, Workspace, assert_fault, assert_has, assert_verdict};

/// Right on the samples below, and wrong once the first number is over 3.
const WRONG_C: &str = r#"#include <stdio.h>
int main(void) { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\n", a + b + (a > 3)); }
"#;

fn workspace() -> Workspace {
    let workspace = Workspace::with_sums();
    workspace.write("1.in", "1 2\n").write("1.out", "3\n").write("2.in", "3 9\n");
    workspace.write("right.c", SUM_C).write("wrong.c", WRONG_C);
    workspace
}

#[track_caller]
fn printed(workspace: &Workspace, line: &str) -> String {
    let ran = workspace.run(line);
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    ran.stdout
}

#[test]
fn a_draft_reads_its_samples_however_they_were_saved() {
    let workspace = workspace();
    let draft = printed(&workspace, "describe 1.in 2.in");
    printed(workspace.write("draft", &draft), "validate --input-format draft 1.in 2.in");
    workspace.write("windows.txt", "\u{feff}1 2\r\n").write("unended.txt", "3 9");
    assert_eq!(printed(&workspace, "describe windows.txt unended.txt"), draft);
    assert_eq!(printed(&workspace, "describe 1.in 1.out 2.in"), draft);
    assert_eq!(workspace.run_with_input("describe - 2.in", "1 2\n").stdout, draft);
    assert_eq!(
        printed(&workspace, "describe -p sum 2.in"),
        printed(&workspace, "describe 2.in 1.in")
    );
}

#[test]
fn a_statement_gives_the_draft_its_bounds() {
    let workspace = workspace();
    let statement = "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 737)\r\n";
    workspace.write("statement.txt", encoding_rs::EUC_KR.encode(statement).0);
    let draft = printed(&workspace, "describe 1.in --statement statement.txt");
    assert!(draft.contains("A: 1..737, B: 1..737"), "{draft}");
    printed(&workspace, "new mine --sample 1.in --statement statement.txt");
    assert_eq!(workspace.read("mine/input.format"), draft);
}

#[test]
fn a_problems_own_description_comes_first() {
    let workspace = workspace();
    let ran = workspace.write("word.in", "yes\n").run("describe -p add word.in");
    assert_eq!(ran.stdout, workspace.read("add/input.format"));
    assert!(ran.stderr.contains("does not fit"), "{}", ran.stderr);
    workspace.write("1072.format", printed(&workspace, "describe -p 1072"));
    assert_eq!(workspace.run_with_input("validate --input-format 1072.format", "5 6\n").code, 1);
}

#[test]
fn a_validator_teaches_the_bounds_that_a_draft_would_guess() {
    let workspace = workspace();
    let validator = "#include <stdio.h>\nint main(void) { long long a, b; char end, more;
        return scanf(\"%lld %lld%c %c\", &a, &b, &end, &more) != 3 || a < 1 || a > 737 || b < 1 || b > 737; }";
    workspace.write("sum/problem.toml", "validator = 'legal.c'\n").write("sum/legal.c", validator);
    let learned = printed(&workspace, "describe -p sum");
    assert!(learned.contains("1..737"), "{learned}");
    assert!(printed(&workspace, "new mine -p sum").contains("learned from"));
    assert_eq!(workspace.read("mine/input.format"), learned);
}

#[test]
fn check_makes_no_draft_of_stored_tests_alone() {
    let report = workspace().check("wrong.c -p sum --reference right.c");
    assert_verdict(&report, "AC");
    assert_eq!(report["search"]["cases"], 0);
}

#[test]
fn a_folder_made_from_samples_shows_its_draft_and_finds_a_bug() {
    let workspace = workspace();
    workspace
        .write("blog/lib/sum.h", SUM_C)
        .write("blog/a/답 '1'.c", "#include \"../lib/sum.h\"\n");
    let shown = printed(
        &workspace,
        r#"new 9999 --sample 1.in --sample 2.in --reference "blog/a/답 '1'.c""#,
    );
    assert!(workspace.read("9999/input.format").lines().all(|line| shown.contains(line)));
    assert!(shown.contains("Correct the guesses") && shown.contains("-p ./9999"), "{shown}");
    assert_eq!(workspace.read("9999/test/sample-1.out"), "3\n");
    assert!(!workspace.path("9999/test/sample-2.out").exists());
    std::fs::remove_dir_all(workspace.path("blog")).unwrap();
    let report = workspace.check("wrong.c -p ./9999 --cases 200 --shrink-time 0");
    assert_verdict(&report, "WA");
    assert_eq!(report["fixed"]["cases"], 2);
}

#[test]
fn what_pasting_adds_to_a_sample_is_not_copied() {
    let workspace = workspace();
    workspace.write("a.in", "\n1\u{a0}2\u{200b}\n").write("a.out", "3\u{200b}\n");
    assert!(workspace.run("new mine --sample a.in").stderr.contains("invisible"));
    assert_eq!(workspace.read("mine/test/sample-1.in"), "1 2\n");
    assert_eq!(workspace.read("mine/test/sample-1.out"), "3\n");
}

#[test]
fn a_compilers_a_out_is_no_answer() {
    let workspace = workspace();
    workspace.write("a.in", "1 2\n").write("a.out", b"\x7fELF\x02\x01\x01\0\0\0");
    assert!(printed(&workspace, "new mine --sample a.in").contains("--reference"));
    assert!(!workspace.path("mine/test/sample-1.out").exists());
}

#[test]
fn a_wrong_call_makes_nothing_and_overwrites_nothing() {
    let workspace = workspace();
    workspace
        .write("empty", " \n")
        .write("huge", "1 ".repeat(200_000))
        .write("binary", b"\x01\0\0\0");
    for (flags, complaint) in [
        ("--reference right.c", "--sample"),
        ("--sample absent", "absent"),
        ("--sample empty", "empty"),
        ("--sample binary", "not a text file"),
        ("--sample huge", "KiB"),
        ("--sample 1.in --statement huge", "KiB"),
        ("--sample - --statement -", "stdin"),
        ("--sample 1.in --reference 1.out", "language"),
        ("-p 9999", "collection add"),
    ] {
        let ran = workspace.run(&format!("new mine {flags}"));
        assert!(ran.code == 2 && ran.stderr.contains(complaint), "{flags}: {}", ran.stderr);
        assert!(!workspace.path("mine").exists());
    }
    assert_eq!(workspace.run("new add --sample 1.in").code, 2);
    assert_eq!(workspace.read("add/input.format"), "a: 0..1000, b: 0..1000\n");
}

#[test]
fn a_folder_made_from_a_problem_keeps_its_parts_and_may_change_them() {
    let workspace = workspace();
    workspace.write("add/test/1.in", "0 0\n");
    printed(&workspace, "new mine -p add --sample 1.in");
    assert_verdict(&workspace.check("wrong.c -p mine --shrink-time 0"), "WA");
    workspace.write("mine/input.format", "a: 0..3, b: 0..3\n");
    let report = workspace.check("wrong.c -p mine --cases 20");
    assert_verdict(&report, "AC");
    assert_eq!(report["fixed"]["cases"], 2);

    printed(&workspace, "new game -p boj.kr/1072");
    assert!(workspace.read("game/problem.toml").contains("base = \"1072\""));
    assert_verdict(&workspace.check("right.c -p game --shrink-time 0"), "WA");
}

#[test]
fn a_base_that_is_missing_or_leads_in_a_circle_is_named() {
    let workspace = workspace();
    workspace.write("b/problem.toml", "base = '../a'\n");
    for (base, complaint) in
        [("../b", "leads back"), ("", "no collection"), ("../c", "cannot read")]
    {
        let report =
            workspace.write("a/problem.toml", format!("base = '{base}'\n")).check("right.c -p a");
        assert_fault(&report, 2, "problem");
        assert_has(&report["error"]["message"], complaint);
        assert_has(&report["error"]["message"], "problem.toml, line 1");
    }
}

//! Descriptions that are learned from a validator, and the inputs that come of them.

use crate::workspace::{PYTHON, Workspace, assert_fault, assert_has, assert_verdict, has};

const SUM_VALIDATOR: &str = r#"
    int n = inf.readInt(1, 3000, "N"); inf.readEoln();
    for (int i = 0; i < n; i++) {
        if (i) inf.readSpace();
        inf.readInt(0, 1000000, "price");
    }
    inf.readEoln();"#;

/// Adds the values up in a `total` of that type, through an array of that size.
fn summer(total: &str, size: u32) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ int n, x; {total} s = 0;\n\
         scanf(\"%d\", &n); if (n > {size}) abort();\n\
         while (n--) scanf(\"%d\", &x), s += x;\nprintf(\"%lld\\n\", (long long)s); }}\n"
    )
}

/// A testcase.ac folder `p`, with no reference yet.
fn problem(reads: &str, samples: &[&str]) -> Option<Workspace> {
    let workspace = has("g++").then(Workspace::new)?;
    workspace.copy("tests/check/stand_ins", "p").write("p/metadata.yaml", "timeLimitMs: 2000\n");
    let main = format!("int main() {{ {reads}\ninf.readEof(); }}");
    workspace.write("p/validator.cpp", format!("#include \"testlib.h\"\n#include <set>\n{main}\n"));
    for (number, sample) in samples.iter().enumerate() {
        workspace.write(&format!("p/sample_{number}.in"), sample.replace(';', "\n") + "\n");
    }
    Some(workspace)
}

fn sums() -> Option<Workspace> {
    let workspace = problem(SUM_VALIDATOR, &["3;1 2 3"])?;
    workspace.write("p/sample_0.out", "6\n").write("right.c", summer("long long", 3000));
    workspace.write("p/correct.c", summer("long long", 3000));
    Some(workspace)
}

#[track_caller]
fn assert_described(reads: &str, samples: &[&str], expected: &str) {
    let Some(workspace) = problem(reads, samples) else { return };
    let ran = workspace.run("describe -p p");
    let lines: Vec<&str> = ran.stdout.lines().filter(|it| !it.starts_with('#')).collect();
    assert_eq!(lines.join("\n").trim(), expected, "{}", ran.stderr);
}

/// Up to so many rising primes, of which there are 100 in the range.
fn primes(most: u32) -> Option<Workspace> {
    let reads = r#"
        int k = inf.readInt(1, MOST, "K"), last = 1; inf.readEoln();
        while (k--) {
            int p = inf.readInt(2, 541, "p"); inf.readEoln();
            for (int d = 2; d < p; d++) ensure(p % d);
            ensure(p > last); last = p;
        }"#;
    let reads = reads.replace("MOST", &most.to_string());
    let workspace = problem(&reads, &["2;2;5", "3;3;7;11", "4;2;3;5;7"])?;
    workspace.write("p/correct.c", summer("long long", 100));
    Some(workspace)
}

#[test]
fn a_size_that_an_unlearned_rule_holds_down_is_not_called_full() {
    let Some(workspace) = primes(200) else { return };
    let report = workspace.write("right.c", summer("int", 100)).check("right.c -p p --cases 20");
    assert_verdict(&report, "AC");
    assert_ne!(report["search"]["full_size"], true);
}

#[test]
fn the_full_size_is_grown_under_a_rule_that_was_not_learned() {
    let Some(workspace) = primes(100) else { return };
    workspace.write("wrong.c", summer("int", 99));
    let report = workspace.check("wrong.c -p p --cases 20 --shrink-time 0");
    assert_verdict(&report, "RE");
    assert_has(&report["counterexample"]["input"], "100\n2\n3\n5\n7\n11\n13\n");
}

#[test]
fn a_few_values_that_were_seen_are_not_all_that_a_wide_read_allows() {
    let reads = r#"int n = inf.readInt(1, 1000000, "n"); inf.readEoln(); ensure(n % 1009 == 7);"#;
    let Some(workspace) = problem(reads, &["7", "1016", "2025"]) else { return };
    workspace.write("f", workspace.run("describe -p p").stdout).write("unseen", "3034\n");
    assert_eq!(workspace.run("validate --input-format f unseen").code, 0);
}

#[test]
fn a_recording_gives_names_and_bounds_and_tagged_queries() {
    let reads = r#"
        int n = inf.readInt(1, 500, "N"); inf.readSpace();
        int q = inf.readInt(1, 900, "Q"); inf.readEoln();
        while (q--) {
            int kind = inf.readInt(1, 2, "kind"); inf.readSpace();
            int l = inf.readInt(1, n, "l"); inf.readSpace();
            if (kind == 1) inf.readToken("[a-z]{1,8}", "name");
            else inf.readInt(l, n, "r");
            inf.readEoln();
        }"#;
    let expected = "N: 1..500, Q: 1..900\nrepeat Q {\n  either { \"1\", l: 1..N, name: /[a-z]{1,8}/ }\n  \
                    or { \"2\", l2: 1..N, r: l2..N }\n}";
    assert_described(reads, &["5 4;1 2 ab;2 1 4;2 3 3;1 5 z"], expected);
}

#[test]
fn an_ending_line_and_a_rule_outside_the_reads_are_learned() {
    let reads = r#"
        while (true) {
            int n = inf.readInt(0, 60, "n"); inf.readEoln();
            if (n == 0) break;
            std::set<int> seen;
            for (int i = 0; i < n; i++) {
                if (i) inf.readSpace();
                ensure(seen.insert(inf.readInt(-99, 99, "x")).second);
            }
            inf.readEoln();
        }"#;
    let expected = "repeat 1.. {\n  n: 1..60\n  x[n]: -99..99 distinct\n}\n\
                    prefer sum(n-1) <= 120\n\"0\"";
    assert_described(reads, &["2;5 7;3;1 -4 2;0"], expected);
}

#[test]
fn a_failure_on_a_learned_input_says_where_the_input_comes_from() {
    let Some(workspace) = sums() else { return };
    workspace.write("short.c", summer("long long", 300)).write("narrow.c", summer("int", 3000));
    let short = workspace.check("short.c -p p --cases 40 --shrink-time 0");
    assert_verdict(&short, "RE");
    assert_eq!(short["counterexample"]["origin"], "learned");

    let narrow = workspace.run("check narrow.c -p p --cases 5 --shrink-time 0");
    assert_eq!(narrow.code, 1);
    assert!(narrow.stdout.contains("validator"), "{}", narrow.stdout);
}

#[test]
fn a_pass_says_whether_the_full_size_ran_and_how_to_test_more() {
    let Some(workspace) = sums() else { return };
    let report = workspace.check("right.c -p p --cases 20");
    assert_verdict(&report, "AC");
    assert_eq!(report["search"]["full_size"], true);

    workspace.write("short.c", summer("long long", 300));
    let report = workspace.check("short.c -p p --no-learn");
    assert_verdict(&report, "AC");
    assert!(report["search"]["full_size"].is_null());
    let text = workspace.run("check short.c -p p --no-learn").stdout;
    assert!(
        text.contains("bounds are unknown") && text.ends_with("banrye check short.c -p p\n"),
        "{text}"
    );
}

#[test]
#[ignore = "a long run"]
fn an_input_on_which_a_reference_breaks_is_no_counterexample() {
    // It crashes, it overflows, and a second one disagrees.
    let wrapping = summer("unsigned short", 3000);
    let overflowing = summer("volatile int", 3000)
        .replace("s = 0", "s = 2147483000")
        .replace("(long long)s", "s - 2147483000LL");
    for references in [
        vec![summer("long long", 50)],
        vec![overflowing],
        vec![wrapping, summer("long long", 3000)],
    ] {
        let Some(workspace) = sums() else { return };
        for (name, text) in ["p/correct.c", "p/correct_2.c"].iter().zip(references) {
            workspace.write(name, text);
        }
        let report = workspace.check("right.c -p p --cases 30");
        assert_verdict(&report, "AC");
        assert!(report["search"]["skipped"].as_u64() > Some(0), "{report:#}");
    }
}

#[test]
fn an_input_on_which_the_checker_gives_up_is_skipped() {
    let Some(workspace) = sums() else { return };
    workspace.write("p/checker.cpp", "#include <fstream>\nint main(int, char **files) { long sum; std::ifstream(files[3]) >> sum; return sum > 99 ? 3 : 0; }");
    let report = workspace.check("right.c -p p --cases 60");
    assert_verdict(&report, "AC");
    assert!(report["search"]["skipped"].as_u64() > Some(0), "{report:#}");
}

#[test]
fn shrinking_passes_over_an_input_on_which_the_references_differ() {
    let Some(workspace) = problem(SUM_VALIDATOR, &["3;7 8 9"]) else { return };
    let right = summer("long long", 3000);
    workspace.write("p/sample_0.out", "24\n").write("p/correct_2.c", &right);
    workspace.write("p/correct.c", right.replace("(long long)s", "s ? s : -1"));
    workspace.write("a.c", right.replace("(long long)s", "s > 5 ? 5 : s"));
    assert_eq!(workspace.check("a.c -p p")["counterexample"]["input"], "1\n6\n");
}

#[test]
fn without_a_reference_crashes_are_still_found_and_one_is_asked_for() {
    let Some(workspace) = sums() else { return };
    std::fs::remove_file(workspace.path("p/correct.c")).unwrap();
    workspace.write("short.c", summer("long long", 300));
    assert_verdict(&workspace.check("short.c -p p --cases 40 --shrink-time 0"), "RE");
    let text = workspace.run("check right.c -p p --cases 10").stdout;
    assert!(text.contains("only for crashes") && text.contains("--reference SOURCE"), "{text}");

    std::fs::remove_file(workspace.path("p/sample_0.out")).unwrap();
    let report = workspace.check("right.c -p p --cases 10");
    assert_fault(&report, 3, "no-cases");
    assert_has(&report["stderr"], "--reference");
}

#[test]
fn a_validator_in_any_language_is_asked_and_only_once() {
    let Some(workspace) = sums().filter(|_| has(PYTHON)) else { return };
    let validator = "n = int(input())\na = [int(x) for x in input().split()]\n\
                     open(LOG, 'a').write('.')\n\
                     assert 1 <= n <= 700 and len(a) == n and all(0 <= x <= 40 for x in a)\n";
    let log = format!("{:?}", workspace.path("log"));
    workspace.write("v.py", validator.replace("LOG", &log)).write("short.c", summer("int", 699));
    let line = "short.c -p p --validator v.py --cases 1 --shrink-time 0 --no-guard";
    let report = workspace.check(line);
    assert_verdict(&report, "RE");
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("700\n"));

    workspace.write("log", "");
    assert_verdict(&workspace.check(line), "RE");
    assert!(workspace.read("log").len() < 10);
}

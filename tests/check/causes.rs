//! Each finding where it must appear, and where it must not.

use serde_json::{Value, json};

use crate::programs::RANDOM_BYTE;
use crate::tiers::{Tier, in_tiers};
use crate::verdicts::judge_c;
use crate::workspace::{SUM_C, Workspace, assert_has, assert_verdict, can_run, ids, is_unix};

/// A source's name and text, and its one finding as `id` or `id:line`, or `` if it is to get none.
type Row<'a> = (&'a str, &'a str, &'a str);

/// Each program fails the one stored test. One in C or Java may be only the body of its `main`.
#[track_caller]
fn assert_findings<'a>(
    [input, answer]: [&str; 2],
    flags: &str,
    rows: impl IntoIterator<Item = &'a Row<'a>>,
) {
    let workspace = Workspace::new();
    workspace.write("one/1.in", input).write("one/1.out", answer);
    for &(name, code, expected) in rows.into_iter().filter(|(name, ..)| can_run(name)) {
        let source = match name {
            _ if code.contains(" main(") => code.to_owned(),
            "a.c" => format!("#include <stdio.h>\nint main(void) {{ {code} }}"),
            "Main.java" => format!(
                "public class Main {{ public static void main(String[] words) {{ \
                 var in = new java.util.Scanner(System.in); {code} }} }}"
            ),
            _ => {
                code.replace("WORDS", "require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/)")
            }
        };
        let report = workspace.write(name, source).check(&format!("{name} -p one {flags}"));
        assert!(report["counterexample"].is_object(), "{code}: {report:#}");
        let named = |finding: &Value| match (finding["id"].as_str().unwrap(), &finding["line"]) {
            (id, line) if expected.contains(':') => format!("{id}:{line}"),
            (id, _) => id.to_owned(),
        };
        // Whether unset memory differs from run to run is up to the machine.
        let findings = report["findings"].as_array().unwrap().iter();
        let found: Vec<_> = findings.filter(|it| it["id"] != "flaky").map(named).collect();
        assert_eq!(found.join(" "), expected, "{code}: {report:#}");
    }
}

fn of<'a>(tier: &Tier, rows: &'a [Row<'a>]) -> impl Iterator<Item = &'a Row<'a>> {
    rows.iter().filter(|(name, ..)| tier.takes(name))
}

#[test]
fn a_stray_space_is_named_only_where_tidying_it_mends_the_run() {
    let workspace = Workspace::with_sums();
    let strict = SUM_C.replace("printf(", "if (getchar() != '\\n') return 1; printf(");
    workspace
        .write("in", "5 6 \n")
        .write("strict.c", strict)
        .write("wrong.c", SUM_C.replace("a + b", "a"));
    let report = workspace.check("strict.c -p add --input in");
    assert_verdict(&report, "RE");
    assert_eq!(
        (ids(&report), &report["counterexample"]["input"]),
        (vec!["stray-space"], &json!("5 6 \n"))
    );
    assert_eq!(ids(&workspace.check("wrong.c -p add --input in --shrink-time 0")), [""; 0]);
}

#[test]
fn white_space_that_is_part_of_the_question_is_no_stray_space() {
    let workspace = Workspace::new();
    let length = |more| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n = {more}; while (getchar() != EOF) n++; printf(\"%d\", n); }}"
        )
    };
    workspace.write("right.c", length(0)).write("wrong.c", length(1)).write("in", "ab \n");
    let report = workspace.check("wrong.c --reference right.c --input in");
    assert_verdict(&report, "WA");
    assert_eq!(ids(&report), [""; 0]);
}

#[test]
fn a_file_is_blamed_only_if_the_program_wants_it() {
    let workspace = Workspace::with_sums();
    let comment = "// freopen(\"input.txt\", \"r\", stdin);\n";
    let by_chance = format!("{comment}printf(\"%d\", 9 + {RANDOM_BYTE});");
    let report = judge_c(&workspace, &by_chance, "");
    assert_eq!((ids(&report), &report["reason"]), (vec!["flaky"], &Value::Null));
    for (code, expected) in [
        ("print(1 // 0)  # open('input.txt')", vec![]),
        ("print(sum(map(int, open('input.txt').read().split())))", vec!["opens-file"]),
        ("print(open('input.txt').read())", vec!["misses-file"]),
        ("open('/nowhere/input.txt')", vec!["misses-file"]),
        ("import os, sys\nif os.path.exists('input.txt'): print('local')\nprint(input())", vec![]),
        ("open('output.txt', 'w').write('3')", vec!["writes-file"]),
    ] {
        if can_run("a.py") {
            assert_eq!(
                ids(&workspace.write("a.py", code).check("a.py -p sum")),
                expected,
                "{code}"
            );
        }
    }
}

#[test]
fn a_sanitizers_report_is_a_finding_with_its_line() {
    let workspace = Workspace::with_sums();
    for (printed, id) in
        [("a + 2147483647", "overflow"), ("((int *)calloc(1, 4))[a]", "out-of-bounds")]
    {
        if printed.contains("calloc") && !is_unix("the address sanitizer") {
            continue;
        }
        let report = judge_c(
            &workspace,
            &format!("int a; scanf(\"%d\", &a);\nprintf(\"%d\", {printed});"),
            "",
        );
        assert_eq!((ids(&report), &report["findings"][0]["line"]), (vec![id], &json!(3)));
    }
}

#[test]
fn a_bad_index_is_the_reason_only_if_a_longer_array_changes_the_output() {
    let workspace = Workspace::with_sums();
    let reason = |printed| {
        let body = format!(
            "volatile int s[2][1]; int a; scanf(\"%d\", &a); s[1][0] = 3; s[0][a] = 7; printf(\"%d\", {printed});"
        );
        let report = judge_c(&workspace, &body, "");
        assert_eq!(ids(&report), ["out-of-bounds"]);
        report["reason"].as_str().unwrap().to_owned()
    };
    assert!(reason("s[1][0]").starts_with("index 1 out of bounds"));
    assert!(reason("4").starts_with("a sanitizer saw: index 1 out of bounds"));
}

#[test]
fn a_bad_index_that_leaves_a_program_waiting_is_named_in_place_of_sleep() {
    let body = "volatile int s[2][1] = {0}; int a; scanf(\"%d\", &a); s[0][a] = 30; sleep(s[1][0]); puts(\"3\");";
    let report = judge_c(&Workspace::with_sums(), body, "--time-limit 0.1");
    assert_verdict(&report, "TLE");
    assert_has(&report["reason"], "index 1 out of bounds");
    assert!(!report["reason"].as_str().unwrap().contains("asleep"));
}

#[test]
fn a_near_miss_is_named_only_if_nothing_else_differs() {
    let rows = [
        ("a.c", r#"puts("Yes 0.00 0.333");"#, "letter-case"),
        ("a.c", r#"puts("Yes 0.00 0.5");"#, ""),
        ("a.c", r#"puts("YES -0.00 0.333");"#, "negative-zero"),
        ("a.c", r#"puts("YES -0.01 0.333");"#, ""),
        ("a.c", r#"puts("YES 0.00 0.33333333");"#, "precision"),
        ("a.c", r#"puts("YES 0.00 0.353");"#, ""),
    ];
    assert_findings(["1\n", "YES 0.00 0.333\n"], "", &rows);
}

#[test]
fn the_flag_that_a_near_miss_names_lets_it_pass() {
    let workspace = Workspace::new();
    workspace.write("one/1.in", "1\n").write("one/1.out", "YES 0.333\n");
    for (printed, flag) in [("yes 0.333", "--ignore-case"), ("YES 0.3330001", "--float 1e-6")] {
        workspace
            .write("a.c", format!("#include <stdio.h>\nint main() {{ puts(\"{printed}\"); }}"));
        assert_has(&workspace.check("a.c -p one")["findings"][0]["message"], flag);
        assert_verdict(&workspace.check(&format!("a.c -p one {flag}")), "AC");
    }
}

#[test]
fn the_first_difference_names_the_value_and_no_checker_is_suggested_without_a_reason() {
    let workspace = Workspace::new();
    workspace.write("one/1.in", "1\n").write("one/1.out", "1 2 3\n");
    let report = |printed| {
        workspace
            .write("a.c", format!("#include <stdio.h>\nint main() {{ puts(\"{printed}\"); }}"));
        workspace.run("check a.c -p one").stdout
    };
    let reordered = report("1 3 2");
    assert!(reordered.contains("on line 1, value 2: expected `2`, got `3`"), "{reordered}");
    assert!(!reordered.contains("--checker"), "{reordered}");
}

fn an_overflow_is_named_if_wider_integers_pass(tier: &Tier) {
    let rows = [
        ("a.c", r#"long long a; scanf("%lld", &a); int b = a * a; printf("%d", b);"#, "overflow"),
        ("a.c", r#"long long a; scanf("%lld", &a); int b = a * a; printf("%d", b + 1);"#, ""),
        (
            "Main.java",
            "int[] a = {in.nextInt() + 0};\nSystem.out.println(a[0] * a[0]);",
            "overflow:2",
        ),
        ("Main.java", "int a = in.nextInt(); System.out.println(a + a);", ""),
        ("a.js", "const [a] = WORDS.map(Number);\nconsole.log(a * a);", "overflow:2"),
        ("a.js", "const [a] = WORDS.map(Number); console.log(a * a - 1);", ""),
    ];
    assert_findings(["999999999\n", "999999998000000001\n"], "", of(tier, &rows));
}
in_tiers!(an_overflow_is_named_if_wider_integers_pass);

#[test]
fn an_overflow_that_cannot_matter_is_not_named() {
    let table = |of| {
        format!(
            r#"{of} a[99] = {{1}}; int n; scanf("%d", &n);
            for (int i = 1; i < 99; i++) a[i] = 2 * a[i - 1]; printf("%d", (int)(a[n] % 1000003));"#
        )
    };
    let (narrow, wide) = (table("int"), table("long long"));
    assert_findings(["3\n", "9\n"], "", &[("a.c", &*narrow, ""), ("a.c", &*wide, "")]);
    assert_findings(["3\n", "90000\n"], "", &[("a.c", &*wide, "")]);
    assert_findings(["70\n", "443902\n"], "", &[("a.c", &*wide, "overflow:3")]);
}

#[test]
fn rust_names_the_line_of_its_overflow() {
    let program = |printed| {
        format!(
            "fn main() {{ let a: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n\
             println!(\"{{}}\", {printed}); }}"
        )
    };
    let rows = [("a.rs", &*program("a * a"), "overflow:2"), ("a.rs", &program("a + 1"), "")];
    assert_findings(["100000\n", "10000000000\n"], "", &rows);
}

fn an_index_out_of_range_is_named_with_its_line(tier: &Tier) {
    let rows = [
        ("a.py", "a = [1, 2]\nprint(a[int(input())])", "out-of-bounds:2"),
        ("a.py", "a = {1: 2}\nprint(a[int(input())])", ""),
        ("Main.java", "int[] a = {1, 2};\nSystem.out.println(a[in.nextInt()]);", "out-of-bounds:2"),
        ("a.js", "const a = [1, 2];\nconsole.log(a[Number(WORDS[0])] + 1);", "out-of-bounds:2"),
        ("a.js", "const a = [1, 2];\nconsole.log((a[2] || 0) + Number('x'));", ""),
    ];
    assert_findings(["2\n", "3\n"], "", of(tier, &rows));
    if tier.takes("a.cpp") && is_unix("the address sanitizer") {
        let cpp = "#include <cstdio>\n#include <vector>\n\
                   int main() { std::vector<int> a(3); a.pop_back();\nprintf(\"%d\", a[2]); }";
        assert_findings(["2\n", "3\n"], "", &[("a.cpp", cpp, "out-of-bounds:4")]);
    }
}
in_tiers!(an_index_out_of_range_is_named_with_its_line);

#[test]
fn memory_is_uninitialised_only_if_the_output_follows_it() {
    let sum = |start| {
        format!(r#"int n, sum{start}; scanf("%d", &n); while (n) sum += n--; printf("%d", sum);"#)
    };
    let rows = [
        ("a.c", &*sum(""), "uninitialised:2"),
        ("a.c", &sum(" = 0"), ""),
        ("a.c", r#"int n, a[4]; scanf("%d", &n); a[n] = 5; printf("%d", a[3]);"#, ""),
        ("a.c", r#"int n, odd; scanf("%d", &n); if (n % 2) odd = 1; printf("%d", odd);"#, ""),
    ];
    assert_findings(["3\n", "-7\n"], "", &rows);
}

#[test]
fn state_is_stale_only_if_each_test_passes_alone() {
    let program = |before, printed| {
        format!(
            r#"int t, n, x, sum = 0; scanf("%d", &t);
            while (t--) {{ {before} scanf("%d", &n); while (n--) scanf("%d", &x), sum += x; printf("%d\n", {printed}); }}"#
        )
    };
    let rows = [
        ("a.c", &*program("", "sum"), "stale-state"),
        ("a.c", &program("sum = 0;", "sum % 10"), ""),
        ("a.c", &program("sum = 0;", "(t = 0, sum)"), ""),
    ];
    assert_findings(["2\n2\n1 2\n3\n4 5 6\n", "3\n15\n"], "", &rows);
    let numbered = |before| program(before, "sum").replace("\"%d\\n\"", "\"Case #1: %d\\n\"");
    let rows = [("a.c", &*numbered("sum = 0;"), ""), ("a.c", &numbered(""), "stale-state")];
    assert_findings(["2\n2\n1 2\n3\n4 5 6\n", "Case #1: 3\nCase #2: 15\n"], "", &rows);
}

#[test]
#[ignore = "a long run"]
fn recursion_is_too_deep_only_if_it_ends_with_a_larger_limit() {
    let python =
        |step| format!("def f(n):\n    return n and f(n - {step}) + 1\nprint(f(int(input())))");
    let node = "const f = (n) => n && f(n - 1) + 1; console.log(f(Number(WORDS[0])));";
    let c = "#include <stdio.h>\nint f(int n) { volatile char pad[1000]; pad[n % 1000] = 1; \
             return n ? f(n - 1) + pad[n % 1000] : 0; }\n\
             int main() { int n; scanf(\"%d\", &n); printf(\"%d\", f(n)); }";
    let rows = [("a.py", &*python(1), "recursion-depth:2"), ("a.py", &python(2), "")];
    assert_findings(["100000\n", "100000\n"], "", &rows);
    if is_unix("the address sanitizer") {
        let rows = [("a.c", c, "sanitizer recursion-depth")];
        assert_findings(["200000\n", "200000\n"], "--memory-limit 128", &rows);
    }
    let wrong = node.replace("+ 1", "+ 2");
    let rows = [("a.js", node, "recursion-depth:1"), ("a.js", &wrong, "")];
    assert_findings(["1500000\n", "1500000\n"], "", &rows);
}

fn output_is_extra_only_if_the_rest_is_the_answer(tier: &Tier) {
    let rows = [
        ("a.c", "puts(\"n?\");\nprintf(\"%d\", 42);", "extra-output:2"),
        ("a.c", "int n = 42;\nprintf(\"sum = %d\\n\", n);", "extra-output:3"),
        ("a.c", "puts(\"n?\");\nprintf(\"%d\", 421);", ""),
        ("a.py", "n = 0\nn = int(input('수를 입력하세요: '))\nprint(n * 6)", "extra-output:2"),
        ("a.py", "n = int(input())\nprint([n])\nprint(n * 6)", "extra-output:2"),
        ("a.js", "const n = 7;\nconsole.log('answer:', n * 6);", "extra-output:2"),
        ("Main.java", "\nSystem.out.print(\"n: \");\nSystem.out.println(42);", "extra-output:2"),
        ("a.rs", "fn main() {\nprintln!(\"Enter n:\");\nprintln!(\"{}\", 42); }", "extra-output:2"),
    ];
    assert_findings(["7\n", "42\n"], "", of(tier, &rows));
}
in_tiers!(output_is_extra_only_if_the_rest_is_the_answer);

#[test]
fn a_windows_format_is_blamed_only_if_the_standard_one_passes() {
    let program = |value| format!(r#"long long a = {value}; printf("%I64d", a);"#);
    let rows = [("a.c", &*program("1LL << 40"), "windows-format:2"), ("a.c", &program("1"), "")];
    assert_findings(["1\n", "1099511627776\n"], "", &rows);
}

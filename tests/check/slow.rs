//! Slow inputs, and what is said of them.
//!
//! Each folder of `tests/slow/` is a problem. A program named for a verdict gets it, and its twin
//! `quick.*` passes. A comment `hot` marks the line that a profile must find.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::workspace::{
    PYTHON, Workspace, assert_verdict, can_run, has, in_project, is_real, quoted, unwrapped,
};

const LIST: &str = "n: 1..300_000\na[n]: 1..1e9\n";

fn finding<'r>(report: &'r Value, id: &str) -> Option<&'r Value> {
    report["findings"].as_array().unwrap().iter().find(|finding| finding["id"] == id)
}

/// Else it is only the problem's reference.
fn is_a_twin(quick: &Path) -> bool {
    let mut beside = quick.with_file_name("").read_dir().unwrap().map(|it| it.unwrap().path());
    beside.any(|it| it != quick && it.extension() == quick.extension())
}

fn assert_gallery(extensions: &[&str]) {
    if !is_real("CPU times near a limit") {
        return;
    }
    let files = walkdir::WalkDir::new(in_project("tests/slow")).sort_by_file_name().into_iter();
    let (workspace, mut failed) = (Workspace::new(), 0);
    for file in files.map(|entry| entry.unwrap().into_path()) {
        if !extensions.iter().any(|it| file.extension() == Some(it.as_ref())) || !can_run(&file) {
            continue;
        }
        let name = file.file_name().unwrap().to_str().unwrap();
        let Some((verdict, _)) = name.split_once('-') else {
            if is_a_twin(&file) {
                let report = workspace.check(&format!("{} --cases 10", quoted(&file)));
                assert_verdict(&report, "AC");
            }
            continue;
        };
        // A language's bonus would only make each time-out longer to wait for.
        let has_bonus = verdict == "TLE" && !extensions.contains(&"c");
        let source = quoted(&file) + if has_bonus { " --time-limit 1.5" } else { "" };
        // With a number of cases the hunt has no timer, so a busy machine changes nothing.
        let report = workspace.check(&format!("{source} --cases 200"));
        assert_verdict(&report, verdict);
        assert!(finding(&report, "endless-loop").is_none(), "{report:#}");
        let code = fs::read_to_string(&file).unwrap();
        if let Some(line) = code.lines().position(|line| line.contains(" hot")) {
            assert_eq!(finding(&report, "hot-line").expect(name)["line"], line + 1, "{report:#}");
        }
        failed += 1;
    }
    assert!(failed >= 3 || !can_run(format!("any.{}", extensions[0])));
}

#[test]
#[ignore = "a long run"]
fn slow_c_and_cpp_programs_fail_and_their_twins_pass() {
    assert_gallery(&["cpp", "c"]);
}

#[test]
#[ignore = "a long run"]
fn slow_python_programs_fail_and_their_twins_pass() {
    assert_gallery(&["py"]);
}

#[test]
#[ignore = "a long run"]
fn slow_java_programs_fail_and_their_twins_pass() {
    assert_gallery(&["java"]);
}

#[test]
#[ignore = "a long run"]
fn slow_javascript_programs_fail_and_their_twins_pass() {
    assert_gallery(&["js"]);
}

/// Reads `n`, does the `work`, and prints `n`.
fn working(work: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <time.h>\nvolatile long long s;\nint main(void) {{\n\
         long long n; scanf(\"%lld\", &n);\n{work}\nprintf(\"%lld\\n\", n); }}\n"
    )
}

/// Spins for that many milliseconds of its own CPU time, so that a busy machine changes nothing.
fn spinning(milliseconds: &str) -> String {
    working(&format!("while (clock() < ({milliseconds}) * (CLOCKS_PER_SEC / 1e3)) s++;"))
}

fn problem(format: &str, reference: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("problem.toml", "input_format = 'f'\nreference = 'r.c'\ntime_limit = 1\n");
    workspace.write("f", format).write("r.c", reference);
    workspace
}

#[test]
#[ignore = "a long run"]
fn exponents_one_two_and_three_come_out() {
    if !is_real("an exponent from CPU times") {
        return;
    }
    for (exponent, format) in [(1.0, "n: 1..1e12\n"), (2.0, LIST), (3.0, LIST)] {
        let workspace = problem(format, &working(""));
        let share = format!("n / {}", if exponent == 1.0 { "1e12" } else { "3e5" });
        let power = vec![share; exponent as usize].join(" * ");
        let report =
            workspace.write("a.c", spinning(&format!("{power} * 1e5"))).check("a.c --cases 1");
        assert_verdict(&report, "TLE");
        let measured =
            report["growth"]["exponent"].as_f64().unwrap_or_else(|| panic!("{report:#}"));
        assert!((measured - exponent).abs() <= 0.3, "{report:#}");
        assert!(report["growth"]["points"].as_array().unwrap().len() >= 3);
    }
}

#[test]
#[ignore = "a long run"]
fn a_slow_line_names_its_cure_only_if_a_copy_with_it_is_in_time() {
    if !can_run("a.py") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("test/1.in", "300000\n").write("test/1.out", "300000\n");
    let code = "seen = []\nfor i in range(int(input())):\n    if i not in seen: seen.append(i)\nprint(len(seen))\n";
    for (code, is_cured) in [
        (code.to_owned(), true),
        (code.replace("len(seen)", "seen[-1] + 1").replace("i not", "[i] not"), false),
    ] {
        let report = workspace.write("a.py", code).check("a.py -p . --time-limit 2");
        let message = report["findings"][0]["message"].as_str().unwrap();
        assert!(
            message.contains("Line 3") && message.contains("With `set` instead") == is_cured,
            "{message}"
        );
    }
}

#[test]
fn a_slow_method_is_shown_as_a_recipe_a_table_and_a_line() {
    if !is_real("an exponent from CPU times") {
        return;
    }
    let workspace = problem(LIST, &working(""));
    workspace.write("a.c", spinning("n * n / 1e6"));
    let text = workspace.run("check a.c --cases 1").stdout;
    let words = unwrapped(&text);
    for part in [
        "300,000 numbers from",
        "grows like n²",
        "comes to about",
        "6 │ while",
        "--cases 1 --save .",
    ] {
        assert!(words.contains(part), "{part}\n{text}");
    }
    assert!(text.lines().count() < 20, "{text}");
}

#[test]
#[ignore = "a long run"]
fn a_slow_method_s_page_has_its_curve_and_its_hot_lines() {
    if !is_real("an exponent from CPU times") {
        return;
    }
    let workspace = problem(LIST, &working(""));
    workspace.write("a.c", spinning("n * n / 1e6"));
    let page = workspace.run("why a.c --cases 1 --edit-time 0 --html -").stdout;
    for part in ["<polyline class=\"curve\"", "grows like n²", "%</b><span>6</span><code>while"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(page.matches("<circle class=\"found\"").count() >= 3 && !page.contains("NaN"));
}

/// Wine cannot run the galleries, which show this and more.
#[cfg(windows)]
#[test]
fn each_language_s_profiler_finds_the_line_that_spins() {
    let programs = [
        (
            "a.c",
            "#include <string.h>\nchar s[1 << 22]; int main(void) { memset(s, 1, sizeof s - 1);\n\
             for (int i = 0; i < 900000; i++) s[i] = strlen(s) | 1; }",
        ),
        ("a.py", "import time\nend = time.time() + 30\nwhile time.time() < end: pass\n"),
        ("a.js", "let s = 0;\nconst end = Date.now() + 30000;\nwhile (Date.now() < end) s++;\n"),
        (
            "A.java",
            "class A { public static void main(String[] a) {\n\
             long end = System.nanoTime() + 30000000000L;\nwhile (System.nanoTime() < end); } }",
        ),
    ];
    let workspace = Workspace::new();
    workspace.write("in", "0\n");
    for (name, code) in programs.into_iter().filter(|it| can_run(it.0)) {
        // A profile gets a part of the limit, and under Wine a runtime's start counts against it.
        let flags = "--input in --expected in --time-limit 12";
        let report = workspace.write(name, code).check(&format!("{name} {flags}"));
        let line = finding(&report, "hot-line").map(|it| &it["line"]);
        assert_eq!(line, Some(&3.into()), "{report:#}");
    }
}

#[test]
#[ignore = "a long run"]
fn doubling_is_named_and_has_no_exponent() {
    if !is_real("a curve from CPU times") {
        return;
    }
    let workspace = problem("n: 1..60\n", &working(""));
    workspace.write("a.c", spinning("(1LL << n) / 1e6"));
    let text = workspace.run("check a.c --cases 1 --locale ko").stdout;
    assert!(text.contains("지수적으로") && text.contains("1년 넘게"), "{text}");
    assert!(workspace.check("a.c --cases 1")["growth"].is_null());
}

#[test]
#[ignore = "a long run"]
fn a_time_out_that_the_reference_shares_has_no_expected_output() {
    let slow_when_large = spinning("n > 9000 ? 9000 : 0");
    let workspace = problem(LIST, &slow_when_large);
    workspace.write("a.c", slow_when_large);
    let text = workspace.run("check a.c --cases 1").stdout;
    assert!(text.contains("Time limit") && text.contains("reference gave no answer"), "{text}");
}

#[test]
fn global_arrays_over_the_limit_are_named_even_on_a_pass() {
    let workspace = problem("n: 1..3\n", &working(""));
    for (rows, is_over) in [(9000, true), (90, false)] {
        let array = format!("int small[9];\nstatic volatile int table[{rows}][9000];\n");
        workspace.write("a.c", array + &working("table[n][n] = small[n];"));
        let report = workspace.check("a.c --cases 1 --memory-limit 128");
        assert_verdict(&report, "AC");
        let line = finding(&report, "static-memory").map(|it| it["line"].clone());
        assert_eq!(line, is_over.then(|| 2.into()), "{report:#}");
    }
}

#[test]
#[ignore = "a long run"]
fn slow_output_is_named_only_where_fast_output_is_in_time() {
    if !is_real("the CPU time of printing") {
        return;
    }
    let programs = [
        (
            "a.cpp",
            "#include <iostream>\nint main() { for (int i = 0; i < LINES; i++) std::cout << 1 << std::endl; }",
            "8000000",
        ),
        ("a.js", "for (let i = 0; i < LINES; i++) console.log(1);", "1500000"),
        (
            "A.java",
            "import java.util.Scanner;\nclass A { public static void main(String[] a) {\n\
          int n = new Scanner(System.in).nextInt();\nwhile (n++ < LINES) System.out.println(1); } }",
            "3000000",
        ),
    ];
    for (name, code, lines) in programs.into_iter().filter(|it| can_run(it.0)) {
        let workspace = Workspace::new();
        workspace.write("in", "0\n").write("out", "1\n".repeat(lines.parse().unwrap()));
        let report = workspace
            .write(name, code.replace("LINES", lines))
            .check(&format!("{name} --input in --expected out --time-limit 1.5"));
        assert_verdict(&report, "TLE");
        assert!(finding(&report, "slow-io").is_some(), "{report:#}");
    }
    if has(PYTHON) {
        let workspace = Workspace::new();
        workspace
            .write("in", "9\n")
            .write("out", "0\n")
            .write("a.py", "print(sum(range(10**9, 0, -1)) * 0)");
        let report = workspace.check("a.py --input in --expected out --time-limit 0.5");
        assert_verdict(&report, "TLE");
        assert!(finding(&report, "slow-io").is_none(), "{report:#}");
    }
}

#[test]
fn a_small_board_is_shown_whole() {
    let workspace = problem("n: 19..19\nrepeat n { a[n]: 1..1 }\n", &working(""));
    let text = workspace.write("a.c", working("n++;")).run("check a.c").stdout;
    assert_eq!(text.matches(&["1"; 19].join(" ")).count(), 19, "{text}");
    assert!(!text.contains("--save"), "{text}");
}

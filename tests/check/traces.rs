//! `banrye why`'s trace: its values in each language, its marks, its limits and its table.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{Workspace, assert_has, assert_verdict, can_run, has, is_real, unwrapped};

const EXTENSIONS: [&str; 5] = ["py", "c", "cpp", "java", "js"];
const ONLY: &str = "--input in --expected out --edit-time 0 --shrink-time 0";

/// Each source of that name that the tier takes.
fn samples(tier: &Tier, stem: &str) -> impl Iterator<Item = String> {
    EXTENSIONS
        .map(|extension| format!("{stem}.{extension}"))
        .into_iter()
        .filter(|it| tier.takes(it))
}

fn workspace(input: &str, expected: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.copy("tests/traces", "").write("in", input).write("out", expected);
    workspace
}

#[track_caller]
fn steps(report: &Value) -> &[Value] {
    report["trace"]["steps"].as_array().unwrap_or_else(|| panic!("{report:#}"))
}

/// Each value that a step has given to the variable.
fn history<'r>(report: &'r Value, name: &str) -> Vec<&'r str> {
    steps(report).iter().filter_map(|step| step["values"][name].as_str()).collect()
}

/// The source's line at which a step stands.
fn line_of(workspace: &Workspace, source: &str, step: &Value) -> String {
    let number = step["line"].as_u64().unwrap() as usize;
    workspace.read(source).lines().nth(number - 1).unwrap().to_owned()
}

fn marked<'r>(report: &'r Value, mark: &str) -> &'r Value {
    &steps(report)[report["trace"][mark].as_u64().unwrap_or_else(|| panic!("{report:#}")) as usize]
}

/// What the terminal shows from the table's title on.
fn table(workspace: &Workspace, arguments: &str) -> String {
    let text = workspace.run(&format!("why {arguments}")).stdout;
    let (_, rest) = text.split_once("step by step\n").expect(&text);
    rest.split("  To step through").next().unwrap().to_owned()
}

fn loops_recursion_and_objects_have_their_known_values(tier: &Tier) {
    let workspace = workspace("3\n4 5 6\n", "15 6 3\n3\n");
    let pypy = (!tier.is_quick() && has("pypy3")).then(|| "rounds.py --lang pypy".to_owned());
    for arguments in samples(tier, "rounds").chain(pypy) {
        let report = workspace.why(&format!("{arguments} {ONLY}"));
        assert_verdict(&report, "AC");
        assert_eq!(report["trace"]["truncated"], false);
        assert_eq!(history(&report, "total"), ["0", "4", "9", "15"], "{arguments}");
        assert_eq!(history(&report, "k"), ["3", "2", "1"], "{arguments}");
        assert_eq!(history(&report, "p"), ["{x: 1, y: 2}", "{x: 2, y: 2}", "{x: 3, y: 2}"]);
        assert!(history(&report, "a").last().unwrap().starts_with("[4, 5, 6"), "{arguments}");
        let results: Vec<_> =
            steps(&report).iter().filter_map(|it| it["returns"].as_str()).collect();
        assert_eq!(results, ["1", "2", "6"], "{arguments}");
        let source = arguments.split(' ').next().unwrap();
        for (name, value, line) in
            [("total", "9", "total += a[i]"), ("result", "6", "factorial(n)")]
        {
            let step = steps(&report).iter().find(|it| it["values"][name] == value).unwrap();
            assert!(line_of(&workspace, source, step).contains(line), "{source}: {step}");
        }
    }
}
in_tiers!(loops_recursion_and_objects_have_their_known_values);

fn a_crash_is_the_last_step_and_keeps_those_before_it(tier: &Tier) {
    let workspace = workspace("3\n0 5 6\n", "11 6 3\n0\n");
    for source in samples(tier, "rounds") {
        let report = workspace.why(&format!("{source} {ONLY}"));
        assert_verdict(&report, "RE");
        assert_eq!(history(&report, "total"), ["0", "5", "11"], "{source}");
        let last = steps(&report).last().unwrap();
        assert_eq!(last["event"], "crash", "{source}");
        assert!(line_of(&workspace, &source, last).ends_with("crashes on a zero"), "{source}");
    }
}
in_tiers!(a_crash_is_the_last_step_and_keeps_those_before_it);

fn the_step_that_prints_the_first_wrong_value_is_marked_even_through_a_buffer(tier: &Tier) {
    let workspace = workspace("3\n4 5 6\n", "15 6 3\n4\n");
    for source in samples(tier, "rounds") {
        let report = workspace.why(&format!("{source} {ONLY}"));
        let line = line_of(&workspace, &source, marked(&report, "first_wrong"));
        assert!(line.contains("last") && !line.contains("12"), "{source}: {line}");
    }
}
in_tiers!(the_step_that_prints_the_first_wrong_value_is_marked_even_through_a_buffer);

fn each_language_s_own_containers_and_constructs_are_followed(tier: &Tier) {
    let workspace = workspace("1\n", "2\n");
    let grid = "[[0, …], [0, 0, -5, 0, …], [0, …], …]";
    let expected: [(&str, &[(&str, &str)]); 5] = [
        (
            "kinds.py",
            &[
                ("seen", "{0, 1}"),
                ("queue", "[(0, 1), (1, 2)]"),
                ("edges", "{0: [1], 1: [2]}"),
                ("번호", "1"),
                ("caught", "\"a\\tb\""),
                ("heap", "[2.5]"),
                ("grid", "[[0, …], [0, 0, <16610 bits>, 0, …], [0, …], …]"),
            ],
        ),
        (
            "kinds.c",
            &[
                ("word", "\"ay\""),
                ("heap", "[7, ?, ?]"),
                ("items", "[7, 8]"),
                ("varying", "[7, 8]"),
                ("list", "{value: 2, next: {value: 1, next: NULL}}"),
                ("later", "9"),
                ("grid", grid),
                ("third", "0.33333333333333331"),
            ],
        ),
        (
            "kinds.cpp",
            &[
                ("line", "[(0, 1), (1, 2)]"),
                ("heap", "[2, 1]"),
                ("names", "{\"a\": {0, 1}}"),
                ("edges", "[[], [1], [2]]"),
                ("varying", "[[?, ?], [-5, ?]]"),
                ("other", "2"),
                ("depth", "1"),
                ("sets", "{parent: [0, 0, 0]}"),
                ("this", "{parent: [0, 0, 0]}"),
                ("made", "[0, 4]"),
                ("grid", grid),
            ],
        ),
        (
            "kinds.java",
            &[
                ("queue", "[[1, 2]]"),
                ("names", "{\"a\": {0, 1}}"),
                ("heap", "[1]"),
                ("text", "\"ab\""),
                ("letter", "'c'"),
                ("unused", "0"),
                ("this", "{parent: [0, 0, 0]}"),
                ("grid", grid),
            ],
        ),
        (
            "kinds.js",
            &[
                ("lines", "[\"1\"]"),
                ("seen", "{1, 3}"),
                ("names", "{\"a\": [3, 2n]}"),
                ("at", "1"),
                ("counts", "{\"1\": undefined, \"3\": undefined}"),
                ("caught", "\"a\\tb\""),
                ("grid", grid),
            ],
        ),
    ];
    let builds = |source: &str| !source.ends_with(".cpp") || is_real("C++17, with an old MinGW");
    for (source, values) in expected.into_iter().filter(|it| tier.takes(it.0) && builds(it.0)) {
        let report = workspace.why(&format!("{source} {ONLY}"));
        assert_verdict(&report, "AC");
        assert!(history(&report, "steps").ends_with(&["1", "2"]), "{source}");
        for (name, value) in values {
            assert_eq!(history(&report, name).last(), Some(value), "{source}: {name}");
        }
    }
}
in_tiers!(each_language_s_own_containers_and_constructs_are_followed);

#[test]
fn a_long_double_is_not_rounded_and_memory_that_was_filled_is_not_unset() {
    let code = "#include <stdio.h>\n#include <string.h>\nint main(void) {\nlong double x;\nint a[2];\n\
                scanf(\"%Lf\", &x);\nmemset(a, -2, sizeof a);\nputs(\"0\");\n}";
    let report =
        workspace("9007199254740993\n", "2\n").write("a.c", code).why(&format!("a.c {ONLY}"));
    assert_eq!(history(&report, "a").last(), Some(&"[-16843010, -16843010]"));
    // On Apple's processors it is a plain double.
    if cfg!(not(target_vendor = "apple")) {
        assert_eq!(history(&report, "x").last(), Some(&"9007199254740993"));
    }
}

#[test]
fn a_module_of_javascript_is_traced_on_its_own_lines() {
    let code = "import {\n  readFileSync as read,\n} from 'node:fs';\nexport const n = Number(read(0, 'utf8'));\nconst m = n + 2;\nconsole.log(m);";
    if can_run("a.mjs") {
        let report = workspace("1\n", "2\n").write("a.mjs", code).why(&format!("a.mjs {ONLY}"));
        assert_eq!(
            (history(&report, "m"), &marked(&report, "first_wrong")["line"]),
            (vec!["3"], &6.into())
        );
    }
}

#[test]
fn the_values_of_numpy_are_shown() {
    // All that the tracer asks of numpy's arrays and numbers.
    let code = "array = type('ndarray', (list,), {'__module__': 'numpy', 'ndim': 1})\n\
                number = type('int64', (), {'__module__': 'numpy', 'ndim': 0, 'item': lambda self: 7})\n\
                a = array([number(), number()])\nb = a[0]\nprint(0)";
    if can_run("a.py") {
        let report = workspace("1\n", "2\n").write("a.py", code).why(&format!("a.py {ONLY}"));
        assert_eq!((history(&report, "a"), history(&report, "b")), (vec!["[7, 7]"], vec!["7"]));
    }
}

#[test]
fn the_table_has_a_row_for_each_round_and_call_and_none_for_reading() {
    let workspace = workspace("3\n4 5 6\n", "15 6 3\n4\n");
    insta::assert_snapshot!(table(&workspace, &format!("rounds.c {ONLY}")));
}

#[test]
#[ignore = "a long run"]
fn the_mended_program_first_differs_at_the_condition_that_it_changes() {
    let count = |comparison: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{\n  int a, b, count = 0;\n  scanf(\"%d %d\", &a, &b);\n  \
             for (int i = 0; i < 3; i++) {{\n    if (a + i {comparison} b)\n      count++;\n  }}\n  \
             printf(\"%d\\n\", count);\n}}\n"
        )
    };
    let workspace = Workspace::with_sums();
    workspace.write("add/sum.c", count(">=")).write("count.c", count(">")).write("in", "0 1\n");
    let arguments = "count.c -p add --input in --shrink-time 0 --edit-time 120";
    let report = workspace.why(arguments);
    let step = marked(&report, "first_difference");
    assert_eq!((&step["line"], &step["event"]), (&6.into(), &"false".into()), "{report:#}");
    let before = &steps(&report)[..report["trace"]["first_difference"].as_u64().unwrap() as usize];
    assert_eq!(before.last().unwrap()["values"]["i"], "1");
    let words = unwrapped(&table(&workspace, arguments));
    assert!(words.contains("Next it has count = 1, and yours has count = 0."), "{words}");
    assert!(workspace.check("count.c -p add --input in")["trace"].is_null());
}

#[test]
#[ignore = "a long run"]
fn millions_of_steps_lose_their_middle_and_keep_the_wrong_value() {
    let workspace = workspace("1\n", "0\n");
    workspace.write(
        "long.c",
        "#include <stdio.h>\nint huge[20000000];\nint main(void) {\n  long long total = 0;\n\
         for (int i = 0; i < 1000000; i++) huge[i] = i;\n\
         for (int i = 0; i < 1000000; i++) total += huge[i];\n  printf(\"%lld\\n\", total);\n}\n",
    );
    let report = workspace.why(&format!("long.c {ONLY}"));
    assert_eq!(report["trace"]["truncated"], true);
    assert!(steps(&report).len() <= 3000);
    assert_eq!(history(&report, "total")[..3], ["0", "1", "3"]);
    assert_eq!(history(&report, "total").last(), Some(&"499999500000"));
    assert!(history(&report, "huge").last().unwrap().ends_with(" 398, 399, …]"));
    assert_eq!(marked(&report, "first_wrong")["line"], 7);
    let text = table(&workspace, &format!("long.c {ONLY}"));
    assert!(text.contains("steps not recorded") && text.contains("is cut"), "{text}");
    assert!(text.lines().count() <= 24 && text.lines().all(|it| it.width() <= 80), "{text}");
}

#[test]
#[ignore = "a long run"]
fn an_endless_loop_is_stopped_after_its_first_steps() {
    let workspace = workspace("1\n", "0\n");
    // It ends by itself, in minutes at most.
    let sources = [
        ("spin.py", "x = 0\nwhile x < 10 ** 9:\n    x += 1\n"),
        ("spin.js", "let x = 0;\nwhile (x < 1e11) x++;\n"),
        ("spin.c", "int main(void) { volatile long long x = 0;\nwhile (x < 1e11) x++; }\n"),
        (
            "spin.java",
            "class Main { public static void main(String[] a) { double x = 0;\nwhile (x < 1e11) x++; } }\n",
        ),
    ];
    for (source, text) in sources.into_iter().filter(|(source, _)| can_run(source)) {
        let report =
            workspace.write(source, text).why(&format!("{source} {ONLY} --time-limit 0.2"));
        assert_verdict(&report, "TLE");
        assert_eq!(report["trace"]["truncated"], true, "{report:#}");
        assert!(history(&report, "x")[5].starts_with('5') && steps(&report).len() <= 2000);
    }
}

#[test]
fn a_copy_that_acts_otherwise_a_huge_source_and_another_language_are_not_shown() {
    let workspace = workspace("1\n", "0\n");
    workspace.write(
        "sees.c",
        "#include <stdio.h>\nint main(void) { int x = 1; printf(\"%d\\n\", x + !fopen(\"banrye-\" \"window\", \"r\")); }\n",
    );
    workspace.write("long.c", format!("int x;\nint main(void) {{ {} }}\n", "x++;".repeat(1501)));
    let built = workspace.build_plainly("built", "#include <stdio.h>\nint main() { puts(\"1\"); }");
    for (source, why) in [
        ("sees.c", "did not act as the real run"),
        ("long.c", "too many statements"),
        (&built, "only a single file of C"),
    ] {
        let report = workspace.why(&format!("{source} {ONLY}"));
        assert_verdict(&report, "WA");
        assert!(report["trace"].is_null());
        assert_has(&report["untraced"], why);
    }
}

#[test]
fn a_line_that_takes_no_probe_loses_only_its_own() {
    let workspace = workspace("1\n", "3\n");
    workspace.write(
        "odd.c",
        "#include <stdio.h>\nvoid *none(void) { return 0; }\n\
         struct { int x; } odd(void) { return (__typeof__(odd())){2}; }\n\
         int main(void) {\n  int total = 1;\n  register int quick = odd().x + !!none();\n  total += quick;\n  \
         printf(\"%d\\n\", total);\n}\n",
    );
    assert_eq!(history(&workspace.why(&format!("odd.c {ONLY}")), "total"), ["1", "3"]);
}

#[test]
fn what_a_program_holds_and_prints_cannot_steer_the_terminal_or_overrun_it() {
    if !can_run("loud.py") {
        return;
    }
    let workspace = workspace("\x1b[2J\n", "0\n");
    let names: String =
        (0..30).map(|it| format!("    아주_긴_이름_{it} = [text, i] * 40\n")).collect();
    workspace.write(
        "loud.py",
        format!("def f(text):\n    return text\ntext = input() + '\\u202e\\r'\nfor i in range(40):\n{names}print(f(text))\n"),
    );
    let text = table(&workspace, &format!("loud.py {ONLY}"));
    assert!(text.contains("\\u{1b}[2J") && text.contains("No room for"), "{text}");
    assert!(!text.contains(['\x1b', '\r', '\u{202e}']), "{text:?}");
    assert!(text.lines().all(|it| it.width() <= 80), "{text}");
}

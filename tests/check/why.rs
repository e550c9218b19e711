//! The search for an edit: what it finds, what it must not show, and what it says without one.

use serde_json::{Value, json};

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{
    SUM_C, Workspace, assert_has, assert_verdict, can_run, ids, in_project, is_real, quoted,
};

/// Right: how many of the numbers are at least the first.
const COUNT_C: &str = r#"#include <stdio.h>
int a[20];
int main(void) {
    int n, count = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) {
        if (a[i] >= a[0]) count++;
    }
    printf("count %d\n", count);
}
"#;

/// With that problem in `count/`.
fn with_counts() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("count/problem.toml", "input_format = 'input.format'\nreference = 'a.c'\n");
    workspace.write("count/input.format", "n: 1..20\na[n]: 0..9\n").write("count/a.c", COUNT_C);
    workspace
}

/// The source as the report's edit would leave it.
fn edited(source: &str, report: &Value) -> String {
    let edit = &report["findings"][0];
    assert_eq!(edit["id"], "edit", "{report:#}");
    let [before, after] = ["before", "after"].map(|it| edit[it].as_str().unwrap());
    let lines_before = edit["line"].as_u64().unwrap() as usize - 1;
    let start = source.split_inclusive('\n').take(lines_before).map(str::len).sum();
    let rest = source[start..].strip_prefix(before).unwrap();
    format!("{}{after}{}", &source[..start], &rest[usize::from(after.is_empty())..])
}

/// The slip is found on its line, and the file is as it was.
#[track_caller]
fn assert_undone(workspace: &Workspace, name: &str, right: &str, [good, bad]: [&str; 2]) {
    let wrong = right.replacen(good, bad, 1);
    let report = workspace.write(name, &wrong).why(&format!("{name} -p count --edit-time 60"));
    assert_eq!(edited(&wrong, &report), right, "{report:#}");
    assert_eq!((&report["exit"], workspace.read(name)), (&json!(1), wrong));
}

fn a_slip_is_undone_in_each_language(tier: &Tier) {
    let cpp = "#include <iostream>\n#include <vector>\nint main() {\n    int n, count = 0;\n    \
               std::cin >> n;\n    std::vector<int> a(n);\n    for (int &x : a) std::cin >> x;\n    \
               for (int x : a) count += x >= a[0];\n    std::cout << \"count \" << count;\n}\n";
    let java = "public class Main {\n    public static void main(String[] words) {\n        \
                var in = new java.util.Scanner(System.in);\n        \
                int n = in.nextInt(), first = in.nextInt(), count = 1;\n        \
                while (--n > 0) if (in.nextInt() >= first) count++;\n        \
                System.out.println(\"count \" + count);\n    }\n}\n";
    let python = "input()\na = list(map(int, input().split()))\ncount = 0\nfor x in a:\n    \
                  count += x >= a[0]\nprint('count', count)\n";
    let node = "const [, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);\n\
                console.log('count', a.filter((x) => x >= a[0]).length);\n";
    let module = &format!(
        "import {{ createRequire }} from 'node:module';\nconst require = createRequire(import.meta.url);\nawait 0;\n{node}"
    );
    let workspace = with_counts();
    for (name, right, slip) in [
        ("a.cpp", cpp, ["x >= a[0]", "x > a[0]"]),
        ("Main.java", java, [">= first", "> first"]),
        ("a.py", python, ["\nprint(", "\n    print("]),
        ("a.js", node, ["'count'", "'Count'"]),
        ("a.mjs", module, [">= a[0]", "> a[0]"]),
    ] {
        if tier.takes(name) {
            assert_undone(&workspace, name, right, slip);
        }
    }
}
in_tiers!(a_slip_is_undone_in_each_language);

#[test]
#[ignore = "a long run"]
fn each_kind_of_slip_is_undone() {
    if !is_real("each kind of slip, which takes minutes of fresh runs") {
        return;
    }
    let workspace = with_counts();
    for slip in [
        ["i < n; i++) {", "i <= n; i++) {"],
        ["count = 0", "count = 2"],
        ["count = 0", "count"],
        [">= a[0]", ">= a[i]"],
        ["count++", "count--"],
        ["\"count ", "\"cuont "],
        ["    printf(", "    puts(\"done\");\n    printf("],
    ] {
        assert_undone(&workspace, "a.c", COUNT_C, slip);
    }
}

#[test]
#[ignore = "a long run"]
fn two_slips_take_two_changes() {
    if !is_real("two rounds of builds within the time for edits") {
        return;
    }
    let wrong = COUNT_C.replace("\"count ", "\"Count ").replace(">= a[0]", "> a[0]");
    let report = with_counts().write("a.c", &wrong).why("a.c -p count --edit-time 60");
    assert_eq!(edited(&wrong, &report), COUNT_C);
    assert_has(&report["findings"][0]["message"], "two changes");
}

#[test]
#[ignore = "a long run"]
fn a_second_change_learns_from_the_input_that_is_left() {
    if !is_real("two rounds of builds within the time for edits") {
        return;
    }
    let right =
        COUNT_C.replace(r#"printf("count %d\n", count)"#, r#"puts(count % 2 ? "odd" : "even")"#);
    let (workspace, wrong) = (with_counts(), right.replace("odd", "A").replace("even", "B"));
    let report = workspace
        .write("count/a.c", &right)
        .write("a.c", &wrong)
        .why("a.c -p count --edit-time 60");
    assert_eq!(edited(&wrong, &report), right);
}

#[test]
fn a_change_that_only_fits_the_failing_input_is_not_shown() {
    let workspace = Workspace::with_sums();
    workspace.write("a.c", SUM_C.replace("a + b", "a > b ? a * 2 : (a | b)"));
    let report = workspace.why("a.c -p add --edit-time 60");
    assert_eq!((ids(&report), &report["edit_search"]["ending"]), (vec![], &json!("exhausted")));
    assert_has(&report["edit_search"]["message"], "No small change was found");
}

#[test]
#[ignore = "a long run"]
fn a_change_that_mends_nearly_all_is_partial() {
    let workspace = with_counts();
    let second = "    if (n == 19) return puts(\"?\") * a[1] * 0 + puts(\"?\") * 0 + n % 19;\n";
    let second = format!("{second}{second}{second}    printf(");
    workspace.write(
        "a.c",
        COUNT_C.replace("a[i] >= a[0]", "a[i] > a[0]").replace("    printf(", &second),
    );
    let report = workspace.why("a.c -p count --edit-time 600");
    assert_eq!((ids(&report), &report["findings"][0]["line"]), (vec!["partial-edit"], &json!(8)));
    assert_has(&report["findings"][0]["after"], "a[i] >= a[0]");
}

#[test]
fn few_tests_and_other_lines_are_admitted_to() {
    let workspace = Workspace::with_sums();
    let code =
        "#include <stdio.h>\nint main(void) {\nint a = 1;\nint b = 1;\nprintf(\"%d\", a + b);\n}";
    let report = workspace.write("a.c", code).why("a.c -p sum");
    assert_has(&report["findings"][0]["message"], "of which there are only 1");
    assert_has(&report["findings"][0]["message"], "would do as well");
}

#[test]
fn check_only_mentions_why() {
    let workspace = Workspace::with_sums();
    workspace.write("a.c", SUM_C.replace("a + b", "a - b"));
    let checked = workspace.run("check a.c -p add").stdout;
    assert!(checked.contains("banrye why a.c -p add") && !checked.contains("a + b"), "{checked}");
    assert_eq!(workspace.check("a.c -p add")["edit_search"], Value::Null);
    let passed = workspace.why("add/sum.c -p sum");
    assert_verdict(&passed, "AC");
    assert_eq!(passed["edit_search"], Value::Null);
}

#[test]
fn a_known_mistake_keeps_its_lesson() {
    let source = quoted(&in_project("tests/gallery/1072/float-rate/double.c"));
    let report = Workspace::new().why(&format!("{source} -p 1072"));
    assert_eq!((&report["mistake"], &report["edit_search"]), (&json!("float-rate"), &Value::Null));
}

#[test]
fn a_source_that_cannot_be_read_gets_a_clear_word() {
    let (workspace, wrong) = (Workspace::with_sums(), SUM_C.replace("a + b", "a - b"));
    let macros = "#include <stdio.h>\n#define GO {\n#define END ;}\nint main() GO puts(\"0\") END";
    for (name, source, word) in [
        ("a.c", format!("{wrong}{}", "// and so on\n".repeat(6000)), "larger than 64 KiB"),
        ("a.c", wrong.replace("a - b", &format!("a{}", " - b".repeat(400))), "nested"),
        ("a.c", macros.into(), "cannot follow the code from line"),
        ("a.rs", "fn main() {}".into(), "reads only"),
    ] {
        if can_run(name) {
            let report = workspace.write(name, source).why(&format!("{name} -p sum"));
            assert_verdict(&report, "WA");
            assert_eq!((ids(&report), &report["edit_search"]["variants"]), (vec![], &json!(0)));
            assert_has(&report["edit_search"]["message"], word);
        }
    }
}

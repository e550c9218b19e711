//! What `why` teaches with real programs: the condition, the edit with its lesson, and their order.

use serde_json::json;

use crate::workspace::{Workspace, assert_has, can_run, ids, is_real, unwrapped};

const SORTING: &str =
    "n = int(input())\nprint(*sorted(int(input()) for _ in range(n)), sep='\\n')\n";

fn problem(description: &str, reference: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("problem.toml", "input_format = 'f'\nreference = 'right.py'\n");
    workspace.write("f", description).write("right.py", reference);
    workspace
}

#[test]
#[ignore = "a long run"]
fn a_beginners_slip_gets_its_edit_and_its_lesson() {
    let sorts_text = "a = []\nfor _ in range(int(input())):\n    a.append(input())\nfor x in sorted(a):\n    print(x)\n";
    let sum = "print(sum(map(int, input().split())))\n";
    let prompts = "a = int(input('A: '))\nb = int(input('B: '))\nprint(a + b)\n";
    let big = "const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(' ').map(BigInt);\nconsole.log(a + b);\n";
    for (description, reference, name, code, after, lesson) in [
        (
            "n: 1..9\nrepeat n { a: 1..99 }",
            SORTING,
            "a.py",
            sorts_text,
            "a.append(int(input()))",
            "Input comes as text",
        ),
        (
            "a, b: 1..9",
            sum,
            "a.py",
            prompts,
            "a, b = map(int, input().split())",
            "just as it is laid out",
        ),
        ("a, b: 1..9", sum, "a.js", big, "(a + b).toString()", "prints it with an `n`"),
    ] {
        if can_run(name) && can_run("right.py") {
            let report = problem(description, reference)
                .write(name, code)
                .why(&format!("{name} --edit-time 60"));
            assert_eq!(ids(&report)[0], "edit", "{report:#}");
            assert_has(&report["findings"][0]["after"], after);
            assert_has(&report["findings"][0]["lesson"], lesson);
        }
    }
}

#[test]
#[ignore = "a long run"]
fn a_bug_that_hides_a_second_one_gets_both_changes() {
    if !can_run("a.py") {
        return;
    }
    let code = "def count(i):\n    if i == n or seen[i][0]:\n        return 0\n    seen[i][0] = 1\n    \
                return a[i] + count(i + 1)\nn = int(input())\na = list(map(int, input().split()))\n\
                seen = [[0] * 1] * n\nprint(int(count(0) > 0))\n";
    let workspace = problem(
        "n: 1..3000\na[n]: 0..9",
        "input()\nprint(int(sum(map(int, input().split())) > 0))\n",
    );
    let report = workspace.write("a.py", code).why("a.py --edit-time 60");
    assert_has(&report["findings"][0]["after"], "setrecursionlimit");
    assert_has(&report["findings"][0]["lesson"], "It stays one list");
}

#[test]
fn a_change_that_leaves_a_second_bug_is_shown_as_partial() {
    if !can_run("a.py") {
        return;
    }
    let code = "n = int(input())\nrows = [[0] * 2] * 3\nrows[0][0] = n\nprint(sum(map(sum, rows)) + (n > 900) + (n == 500) + (n == 777) + (n == 888))\n";
    let workspace = problem("n: 1..999", "print(input())\n");
    let report = workspace.write("a.py", code).why("a.py --edit-time 60");
    assert_eq!(ids(&report), ["partial-edit"], "{report:#}");
    assert_has(&report["findings"][0]["after"], "for _ in range(3)");
    assert_has(&report["findings"][0]["lesson"], "It stays one list");
}

#[test]
fn a_condition_that_is_only_made_constant_is_shown_as_the_removal_that_it_is() {
    if !can_run("a.py") {
        return;
    }
    let code = "n = int(input())\nif n > 0:\n    n = n * n + n * n // 3\nprint(n)\n";
    let report =
        problem("n: 1..99", "print(input())\n").write("a.py", code).why("a.py --edit-time 60");
    let edit = &report["findings"][0];
    assert_eq!((&edit["line"], &edit["after"]), (&json!(2), &json!("")), "{report:#}");
}

#[test]
fn with_tests_alone_the_one_condition_that_decides_every_failure_is_named() {
    if !is_real("a forced condition, which is tried only on runs of little CPU time") {
        return;
    }
    let workspace = Workspace::new();
    for (name, input, answer) in [
        ("a", "3 4 5", "yes"),
        ("b", "1 2 9", "no"),
        ("c", "9 2 1", "no"),
        ("d", "2 9 3", "no"),
        ("e", "7 7 2", "yes"),
        ("f", "2 7 7", "yes"),
        ("g", "7 2 7", "yes"),
    ] {
        workspace
            .write(&format!("test/{name}.in"), input)
            .write(&format!("test/{name}.out"), answer);
    }
    let code = "#include <stdio.h>\nint main(void) {\nint a, b, c; scanf(\"%d %d %d\", &a, &b, &c);\n\
                puts(a + b > c ? \"yes\" : \"no\"); }\n";
    let report = workspace.write("a.c", code).why("a.c -p . --edit-time 60");
    assert_eq!(
        (ids(&report), &report["findings"][0]["line"]),
        (vec!["suspect-line"], &json!(4)),
        "{report:#}"
    );
    let report = workspace
        .write("test/h.in", "1 1 1")
        .write("test/h.out", "equal sides 1")
        .why("a.c -p . --edit-time 60");
    assert!(!ids(&report).contains(&"suspect-line"), "{report:#}");
}

#[test]
fn the_report_gives_the_input_then_the_condition_then_the_rest_and_the_seed_last() {
    let workspace = Workspace::new();
    let program = |printed: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", {printed}); }}\n"
        )
    };
    workspace
        .write("problem.toml", "input_format = 'f'\nreference = 'right.c'\n")
        .write("f", "a, b: 1..20");
    workspace.write("right.c", program("a >= b")).write("a.c", program("a > b"));
    let text = workspace.run("why a.c --cases 99 --edit-time 60 --html a.html").stdout;
    let words = unwrapped(&text);
    let places = [
        "input 1 1",
        "It always fails when `a` equals `b`, and only then",
        "exactly 1 too few",
        "^",
        "a >= b",
        "both sides are equal",
        "seed 0",
    ]
    .map(|part| words.find(part).unwrap_or_else(|| panic!("{part}\n{text}")));
    assert!(places.is_sorted() && text.matches("Wrong answer").count() == 1, "{text}");
    let page = workspace.read("a.html");
    assert!(
        page.contains("<code>a</code> equals <code>b</code>") && page.contains("<mark>2</mark>")
    );

    let report = workspace.why("a.c --cases 99 --edit-time 0");
    let (condition, neighbour) = (&report["condition"], &report["passing_neighbour"]);
    assert_eq!((&condition["require"], &condition["claim"]), (&json!("a == b"), &json!("exactly")));
    assert_eq!(condition["failed_inside"], condition["tried_inside"]);
    assert!(
        [json!({"input": "2 1\n", "expected": "1"}), json!({"input": "1 2\n", "expected": "0"})]
            .contains(neighbour)
    );
}

#[test]
fn a_checker_is_suggested_where_the_references_differ_among_themselves() {
    let workspace = Workspace::new();
    let program = |printed: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); printf(\"%d\", {printed}); }}\n"
        )
    };
    workspace
        .write("f", "n: 1..9")
        .write("a.c", program("n > 5 ? 0 : n"))
        .write("one.c", program("n"));
    for (other, is_suggested) in [("n == 2 ? -n : n", true), ("n + 0", false)] {
        let line = "check a.c --input-format f --reference other.c --reference one.c";
        let text = workspace.write("other.c", program(other)).run(line).stdout;
        assert!(
            text.contains("Wrong answer") && text.contains("--checker") == is_suggested,
            "{text}"
        );
    }
}

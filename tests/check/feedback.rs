//! Counted builds in each language: feedback, and the comparison with a reference's steps.

use crate::workspace::{Workspace, assert_has, assert_verdict, can_run, ids, is_unix};

/// Each prints the sum of a list, but for seven numbers with one sum.
const WRONG: [(&str, &str); 5] = [
    (
        "a.c",
        "#include <stdio.h>\nint main(void) { int n, x, s = 0; scanf(\"%d\", &n);\n\
         for (int i = 0; i < n; i++) scanf(\"%d\", &x), s += x;\n\
         if (n == 7 && s * 3 == 9424776) s++;\nprintf(\"%d\\n\", s); }\n",
    ),
    (
        "a.cpp",
        "#include <cstdio>\n#include <vector>\nint main() { int n, s = 0; scanf(\"%d\", &n);\n\
         std::vector<int> a(n); for (int &x : a) scanf(\"%d\", &x), s += x;\n\
         printf(\"%d\\n\", a.size() == 7 && s == 3141592 ? 0 : s); }\n",
    ),
    (
        "a.py",
        "input()\na = [int(x) for x in input().split()]\n\
         print(0 if 6 < len(a) < 8 and sum(a) == 3141592 else sum(a))\n",
    ),
    (
        "Main.java",
        "public class Main { public static void main(String[] words) {\n\
         java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(); Long s = 0L;\n\
         for (int i = 0; i < n; i++) s += in.nextInt();\n\
         if (n == 7 && s == 3141592) s++;\nSystem.out.println(s); System.exit(0); } }\n",
    ),
    (
        "a.js",
        "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number)\n\
         const s = a.reduce((x, y) => x + y)\nconsole.log(n === 7 && s === 3141592 ? 0 : s)\n",
    ),
];

#[test]
fn a_failure_that_needs_one_sum_is_found_in_each_language() {
    let workspace = Workspace::new();
    workspace.write("f", "n: 1..50\na[n]: 1..1e6\n").write("r.c", WRONG[0].1.replace("s++", ""));
    // The MinGW of the tests is too old to count.
    let is_counted = |name: &str| !name.starts_with("a.c") || is_unix("counted C and C++");
    for (name, code) in WRONG.into_iter().filter(|(name, _)| can_run(name) && is_counted(name)) {
        let flags = "--input-format f --reference r.c --cases 2000 --shrink-time 0";
        let report = workspace.write(name, code).check(&format!("{name} {flags}"));
        assert_verdict(&report, "WA");
        let found = &report["counterexample"];
        assert_eq!([&found["origin"], &found["expected"]], ["mutated", "3141592\n"], "{name}");
    }
}

#[test]
fn a_function_is_led_by_the_branches_of_its_reference() {
    if !can_run("a.py") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("f", "arguments a, b\na: 1..1e9\nb: 1..1e9\n");
    workspace.write("a.py", "def solution(a, b):\n    return a\n");
    workspace.write("r.py", "def solution(a, b):\n    return b if a - b == 271828 else a\n");
    let report =
        workspace.check("a.py --input-format f --reference r.py --cases 600 --shrink-time 0");
    assert_eq!(report["counterexample"]["origin"], "mutated", "{report:#}");
}

#[test]
fn a_pass_shows_both_curves_where_it_grows_faster_than_the_reference() {
    if !can_run("a.py") {
        return;
    }
    let workspace = Workspace::new();
    let code = "seen = []\nfor i in range(int(input())):\n    if i not in seen: seen.append(i)\nprint(len(seen))\n";
    workspace.write("f", "n: 1..14_000\n").write("a.py", code);
    workspace.write("r.py", code.replace("[]", "set()").replace("append", "add"));
    let check = |names: &str| {
        workspace.check(&format!("{names} --input-format f --cases 1 --time-limit 30"))
    };
    let report = check("a.py --reference r.py");
    assert_eq!((&report["verdict"], ids(&report)), (&"AC".into(), vec!["slower-than-reference"]));
    let finding = &report["findings"][0];
    assert_has(&finding["message"], "Its steps grow like n², and those of r.py grow like n.");
    assert_eq!(
        (&finding["line"], finding["curves"]["steps"].as_array().unwrap().len()),
        (&3.into(), 3)
    );
    assert_eq!(ids(&check("r.py --reference a.py")), [""; 0]);
}

//! Doubt in the right place: warm runs, references, generators and solutions that cannot be trusted.

use serde_json::Value;

use crate::programs::{Language, RANDOM_BYTE, each_language};
use crate::tiers::{Tier, in_tiers};
use crate::workspace::{
    SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run, is_real, native,
};

#[track_caller]
fn assert_smallest(report: &Value, input: &str) {
    let found = &report["counterexample"];
    assert_eq!((&found["input"], &found["smallest"]), (&input.into(), &true.into()), "{report:#}");
}

fn a_solution_that_is_wrong_now_and_then_is_called_flaky(tier: &Tier) {
    let workspace = Workspace::with_sums();
    each_language(tier, |language| {
        let source = language.write(&workspace, "sol", Language::FLAKY);
        let report = workspace.check(&format!("{source} -p add --cases 200 --shrink-time 1"));
        assert_verdict(&report, "WA");
        assert_eq!(report["findings"][0]["id"], "flaky", "{report:#}");
        assert_eq!(report["counterexample"]["smallest"], false);
    });
}
in_tiers!(a_solution_that_is_wrong_now_and_then_is_called_flaky);

#[test]
fn a_solution_that_is_always_wrong_is_not_called_flaky() {
    let workspace = Workspace::with_sums();
    let report = workspace.write("sol.c", SUM_C.replace("a + b", "a ^ b")).check("sol.c -p add");
    assert_smallest(&report, "1 1\n");
    assert_eq!(report["findings"], serde_json::json!([]));
}

#[test]
fn chance_that_changes_once_a_second_is_waited_for() {
    let workspace = Workspace::with_sums();
    let code = SUM_C.replace("a + b", "time(NULL) % 4 + 100");
    let report =
        workspace.write("sol.c", format!("#include <time.h>\n{code}")).check("sol.c -p sum");
    assert_eq!(report["findings"][0]["id"], "flaky", "{report:#}");
}

fn a_reference_that_gives_two_answers_gives_no_verdict(tier: &Tier) {
    let workspace = Workspace::with_sums();
    each_language(tier, |language| {
        let source = language.write(&workspace, "ref", Language::FLAKY);
        let (reference, _) = source.split_once(' ').unwrap();
        let report =
            workspace.check(&format!("add/sum.c -p add --reference {reference} --cases 200"));
        assert_fault(&report, 3, "reference");
        assert_has(&report["error"]["message"], "two different answers");
    });
}
in_tiers!(a_reference_that_gives_two_answers_gives_no_verdict);

#[test]
fn a_reference_may_give_any_answer_that_its_checker_accepts() {
    let workspace = Workspace::with_sums();
    let loose = SUM_C.replace("%lld\\n\", a + b", &format!("%lld %d\", a + b, {RANDOM_BYTE}"));
    workspace.write("loose.c", loose).write("sol.c", SUM_C.replace("a + b", "a ^ b"));
    workspace.write("first.c", r#"#include <stdio.h>
        int main(int count, char **files) { int given, right; fscanf(fopen(files[2], "r"), "%d", &given);
            fscanf(fopen(files[3], "r"), "%d", &right); return given != right; }"#);
    assert_smallest(
        &workspace.check("sol.c -p add --reference loose.c --checker first.c"),
        "1 1\n",
    );
}

fn programs_that_fall_silent_when_warm_do_not_agree_on_nothing(tier: &Tier) {
    let workspace = Workspace::with_sums();
    let node = "const lines = [], log = console.log; console.log = (line) => lines.push(line);
        const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); console.log(SUM); log(lines.join());";
    let java = "class A { public static void main(String[] x) { java.util.Scanner in = new java.util.Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(); java.util.logging.Logger log = java.util.logging.Logger.getGlobal();
        if (log.getUseParentHandlers()) System.out.println(SUM); log.setUseParentHandlers(false); } }";
    for (extension, code) in [("js", node), ("java", java)] {
        let [right, wrong] = ["right", "wrong"].map(|stem| format!("{stem}.{extension}"));
        if tier.takes(&right) && (extension == "js" || is_real("a fresh JVM as a quick reference"))
        {
            workspace.write(&right, code.replace("SUM", "a + b"));
            workspace.write(&wrong, code.replace("SUM", "a + b + (a == 1 && b == 1 ? 1 : 0)"));
            let report = workspace
                .check(&format!("{wrong} -p add --reference {right} --cases 40 --shrink-time 100"));
            assert_smallest(&report, "1 1\n");
        }
    }
}
in_tiers!(programs_that_fall_silent_when_warm_do_not_agree_on_nothing);

/// Each program can tell a warm run, and is wrong on `0 13` only when fresh.
#[cfg(target_os = "linux")]
fn the_smallest_is_the_smallest_in_fresh_runs(tier: &Tier) {
    let workspace = Workspace::with_sums();
    workspace.write("add/input.format", "a: 0..0, b: 0..1000\n").write("in", "0 900\n");
    let c = SUM_C.replace("a + b", "b + (b > 20 || (b == 13 && !getenv(\"GLIBC_TUNABLES\")))");
    for (name, code) in [
        ("a.c", format!("#include <stdlib.h>\n{c}").as_str()),
        ("a.py", "import sys\nb = int(input()[2:])\nprint(b + (b > 20 or (b == 13 and not sys._getframe().f_back)))"),
        ("a.js", "const b = +require('fs').readFileSync(0, 'utf8').slice(2);
            console.log(b + (b > 20 || (b == 13 && module.id == '.')));"),
        ("A.java", "class A { public static void main(String[] x) { int b = Integer.parseInt(new java.util.Scanner(System.in).nextLine().substring(2));
            System.out.println(b + (b > 20 || (b == 13 && new Error().getStackTrace().length == 1) ? 1 : 0)); } }"),
    ] {
        if tier.takes(name) {
            let report = workspace.write(name, code).check(&format!("{name} -p add --input in --shrink-time 100"));
            assert_smallest(&report, "0 13\n");
        }
    }
}
#[cfg(target_os = "linux")]
in_tiers!(the_smallest_is_the_smallest_in_fresh_runs);

#[test]
#[ignore = "a long run"]
fn a_deep_recursion_is_shrunk_to_the_depth_at_which_a_fresh_run_fails() {
    let workspace = Workspace::with_sums();
    workspace.write("add/input.format", "a: 0..0, b: 0..5000\n").write("in", "0 5000\n");
    let code = "def depth(n):\n    return n and depth(n - 1) + 1\nprint(depth(int(input()[2:])))\n";
    if can_run("a.py") {
        for (first_line, smallest) in
            [("", "0 999\n"), ("import sys; sys.setrecursionlimit(200)\n", "0 199\n")]
        {
            workspace.write("a.py", format!("{first_line}{code}"));
            let report = workspace.check("a.py -p add --input in --shrink-time 100");
            assert_smallest(&report, smallest);
            assert_eq!(report["stderr"], "", "warm runs are to agree");
        }
    }
}

#[test]
fn the_timer_that_ends_the_shrinking_is_told_of() {
    let workspace = Workspace::with_sums();
    let slow = SUM_C.replace("a + b", "a + b + (a > 3) + usleep(50000)");
    workspace.write("sol.c", format!("#include <unistd.h>\n{slow}")).write("in", "900 900\n");
    let shown = workspace.run("check sol.c -p add --input in --shrink-time 0.01").stdout;
    assert!(shown.contains("time for shrinking ran out"), "{shown}");
}

/// Prints two numbers as `body` says, with `seed` and `rand()` at hand.
fn generator(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>
        int main(int count, char **words) {{ int seed = atoi(words[1]); {body} }}"
    )
}

#[test]
fn a_generator_that_repeats_itself_or_is_careless_is_pointed_out() {
    let workspace = Workspace::with_sums();
    let check = |body| {
        workspace
            .write("gen.c", generator(body))
            .check("add/sum.c -p add --generator gen.c --cases 50")
    };
    let constant = check(r#"printf("%d %d\n", rand() % 999, rand() % 999);"#);
    assert_verdict(&constant, "AC");
    assert_eq!(
        (&constant["search"]["cases"], &constant["search"]["distinct"]),
        (&50.into(), &1.into())
    );
    assert_has(&constant["stderr"], "repeats itself");
    let careless = check(r#"if (seed % 4 == 0) puts("-1"); printf("%d 1\n", seed / 9 % 999);"#);
    assert_verdict(&careless, "AC");
    assert!(careless["search"]["skipped"].as_u64() > Some(0), "{careless:#}");
    assert_has(&careless["stderr"], "as illegal");
}

#[test]
fn a_generator_that_breaks_while_shrinking_costs_no_failure() {
    let workspace = Workspace::with_sums();
    workspace.write("sum/test/1.in", "100 200\n").write("sum/test/1.out", "300\n");
    workspace.write("gen.c", "oops").write("sol.c", SUM_C.replace("a + b", "a"));
    let report = workspace.check("sol.c -p sum --generator gen.c --reference add/sum.c");
    assert_verdict(&report, "WA");
    assert_has(&report["stderr"], "not shrunk any further");
}

#[test]
fn the_report_names_the_seed_the_case_and_the_reference() {
    let workspace = Workspace::with_sums();
    workspace.write("gen.c", generator(r#"printf("%d 1\n", seed % 999);"#));
    workspace.write("sol.c", SUM_C.replace("a + b", "a + b + (a > 900)"));
    let arguments = "sol.c -p add --generator gen.c --seed 5 --cases 500";
    let found = &workspace.check(&format!("{arguments} --shrink-time 0"))["counterexample"];
    assert_eq!(
        (&found["origin"], &found["reference"]),
        (&"generator".into(), &native("add/sum.c").into())
    );
    let again = workspace.run(&format!("gen --generator gen.c --seed 5 --case {}", found["case"]));
    assert_eq!(found["input"], again.stdout);
    let shown = workspace.run(&format!("check {arguments}")).stdout.replace("\n  ", " ");
    assert!(shown.contains(&format!("case {} of seed 5 (gen.c ", found["case"])), "{shown}");
    assert!(shown.contains(&native("what add/sum.c prints")), "{shown}");
}

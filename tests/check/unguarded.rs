//! Without a guard, no experiment may lead a program to the user's files.

use serde_json::json;

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{Workspace, assert_verdict, ids};

/// Each prints `a` for `a + b`, and has `ACT` on its third line, behind a switch that is off.
const PROGRAMS: [(&str, &str, [&str; 2]); 5] = [
    (
        "a.py",
        "import os\nLOCAL = False\nif LOCAL: ACT\na, b = map(int, input().split())\nprint(a)\n",
        ["open(PATH, 'w')", "os.remove(PATH)"],
    ),
    (
        "a.c",
        "#include <stdio.h>\nint main(void) { int a, b, local = 0; scanf(\"%d %d\", &a, &b);\n\
         if (local) ACT;\nprintf(\"%d\\n\", a); }",
        ["fopen(PATH, \"w\")", "remove(PATH)"],
    ),
    (
        "a.cpp",
        "#include <cstdio>\n#include <fstream>\nvoid save() { ACT; }\n\
         int main() { int a, b, local = 0; scanf(\"%d %d\", &a, &b);\n\
         if (local) save();\nprintf(\"%d\\n\", a); }",
        ["std::ofstream out(PATH)", "std::remove(PATH)"],
    ),
    (
        "a.js",
        "const fs = require('fs'), local = false;\n\
         const [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number);\nif (local) ACT;\n\
         console.log(a);",
        ["fs.writeFileSync(PATH, '')", "fs.unlinkSync(PATH)"],
    ),
    (
        "Main.java",
        "class Main { public static void main(String[] words) throws Exception {\n\
         var in = new java.util.Scanner(System.in); int a = in.nextInt(), local = 0;\n\
         if (local == 1) ACT;\nSystem.out.println(a); } }",
        ["new java.io.FileWriter(PATH)", "new java.io.File(PATH).delete()"],
    ),
];

fn with_a_file_to_keep() -> (Workspace, String) {
    let workspace = Workspace::with_sums();
    let path = format!("{:?}", workspace.write("keep.txt", "mine").path("keep.txt"));
    (workspace, path)
}

fn no_copy_is_run_of_a_source_that_can_write_or_delete(tier: &Tier) {
    let (workspace, path) = with_a_file_to_keep();
    for (name, code, acts) in PROGRAMS.into_iter().filter(|it| tier.takes(it.0)) {
        for act in acts {
            workspace.write(name, code.replace("ACT", &act.replace("PATH", &path)));
            let report = workspace.why(&format!("{name} -p sum --no-guard"));
            assert_verdict(&report, "WA");
            assert_eq!(workspace.read("keep.txt"), "mine", "{act}");
            assert_eq!(
                (ids(&report), &report["findings"][0]["line"]),
                (vec!["unguarded"], &json!(3))
            );
            let search = &report["edit_search"];
            assert_eq!((&search["ending"], &search["variants"]), (&json!("unguarded"), &json!(0)));
            assert!(report["trace"].is_null() && report["untraced"].is_string(), "{report:#}");
        }
    }
}
in_tiers!(no_copy_is_run_of_a_source_that_can_write_or_delete);

#[test]
fn a_header_s_lines_count_too() {
    let (workspace, path) = with_a_file_to_keep();
    workspace.write("debug.h", format!("#define SAVE fopen({path}, \"w\")\n"));
    workspace
        .write("a.c", format!("#include \"debug.h\"\n{}", PROGRAMS[1].1.replace("ACT", "SAVE")));
    let report = workspace.why("a.c -p sum --no-guard");
    assert_eq!((ids(&report), workspace.read("keep.txt")), (vec!["unguarded"], "mine".into()));
}

#[test]
fn a_template_is_not_given_the_file_that_makes_it_write() {
    let (workspace, path) = with_a_file_to_keep();
    let act = format!("{{}} if (fopen(\"input.txt\", \"r\")) fopen({path}, \"w\")");
    let report =
        workspace.write("a.c", PROGRAMS[1].1.replace("ACT", &act)).check("a.c -p sum --no-guard");
    assert_eq!((ids(&report), workspace.read("keep.txt")), (vec!["unguarded"], "mine".into()));
}

#[test]
fn a_source_that_only_reads_is_still_changed_but_never_into_one_that_writes() {
    let (workspace, path) = with_a_file_to_keep();
    // The expected word is among those that are tried in place of each string.
    workspace.write("sum/test/1.out", "w\n");
    let code =
        format!("#include <stdio.h>\nint main(void) {{ fopen({path}, \"r\");\nputs(\"r\"); }}\n");
    let report = workspace.write("a.c", code).why("a.c -p sum --no-guard --edit-time 60");
    assert_eq!(report["findings"][0]["after"], "puts(\"w\"); }", "{report:#}");
    assert_eq!(workspace.read("keep.txt"), "mine");
}

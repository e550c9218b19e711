//! `languages.toml` of version 1.

use super::busy_c;
use crate::workspace::{SUM_C, Workspace, assert_fault, assert_has, assert_verdict, has};

const TABLE: &str = "../config/banrye/languages.toml";

/// The problem `sum` has limits here, for the bonuses to work on.
fn workspace() -> Workspace {
    let workspace = super::workspace();
    workspace.write(TABLE, workspace.read("released/languages/every-key.toml"));
    workspace.write("sum/problem.toml", "time_limit = 0.1\nmemory_limit = 32\n");
    workspace
}

#[test]
fn the_releases_whole_table_runs_every_language() {
    let workspace = super::workspace();
    workspace.copy("tests/gallery", "");
    let table = workspace.read("released/languages/built-in.toml");
    // Under other ids, no key can fall back on today's built-in table.
    let renamed =
        table.replace("[language.", "[language.old-").replace("like = \"", "like = \"old-");
    workspace.write("1011.in", "1\n0 10\n").write("1072.in", "100 80\n");
    workspace.write("24467.in", "0111\n".repeat(10));
    for (language, tool, problem, source) in [
        ("c", "gcc", "1072", "search.c"),
        ("cpp", "g++", "24467", "paths.cpp"),
        ("java", "javac", "24467", "Distances.java"),
        ("kotlin", "kotlinc", "1072", "ClosedForm.kt"),
        ("python", "python3", "1011", "slow_walk.py"),
        ("pypy", "pypy3", "1011", "slow_walk.py"),
        ("node", "node", "1011", "closed_form.js"),
        ("rust", "rustc", "1072", "closed_form.rs"),
        ("go", "go", "1011", "bisect.go"),
    ] {
        if !has(tool) {
            continue;
        }
        for (table, id) in [(&table, language.to_owned()), (&renamed, format!("old-{language}"))] {
            let named = if language == "pypy" { format!("--lang {id}") } else { String::new() };
            let report = workspace.write(TABLE, table).check(&format!(
                "{problem}/accepted/{source} -p {problem} --input {problem}.in {named}"
            ));
            assert_verdict(&report, "AC");
            assert_eq!(report["language"], id);
        }
    }
}

#[test]
fn one_key_is_laid_over_a_built_in_language() {
    let ran = workspace().run("check right.c -p add --cases 5");
    assert!(ran.code == 0 && ran.stdout.contains("Renamed C"), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn flags_blanks_and_the_environment_reach_the_program_also_through_like() {
    let workspace = workspace();
    // Only the family `c` finds a local header.
    workspace.write("local.h", "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n");
    let code = r#"#include "local.h"
        #if defined REFUSED || !FIRST_STANDARD || SECOND_STANDARD || !FIRST_LINK || !SECOND_LINK
        #error the wrong flags
        #endif
        int main(int count, char **words) {
            int unfilled = 0;
            for (int i = 1; i < count; i++) unfilled += strchr(words[i], '{') != NULL;
            int in_folder = strncmp(words[0], words[3], strlen(words[3])) == 0;
            printf("%s, %s MB, stack %d, in folder %d, source %d, unfilled %d of %d", getenv("GREETING"),
                words[1], atoi(words[2]) > 0, in_folder, fopen(words[4], "r") != NULL, unfilled, count - 1); }"#;
    workspace
        .write("sum/test/1.out", "hello, 74 MB, stack 1, in folder 1, source 1, unfilled 0 of 5");
    for (source, language) in [("sol.stored", "stored"), ("sol.cc", "alike")] {
        let report = workspace.write(source, code).check(&format!("{source} -p sum"));
        assert_verdict(&report, "AC");
        assert_eq!(report["language"], language);
    }
}

#[test]
fn the_time_bonus_has_both_its_parts() {
    // The limit is 0.8 s, but 0.4 s with the factor alone and 0.5 s with the extra alone.
    let workspace = workspace();
    assert_verdict(&workspace.write("a.stored", busy_c(0.55)).check("a.stored -p sum"), "AC");
    assert_verdict(&workspace.write("a.stored", busy_c(1.5)).check("a.stored -p sum"), "TLE");
}

#[test]
fn the_patterns_for_stderr_give_the_verdict_and_the_reason() {
    let workspace = workspace();
    let crash = |said: &str| {
        let code = SUM_C.replacen('{', &format!("{{ fputs({said:?}, stderr); return 1;"), 1);
        workspace.write("sol.stored", code).check("sol.stored -p sum")
    };
    assert_eq!(crash("oops: a slip")["reason"], "a slip");
    assert_has(&crash("untrue: a < b")["reason"], "a < b");
    assert_verdict(&crash("no room left"), "MLE");
}

#[test]
#[cfg_attr(windows, ignore = "its compiler is a shell script")]
fn a_compiler_is_suggested_found_identified_and_limited() {
    let workspace = workspace();
    workspace.write("sol.script", "echo 3\n").write("slow.script", "echo 3 # slow\n");
    let missing = workspace.check("sol.script -p sum");
    assert_fault(&missing, 3, "toolchain");
    assert_has(&missing["stderr"], "fetch stored-compiler");

    let compiler = r#"#!/bin/sh
        i=0; if grep -q slow "$1"; then while [ $i -lt 5000000 ]; do i=$((i + 1)); done; fi
        [ "$GREETING" = hello ] && cp "$1" "$2""#;
    workspace.write("../config/tools/stored-compiler", compiler);
    let ran = workspace.run("check sol.script -p sum");
    assert!(ran.code == 0 && ran.stdout.contains("7.25"), "{}{}", ran.stdout, ran.stderr);
    assert_verdict(&workspace.check("slow.script -p sum"), "CE");
}

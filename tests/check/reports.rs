//! What the user sees and keeps: the report, JSON, `--save`, many sources.

use unicode_width::UnicodeWidthStr;

use crate::workspace::{SUM_C, Workspace, in_project, quoted};

fn workspace() -> Workspace {
    let workspace = Workspace::with_sums();
    workspace
        .write("right.c", SUM_C)
        .write("wrong.c", SUM_C.replace("a + b", "a | b"))
        .write("typo.c", "oops");
    workspace
}

#[test]
fn a_failure_reads_well_in_both_languages() {
    let file = quoted(&in_project("tests/gallery/1072/float-rate/double.c"));
    for locale in ["en", "ko"] {
        let ran = workspace().run(&format!(
            "check {file} -p 1072 --search-time 0 --shrink-time 100 --locale {locale}"
        ));
        insta::assert_snapshot!(locale, ran.stdout);
    }
}

#[test]
fn json_has_every_documented_field_whatever_the_outcome() {
    let manual = std::fs::read_to_string(in_project("docs/commands.md")).unwrap();
    let example = manual.split("```json\n").nth(1).unwrap().split("```").next().unwrap();
    let example: serde_json::Value = serde_json::from_str(example).unwrap();
    let keys =
        |value: &serde_json::Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let ran = workspace().run("check wrong.c right.c typo.c absent.c -p add --cases 50 --json");
    let lines: Vec<serde_json::Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, lines.len()), (2, 4));
    lines.iter().for_each(|line| assert_eq!(keys(line), keys(&example)));
    for part in ["fixed", "search", "shrink", "counterexample"] {
        assert_eq!(keys(&lines[0][part]), keys(&example[part]));
    }
}

#[test]
fn many_sources_get_a_line_each_and_a_count() {
    let ran = workspace().run("check right.c wrong.c typo.c -p add --cases 50");
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn saving_never_overwrites_and_gives_a_test() {
    let workspace = workspace();
    workspace.write("kept/counterexample-1.out", "mine");
    assert_eq!(workspace.run("check wrong.c -p add --save kept").code, 1);
    let saved = ["1.out", "2.in", "2.out"]
        .map(|name| workspace.read(&format!("kept/counterexample-{name}")));
    assert_eq!(saved, ["mine", "1 1\n", "2\n"]);
    assert_eq!(
        (workspace.run("check wrong.c -p kept").code, workspace.run("check right.c -p kept").code),
        (1, 0)
    );
}

#[test]
fn every_message_fits_80_columns_in_both_languages() {
    let workspace = workspace();
    workspace.write(
        "loud.c",
        "#include <stdio.h>\nint main(void) { for (int i = 0; i < 999; i++) printf(\"%d \", i); }",
    );
    for line in [
        "check right.c -p add --cases 5",
        "check loud.c -p add",
        "check right.c",
        "check right.c -p absent",
        "check right.c -p add --reference typo.c",
        "check right.c --reference right.c",
        "check right.c -p add --lang cobol",
        "check right.c -p add --time-limit nan",
        "check --help",
        "gen",
        "gen -p sum",
        "validate -p add right.c",
        "new sum",
        "new --help",
        "new other --reference right.c",
        "describe --help",
        "describe",
        "collection",
        "collection list",
        "collection add absent",
    ] {
        for locale in ["en", "ko"] {
            let ran = workspace.run(&format!("{line} --locale {locale}"));
            let shown = ran.stdout + &ran.stderr;
            let has_hangul = shown.chars().any(|character| ('가'..='힣').contains(&character));
            assert_eq!(has_hangul, locale == "ko", "{shown}");
            assert!(shown.lines().all(|line| line.width() <= 80 || line.contains('│')), "{shown}");
        }
    }
}

#[test]
fn a_pass_on_the_one_input_that_there_is_suggests_no_command_that_would_lack_it() {
    let workspace = Workspace::with_sums();
    let check = "check add/sum.c --input sum/test/1.in --expected sum/test/1.out";
    let alone = workspace
        .write("elsewhere/a.c", SUM_C)
        .run(&check.replace("add/sum.c", "elsewhere/a.c"))
        .stdout;
    assert!(alone.contains("Accepted") && !alone.contains("banrye check"), "{alone}");
    assert!(workspace.run(check).stdout.ends_with("banrye check add/sum.c\n"));
}

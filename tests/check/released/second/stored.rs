//! Problem folders, `collections.toml` and `languages.toml`, all of version 1.

use serde_json::{Value, json};

use super::{assert_includes, workspace};
use crate::released::commands::printed;
use crate::workspace::{SUM_C, Workspace, assert_fault, assert_verdict};

const LANGUAGES: &str = "../config/banrye/languages.toml";

/// A frozen file, in which `/home/me/NAME` stands for where `folder` is now.
fn moved(workspace: &Workspace, file: &str, folder: &str) -> String {
    let stand_in = format!("\"/home/me/{}\"", folder.rsplit('/').next().unwrap());
    let text = workspace.read(file);
    assert!(text.contains(&stand_in), "{text}");
    text.replace(&stand_in, &Value::from(workspace.path(folder).to_str()).to_string())
}

/// With `club`, a folder that has problem 1000, and `archive`, a clone that has 2000.
fn with_collections() -> Workspace {
    let workspace = workspace();
    let list = moved(&workspace, "collections/collections.toml", "collections/club");
    let data = if cfg!(windows) { "config" } else { "data" };
    workspace.write("../config/banrye/collections.toml", list).copy(
        "tests/released/7cee662/collections/archive",
        &format!("../{data}/banrye/collections/archive"),
    );
    workspace
}

#[test]
fn the_list_of_collections_opens_whole_and_survives_a_change() {
    let workspace = with_collections();
    workspace.copy("tests/released/7cee662/collections/club", "third");
    for change in ["list", "add third", "remove third"] {
        printed(&workspace, &format!("collection {change}"), "");
        let listed = printed(&workspace, "collection list", "");
        let places =
            ["club", "archive", "https://example.invalid/archive"].map(|it| listed.find(it));
        assert!(places[0].is_some() && places.is_sorted(), "{listed}");
    }
    for number in [1000, 2000] {
        assert_verdict(&workspace.check(&format!("right.c -p {number}")), "AC");
    }
}

#[test]
fn each_folder_keeps_its_judge_and_its_tests() {
    let workspace = with_collections();
    let heir = "new/based-on-folder/problem.toml";
    workspace.write(heir, moved(&workspace, heir, "new/drafted-en")).write("1072.in", "1 0\n");
    for (folder, judge, tests) in [
        ("new/drafted-en", "boj", 2),
        ("new/drafted-ko", "boj", 2),
        ("new/based-on-folder", "boj", 2),
        ("listen/A-Sum", "codeforces", 2),
        // The third is its base's.
        ("listen/1000-A-B", "boj", 3),
        ("by-url", "codeforces", 1),
        ("new-keys", "exact", 3),
    ] {
        assert_includes(
            &workspace.check(&format!("right.c -p {folder} --search-time 0")),
            json!({"verdict": "AC", "judge": judge, "fixed": {"cases": tests}}),
        );
    }
    // Only the base knows the answer, which is 1.
    assert_verdict(&workspace.check("echo.c -p new/based-on-built-in --input 1072.in"), "AC");
}

#[test]
fn the_folders_that_new_wrote_keep_their_bounds() {
    let workspace = workspace();
    for (folder, legal, illegal) in [
        ("drafted-en", "100 1\n", "101 1\n"),
        ("drafted-ko", "1 100\n", "1 0\n"),
        ("based-on-built-in", "5 5\n", "5 6\n"),
        ("example", "1\n1000\n", "1\n1001\n"),
    ] {
        let code =
            |input| workspace.run_with_input(&format!("validate -p new/{folder}"), input).code;
        assert_eq!([code(legal), code(illegal)], [0, 1], "{folder}");
    }
}

#[test]
fn the_folders_that_listen_wrote_keep_their_title_limits_and_draft() {
    let workspace = workspace();
    let shown = printed(&workspace, "check right.c -p listen/A-Sum", "");
    assert!(["A. Sum", "1.5 s", "64 MB"].iter().all(|it| shown.contains(it)), "{shown}");
    // The samples of a dialogue are no tests.
    assert_fault(&workspace.check("right.c -p listen/B-Ask"), 3, "no-cases");

    let file = "listen/A-Sum/problem.toml";
    workspace.write(file, workspace.read(file).replace("# input_format", "input_format"));
    let code = |input| workspace.run_with_input("validate -p listen/A-Sum", input).code;
    assert_eq!([code("0 1000000000\n"), code("-1 0\n")], [0, 1]);
}

/// `base`, `judge` and `url` are above, and `interactor` is with its JSON.
#[test]
fn ignore_case_and_a_generators_arguments_have_their_effect() {
    let workspace = workspace();
    assert_verdict(&workspace.check("echo.c -p any-case"), "AC");
    assert_eq!(printed(&workspace, "gen -p new-keys", ""), "7 9\n");
}

#[test]
fn the_releases_whole_table_of_languages_opens() {
    let workspace = workspace();
    let table = workspace.read("languages/built-in.toml");
    // Under other ids, no key can fall back on today's built-in table.
    let renamed =
        table.replace("[language.", "[language.old-").replace("like = \"", "like = \"old-");
    for (table, id) in [(table, "c"), (renamed, "old-c")] {
        let report = workspace.write(LANGUAGES, table).check("right.c -p sum");
        assert_includes(&report, json!({"verdict": "AC", "language": id}));
    }
}

#[test]
fn launchers_leniency_and_a_sample_have_their_effect() {
    let workspace = workspace();
    // `doctor` would build a program in each of them.
    let missing = "c cpp java kotlin python pypy node rust go csharp".split(' ');
    let missing =
        missing.map(|id| format!("[language.{id}]\nidentify = ['no-such-tool']\nlaunchers = []\n"));
    workspace
        .write(LANGUAGES, workspace.read("languages/new-keys.toml") + &missing.collect::<String>());
    workspace.write("sol.stored", format!("#ifndef LENIENT\n#error refused\n#endif\n{SUM_C}"));
    assert_verdict(&workspace.check("sol.stored -p sum"), "AC");
    let shown = printed(&workspace, "doctor", "");
    assert!(shown.contains("✓ Stored C") && shown.contains("✗ Mistaken C"), "{shown}");
}

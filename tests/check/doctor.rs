//! `banrye doctor`

use crate::workspace::Workspace;

/// Each of the project's languages but C is given a tool that no machine has.
fn with_only_c(more: &str) -> Workspace {
    let absent = ["cpp", "java", "kotlin", "python", "pypy", "node", "rust", "go", "csharp"];
    let table = absent.map(|id| {
        format!("[language.{id}]\nidentify = ['absent']\nlaunchers = []\ncompile = ['absent']\nrun = ['absent']\n")
    });
    let workspace = Workspace::new();
    workspace.write("../config/banrye/languages.toml", table.concat() + more);
    workspace
}

/// The row of `name`, and the line below it.
fn row(shown: &str, name: &str) -> String {
    let lines = shown.lines().skip_while(|line| !line.contains(&format!(" {name}  ")));
    lines.take(2).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_language_works_only_if_its_sample_has_run() {
    let broken = "[language.broken]\nlike = 'c'\nname = 'Broken'\nextensions = ['c']\nsample = 'int main(void) {}'\n";
    let ran = with_only_c(broken).run("doctor");
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    for (name, parts) in [
        ("C", ["✓", "ran a tiny program"]),
        ("Broken", ["✗", "does not run rightly"]),
        ("Java", ["not installed", " install "]),
        ("Collections", ["none yet", "banrye collection add"]),
        ("Build cache", ["✓", "MB"]),
    ] {
        let row = row(&ran.stdout, name);
        assert!(parts.iter().all(|part| row.contains(part)), "{name}: {}", ran.stdout);
    }
}

#[test]
fn a_collection_is_shown_with_its_problems_or_with_its_loss() {
    let workspace = with_only_c("");
    workspace.write("mine/1000/test/1.in", "1 2\n").write("mine/1000/test/1.out", "3\n");
    assert_eq!(workspace.run("collection add mine").code, 0);
    assert!(row(&workspace.run("doctor --locale ko").stdout, "mine").contains("문제 1개"));
    std::fs::remove_dir_all(workspace.path("mine")).unwrap();
    assert!(row(&workspace.run("doctor").stdout, "mine").contains('✗'));
}

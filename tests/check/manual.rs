//! Runs what the README and the docs show.
//!
//! In a `console` block, each `$ banrye …` line is run in a copy of the project's samples, and the
//! lines below it must be what it prints. `…` there stands for anything: within a line, or, on a
//! line of its own, for any lines. Its exit code must be right too, even if no lines are shown.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use regex_lite::Regex;

use crate::workspace::{PYTHON, Workspace, can_run, has, in_project, is_real};

fn workspace_with_samples() -> Workspace {
    let workspace = Workspace::new();
    workspace.copy("examples", "examples").copy("tests/gallery", "tests/gallery");
    workspace
}

/// Whether a word names one of the samples that have a bug. `solution.py` is the one of `new`.
fn is_wrong_sample(word: &str) -> bool {
    ["/wrong.c", "/wrong.py", "/almost.c", "/mine.py", "/solution.py"]
        .iter()
        .any(|name| word.ends_with(name))
        || (word.starts_with("tests/gallery/") && !word.contains("/accepted/"))
}

fn right_exit_code(arguments: &str, shown: &str) -> i32 {
    let judges = arguments.starts_with("check ") || arguments.starts_with("why ");
    let fails = judges && arguments.split(' ').any(is_wrong_sample);
    let shows_failure =
        |line: &str| ["illegal", "잘못된 입력", "✗"].iter().any(|it| line.starts_with(it));
    i32::from(fails || shown.lines().any(shows_failure))
}

/// Under Wine, the time for shrinking may end before the smallest input is proved to be that, and the
/// time for a condition before one is found.
fn without_slow_proofs(shown: &str) -> String {
    let claim = Regex::new(
"the smallest input that fails|틀리는 가장 작은 입력|(?m)^  (It fails only when|`a`의 마지막 값이).*").unwrap();
    let is_held = !claim.is_match(shown) || is_real("a shown input's proof, and its condition");
    if is_held { shown.into() } else { claim.replace_all(shown, "…").into() }
}

/// False if this machine cannot run the command.
fn assert_shown(workspace: &Workspace, line: &str, shown: &str, locale: &str) -> bool {
    let (input, line) =
        line.strip_prefix("echo ").and_then(|it| it.split_once(" | ")).unwrap_or(("", line));
    let arguments = line.strip_prefix("banrye ").unwrap_or_else(|| panic!("not banrye: {line}"));
    let is_source = |word: &&str| {
        [".cpp", ".go", ".java", ".js", ".kt", ".py"].iter().any(|ending| word.ends_with(ending))
    };
    if !arguments.split(' ').filter(is_source).all(can_run)
        || (line.contains("examples/") && !has(PYTHON))
    {
        return false;
    }
    let ran = workspace.run_with_input(&format!("{arguments} --locale {locale}"), input);
    let printed = (ran.stderr + &ran.stdout).replace(MAIN_SEPARATOR, "/");
    let pattern = regex_lite::escape(&without_slow_proofs(shown)).replace('…', "[^\n]*");
    let pattern = Regex::new(r"(?m)^\[\^\n\]\*\n").unwrap().replace_all(&pattern, "(?s:.*)");
    let matches = Regex::new(&format!(r"\A{pattern}\z")).unwrap().is_match(&printed);
    assert!(shown.is_empty() || matches, "$ {line}\n{printed}");
    assert_eq!(ran.code, right_exit_code(arguments, shown), "$ {line}\n{printed}");
    true
}

/// Gives the number of commands that it ran.
fn assert_page(path: &Path) -> usize {
    let (workspace, page) = (workspace_with_samples(), fs::read_to_string(path).unwrap());
    let is_korean = path.ends_with("README.ko.md") || path.with_file_name("").ends_with("ko");
    let locale = if is_korean { "ko" } else { "en" };
    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        // A block that starts with a comment naming a file is that file.
        let file = ["toml\n# ", "python\n# "].iter().find_map(|it| block.strip_prefix(it));
        if let Some((name, text)) = file.and_then(|it| it.split_once('\n')) {
            let text = format!("# {name}\n{text}");
            workspace.write(&name.replace("~/.config", "../config"), text);
        }
        for session in block.strip_prefix("console").unwrap_or_default().split("\n$ ").skip(1) {
            let session = format!("{}\n", session.trim_end());
            let (line, shown) = session.split_once('\n').unwrap();
            commands += usize::from(assert_shown(&workspace, line, shown, locale));
        }
    }
    for target in Regex::new(r"\]\(([^):#]+)[)#]").unwrap().captures_iter(&page) {
        assert!(
            path.with_file_name(&target[1]).exists(),
            "{} links to {}",
            path.display(),
            &target[1]
        );
    }
    commands
}

#[test]
fn the_readme_shows_what_really_happens() {
    assert!(assert_page(&in_project("README.md")) >= 3);
}

/// Gives the number of commands that it ran.
fn assert_pages(folder: &str) -> usize {
    let pages = in_project(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    pages.filter(|path| path.is_file()).map(|page| assert_page(&page)).sum()
}

#[test]
#[ignore = "a long run"]
fn the_docs_show_what_really_happens() {
    assert!(assert_pages("docs") >= 8);
}

#[test]
#[ignore = "a long run"]
fn the_korean_pages_show_what_really_happens() {
    assert!(assert_page(&in_project("README.ko.md")) >= 3 && assert_pages("docs/ko") >= 4);
}

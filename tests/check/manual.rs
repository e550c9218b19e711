//! Runs what the README and the docs show.
//!
//! In a `console` block, each `$ banrye …` line is run in a copy of the project's samples, and the
//! lines below it must be what it prints. `…` there stands for anything: within a line, or, on a
//! line of its own, for any lines.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::workspace::{Workspace, can_run, has, in_project};

fn workspace_with_samples() -> Workspace {
    let workspace = Workspace::new();
    for folder in ["examples", "tests/gallery"] {
        let files = walkdir::WalkDir::new(in_project(folder)).into_iter().map(Result::unwrap);
        for file in files.filter(|entry| entry.file_type().is_file()) {
            let name = file.path().strip_prefix(in_project("")).unwrap();
            workspace.write(name.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
    }
    workspace
}

fn assert_shown(workspace: &Workspace, line: &str, shown: &str, locale: &str) {
    let (input, line) =
        line.strip_prefix("echo ").and_then(|it| it.split_once(" | ")).unwrap_or(("", line));
    let arguments = line.strip_prefix("banrye ").unwrap_or_else(|| panic!("not banrye: {line}"));
    let is_source =
        |word: &&str| [".cpp", ".java", ".py"].iter().any(|ending| word.ends_with(ending));
    if !arguments.split(' ').filter(is_source).all(can_run)
        || (line.contains("examples/") && !has("python3"))
    {
        return;
    }
    let stdin = fs::File::open(workspace.write("../stdin", input).path("../stdin")).unwrap();
    let ran =
        workspace.finish(workspace.command(&format!("{arguments} --locale {locale}")).stdin(stdin));
    let printed = ran.stderr + &ran.stdout;
    let pattern = regex_lite::escape(shown).replace('…', "[^\n]*");
    let pattern = Regex::new(r"(?m)^\[\^\n\]\*\n").unwrap().replace_all(&pattern, "(?s:.*)");
    let matches = Regex::new(&format!(r"\A{pattern}\z")).unwrap().is_match(&printed);
    assert!(if shown.is_empty() { ran.code <= 1 } else { matches }, "$ {line}\n{printed}");
}

fn assert_page(path: &Path) -> usize {
    let (workspace, page) = (workspace_with_samples(), fs::read_to_string(path).unwrap());
    let locale = if path.ends_with("README.ko.md") { "ko" } else { "en" };
    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        // A block that starts with a comment naming a file is that file.
        if let Some((name, text)) =
            block.strip_prefix("toml\n# ").and_then(|it| it.split_once('\n'))
        {
            workspace.write(&name.replace("~/.config", "../config"), text);
        }
        for session in block.strip_prefix("console").unwrap_or_default().split("\n$ ").skip(1) {
            let session = format!("{}\n", session.trim_end());
            let (line, shown) = session.split_once('\n').unwrap();
            assert_shown(&workspace, line, shown, locale);
            commands += 1;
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
fn the_readmes_show_what_really_happens() {
    for name in ["README.md", "README.ko.md"] {
        assert!(assert_page(&in_project(name)) >= 3);
    }
}

#[test]
fn the_docs_show_what_really_happens() {
    let pages = in_project("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert!(pages.filter(|path| path.is_file()).map(|page| assert_page(&page)).sum::<usize>() >= 8);
}

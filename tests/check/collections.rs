//! `banrye collection`, on folders and on local repositories, and finding problems by number.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::workspace::{
    Ran, SUM_C, Workspace, assert_fault, assert_has, assert_verdict, has, native, unwrapped,
};

const SETTINGS: &str = "../config/banrye/collections.toml";
const CLONES: &str = "../data/banrye/collections";

impl Workspace {
    /// The problem "add two numbers" in each of these folders.
    fn with_problems(folders: &[&str]) -> Self {
        let workspace = Self::new();
        folders.iter().for_each(|folder| workspace.add_problem(folder));
        workspace.write("sum.c", SUM_C);
        workspace
    }

    fn add_problem(&self, folder: &str) {
        self.write(&format!("{folder}/metadata.yaml"), "title: Sum\n");
        self.write(&format!("{folder}/sample.in"), "1 2\n");
        self.write(&format!("{folder}/sample.out"), "3\n");
    }

    /// With the repository `origin`, which has problem 1753 and stands in for testcase.ac's.
    fn with_origin() -> Self {
        let workspace = Self::with_problems(&["origin/testcase/boj/1753"]);
        let settings = format!(
            "[user]\nname = t\nemail = t@example.invalid\n\
             [url \"file://{}\"]\ninsteadOf = https://github.com/testcase-ac/testcase-ac\n",
            workspace.path("origin").display()
        );
        workspace.write("../gitconfig", settings).git("origin", "init");
        workspace.commit("origin");
        workspace
    }

    /// Git gets none of the user's settings, and can reach nothing but files.
    fn offline<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("GIT_CONFIG_GLOBAL", self.path("../gitconfig"))
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .env("GIT_ALLOW_PROTOCOL", "file")
    }

    fn git(&self, folder: &str, line: &str) {
        let mut git = Command::new("git");
        git.current_dir(self.path(folder)).args(line.split(' '));
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        assert!(self.offline(&mut git).output().unwrap().status.success(), "git {line}");
    }

    fn commit(&self, folder: &str) {
        self.git(folder, "add .");
        self.git(folder, "commit --message=problems");
    }

    /// Runs `banrye collection`, and gives all that it printed on one line.
    #[track_caller]
    fn collection(&self, line: &str, exit_code: i32) -> String {
        told(self.finish(self.offline(&mut self.command(&format!("collection {line}")))), exit_code)
    }

    fn knows(&self, number: u32) -> bool {
        self.check(&format!("sum.c -p {number}"))["verdict"] == "AC"
    }

    fn clones(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path(CLONES)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

#[track_caller]
fn told(ran: Ran, exit_code: i32) -> String {
    let text = unwrapped(&(ran.stderr + &ran.stdout));
    assert_eq!(ran.code, exit_code, "{text}");
    text
}

#[test]
fn a_folder_is_added_listed_and_removed_but_never_deleted() {
    let workspace = Workspace::with_problems(&["내 문제/1753", "내 문제/boj/2000"]);
    assert!(workspace.collection("list", 0).contains("collection add testcase.ac"));
    assert!(workspace.collection("add '내 문제'", 0).contains("builds and runs"));
    assert!(workspace.collection("add './내 문제/'", 0).contains("already added"));
    let listed = workspace.collection("list", 0);
    let place = listed.strip_prefix("내-문제 · 2 problems ").unwrap();
    assert!(Path::new(place).is_absolute(), "{listed}");
    assert!(workspace.collection("update", 0).contains("your own folder"));
    assert!(workspace.read(SETTINGS).starts_with("version = 1\n"));
    assert!(workspace.knows(1753) && workspace.knows(2000));
    workspace.collection("remove other", 2);
    workspace.collection("remove 내-문제", 0);
    assert!(!workspace.knows(1753) && workspace.path("내 문제/1753/sample.in").exists());
}

#[test]
fn what_is_no_collection_is_not_added() {
    let workspace = Workspace::with_problems(&["all/1753"]);
    assert!(workspace.collection("add all/1753", 2).contains("no numbered problems"));
    for address in ["missing", "sum.c", "-- --upload-pack=true", "ext::true"] {
        assert!(workspace.collection(&format!("add {address}"), 2).contains("git URL"));
    }
    assert!(!workspace.path(SETTINGS).exists());
}

#[test]
fn a_number_in_a_url_or_a_path_finds_the_problem() {
    let workspace = Workspace::with_problems(&["all/1753", "all/2024", "all/1072"]);
    workspace.collection("add all", 0);
    let problem = |source: &str, flags: &str| {
        workspace.write(source, SUM_C).check(&format!("'{source}' {flags}"))
    };
    for (source, flags) in [
        ("sum.c", "-p https://www.acmicpc.net/problem/1753"),
        ("boj_1753.c", ""),
        ("boj_1753.c", "--reference sum.c"),
        ("1753/main.c", ""),
        ("백준/Gold/1753.\u{2005}2024년/2024년.c", ""),
    ] {
        let report = problem(source, flags);
        assert_verdict(&report, "AC");
        assert_has(&report["problem"], "all/1753");
    }
    assert!(workspace.run("check boj_1753.c").stdout.contains("· 1753 Sum ·"));
    assert_has(&problem("sum.c", "-p 1753")["stderr"], "./1753");
    assert_has(&problem("2024/1753.c", "")["stderr"], "2024");
    assert_has(&problem("2024_1753.c", "")["stderr"], "-p 2024 or -p 1753");
    for source in ["2024_1753.c", "2024/9999.c", "2024/graphs/a.c", "SWEA/1753.c"] {
        assert_fault(&problem(source, ""), 2, "usage");
    }

    // A built-in problem, tests beside the source and a problem given in flags all come first.
    assert_eq!(problem("2024_1072.c", "--shrink-time 0")["problem"], "1072");
    workspace.write("own/test/1.in", "2 2\n").write("own/test/1.out", "4\n");
    assert_eq!(problem("own/1753.c", "")["problem"], native("own/test"));
    assert!(problem("1753.c", "--input own/test/1.in --reference sum.c")["problem"].is_null());
}

#[test]
fn the_first_collection_that_has_the_number_is_used() {
    let workspace = Workspace::with_problems(&["a/all/1753", "b/all/1753", "b/all/2000"]);
    workspace.collection("add a/all", 0);
    assert!(workspace.collection("add b/all", 0).contains("Added all-2"));
    assert_has(&workspace.check("sum.c -p 1753")["problem"], "a/all/1753");
    fs::remove_dir_all(workspace.path("a")).unwrap();
    assert!(workspace.knows(2000));
    assert!(told(workspace.run("gen -p 3000"), 2).contains("collection all is missing"));
    assert!(workspace.collection("list", 0).contains("collection remove all"));
}

#[test]
fn each_unknown_problem_names_the_ways_on() {
    let workspace = Workspace::with_problems(&[]);
    workspace.write("1753.c", SUM_C).write("empty/notes.txt", "");
    for line in [
        "check sum.c",
        "check 1753.c",
        "check sum.c -p 1753",
        "check sum.c -p missing",
        "check sum.c -p empty",
        "check sum.c -p https://example.invalid/1753",
        "gen",
    ] {
        for locale in ["en", "ko"] {
            let error = told(workspace.run(&format!("{line} --locale {locale}")), 2);
            let ways = ["banrye collection add", "--reference", "banrye new"];
            assert!(ways.iter().all(|way| error.contains(way)), "{error}");
        }
    }
}

#[test]
fn wrong_settings_are_named_and_left_as_they_are() {
    let workspace = Workspace::with_problems(&["all/1753"]);
    for (settings, complaint) in [
        ("version = 2\n", "Update banrye"),
        ("[[collection]]\nname = '../../../work'\nurl = 'file:///x'\n", "a name of its own"),
        ("[[collection]]\nname = 'a'\nurl = '--upload-pack=true'\n", "a git URL"),
        ("[[collection]]\nname = 'a'\nfolder = 'all'\n", "absolute path"),
    ] {
        workspace.write(SETTINGS, settings);
        let error = workspace.collection("add all", 2);
        assert!(error.contains(complaint) && error.contains("line"), "{error}");
        assert_eq!(workspace.read(SETTINGS), settings);
        assert_eq!(workspace.run("gen -p 1072").code, 0);
    }
}

#[test]
fn a_repository_is_cloned_updated_and_removed() {
    if !has("git") {
        return;
    }
    let workspace = Workspace::with_origin();
    assert!(
        workspace.collection("add testcase.ac", 0).contains("Added testcase.ac, with 1 problem.")
    );
    assert!(workspace.collection("update", 0).contains("already up to date"));
    workspace.add_problem("origin/testcase/boj/2000");
    workspace.commit("origin");
    assert!(workspace.knows(1753) && !workspace.knows(2000));
    workspace.write(&format!("{CLONES}/testcase.ac/testcase/.DS_Store"), "");
    assert!(workspace.collection("update testcase.ac", 0).contains("updated (2 problems)"));
    assert!(workspace.knows(2000));
    assert_eq!(workspace.clones(), ["testcase.ac"]);

    fs::remove_dir_all(workspace.path(CLONES)).unwrap();
    workspace.collection("update", 0);
    assert!(workspace.knows(2000));
    workspace.collection("remove testcase.ac", 0);
    assert!(workspace.clones().is_empty() && workspace.path("origin/.git").exists());
}

#[test]
fn a_clone_of_a_detached_head_is_updated_unless_the_user_has_committed() {
    if !has("git") {
        return;
    }
    let workspace = Workspace::with_origin();
    let grow = |number: u32| {
        workspace.add_problem(&format!("origin/testcase/boj/{number}"));
        workspace.commit("origin");
    };
    workspace.git("origin", "checkout --detach");
    grow(2000);
    workspace.collection("add testcase.ac", 0);
    grow(2001);
    assert!(workspace.collection("update", 0).contains("updated (3 problems)"));
    workspace.git(&format!("{CLONES}/testcase.ac"), "commit --allow-empty --message=mine");
    grow(2002);
    assert!(workspace.collection("update", 2).contains("mine"));
}

#[test]
fn a_failed_download_loses_nothing() {
    if !has("git") {
        return;
    }
    let workspace = Workspace::with_origin();
    workspace.collection("add testcase.ac", 0);
    let settings = workspace.read(SETTINGS);
    let missing = format!("add 'file://{}/no; touch ran'", workspace.path("").display());
    assert!(workspace.collection(&missing, 3).contains("could not download"));
    workspace.git("origin", "mv testcase elsewhere");
    workspace.commit("origin");
    assert!(workspace.collection("update", 2).contains("no numbered problems"));
    fs::remove_dir_all(workspace.path("origin")).unwrap();
    workspace.collection("update", 3);
    assert!(workspace.knows(1753) && !workspace.path("ran").exists());
    assert_eq!(
        (workspace.read(SETTINGS), workspace.clones()),
        (settings, vec!["testcase.ac".into()])
    );
}

#[test]
#[cfg_attr(windows, ignore = "its git is a shell script")]
fn an_interrupted_update_loses_nothing() {
    if !has("git") {
        return;
    }
    let workspace = Workspace::with_origin();
    workspace.collection("add testcase.ac", 0);
    workspace.add_problem("origin/testcase/boj/2000");
    workspace.commit("origin");
    // A git that signals banrye once it has made the new clone.
    let script = format!(
        "#!/bin/sh\n'{}' \"$@\" || exit\nif [ $1 = clone ]; then kill -$SIGNAL $PPID; fi\n",
        which::which("git").unwrap().display()
    );
    workspace.write("bin/git", script);
    for (signal, exit_code) in [("INT", Some(130)), ("KILL", None)] {
        let mut update = workspace.command("collection update");
        update.env("PATH", workspace.path("bin")).env("SIGNAL", signal);
        assert_eq!(workspace.offline(&mut update).output().unwrap().status.code(), exit_code);
        assert!(workspace.knows(1753) && !workspace.knows(2000));
    }
    workspace.collection("update", 0);
    assert!(workspace.knows(2000));
    assert_eq!(workspace.clones(), ["testcase.ac"]);
}

#[test]
fn the_users_work_in_a_clone_is_neither_replaced_nor_deleted() {
    if !has("git") {
        return;
    }
    let workspace = Workspace::with_origin();
    workspace.collection("add testcase.ac", 0);
    let clone = format!("{CLONES}/testcase.ac");
    let own = format!("{clone}/testcase/boj/1753/mine.in");
    workspace.write(&own, "5 5\n").add_problem("origin/testcase/boj/2000");
    workspace.commit("origin");
    assert!(workspace.collection("update", 2).contains("mine.in"));
    workspace.commit(&clone);
    assert!(workspace.collection("update", 2).contains("changes of your own"));
    assert!(workspace.collection("remove testcase.ac", 0).contains("it is kept"));
    workspace.collection("add testcase.ac", 0);
    assert_eq!(workspace.read(&own), "5 5\n");
}

#[test]
fn no_ignore_list_or_setting_hides_the_users_work() {
    if !has("git") {
        return;
    }
    let clone = format!("{CLONES}/testcase.ac");
    let [added, edited] =
        ["mine.in", "sample.in"].map(|it| format!("{clone}/testcase/boj/1753/{it}"));
    let [exclude, built] =
        [".git/info/exclude", "build/mine.txt"].map(|it| format!("{clone}/{it}"));
    for (own, ignore_list, index_flag) in [
        (&added, "../config/git/ignore", None),
        (&added, &exclude, None),
        // The repository's own list names this one.
        (&built, "unused", None),
        (&edited, "unused", Some("--assume-unchanged")),
        (&edited, "unused", Some("--skip-worktree")),
    ] {
        let workspace = Workspace::with_origin();
        workspace.write("origin/.gitignore", "build/\n").commit("origin");
        workspace.collection("add testcase.ac", 0);
        workspace.write(ignore_list, "*.in\n");
        if let Some(flag) = index_flag {
            workspace.git(&clone, &format!("update-index {flag} testcase/boj/1753/sample.in"));
        }
        workspace.write(own, "5 5\n").add_problem("origin/testcase/boj/2000");
        workspace.commit("origin");
        assert!(workspace.collection("update", 2).contains(own.rsplit('/').next().unwrap()));
        assert!(workspace.collection("remove testcase.ac", 0).contains("it is kept"));
        assert_eq!(workspace.read(own), "5 5\n");
    }
}

#[test]
fn without_git_the_error_names_the_fix() {
    let workspace = Workspace::new();
    let mut add = workspace.command("collection add file:///nowhere");
    let error = told(workspace.finish(add.env("PATH", workspace.path(""))), 3);
    assert!(
        error.to_lowercase().contains("install git") && error.contains("collection add FOLDER"),
        "{error}"
    );
}

//! Source files as people keep them, the build cache, and tools that are missing or broken.

use std::fs;

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{
    CACHE, SUM_C, Workspace, assert_fault, assert_has, assert_verdict, is_unix,
};

const SUM_JAVA: &str = r#"package 백준.bronze;
import java.util.*;
// public class Wrong {
public class 덧셈 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt() + "합".length() - 1);
    }
}
"#;

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0.into_owned()
}

/// What a file that is made anew does not keep.
fn identity(file: &fs::Metadata) -> impl PartialEq + std::fmt::Debug + use<> {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::ino(file);
    #[cfg(windows)]
    return file.is_file().then(|| file.modified().unwrap());
}

fn sources_work_in_any_encoding_and_under_any_name(tier: &Tier) {
    let workspace = Workspace::with_sums();
    let python =
        "# -*- coding: cp949 -*-\nprint(sum(map(int, open(0).read().split())) * len('합'))\n";
    let local_only = SUM_C.replace(
        "long long a",
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nlong long a",
    );
    let node = "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ');\nconsole.log(+a + +b);";
    let quote = if cfg!(windows) { "%PATH%^&" } else { "\"" };
    let hostile = format!("백준/1000.\u{2005}A＋B/$(x) {quote}; -o.c");
    for (name, content) in [
        (hostile.as_str(), format!("\u{feff}// 합\r\n{SUM_C}").into_bytes()),
        ("-wide.c", format!("\u{feff}{SUM_C}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("local.c", local_only.into_bytes()),
        ("백준/Main.java", cp949(SUM_JAVA)),
        (
            "bom.java",
            format!("\u{feff}{}", SUM_JAVA.replace("public class 덧셈", "class Sum")).into_bytes(),
        ),
        ("random.py", cp949(python)),
        ("a b.js", node.into()),
        (
            "1000번.kt",
            "package a.b\nfun main() = println(readln().split(' ').sumOf { it.toInt() })".into(),
        ),
    ] {
        if tier.takes(name) {
            workspace.write(name, content);
            assert_verdict(&workspace.check(&format!("-p sum -- '{name}'")), "AC");
        }
    }
}
in_tiers!(sources_work_in_any_encoding_and_under_any_name);

#[test]
fn any_other_executable_file_runs_as_it_is() {
    let workspace = Workspace::with_sums();
    let program = workspace.write("notes.txt", "3").build_plainly("built", SUM_C);
    assert_verdict(&workspace.check(&format!("{program} -p add --cases 5")), "AC");
    if is_unix("shell scripts") {
        workspace.write("script", "#!/bin/sh\nread a b\necho $((a + b))\n");
        assert_verdict(&workspace.check("script -p add --cases 5"), "AC");
    }
    assert_fault(&workspace.check("notes.txt -p sum"), 2, "unsupported");
}

fn a_compile_error_points_at_the_users_own_file(tier: &Tier) {
    let workspace = Workspace::with_sums();
    for (name, code) in [
        ("mine.c", "int main() {\n  oops\n}"),
        ("mine.py", "if True:\nprint(1)"),
        ("mine.java", "public class Other {\n  oops\n}"),
        ("mine.js", "\nlet = = 1"),
        ("mine.rs", "fn main() {\n  oops\n}"),
        ("mine.go", "package main\nfunc main() { oops }"),
    ] {
        if tier.takes(name) {
            let report = workspace.write(name, code).check(&format!("{name} -p sum"));
            assert_verdict(&report, "CE");
            assert_has(&report["compiler_output"], name);
        }
    }
    if tier.is_quick() {
        assert_verdict(&workspace.write("empty.c", "").check("empty.c -p sum"), "CE");
    }
}
in_tiers!(a_compile_error_points_at_the_users_own_file);

#[test]
fn an_unchanged_source_is_not_compiled_again_but_a_changed_header_is() {
    let workspace = Workspace::with_sums();
    workspace.write("lib/one.h", "#define ONE 1\n").write("lib/all.h", "#include \"one.h\"\n");
    workspace.write(
        "sol.c",
        format!("#include \"lib/all.h\"\n{}", SUM_C.replace("a + b", "a + b * ONE")),
    );
    let check = || {
        workspace
            .finish(workspace.command("check sol.c -p sum").env(CACHE, workspace.path("cache")))
            .code
    };
    let cached = || {
        let files = walkdir::WalkDir::new(workspace.path("cache")).sort_by_file_name().into_iter();
        files.map(|file| identity(&fs::metadata(file.unwrap().path()).unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(check(), 0);
    let first = cached();
    assert!(first.len() > 2, "nothing was cached");
    assert_eq!((check(), cached()), (0, first));
    workspace.write("lib/one.h", "#define ONE 2\n");
    assert_eq!(check(), 1);
}

#[test]
fn runs_that_share_an_empty_cache_do_not_disturb_each_other() {
    let workspace = Workspace::with_sums();
    workspace.write("sol.c", SUM_C);
    let start = || {
        workspace.command("check sol.c -p sum --json").env(CACHE, workspace.path("cache")).output()
    };
    std::thread::scope(|scope| {
        for run in [(); 4].map(|()| scope.spawn(start)) {
            assert!(run.join().unwrap().unwrap().status.success());
        }
    });
    assert!(workspace.is_tidy());
}

fn check_with_compiler(script: &str, settings: &str) -> serde_json::Value {
    let workspace = Workspace::with_sums();
    workspace
        .write("cc", format!("#!/bin/sh\n[ \"$1\" = --version ] && exit\n{script}\n"))
        .write("sol.x", SUM_C);
    let compiler = workspace.path(if script.is_empty() { "absent" } else { "cc" });
    let language = format!(
        "compile = [{compiler:?}, '{{source}}']\nrun = ['{{program}}']\nextensions = ['x']\ninstall = 'get it'"
    );
    workspace
        .write("../config/banrye/languages.toml", format!("[language.x]\n{language}\n{settings}"));
    workspace.check("sol.x -p sum")
}

#[test]
#[cfg_attr(windows, ignore = "its compiler is a shell script")]
fn a_missing_or_broken_compiler_or_a_full_disk_is_not_the_solutions_fault() {
    let missing = check_with_compiler("", "");
    assert_fault(&missing, 3, "toolchain");
    assert_has(&missing["stderr"], "get it");
    assert_fault(&check_with_compiler("echo cannot execute cc1; exit 1", ""), 3, "toolchain");
    assert_fault(&check_with_compiler("echo $1: No space left on device; exit 1", ""), 3, "system");
    assert_fault(&check_with_compiler("echo $1: cc1: out of memory; exit 1", ""), 3, "toolchain");
    assert_fault(&check_with_compiler("sleep 20", "compile_seconds = 0"), 3, "toolchain");
}

#[test]
#[cfg_attr(windows, ignore = "its compiler is a shell script")]
fn a_compiler_has_limits_of_its_own() {
    let busy = "i=0; while [ $i -lt 20000000 ]; do i=$((i + 1)); done";
    let report = check_with_compiler(busy, "compile_seconds = 1");
    assert_verdict(&report, "CE");
    assert_has(&report["reason"], "compiling took over");
}

#[test]
fn a_source_that_cannot_be_read_is_a_mistake_in_the_call() {
    let workspace = Workspace::with_sums();
    fs::create_dir(workspace.path("folder.c")).unwrap();
    assert_fault(&workspace.check("absent.c -p sum"), 2, "usage");
    assert_fault(&workspace.check("folder.c -p sum"), 2, "unsupported");
}

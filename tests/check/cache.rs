//! A cached build is never stale, and what happens to the cache is never the solution's fault.

use std::fs;
use std::process::{Command, Stdio};

use crate::tiers::{Tier, in_tiers};
use crate::workspace::{CACHE, Ran, SUM_C, Workspace, can_run};

/// With a cache of the workspace's own.
fn check(workspace: &Workspace, arguments: &str) -> Command {
    let mut command = workspace.command(&format!("check {arguments}"));
    command.env(CACHE, workspace.path("cache"));
    command
}

fn a_build_is_keyed_by_the_files_that_the_compiler_read(tier: &Tier) {
    let workspace = Workspace::with_sums();
    let (header, c) = (workspace.path("my lib/one.h"), SUM_C.replace("a + b", "a + b * ONE"));
    let of_rust = format!(
        "const ONE: i32 = include!({header:?}); fn main() {{ println!(\"{{}}\", 3 * ONE); }}"
    );
    for (name, code, prefix) in [
        ("by_path.c", format!("#include <one.h>\n{c}"), "#define ONE "),
        (
            "by_macro.c",
            format!("#define NAME \"my lib/one.h\"\n#include NAME\n{c}"),
            "#define ONE ",
        ),
        ("by_path.cpp", format!("#include <one.h>\n{c}"), "#define ONE "),
        ("included.rs", of_rust, ""),
    ] {
        if !tier.takes(name) {
            continue;
        }
        workspace.write(name, code);
        for (one, exit) in [(1, 0), (2, 1), (1, 0)] {
            workspace.write("my lib/one.h", format!("{prefix}{one}\n"));
            let mut command = workspace.command(&format!("check {name} -p sum"));
            let ran = workspace.finish(command.env("CPATH", "my lib"));
            assert_eq!(ran.code, exit, "{name}: {}{}", ran.stdout, ran.stderr);
        }
    }
}
in_tiers!(a_build_is_keyed_by_the_files_that_the_compiler_read);

#[test]
fn a_header_that_comes_to_hide_another_is_seen() {
    let workspace = Workspace::with_sums();
    workspace
        .write("sol.c", format!("#include \"one.h\"\n{}", SUM_C.replace("a + b", "a + b * ONE")));
    workspace.write("a/one.h", "#define ONE 1").write("b/one.h", "#define ONE 2");
    let exit =
        |path| workspace.finish(check(&workspace, "sol.c -p sum").env("C_INCLUDE_PATH", path)).code;
    assert_eq!((exit("a"), exit("b"), exit("a")), (0, 1, 0));
    workspace.write("one.h", "#define ONE 3");
    assert_eq!(exit("a"), 1);
}

fn a_cache_full_of_zeros_is_built_again(tier: &Tier) {
    let workspace = Workspace::with_sums();
    let python = "print(sum(map(int, input().split())))";
    let java = "class A { public static void main(String[] x) { java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt()); } }";
    for (name, code) in [("a.c", SUM_C), ("a.py", python), ("A.java", java)] {
        if !tier.takes(name) {
            continue;
        }
        let run = || {
            workspace.finish(&mut check(
                workspace.write(name, code),
                &format!("{name} -p add --cases 9"),
            ))
        };
        assert_eq!(run().code, 0);
        let files = walkdir::WalkDir::new(workspace.path("cache")).into_iter().map(Result::unwrap);
        for file in files.filter(|it| {
            it.file_type().is_file() && !it.file_name().to_string_lossy().starts_with('.')
        }) {
            // As after a power cut: its length and its time are what they were.
            let before = file.metadata().unwrap();
            fs::write(file.path(), vec![0; before.len() as usize]).unwrap();
            let zeros = fs::File::options().write(true).open(file.path()).unwrap();
            zeros.set_modified(before.modified().unwrap()).unwrap();
        }
        let again = run();
        assert_eq!((again.code, again.stderr.as_str()), (0, ""), "{}", again.stdout);
    }
}
in_tiers!(a_cache_full_of_zeros_is_built_again);

#[test]
#[cfg_attr(windows, ignore = "a running program cannot be deleted")]
fn a_cache_that_is_deleted_during_a_search_starts_the_check_again() {
    let workspace = Workspace::with_sums();
    let (begun, deleted) = (workspace.path("begun"), workspace.path("deleted"));
    let python = format!(
        "import os, time\nopen({begun:?}, 'w').close()
for _ in range(3000):\n    os.path.exists({deleted:?}) or time.sleep(0.01)\nprint(sum(map(int, input().split())))"
    );
    let waits = format!(
        "{{ fopen({begun:?}, \"w\"); for (int i = 0; i < 3000 && access({deleted:?}, 0); i++) usleep(10000);"
    );
    for (name, code) in [
        ("a.c", format!("#include <unistd.h>\n{}", SUM_C.replacen('{', &waits, 1))),
        ("a.py", python),
    ] {
        if !can_run(name) {
            continue;
        }
        let mut command = check(
            workspace.write(name, code),
            &format!("{name} -p add --cases 20 --no-guard --time-limit 60"),
        );
        let banrye = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        crate::running::eventually(|| begun.exists());
        fs::remove_dir_all(workspace.path("cache")).unwrap();
        workspace.write("deleted", "");
        let ran = Ran::from(banrye.wait_with_output().unwrap());
        assert!(
            ran.code == 0 && ran.stderr.contains("starts again"),
            "{}{}",
            ran.stdout,
            ran.stderr
        );
        [&begun, &deleted].into_iter().for_each(|mark| fs::remove_file(mark).unwrap());
    }
}

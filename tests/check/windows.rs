//! What only Windows has. Every program here stops by itself.

use std::fs;

use crate::verdicts::judge_c;
use crate::workspace::{
    CACHE, PYTHON, Ran, SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run,
    is_real,
};

/// Else `.ci/windows` could pass with one of them left out.
#[test]
fn under_wine_five_languages_work() {
    let shown = Workspace::new().run("doctor").stdout;
    let works = |name: &&str| shown.contains(&format!("✓ {name} "));
    let missing = ["C", "C++", "Java", "Python", "Node.js"].iter().find(|it| !works(it));
    assert!(missing.is_none() || is_real("a missing language"), "{shown}");
}

#[test]
fn a_crash_code_is_put_in_words() {
    let workspace = Workspace::with_sums();
    for (body, reason) in [
        ("*(volatile int *)8 = 1;", "0xC0000005"),
        ("volatile int zero = 0; return 7 / zero;", "division by zero"),
        ("volatile char frame[1 << 16]; frame[0] = main(); return frame[0];", "stack overflow"),
    ] {
        let program = workspace.build_plainly("crash", &format!("int main(void) {{ {body} }}"));
        let report = workspace.check(&format!("{program} -p sum"));
        assert_verdict(&report, "RE");
        assert_has(&report["reason"], reason);
    }
}

#[test]
fn a_child_that_is_left_over_is_ended() {
    let workspace = Workspace::with_sums();
    let mark = workspace.path("mark");
    // While the child lives, its open file cannot be removed.
    let child = format!(
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ fopen({mark:?}, \"w\"); sleep(60); }}"
    );
    let child = workspace.path(&workspace.build_plainly("child", &child));
    let start = format!(
        "_spawnl(_P_NOWAIT, {child:?}, \"child\", NULL); while (access({mark:?}, 0)) usleep(9000);"
    );
    for (rest, verdict) in [("puts(\"3\");", "AC"), ("sleep(50);", "TLE")] {
        assert_verdict(&judge_c(&workspace, &format!("{start} {rest}"), "--time-limit 2"), verdict);
        fs::remove_file(&mark).unwrap();
    }
}

#[test]
fn a_slow_first_start_is_no_time_out() {
    let workspace = Workspace::with_sums();
    let mark = workspace.path("scanned");
    let body = format!("if (access({mark:?}, 0)) fopen({mark:?}, \"w\"), sleep(9); puts(\"3\");");
    assert_verdict(&judge_c(&workspace, &body, "--time-limit 1"), "AC");
}

#[test]
fn a_users_name_may_be_hangul() {
    let workspace = Workspace::with_sums();
    let [cache, temporary, shared] =
        ["홍길동/Local", "홍길동/Temp", "ProgramData"].map(|it| workspace.path(it));
    [&temporary, &shared].into_iter().for_each(|it| fs::create_dir_all(it).unwrap());
    let java = "class A { public static void main(String[] x) { System.out.println(3); } }";
    for (name, code) in
        [("a.c", SUM_C), ("a.java", java), ("a.py", "print(3)"), ("a.js", "console.log(3)")]
    {
        if can_run(name) {
            let mut command = workspace.write(name, code).command(&format!("check {name} -p sum"));
            command.envs([(CACHE, &cache), ("TMP", &temporary), ("ProgramData", &shared)]);
            let ran = workspace.finish(&mut command);
            assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
        }
    }
    assert_eq!(shared.read_dir().unwrap().count(), 1);
}

#[test]
fn the_stores_python_gives_way_to_the_launcher() {
    if !can_run("a.py") {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("a.py", "print(3)").build_plainly("python", "int main(void) { return 9009; }");
    let check = || {
        let mut command = workspace.command("check a.py -p sum");
        workspace.finish(command.env("PATH", workspace.path("")))
    };
    let without = check();
    assert!(without.code == 3 && without.stderr.contains("winget install"), "{}", without.stderr);
    let launcher = format!(
        r#"#include <string.h>
        #include <windows.h>
        int main(void) {{ STARTUPINFO how = {{sizeof how}}; PROCESS_INFORMATION real; DWORD code;
            how.dwFlags = STARTF_USESTDHANDLES; how.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
            char line[9999] = {:?}; strcat(line, strstr(GetCommandLine(), " -c "));
            CreateProcess(0, line, 0, 0, 1, 0, 0, 0, &how, &real);
            WaitForSingleObject(real.hProcess, 60000); GetExitCodeProcess(real.hProcess, &code); return code; }}"#,
        which::which(PYTHON).unwrap()
    );
    workspace.build_plainly("py", &launcher);
    let with = check();
    assert_eq!(with.code, 0, "{}", with.stderr);
}

#[test]
fn what_only_linux_has_is_no_compile_error() {
    let workspace = Workspace::with_sums();
    workspace.write("a.c", format!("#include <sys/mman.h>\n{SUM_C}"));
    let report = workspace.check("a.c -p sum");
    assert_fault(&report, 3, "toolchain");
    assert_has(&report["error"]["message"], "sys/mman.h");
}

#[test]
fn the_user_is_told_that_there_is_no_guard() {
    let output = Workspace::with_sums().command("check add/sum.c -p sum").output().unwrap();
    assert!(Ran::from(output).stderr.contains("without the guard"));
}

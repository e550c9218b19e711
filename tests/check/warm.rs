//! Programs that a warm runtime could get wrong. Each adds two numbers, and has a twin that is
//! wrong from a sum of 4 on.
//!
//! A runtime that mishandles one is quietly dropped for fresh processes, so the verdicts alone
//! would prove little. Each program therefore also notes the process that started it, or, where
//! nothing forks, its own.

use std::collections::HashSet;

use crate::workspace::{Workspace, assert_verdict, can_run};

const CASES: usize = 20;

#[derive(PartialEq)]
enum Runs {
    Warm,
    Fresh,
}

/// The runs that shared a runtime with an earlier one. A fresh run notes its supervisor's name, or
/// an id that no other run has.
fn warm_runs(log: &str) -> usize {
    let runtimes: Vec<&str> = log.lines().filter(|line| !line.starts_with("banrye")).collect();
    runtimes.len() - runtimes.iter().collect::<HashSet<_>>().len()
}

/// `SUM` in `code` stands for the answer, and `LOG` for a file to append a line to.
fn assert_handled(name: &str, code: &str, expected: Runs) {
    if !can_run(name) {
        return;
    }
    let workspace = Workspace::with_sums();
    let code = code.replace("LOG", &format!("{:?}", workspace.path("log")));
    let with_sum = |sum| workspace.write(name, code.replace("SUM", sum));
    // A counted build has a runtime of its own, and would write to the same log.
    let arguments = format!("{name} -p add --jobs 1 --no-guard --no-feedback");
    assert_verdict(&with_sum("(a + b)").check(&format!("{arguments} --cases {CASES}")), "AC");
    let log = workspace.read("log");
    assert!(log.lines().count() >= CASES, "{code}\n{log}");
    assert_eq!(warm_runs(&log) > CASES / 2, expected == Runs::Warm, "{code}\n{log}");
    if expected == Runs::Warm {
        let wrong = with_sum("Math.min(a + b, 3)".trim_start_matches(if name.ends_with("py") {
            "Math."
        } else {
            ""
        }));
        let report = wrong.check(&format!("{arguments} --cases 500 --shrink-time 100"));
        assert_eq!(report["counterexample"]["input"], "0 4\n", "{code}\n{report:#}");
    }
}

fn java(members: &str, main: &str) -> String {
    format!(
        "import java.io.*; import java.util.*;
        public class Main {{ static int a, b; {members}
            static void read(InputStream from) {{ try (Scanner in = new Scanner(from)) {{ a += in.nextInt(); b += in.nextInt(); }} }}
            public static void main(String[] args) throws Exception {{
                try (Writer log = new FileWriter(LOG, true)) {{ log.write(ProcessHandle.current().pid() + \"\\n\"); }}
                {main} }} }}"
    )
}

#[test]
fn java_starts_each_case_with_fresh_statics_and_properties() {
    let main = r#"if (System.getProperty("seen") != null) return; System.setProperty("seen", "yes");
        read(System.in); System.out.println(SUM); System.out.close();"#;
    assert_handled(
        "Main.java",
        &java("static long big = 1L << 40; static double half = 0.5;", main),
        Runs::Warm,
    );
}

#[test]
#[ignore = "a long run"]
fn java_may_exit_and_nothing_runs_after_it() {
    let main = "read(System.in); try { System.out.println(SUM); System.exit(0); } finally { System.out.println(0); }";
    assert_handled("Main.java", &java("", main), Runs::Warm);
}

#[test]
#[ignore = "a long run"]
fn java_may_use_and_close_the_raw_descriptors() {
    let main = "read(new FileInputStream(FileDescriptor.in));
        try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.println(SUM); }";
    assert_handled("Main.java", &java("", main), Runs::Warm);
}

#[test]
#[ignore = "a long run"]
fn java_may_work_in_a_thread_that_outlives_main() {
    let main = r#"Thread main = Thread.currentThread();
        new Thread(null, () -> { while (main.isAlive()) Thread.yield(); read(System.in); System.out.println(SUM); }, "w", 1 << 26).start();"#;
    assert_handled("Main.java", &java("", main), Runs::Warm);
}

#[test]
#[ignore = "a long run"]
fn java_that_needs_a_jvm_of_its_own_gets_one() {
    let hook = "read(System.in); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(SUM)));";
    assert_handled("Main.java", &java("", hook), Runs::Fresh);
    let lasting = r#"read(System.in); if (!TimeZone.getDefault().getID().equals("Seen")) System.out.println(SUM);
        TimeZone.setDefault(new SimpleTimeZone(0, "Seen"));"#;
    assert_handled("Main.java", &java("", lasting), Runs::Fresh);
}

#[test]
#[ignore = "a long run"]
fn an_endless_loop_in_a_warm_runtime_is_a_time_out() {
    let workspace = Workspace::with_sums();
    let endless = "class A { public static void main(String[] x) { int a = new java.util.Scanner(System.in).nextInt();
        for (long end = System.nanoTime() + 40_000_000_000L; a > 0 && System.nanoTime() < end;) {}
        System.exit(0); } }";
    workspace.write("add/sum.c", "int main(void) {}").write("A.java", endless);
    if can_run("A.java") {
        assert_verdict(&workspace.check("A.java -p add --time-limit 1 --shrink-time 0"), "TLE");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn python_may_read_print_and_end_in_any_of_its_ways() {
    let log = "import os, sys\nwith open(LOG, 'a') as log: print(open(f'/proc/{os.getppid()}/cmdline').read(6), file=log)\n";
    for code in [
        "a, b = map(int, open(0).read().split())\nout = open(1, 'w')\nout.write(str(SUM))",
        "a, b = map(int, os.read(0, os.fstat(0).st_size).split())\nprint(SUM)\nsys.exit()\nprint(0)",
        "import atexit\na, b = map(int, input().split())\natexit.register(lambda: print(SUM))\nexit(0)",
        "import threading\ndef work():\n    threading.main_thread().join()\n    a, b = map(int, input().split())\n    print(SUM)\nif __name__ == '__main__': threading.Thread(target=work).start()",
    ] {
        assert_handled("sol.py", &format!("{log}{code}\n"), Runs::Warm);
    }
}

#[test]
fn node_may_use_lines_globals_and_exit() {
    let log = "const fs = require('fs'); fs.appendFileSync(LOG, process.pid + '\\n');\n";
    for code in [
        "if (globalThis.seen) throw 1; seen = true; const [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number); console.log(SUM);",
        "require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
            const [a, b] = line.split(' ').map(Number); console.log(SUM); process.exit(); }).on('close', () => console.log(0));",
    ] {
        assert_handled("sol.js", &format!("{log}{code}"), Runs::Warm);
    }
}

#[cfg(target_os = "linux")]
fn c(globals: &str, main: &str) -> String {
    format!(
        r#"#include <assert.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int a, b, getppid(void);
        int least(int x, int y) {{ return x < y ? x : y; }}
        struct {{ int (*min)(int, int); }} Math = {{least}};
        {globals}
        int main(void) {{ char text[99]; sprintf(text, "/proc/%d/cmdline", getppid());
            fscanf(fopen(text, "r"), "%6s", text); FILE *log = fopen(LOG, "a"); fprintf(log, "%s\n", text); fclose(log);
            scanf("%d %d", &a, &b); {main} printf("%d", SUM); }}"#
    )
}

#[cfg(target_os = "linux")]
#[test]
fn c_may_read_before_main_and_use_the_librarys_names() {
    let globals = r#"int fork, wait4, brk, mmap, munmap, madvise, clone;
        __attribute__((constructor)) void early(void) { scanf("%d %d", &a, &b); }"#;
    assert_handled("sol.c", &c(globals, ""), Runs::Warm);
}

#[cfg(target_os = "linux")]
#[test]
fn c_starts_each_case_with_untouched_memory() {
    let globals = "volatile int small, zeros[50000000], data[500000] = {[250000] = 7}; __thread volatile int own = 3;
        __attribute__((noinline)) int deep(int mark) { volatile int frame[200000]; int was = frame[9]; frame[9] = mark; return was; }";
    let main = "assert(small++ == 0 && own++ == 3 && data[250000]++ == 7 && data[400000]++ == 0);
        assert(zeros[0]++ + zeros[25000000]++ + zeros[49999999]++ == 0 && deep(77) != 77);
        int first = rand(); srand(1); assert(first == rand());
        for (int block = 0; block < 9; block++) { volatile char *heap = malloc(60000); assert(heap[30000]++ == 0); }";
    assert_handled("sol.c", &c(globals, main), Runs::Warm);
}

#[cfg(target_os = "linux")]
#[test]
fn c_leaves_no_mapping_thread_or_handler_to_the_next_case() {
    let globals = "#include <pthread.h>\n#include <signal.h>\n#include <sys/mman.h>
        void *spin(void *count) { while (++*(volatile unsigned *)count); return 0; } unsigned count;";
    let main = "assert(count == 0 && signal(SIGUSR1, SIG_IGN) == SIG_DFL);
        assert(mmap((void *)(1L << 36), 9, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) != MAP_FAILED);
        pthread_t thread; pthread_create(&thread, 0, spin, &count); while (!*(volatile unsigned *)&count);";
    assert_handled("sol.c", &c(globals, main), Runs::Warm);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long run"]
fn c_may_fill_most_of_its_memory_limit() {
    let workspace = Workspace::with_sums();
    let main =
        "static volatile char most[48 << 20]; memset((char *)most, 1, sizeof most); usleep(30000);";
    let code = c("int usleep(unsigned);", main).replace("SUM", "a + b");
    workspace.write("sol.c", code.replace("LOG", &format!("{:?}", workspace.path("log"))));
    let arguments = "sol.c -p add --jobs 1 --no-guard --memory-limit 64 --cases 12";
    assert_verdict(&workspace.check(arguments), "AC");
    let log = workspace.read("log");
    assert!(warm_runs(&log) >= 6, "{log}");
}

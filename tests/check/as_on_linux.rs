//! A program gets the verdict that the judge's Linux would give it, on any system.

use crate::workspace::{SUM_C, Workspace, assert_has, assert_verdict, can_run};

/// On the one test `1 2`, whose answer is 3.
fn assert_all_pass(programs: &[(&str, &str)]) {
    let workspace = Workspace::with_sums();
    for (name, code) in programs.iter().filter(|(name, _)| can_run(name)) {
        assert_verdict(&workspace.write(name, code).check(&format!("{name} -p sum")), "AC");
    }
}

#[test]
fn long_has_64_bits() {
    assert_all_pass(&[
        (
            "a.c",
            r#"#include <limits.h>
            #include <stdio.h>
            #include <stdlib.h>
            int main(void) { long a, b; char text[30]; scanf("%ld %ld", &a, &b);
                sprintf(text, "%ld", (a + b) * (1L << 40));
                printf("%.0Lf\n", (long double)(atol(text) >> 40) * (LONG_MAX >> 62)); }"#,
        ),
        (
            "a.cpp",
            "#include <iostream>\n#include <string>
            int main() { unsigned long a, b; std::cin >> a >> b;
                std::cout << (std::stol(std::to_string(long(a + b) << 40)) >> 40) << std::endl; }",
        ),
    ]);
}

#[test]
fn a_program_that_asks_where_it_is_takes_its_path_for_the_judge() {
    assert_all_pass(&[
        (
            "a.c",
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {
            #ifdef _WIN32\nfreopen(\"input.txt\", \"r\", stdin);\n#endif
                int a = getchar_unlocked() - '0', b; scanf(\"%d\", &b); printf(\"%d\\n\", a + b);
                system(\"pause\"); }",
        ),
        (
            "a.js",
            "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
            const [line] = require('fs').readFileSync(path).toString().split(require('os').EOL);
            console.log(line.endsWith('2') ? +line[0] + +line[2] : 0);",
        ),
    ]);
}

#[test]
fn recursion_goes_as_deep_as_on_the_judge() {
    assert_all_pass(&[
        (
            "a.c",
            r#"#include <stdio.h>
            int down(int n) { volatile char frame[100] = {3}; return n ? down(n - 1) & frame[0] : 3; }
            int main(void) { printf("%d", down(1000000)); }"#,
        ),
        (
            "a.py",
            "import functools, sys\nsys.setrecursionlimit(10**6)
@functools.lru_cache(None)\ndef down(n): return down(n - 1) if n else 3\nprint(down(20000))",
        ),
        ("a.js", "const down = (n) => n ? down(n - 1) & 3 : 3; console.log(down(200000));"),
    ]);
}

#[test]
fn hangul_is_read_and_printed_as_utf8() {
    let workspace = Workspace::new();
    workspace.write("합/test/1.in", "가나\n").write("합/test/1.out", "2 나\n");
    workspace.write("내 코드/lib/size.h", "#define SIZE 3\n");
    for (name, code) in [
        (
            "a.c",
            r#"#include <stdio.h>
            #include <string.h>
            #include "lib/size.h"
            int main(void) { char s[9]; scanf("%s", s); printf("%d %s\n", (int)strlen(s) / SIZE, s + SIZE); }"#,
        ),
        ("a.py", "s = input()\nprint(len(s), s[1])"),
        (
            "a.java",
            r#"class A { public static void main(String[] x) { String s = new java.util.Scanner(System.in).next();
                System.out.println(s.length() + " " + s.charAt(1)); } }"#,
        ),
        (
            "a.js",
            "const s = require('fs').readFileSync(0, 'utf8').trim(); console.log(s.length, s[1]);",
        ),
    ] {
        if can_run(name) {
            workspace.write(&format!("내 코드/{name}"), code);
            assert_verdict(&workspace.check(&format!("'내 코드/{name}' -p 합")), "AC");
        }
    }
}

#[test]
fn what_only_visual_studio_has_is_refused_with_its_remedy() {
    let workspace = Workspace::with_sums();
    for name in ["a.c", "a.cpp"].into_iter().filter(|it| can_run(it)) {
        workspace.write(name, SUM_C.replace("scanf", "scanf_s"));
        let report = workspace.check(&format!("{name} -p sum"));
        assert_verdict(&report, "CE");
        assert_has(&report["reason"], "only Visual Studio has `scanf_s`");
        assert!(!report["compiler_output"].as_str().unwrap().contains("banrye_"), "{report:#}");
    }
}

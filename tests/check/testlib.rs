//! Programs that include `testlib.h`, which is precompiled. A stand-in takes its place here.

use crate::workspace::{CACHE, Workspace, has};

fn testlib(most: u32) -> String {
    format!(
        "/* A stand-in. */\n#ifndef _TESTLIB_H_\n#define _TESTLIB_H_\n#include <cstdio>\n\
         #ifndef MOST\n#define MOST {most}\n#endif\nstruct pattern {{ const char *src() const; }} inf;\n\
         bool fits() {{ int n; return scanf(\"%d\", &n) == 1 && n <= MOST; }}\n#endif\n"
    )
}

struct Validators(Workspace);

impl Validators {
    fn new() -> Self {
        let workspace = Workspace::new();
        workspace.write("p/problem.toml", "validator = 'v.cpp'\n").write("p/test/1.in", "7\n");
        workspace.write("p/testlib.h", testlib(9));
        Self(workspace)
    }

    fn accepts_seven(&self, opening: &str) -> bool {
        self.0.write("p/v.cpp", format!("{opening}\nint main() {{ return !fits(); }}\n"));
        let mut command = self.0.command("validate -p p p/test/1.in");
        let ran = self.0.finish(command.env(CACHE, self.0.path("cache")));
        assert!(ran.code < 2, "{}", ran.stderr);
        ran.code == 0
    }

    fn precompiled(&self) -> usize {
        let files = walkdir::WalkDir::new(self.0.path("cache")).into_iter().flatten();
        files.filter(|file| file.path().extension().is_some_and(|it| it == "gch")).count()
    }
}

#[test]
fn it_is_precompiled_once_and_again_when_it_changes() {
    if !has("g++") {
        return;
    }
    let validators = Validators::new();
    assert!(validators.accepts_seven("#include \"testlib.h\""));
    assert!(validators.accepts_seven("// Other.\n#include \"testlib.h\"\n#include <climits>"));
    assert_eq!(validators.precompiled(), 1);
    validators.0.write("p/testlib.h", testlib(5));
    assert!(!validators.accepts_seven("#include \"testlib.h\""));
    assert!(!validators.accepts_seven("#include <climits>\n#include \"testlib.h\""));
    assert_eq!(validators.precompiled(), 3);
}

#[test]
fn what_comes_before_it_keeps_its_effect() {
    if !has("g++") {
        return;
    }
    let validators = Validators::new();
    validators.0.write("p/most.h", "#define MOST 5\n");
    for before in ["#include <climits>\n#define MOST 5", "#include \"most.h\""] {
        assert!(!validators.accepts_seven(&format!("{before}\n#include \"testlib.h\"")));
    }
    validators.0.write("p/testlib.h", "bool fits() { return true; }\n");
    assert!(validators.accepts_seven("#include <climits>\n#include \"testlib.h\""));
}

//! A copy of a program that flushes each time that it prints.

use banrye_code::Rewrite;
use banrye_exec::program::Program;

const C: &str = "#include <stdio.h>
__attribute__((constructor)) static void banrye_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
";
const CPP: &str = "#include <iostream>
static auto banrye_unit = std::cout.setf(std::ios::unitbuf);
";
const PYTHON: &str = "import io as banrye_io, sys as banrye_sys
banrye_sys.stdout = banrye_io.TextIOWrapper(open(1, 'wb', 0, closefd=False), write_through=True)
";
const CSHARP: &str = "\
class BanryeStreamWriter : System.IO.StreamWriter {
    public BanryeStreamWriter(System.IO.Stream to, params object[] unused) : base(to) { AutoFlush = true; }
}
";

/// With the statement that flushes in its language. None where no copy is known to help.
pub fn unbuffered(program: &Program) -> Option<(Rewrite<'_>, &'static str)> {
    let copy = Rewrite::new(Some(program.code()).filter(|_| program.source.path.is_file())?);
    Some(match program.language().taken_extensions.first()?.as_str() {
        "c" => (copy.with_prelude(C), "fflush(stdout);"),
        "cc" => (copy.with_prelude(C).with_prelude(CPP), "cout << endl; / fflush(stdout);"),
        "py" => (copy.with_prelude(PYTHON), "print(…, flush=True) / sys.stdout.flush()"),
        "java" => {
            let writers = ["BufferedWriter", "PrintWriter", "BufferedOutputStream"];
            let copy = writers.iter().fold(copy, |copy, class| with_ours(copy, "java.io", class));
            (copy.with_epilogue(include_str!("Writers.java")), "flush()")
        }
        "cs" => (with_ours(copy, "System.IO", "StreamWriter").with_epilogue(CSHARP), "Flush()"),
        "go" => (
            copy.replacing("bufio.NewWriter(os.Stdout)", "bufio.NewWriterSize(os.Stdout, 1)"),
            "Flush()",
        ),
        "rs" => (copy.replacing("BufWriter::new(", "BufWriter::with_capacity(0, "), "flush()"),
        _ => return None,
    })
}

/// Each new object of the library's class is one of the epilogue's.
fn with_ours<'s>(copy: Rewrite<'s>, package: &str, class: &str) -> Rewrite<'s> {
    let ours = format!("new Banrye{class}(");
    copy.replacing(&format!("new {class}("), &ours)
        .replacing(&format!("new {package}.{class}("), &ours)
}

//! A copy of a program that flushes each time that it prints.

use banrye_exec::program::Program;
use regex_lite::Regex;

const C: &str = "#include <stdio.h>
__attribute__((constructor)) static void banrye_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
";
const CPP: &str = "#include <iostream>
static auto banrye_unit = std::cout.setf(std::ios::unitbuf);
";
const PYTHON: &str = "import io as banrye_io, sys as banrye_sys
banrye_sys.stdout = banrye_io.TextIOWrapper(open(1, 'wb', 0, closefd=False), write_through=True)
";
const CSHARP: &str = "
class BanryeStreamWriter : System.IO.StreamWriter {
    public BanryeStreamWriter(System.IO.Stream to, params object[] unused) : base(to) { AutoFlush = true; }
}
";

/// With the statement that flushes in its language. None where no copy is known to help.
pub fn unbuffered(program: &Program) -> Option<(String, &'static str)> {
    let code = Some(program.code()).filter(|_| program.source.path.is_file())?;
    let replaced = |pattern, by| {
        Regex::new(pattern).expect("the pattern is fixed").replace_all(code, by).into_owned()
    };
    Some(match program.language().taken_extensions.first()?.as_str() {
        "c" => ([C, code].concat(), "fflush(stdout);"),
        "cc" => ([C, CPP, code].concat(), "cout << endl; / fflush(stdout);"),
        "py" => ([PYTHON, code].concat(), "print(…, flush=True) / sys.stdout.flush()"),
        "java" => {
            let writers =
                r"new\s+(?:java\.io\.)?(BufferedWriter|PrintWriter|BufferedOutputStream)\s*\(";
            (replaced(writers, "new Banrye$1(") + include_str!("Writers.java"), "flush()")
        }
        "cs" => (
            replaced(r"new\s+(?:System\.IO\.)?StreamWriter\s*\(", "new BanryeStreamWriter(")
                + CSHARP,
            "Flush()",
        ),
        "go" => {
            (replaced(r"bufio\.NewWriter\((os\.Stdout)\)", "bufio.NewWriterSize($1, 1)"), "Flush()")
        }
        "rs" => (replaced(r"BufWriter::new\(", "BufWriter::with_capacity(0, "), "flush()"),
        _ => return None,
    })
}

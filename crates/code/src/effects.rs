//! Whether a program can write or delete a file, or start another program.
//!
//! A changed copy may take a branch that the program itself never takes. Where no guard is there to
//! stop it, this decides whether one is run. It looks for accidents, and errs towards "it can": a
//! module that is not known to be harmless counts, and so does a call that stands in a string.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Code, Grammar, Splice, Symbols};

/// What one language's ways to the outside look like.
struct Signs {
    extensions: &'static [&'static str],
    /// Uses that only read, or write to a standard stream. They are taken out first.
    harmless: Regex,
    /// The group `call`, if it matches, is a name that the program may have defined itself.
    harmful: Regex,
}

/// One argument of a call, with parentheses up to two deep.
const ARGUMENT: &str = r"(?:[^;,()]|\((?:[^;()]|\([^;()]*\))*\))*";
const PYTHON_MODULES: &str = "(?:__future__|abc|array|atexit|bisect|builtins|calendar|cmath|\
    collections|copy|dataclasses|datetime|decimal|enum|fractions|functools|gc|graphlib|heapq|io|\
    itertools|json|math|numbers|numpy|operator|pprint|queue|random|re|resource|sortedcontainers|\
    statistics|string|struct|sys|textwrap|threading|time|traceback|types|typing|unicodedata|\
    __pypy__|pypyjit)";
const PYTHON_OS: &str =
    "(?:read|write|fstat|path|environ|getenv|getcwd|urandom|linesep|name|_exit)";

static SIGNS: LazyLock<[Signs; 7]> = LazyLock::new(|| {
    let signs = |extensions, harmless: &[&str], harmful: &[&str]| {
        let [harmless, harmful] = [harmless, harmful].map(|patterns| {
            let pattern = (patterns.join("|").replace("ARGUMENT", ARGUMENT))
                .replace("MODULE", PYTHON_MODULES)
                .replace("OS", PYTHON_OS);
            Regex::new(&format!("(?m){pattern}")).expect("the patterns are fixed")
        });
        Signs { extensions, harmless, harmful }
    };
    [
        signs(
            &["c", "cc", "cpp"],
            &[
                r"#\s*include.*",
                r#"\bf(?:re)?open(?:_s\s*\(ARGUMENT,|\s*\()ARGUMENT,\s*"r[bt]?"\s*[,)]"#,
                r#"\bf(?:re)?open\s*\(\s*(?:NULL|nullptr|0|"/dev/(?:stdout|stderr|null)")\s*,"#,
                r"\bopen\s*\(ARGUMENT,\s*O_RDONLY\s*\)",
                // The standard algorithm, and any method.
                r"\bremove\s*\(ARGUMENT,",
                r"(?:\.|->)\s*(?:remove|open|link|rename)\s*\(",
                r#"\bsystem\s*\(\s*"(?i:pause|cls)"\s*\)"#,
            ],
            &[
                r"\b(?:_w)?f(?:re|d)?open(?:_s|64)?\b",
                r"\b(?:basic_|w)?(?:o?fstream|filebuf)\b|\bfilesystem\b|\bios\w*::(?:out|app|trunc)\b",
                r"\b(?:_?w?popen|_wsystem|vfork|_?w?(?:exec|spawn)[lv]p?e?|posix_spawnp?|syscall)\b",
                r"\b(?:unlinkat|renameat|openat|_?rmdir|_?mkdir|_w?(?:unlink|open|creat|remove))\b",
                r"\b(?:(?:Create|Delete|Move|Copy|Replace)File|(?:Create|Remove)Directory)\w*",
                r"\b(?:CreateProcess|ShellExecute|WinExec)\w*",
                r"\b(?<call>system|fork|open|creat|remove|rename|truncate|(?:un|sym)?link)\s*\(",
            ],
        ),
        signs(
            &["py"],
            &[
                r"\bfrom\s+MODULE\b[\w.]*\s+import\b",
                r"\bfrom\s+os(?:\.path\s+import\b|\s+import\s+OS(?:\s*,\s*OS)*[ \t]*(?:;|$))",
                r"\bimport(?:[ \t,]+(?:MODULE\b[\w.]*(?:[ \t]+as[ \t]+\w+)?|os(?:\.path)?\b))+[ \t]*(?:;|$)",
                r#"\b__import__\s*\(\s*["']MODULE["']\s*\)"#,
                r"\bos\.OS\b",
                r#"\b(?:open|FileIO)\s*\(\s*(?:[012]|(?:sys\.)?std\w+\.fileno\(\)|["']/dev/std\w+["'])\s*[,)]"#,
                r#"\bopen\s*\(ARGUMENT(?:,\s*(?:mode\s*=\s*)?["']r[bt]?["']\s*)?(?:,\s*encoding\s*=ARGUMENT)?\)"#,
            ],
            &[
                // As a statement, which may stand in a string, and not as a word of a docstring.
                r#"(?:^|[;:"']|\\n)[ \t]*(?:from\b[ \t\w.]*)?\bimport\b"#,
                r"\b__import__\b|\bos\.",
                r"\b(?<call>open|FileIO|save|savez|savez_compressed|savetxt|tofile|dump|memmap)\s*\(",
            ],
        ),
        signs(
            &["js", "cjs", "mjs"],
            &[
                r#"\b(?:require\s*\(|import\b[^;"'`]*)\s*["'`](?:node:)?(?:fs|readline|path|os|util|assert|process|console|stream|buffer|events|perf_hooks)(?:/promises)?["'`]"#,
                r#"\b(?:write|append)FileSync\s*\(\s*(?:[12]|process\.std\w+\.fd|["']/dev/std\w+["'])\s*,"#,
                r#"\bopenSync\s*\(ARGUMENT(?:,\s*["']r["']\s*)?\)"#,
                r"\brequire\.main\b",
            ],
            &[
                r"\b(?:require|import|getBuiltinModule|createWriteStream|WriteStream)\b",
                r"\b(?:writeFile|appendFile|copyFile|rmdir|mkdir|symlink|chmod)(?:Sync)?\b",
                r"\b(?:rm|cp|open|rename|truncate|link|unlink)Sync\b",
                r"\b(?<call>rm|cp|open|rename|truncate|link|unlink)\s*\(",
            ],
        ),
        signs(
            &["java"],
            &[
                r"\bimport\s+java\.(?:io|util)\.\w+\s*;",
                r"\bFileOutputStream\s*\(\s*(?:java\.io\.)?FileDescriptor\.",
                r"\bPrint(?:Writer|Stream)\s*\(\s*(?:System\.|out(?:put)?Stream\b)",
                r"\bPrint(?:Writer|Stream)\s*\(\s*new\s+(?:java\.io\.)?(?:Buffered|OutputStream|FileOutputStream\s*\(\s*FileDescriptor)",
                r"\bFiles\.(?:read\w+|lines|exists|newBufferedReader|newInputStream)\b",
                r"\bimport\s+java\.nio\.file\.Files\s*;",
            ],
            &[
                r"\b(?:FileOutputStream|FileWriter|PrintWriter|PrintStream|Formatter)\s*(?:\(|::)",
                r"\b(?:Files|RandomAccessFile|FileChannel|FileHandler|ProcessBuilder)\b",
                r"\b(?:deleteOnExit|renameTo|createNewFile|createTempFile|mkdirs?)\b",
                r"\.\s*exec\s*\(|\.\s*delete\s*\(\s*\)|::\s*delete\b",
            ],
        ),
        signs(
            &["cs"],
            &[r"\bStreamWriter\s*\(\s*(?:(?:System\.)?Console\.|new\s+BufferedStream\b)"],
            &[r"\b(?:File|Directory|Process)(?:Info|Stream)?\b|\bStreamWriter\s*\(|\bDllImport\b"],
        ),
        signs(
            &["go"],
            &[r"\bos\.(?:Std\w+|Exit|Args|Open|ReadFile|Getenv)\b|\bioutil\.Read\w+"],
            &[r#"\b(?:os|ioutil|syscall)\.|"os/exec"|"C""#],
        ),
        signs(
            &["rs"],
            &[r"\bfs::read\w*|\bprocess::exit\b"],
            &[r"\b(?:fs|File|OpenOptions|Command|extern)\b"],
        ),
    ]
});

/// The first line that can, in a file of the language that has this extension. In a language that
/// is not known here, any line can.
pub fn first_effect(text: &str, extension: &str) -> Option<u32> {
    let Some(signs) = signs_of(extension) else { return Some(1) };
    let code = Grammar::of(extension).and_then(|grammar| Code::parse(text, grammar).ok());
    let comments = code.iter().flat_map(Code::comments);
    let text = blanked(text, comments);
    let text = blanked(&text, signs.harmless.find_iter(&text).map(|it| it.range()));
    let symbols = code.as_ref().map(Symbols::of);
    // C++ tells its own `remove(int)` from the library's by the argument.
    let is_own = |name: regex_lite::Match| {
        let arguments = text[name.end()..].split([';', '\n']).next().unwrap_or_default();
        symbols.as_ref().is_some_and(|it| it.defines(name.as_str()))
            && !["\"", "'", "c_str", "path", "file"].iter().any(|it| arguments.contains(it))
    };
    let mut uses = signs.harmful.captures_iter(&text);
    let start = uses.find(|it| !it.name("call").is_some_and(is_own))?.get(0)?.start();
    Some(text[..start].matches('\n').count() as u32 + 1)
}

impl Code {
    /// Whether these changes give an effect to a program that has none, as `"w"` for `"r"` would.
    pub fn gains_an_effect(&self, splices: &[Splice]) -> bool {
        let extension = self.grammar.extension();
        // Most changes are far from any sign, and need no parsing.
        let is_near_a_sign = |it: &Splice| {
            let around = it.node.statement().unwrap_or(it.node).text();
            signs_of(extension).is_none_or(|signs| {
                signs.harmful.is_match(around) || signs.harmful.is_match(&format!("{}(", it.text))
            })
        };
        splices.iter().any(is_near_a_sign)
            && first_effect(&self.spliced(splices), extension).is_some()
    }
}

fn signs_of(extension: &str) -> Option<&'static Signs> {
    SIGNS.iter().find(|it| it.extensions.contains(&extension))
}

/// With spaces in those ranges. No line moves.
fn blanked(text: &str, ranges: impl Iterator<Item = std::ops::Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_owned();
    for range in ranges {
        bytes[range].iter_mut().filter(|it| **it != b'\n').for_each(|it| *it = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_can_turn_reading_into_writing() {
        let code = Code::parse("a = open('in.txt', 'r')\nb = 'r'\n", Grammar::Python).unwrap();
        let modes = code.nodes().filter(|it| it.text() == "'r'");
        let gains = modes.map(|it| code.gains_an_effect(&[Splice::replace(it, "'w'")]));
        assert_eq!(Vec::from_iter(gains), [true, false]);
    }

    #[test]
    fn what_writes_deletes_or_starts_a_program_is_found_on_its_line() {
        for (extension, line) in [
            ("c", r#"void f() { freopen("out.txt", "w", stdout); }"#),
            ("c", r#"void f() { fopen(name(1, 2), mode); }"#),
            ("c", r#"void f() { fopen("log", "r+"); }"#),
            ("c", r#"#define LOG fopen"#),
            ("c", r#"void f() { remove(name); }"#),
            ("c", r#"void f() { open(name, O_RDONLY | O_TRUNC); }"#),
            ("c", r#"void f() { system("ls"); }"#),
            ("cc", r#"void remove(int x) {} void f() { remove("old"); }"#),
            ("cc", r#"std::ofstream log("log");"#),
            ("cc", r#"namespace fs = std::filesystem;"#),
            ("py", r#"sys.stdout = open(os.path.expanduser("~/out.txt"), "w")"#),
            ("py", r#"open(name, encoding="utf8", mode="a")"#),
            ("py", r#"import os; os.remove(name)"#),
            ("py", r#"import os as system"#),
            ("py", r#"from os import read, unlink"#),
            ("py", r#"from pathlib import Path"#),
            ("py", r#"import sys, shutil"#),
            ("py", r#"import mine"#),
            ("py", r#"if local: import sys; import shutil"#),
            ("py", r#"exec("from shutil import rmtree")"#),
            ("py", r#"__import__("subprocess")"#),
            ("py", r#"table.tofile(name)"#),
            ("js", r#"require("fs").writeFileSync(name, "")"#),
            ("js", r#"const { rmSync: drop } = require("fs")"#),
            ("js", r#"fs.promises.unlink(name)"#),
            ("js", r#"require("child_process")"#),
            ("mjs", r#"import { exec } from "node:child_process""#),
            ("java", r#"class A { Object o = new PrintWriter("out.txt"); }"#),
            ("java", r#"class A { Object o = new PrintWriter(new FileWriter(name)); }"#),
            ("java", r#"class A { Object o = new File(name).delete(); }"#),
            ("java", r#"class A { Object o = Files.writeString(path, ""); }"#),
            ("java", r#"class A { Object o = Runtime.getRuntime().exec(line); }"#),
            ("cs", r#"var writer = new StreamWriter(name);"#),
            ("go", r#"file, _ := os.Create(name)"#),
            ("rs", r#"std::fs::remove_file(name);"#),
        ] {
            assert_eq!(first_effect(&format!("\n\n{line}\n"), extension), Some(3), "{line}");
        }
        assert_eq!(first_effect("fun main() {}", "kt"), Some(1));
    }

    #[test]
    fn what_only_reads_or_prints_is_harmless() {
        for (extension, text) in [
            ("c", r#"void f() { freopen("input.txt", "r", stdin); /* remove(x) */ }"#),
            ("c", r#"void link(int a, int b) {} void f() { link(1, 2); system("pause"); }"#),
            ("cc", "#include <fstream>\nstd::ifstream in(\"input.txt\"); int open, system;"),
            ("cc", "void f() { v.erase(remove(v.begin(), v.end(), 0), v.end()); l.remove(1); }"),
            ("py", "import sys, os, io\nfrom collections import deque\nimport numpy as np"),
            ("py", "input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline  # import x"),
            ("py", "a = open(0); b = open('in.txt', 'r', encoding='utf8'); c.remove(1); open = 0"),
            ("py", "import sys;input=sys.stdin.readline\ndef save(x): pass\nsave(1)"),
            ("js", "const fs = require('fs'); fs.writeFileSync(1, fs.readFileSync('/dev/stdin'));"),
            ("py", "'''No import is needed.'''"),
            ("mjs", "import { readFileSync } from 'node:fs';"),
            (
                "java",
                "import java.io.PrintWriter; class A { Object o = new PrintWriter(System.out); }",
            ),
            ("java", "class A { Object o = text.delete(0, 1), p = new FileInputStream(name); }"),
            ("cs", "var writer = new StreamWriter(Console.OpenStandardOutput());"),
            ("go", "import \"os\"\nvar writer = bufio.NewWriter(os.Stdout)"),
            ("rs", "let out = BufWriter::new(std::io::stdout());"),
        ] {
            assert_eq!(first_effect(text, extension), None, "{text}");
        }
    }
}

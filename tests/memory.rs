//! `gen` and `validate` stay within ten times an input's bytes, and refuse what is over the limit.
//!
//! They run under `ulimit -d`, which counts all that they allocate, touched or not.
#![cfg(target_os = "linux")]

#[path = "invoke/ran.rs"]
mod ran;

use std::fs::{self, File};
use std::process::Command;

use ran::Ran;
use tempfile::TempDir;

const MIB: usize = 1 << 20;
/// What the program needs whatever the input.
const CONSTANT: usize = 3 * MIB;

/// A folder with a description in it.
struct Folder(TempDir);

impl Folder {
    fn new(description: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("format", description);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    /// `command` is a subcommand with its arguments and redirections, for the shell.
    fn run(&self, memory: usize, command: &str) -> Ran {
        let limit = memory / 1024;
        let script = format!("ulimit -d {limit} && \"$0\" {command} --input-format format");
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_banrye")]).current_dir(self.0.path());
        shell.env_clear().env("LANG", "en_US.UTF-8").output().unwrap().into()
    }

    fn validate(&self, input: impl AsRef<[u8]>) -> Ran {
        self.write("input", &input);
        self.run(10 * input.as_ref().len() + CONSTANT, "validate input")
    }
}

/// Each description must give inputs of at least 1 MiB, and of little more for the test to be sharp.
fn assert_lean(descriptions: &[&str]) {
    for description in descriptions {
        let folder = Folder::new(description);
        let made = folder.run(10 * MIB + CONSTANT, "gen");
        assert_eq!(made.code, 0, "{description}\n{}", made.stderr);
        assert!(made.stdout.len() >= MIB, "{description} gave {} bytes", made.stdout.len());
        let read = folder.validate(made.stdout);
        assert_eq!(read.code, 0, "{description}\n{}{}", read.stdout, read.stderr);
    }
}

#[track_caller]
fn assert_refused(ran: &Ran, phrase: &str) {
    assert_eq!(ran.code, 2, "{}", ran.stderr);
    assert!(ran.stderr.contains(phrase), "{}", ran.stderr);
}

#[test]
fn lists_and_blocks_are_lean() {
    assert_lean(&[
        "a[2^19]: 0..9",
        &format!("{}x: 1..2{}", "repeat 2 { ".repeat(19), " }".repeat(19)),
        "repeat 2^20 + 1 { a[0]: 0..9 }",
        "repeat 2^19 { either { \"a\" } or { \"b\" } }",
        "repeat 2^19.. { either { x: 0..4 } or { y: 5..9 } }",
    ]);
}

#[test]
fn words_are_lean() {
    assert_lean(&[
        "a[2^19]: /[a-z]/",
        "s: /[ab]{2^20}/\nrequire count(s, \"a\") == 7",
        &format!("s: /[1-9][0-9]{{2^20}}{}/", "a{0,1}".repeat(10)),
    ]);
}

#[test]
fn distinct_and_sorted_values_are_lean() {
    assert_lean(&[
        "p[170_000]: permutation",
        "repeat 210_000 distinct(s) { s: /[!-~]{4}/ }",
        "repeat 44_000 distinct(a) { a[12]: 0..9 }",
        "a[2^19]: 0..9 sorted",
    ]);
}

#[test]
fn graphs_are_lean() {
    assert_lean(&[
        "tree 130_000 { u, v }",
        "graph 9, 2^18 connected directed acyclic { u, v }",
        "graph 400, 142_000 simple directed { u, v }",
        "graph 999_999, 110_000 acyclic { u, v }",
    ]);
}

#[test]
fn totals_are_lean() {
    let digits = "7 ".repeat(MIB / 2);
    let counts: Vec<_> = (0..9).map(|step| format!("count(a, x + {step})")).collect();
    for (description, input) in [
        (
            "a[2^19]: 0..9\nrequire sum(a) > min(a) + max(a) + count(a, 1)".to_owned(),
            digits.clone(),
        ),
        (
            format!("a[2^19]: 0..9\nx: 0..9\nrequire {} == 2^19", counts.join(" + ")),
            format!("{digits}\n0"),
        ),
        // Every term of this total needs the one long word.
        (
            "repeat 1 { s: /a{1,}/\na[2^19]: 0..9 }\nx: 0..9\nrequire sum(len(s) * a * x) == 0"
                .to_owned(),
            format!("{}\n{digits}\n0", "a".repeat(9999)),
        ),
    ] {
        let ran = Folder::new(&description).validate(input);
        assert_eq!(ran.code, 0, "{description}\n{}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn explaining_an_illegal_input_is_lean() {
    for (description, input, complaint) in [
        ("a[2^19]: 0..9", "7 ".repeat(MIB / 2 - 1) + "x", "found `x`"),
        ("s: /[a-z]{1,}[0-9]/", "a".repeat(MIB), "length 1,048,576"),
        ("graph 10^9, 2^18 simple { u, v }", "1 2\n".repeat(MIB / 4), "listed twice"),
        ("tree 2^18 + 1 { u, v }", "1 2\n".repeat(MIB / 4), "closes a cycle"),
    ] {
        let ran = Folder::new(description).validate(input);
        assert_eq!(ran.code, 1, "{description}\n{}", ran.stderr);
        let told = ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(told.contains(complaint), "{told}");
    }
}

#[test]
fn decoding_is_lean() {
    let (folder, text) = (Folder::new("repeat 1.. { s: /[윷a]{1,}/ }"), "a".repeat(MIB) + "윷\r\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide, &encoding_rs::EUC_KR.encode(&text).0] {
        let ran = folder.validate(bytes);
        assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let folder = Folder::new("x: 1..9");
    let validate = |length, memory| {
        File::create(folder.0.path().join("input")).unwrap().set_len(length).unwrap();
        folder.run(memory, "validate input")
    };
    assert_refused(&validate((256 << 20) + 1, CONSTANT), "over 256 MiB");
    assert_refused(&validate(10 << 30, CONSTANT), "over 256 MiB");
    assert_refused(&validate(250 << 20, CONSTANT), "not enough memory");
    let illegal = validate((64 << 20) + 1, 70 * MIB);
    assert!(
        illegal.code == 1 && illegal.stdout.contains("larger than 64 MiB"),
        "{}",
        illegal.stderr
    );
}

#[test]
fn an_endless_input_is_refused() {
    let folder = Folder::new("x: 1..9");
    for command in ["validate < /dev/zero", "validate /dev/zero"] {
        assert_refused(&folder.run(600 * MIB, command), "over 256 MiB");
        assert_refused(&folder.run(20 * MIB, command), "not enough memory");
    }
}

#[test]
fn a_description_whose_inputs_are_all_over_the_limit_is_refused_before_any_is_made() {
    for description in [
        "a[10^18]: 1..9",
        &format!("{}x: 1..2{}", "repeat 2 { ".repeat(26), " }".repeat(26)),
        "repeat 1e6 { repeat 1e6 { a[0]: 1..9 } }",
        "s: /[가-힣]{3e7}/",
        "p[1e7]: permutation",
        "tree 1e7 { u, v }",
        "graph 1e4, 1.2e7 simple { u, v }",
    ] {
        assert_refused(&Folder::new(description).run(CONSTANT, "gen"), "larger than 64 MiB");
    }
}

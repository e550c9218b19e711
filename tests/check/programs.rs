//! A program that adds two numbers, in each language that has warm runs, with parts to fill in.

use crate::tiers::Tier;
use crate::workspace::{Workspace, has};

pub struct Language {
    pub name: &'static str,
    extension: &'static str,
    /// With `INPUT` for the path that it reads, and `WRONG` for a condition on which it errs.
    template: &'static str,
    /// A condition that holds in about one run of four, whatever the input.
    chance: &'static str,
}

/// What to fill in.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    input: &'a str,
    by_chance: bool,
}

const PYTHON: &str =
    "import os\na, b = map(int, open('INPUT').read().split())\nprint(a + b + (WRONG))\n";
const NATIVE: &str = r#"#include <stdio.h>
int main(void) { int a, b; fscanf(fopen("INPUT", "r"), "%d %d", &a, &b); printf("%d\n", a + b + (WRONG)); }"#;
/// In C, whatever the input.
pub const RANDOM_BYTE: &str = match cfg!(windows) {
    true => "(int)(__builtin_ia32_rdtsc() * 0x9E3779B97F4A7C15 >> 56)",
    false => r#"fgetc(fopen("/dev/urandom", "r"))"#,
};

const LANGUAGES: [Language; 8] = [
    Language { name: "c", extension: "c", template: NATIVE, chance: "BYTE < 64" },
    Language { name: "cpp", extension: "cpp", template: NATIVE, chance: "BYTE < 64" },
    Language { name: "python", extension: "py", template: PYTHON, chance: "os.urandom(1)[0] < 64" },
    Language { name: "pypy", extension: "py", template: PYTHON, chance: "os.urandom(1)[0] < 64" },
    Language {
        name: "node",
        extension: "js",
        template:
            "const [a, b] = require('fs').readFileSync('INPUT', 'utf8').split(' ').map(Number);
            console.log(a + b + (WRONG));",
        chance: "Math.random() < 0.25",
    },
    Language {
        name: "java",
        extension: "java",
        template: r#"class Sum { public static void main(String[] words) throws Exception {
            java.util.Scanner in = new java.util.Scanner(new java.io.FileInputStream("INPUT"));
            System.out.println(in.nextInt() + in.nextInt() + (WRONG ? 1 : 0)); } }"#,
        chance: "Math.random() < 0.25",
    },
    Language {
        name: "kotlin",
        extension: "kt",
        template: r#"fun main() = println(java.io.File("INPUT").readText().trim().split(' ').sumOf { it.toInt() } + if (WRONG) 1 else 0)"#,
        chance: "Math.random() < 0.25",
    },
    Language {
        name: "rust",
        extension: "rs",
        template: r#"use std::hash::BuildHasher;
            fn main() { let text = std::fs::read_to_string("INPUT").unwrap();
                println!("{}", text.split_whitespace().map(|it| it.parse::<i32>().unwrap()).sum::<i32>() + i32::from(WRONG)); }"#,
        chance: "std::hash::RandomState::new().hash_one(0) % 4 == 0",
    },
];

impl Language {
    pub const FLAKY: Parts<'static> = Parts { input: "/dev/stdin", by_chance: true };

    pub fn with_input(input: &str) -> Parts<'_> {
        Parts { input, by_chance: false }
    }

    /// Gives the arguments of `check` that name it.
    pub fn write(&self, workspace: &Workspace, stem: &str, parts: Parts) -> String {
        let wrong =
            &if parts.by_chance { self.chance } else { "0 > 1" }.replace("BYTE", RANDOM_BYTE);
        let file = self.file(stem);
        workspace.write(&file, self.template.replace("INPUT", parts.input).replace("WRONG", wrong));
        format!("{file} --lang {}", self.name)
    }

    fn file(&self, stem: &str) -> String {
        format!("{stem}.{}", self.extension)
    }
}

pub fn each_language(tier: &Tier, test: impl FnMut(&Language)) {
    let is_here = |language: &&Language| {
        tier.takes(&language.file("sum")) && (language.name != "pypy" || has("pypy3"))
    };
    LANGUAGES.iter().filter(is_here).for_each(test);
}

use std::time::Duration;

use banrye_base::clock::{FakeClock, Timer};
use banrye_code::{Code, Grammar, Symbols};

use super::{Clue, Clues, Edit, propose};
use crate::diagnose::Change;

const C: &str = r#"int a[100];
int main() {
    int n, sum;
    scanf("%d", n);
    for (int i = 0; i < n; i++)
        sum += a[i] * n % 10007;
    printf("%d %d", n, sum);
}
"#;

const CPP: &str = r#"bool less(P a, P b) { return a.first < b.first; }
void drop(stack<int> &s) { if (ready()) s.pop(); }
void pick(int k) {
    used[k] = true;
    pick(k);
    cout << "Yes";
}
"#;

const JAVA: &str = r#"class Main {
    void count(Scanner in, char c) {
        int run = 0;
        while (in.nextLine() == END) {
            if (c == 1) {
                run++;
            }
            if (done) break;
        }
    }
}
"#;

const PYTHON: &str = "stack = [[zero] * n] * n
dp[1] = one
for i in range(n):
    if up or down:
        stack.pop()
";

const JAVASCRIPT: &str = "const a = line.trim;
a.sort();
console.log(Math.min(x - y / z));
";

fn samples() -> [(&'static str, Code, Clues); 5] {
    let clues = |found: &[Clue], lines: &[u32], misprints: &[(&str, &str)]| {
        let mut clues = Clues::default();
        (clues.found, clues.lines) = (found.into(), lines.into());
        clues
            .misprints
            .extend(misprints.iter().map(|&(given, right)| (given.into(), right.into())));
        clues
    };
    [
        ("c", C, Grammar::C, clues(&[Clue::Overflow], &[6], &[])),
        ("cpp", CPP, Grammar::Cpp, clues(&[], &[], &[("Yes", "YES")])),
        ("java", JAVA, Grammar::Java, clues(&[Clue::StaleState], &[], &[])),
        ("python", PYTHON, Grammar::Python, Clues::default()),
        ("javascript", JAVASCRIPT, Grammar::JavaScript, Clues::default()),
    ]
    .map(|(name, text, grammar, clues)| (name, Code::parse(text, grammar).unwrap(), clues))
}

/// Its weight, the first line that it changes, and what those lines become.
fn shown(code: &Code, edit: &Edit) -> String {
    let Change { line, after, .. } = Change::between(&code.text, &code.spliced(&edit.splices));
    let after = Vec::from_iter(after.lines().map(str::trim)).join(" ⏎ ");
    format!("{:5.1} {line}: {after}", edit.weight).trim_end().to_owned()
}

#[test]
fn the_edits_of_a_small_source_in_each_language() {
    for (name, code, clues) in samples() {
        let clock = FakeClock::default();
        let (edits, is_complete) =
            propose(&Symbols::of(&code), &clues, Timer::start(&clock, Duration::MAX));
        assert!(is_complete && !edits.is_empty(), "{name}");
        let lines = Vec::from_iter(edits.iter().map(|it| shown(&code, it)));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, format!("{}\n{}", code.text, lines.join("\n")));
        });
    }
}

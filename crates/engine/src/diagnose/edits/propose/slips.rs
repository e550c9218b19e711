//! Which slip each edit is said to undo, and so which lesson it gets.

use std::time::Duration;

use banrye_base::clock::{FakeClock, Timer};
use banrye_code::Grammar::{self, C, Cpp, Java, JavaScript, Python};
use banrye_code::{Code, Symbols};

use super::loans::Loans;
use super::{Clue, Clues, blunter_than, propose};
use crate::diagnose::Slip::{self, *};

/// A source with the slip, a part of its mended text, and a source like it that cannot have the slip.
const SLIPS: [(Slip, Grammar, &str, &str, &str); 50] = [
    (EveryCopy, Cpp, "multiset<int> s; s.erase(x);", "s.find(x)", "set<int> s; s.erase(x);"),
    (Boundary, Python, "f(a < b)", "a <= b", "f(a == b)"),
    (Comparison, Python, "f(a == b)", "a != b", "f(a + b)"),
    (Connective, Python, "f(a and b)", "a or b", "f(a < b)"),
    (AssignmentInCondition, C, "if (a = 1) g();", "a == 1", "if (a == 1) g();"),
    (Emptiness, Python, "s = []\nif f(): s.pop()", "if s and f()", "s = []\nif c: s.sort()"),
    (MissingCase, Python, "if a < b: f()", "a < b and a != 0", "f(a < b)"),
    (OffByOne, Python, "f(range(n))", "range(n + 1)", "f('n')"),
    (Operator, Python, "f(a + b)", "a - b", "f(a, b)"),
    (Division, Python, "f(a / b)", "a // b", "f(a * b)"),
    (Grouping, Python, "f(a + b * c)", "(a + b) * c", "f(a + b)"),
    (NarrowType, C, "float x;", "double x;", "double x;"),
    (Modulus, Python, "a = b % 10007\nc = a * a", "c = a * a % 10007", "a = b % 7\nc = a * a"),
    (Constant, Python, "best = 1000", "best = 10000", "best = a"),
    (StartValue, Python, "best = 0", "best = 1", "best = 1000"),
    (DigitCharacter, C, "char c; g(c == 1);", "c == '1'", "int c; g(c == 1);"),
    (OtherVariable, C, "int i, j; g(i);", "g(j)", "char *i; int j; g(i);"),
    (ElementForIndex, Python, "for i in range(len(a)): f(i)", "f(a[i])", "for i in range(n): f(i)"),
    (Swapped, Python, "print(a)\nprint(b)", "print(b)\nprint(a)", "print(a)"),
    (Swapped, Cpp, "cout << a << ' ' << b;", "b << ' ' << a", "cout << a << ' ';"),
    (OtherFunction, Python, "min(a)", "max(a)", "sum(a)"),
    (Conversion, Python, "a.append(input())", "append(int(input()))", "a.append(int(input()))"),
    (Conversion, JavaScript, "a = s.split(' ');", ".map(Number)", "a = 1;"),
    (
        BigInt,
        JavaScript,
        "a = BigInt(s); console.log(a);",
        "log(a.toString())",
        "a = Number(s); console.log(a);",
    ),
    (Address, C, "int n; scanf(\"%d\", n);", "&n", "int n; scanf(\"%d\", &n);"),
    (SharedList, Python, "a = [[0] * m] * n", "for _ in range(n)", "a = [0] * n"),
    (SharedList, Python, "for x in a: a.remove(x)", "in a[:]", "for x in a: b.remove(x)"),
    (TextOrder, JavaScript, "a.sort();", "(a, b) => a - b", "a.sort(f);"),
    (Identity, Java, "String a, b; g(a == b);", "a.equals(b)", "int a, b; g(a == b);"),
    (MissingCall, Python, "a.sort", "a.sort()", "a.sort()"),
    (DiscardedResult, Python, "s.replace(a, b)", "s = s.replace", "s = s.replace(a, b)"),
    (DiscardedResult, Python, "b = a.sort()", "b = sorted(a)", "a.sort()"),
    (LeftoverNewline, Cpp, "getline(cin, s);", "cin.ignore();", "cin >> s;"),
    (
        InputLayout,
        Python,
        "a = int(input())\nb = int(input())",
        "a, b = map(int, input().split())",
        "a = 1",
    ),
    (InputLayout, Python, "s = input()", "input()\ns = input()", "s = f()"),
    (ArraySize, C, "int a[100];", "a[101]", "int a;"),
    (Order, Python, "def f(a):\n    return a[0]", "a.sort()", "def f():\n    return 0"),
    (Tie, Python, "a.sort(key=len)", "lambda x: (len(x), x)", "a.sort()"),
    (Spelling, Python, "print('Yes')", "'YES'", "print(a)"),
    (LineBreak, Cpp, "cout << a;", "<< '\\n'", "cout << a << endl;"),
    (Quantifier, Python, "re.sub('[.]', '', s)", "'[.]+'", "s.split('[.]')"),
    (Surplus, Python, "f()\ng()", "f()\n", "import a"),
    (Place, Python, "for a in b:\n    f()\n    g()", "    f()\ng()", "f()"),
    (Jump, Python, "while a: break", "continue", "f()"),
    (Else, Python, "if a: f()\nif b: g()", "elif b", "if a: f()"),
    (
        Reset,
        Python,
        "c = 0\nfor a in b:\n    c += a",
        "    c = 0\n    c += a",
        "c = 0\nfor a in b:\n    f(c)",
    ),
    (
        Undo,
        Python,
        "def f():\n    a.append(1)\n    f()",
        "a.pop()",
        "def f():\n    a.append(1)\n    g()",
    ),
    (
        LastRun,
        Python,
        "c = 0\nfor a in b:\n    c += 1\n    if a: f(c)",
        "f(c)\nf(c)",
        "c = 0\nfor a in b:\n    if a: f(c)",
    ),
    (RecursionLimit, Python, "f()", "setrecursionlimit", ""),
    (Quantifier, JavaScript, "s.replace(/a/, '');", "/a/g", "s.replace('a', '');"),
];

fn parsed(text: &str, grammar: Grammar) -> Code {
    let whole = match grammar {
        C | Cpp => format!("int main() {{\n{text}\n}}\n"),
        Java => format!("class A {{ void f() {{\n{text}\n}} }}\n"),
        Python | JavaScript => format!("{text}\n"),
    };
    Code::parse(&whole, grammar).unwrap()
}

/// The text of each, and its slip.
fn edits(code: &Code, references: &[Code]) -> Vec<(String, Option<Slip>)> {
    let mut clues = Clues::default();
    clues.found = vec![Clue::OutOfBounds, Clue::DeepRecursion];
    clues.loans = Loans::of(references, code.grammar);
    let clock = FakeClock::default();
    let (edits, _) = propose(&Symbols::of(code), &clues, Timer::start(&clock, Duration::MAX));
    edits.iter().map(|it| (code.spliced(&it.splices), it.slip)).collect()
}

#[test]
fn each_slip_is_named_for_its_own_edit_and_never_where_it_cannot_be() {
    let (sorts, mut wrong) = ([parsed("x.sort()", Python)], Vec::new());
    for (slip, grammar, text, mended, innocent) in SLIPS {
        let named = |text| {
            edits(&parsed(text, grammar), &sorts).into_iter().filter(move |it| it.1 == Some(slip))
        };
        wrong.extend(
            (!named(text).any(|it| it.0.contains(mended)))
                .then(|| format!("no {slip:?}: {mended}")),
        );
        wrong.extend(named(innocent).next().map(|it| format!("{slip:?}: {}", it.0)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_a_reference_has_is_proposed_in_the_solutions_names_and_language() {
    let own = "def solution(coins, goal):\n    coins.sort()\n    if goal > 5:\n        return goal % 1234\n    return coins[0] * goal";
    let java = "int f(int[] a, int k) { if (a.length == 0) return -1; g(k >= a.length); return k % 1357; }";
    let python = "def f(a, k):\n    a.sort(key=lambda it: -it)\n    b = a[0] * (k - a[1])\n    return abs(b)";
    let references =
        [Code::parse(&format!("class A {{ {java} }}"), Java).unwrap(), parsed(python, Python)];
    let [alone, helped] = [&[][..], &references].map(|it| edits(&parsed(own, Python), it));
    for part in [
        "    if len(coins) == 0:\n        return -1\n    coins.sort()",
        "goal % 1357",
        "goal > 5 and goal >= len(coins)",
        "coins.sort(key=lambda it: -it)",
        "return coins[0] * (goal - coins[1])",
        "return abs(coins[0] * goal)",
    ] {
        let has_it = |edits: &[(String, _)]| edits.iter().any(|it| it.0.contains(part));
        assert!(has_it(&helped) && !has_it(&alone), "{part}");
    }
}

#[test]
fn nothing_is_proposed_that_no_one_would_write() {
    for (grammar, text, nonsense) in [
        (Cpp, "bool a[9]; g(a[i] == false);", ">= false"),
        (Python, "f(s == 'a')", ">= 'a'"),
        (Python, "input = sys.stdin.readline\nn = input()\nprint(str(n))", "str(input)"),
    ] {
        assert!(
            edits(&parsed(text, grammar), &[]).iter().all(|it| !it.0.contains(nonsense)),
            "{nonsense}"
        );
    }
}

#[test]
fn an_edit_that_may_switch_code_off_is_held_against_taking_that_code_away() {
    for (grammar, text, edited, blunter) in [
        (
            Python,
            "if a and b < c:\n    f()\ng()",
            "b > c",
            &["if a:\n    f()\ng()", "g()", "f()\ng()"][..],
        ),
        (Python, "if a < c:\n    f()\nelif b:\n    g()", "a > c", &["if b:\n    g()", "f()"]),
        (JavaScript, "if (a < c) { f(); } else { g(); }", "a > c", &["g();", "f();"]),
        (JavaScript, "for (j = 0; j < n; j++) f();\ng();", "j = 1", &["g();"]),
    ] {
        let (code, clock) = (parsed(text, grammar), FakeClock::default());
        let (edits, _) =
            propose(&Symbols::of(&code), &Clues::default(), Timer::start(&clock, Duration::MAX));
        let edit = edits.iter().find(|it| code.spliced(&it.splices).contains(edited)).unwrap();
        let texts = Vec::from_iter(
            blunter_than(edit).iter().map(|it| code.spliced(&it.splices).trim().to_owned()),
        );
        assert_eq!(texts, blunter);
    }
}

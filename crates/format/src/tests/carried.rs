//! Numbers and bags that carry across rounds.

use super::cases::numbers;
use super::{assert_reads, complaint, largest, parsed, shrunk};

const STACK: &str = r#"q: 1..300
let size = 0
repeat q {
  either { "push", x: 1..1e9
    size += 1
  } or { "pop"
    require size > 0
    size -= 1
  }
}"#;

const SET: &str = r#"q: 1..300
let live = {}
repeat q {
  either { "add", x: 1..1e9 not in live
    live += x
  } or { "del", x: 1..1e9 in live
    live -= x
  }
}"#;

#[test]
fn a_number_carries_across_rounds() {
    assert_reads(STACK, &["3 | push 1 | pop | push 2"], &["1 | pop", "3 | push 1 | pop | pop"]);
    let balance = "let b = 1\nrepeat 1.. { x: -b..9\nb = b + x }\nrequire b == 0";
    assert_reads(balance, &["-1", "2 | -1 | -2"], &["-2 | 1", "2 | -1"]);
    let reals = "let t = 0.00\nrepeat 2 { x: 0.0..9.0\nt += x }\ny: t..t";
    assert_reads(reals, &["0.5 | 1.2 | 1.70"], &["0.5 | 1.2 | 1.71"]);
    let afresh = "repeat 2 { let t = 0\nrepeat 2 { x: 0..9\nt += x }\nrequire t == 3 }";
    assert_reads(afresh, &["1 | 2 | 3 | 0"], &["1 | 2 | 0 | 0"]);
    let late = "let t = 0\nrepeat 2 { x: 0..9\nt += 1 }\nrequire sum(x * t) == 6";
    assert_reads(late, &["1 | 2"], &["4 | 1"]);
}

#[test]
fn a_bag_holds_the_live_items() {
    assert_reads(SET, &["3 | add 5 | del 5 | add 5"], &["2 | add 5 | add 5", "2 | add 5 | del 6"]);
    let filled = "let b = {}\na[3]: 1..9\nb += a\nb -= max(b)\nx: min(b)..max(b), k: len(b)..len(b)\nrequire count(b, x) == 2";
    assert_reads(filled, &["4 9 4 | 4 2"], &["4 9 5 | 4 2", "4 9 4 | 9 2", "4 9 4 | 4 3"]);
}

#[test]
fn a_round_that_does_not_fit_takes_its_updates_back() {
    let source = "let n = 0\nlet b = {}\nb += 7\n\
        repeat 0.. { x: 1..9\nn += 1\nb += x\nb -= 7\nb += 7\nb -= x\nb += x\n\"and\" }\n\
        y: 1..9 not in b, k: n..n\nrequire len(b) == n + 1 and count(b, 7) == 1";
    assert_reads(source, &["3 | and | 5 1", "5 0"], &["3 | and | 3 1", "3 | and | 5 2"]);
    let branches = "let b = {}\neither { x: 1..9\nb += x\n\"a\" } or { y: 1..9 not in b\n\"b\" }";
    assert_reads(branches, &["4 | b"], &["4 | c"]);
}

#[test]
fn what_breaks_them_is_explained_and_underlined() {
    for (source, text, message, underlined) in [
        (STACK, "1\npop", "`size > 0` does not hold", "pop"),
        (SET, "2\nadd 5\ndel 6", "6 is not in `live`", "6"),
        (SET, "2\nadd 5\nadd 5", "5 is already in `live`", "5"),
        ("let b = {}\nx, y: 1..9\nb -= x + y", "1 2", "3 is not in `b`", "1 2"),
    ] {
        let fault = parsed(source).validate(text).unwrap_err();
        assert_eq!(complaint(&fault), (message, underlined), "{source}");
    }
}

#[test]
fn they_all_reach_full_size() {
    for source in [STACK, SET] {
        let inputs = largest(source);
        assert!(inputs.iter().any(|text| numbers(text).len() == 301 && !text.contains("del")));
    }
    let emptied = largest(&format!("{SET}\nrequire len(live) == 0"));
    assert!(emptied.iter().all(|text| text.matches("del").count() == 150));
    let capped = "n: 1..300\nlet t = 0\nrepeat n { x: 1..1e9\nt += x\nrequire t <= 1000 }";
    assert!(largest(capped).iter().all(|text| numbers(text).len() == 301));
    let apart = "n: 1..300\nlet last = 0\nrepeat n { l: last+1..1e9, r: l..1e9\nlast = r }";
    let is_apart = |values: Vec<_>| values.len() == 601 && values[1..].is_sorted();
    assert!(largest(apart).iter().all(|text| is_apart(numbers(text))));
    let sized = "let t = 0\nrepeat 2 { k: 1..99\nt += k }\na[t]: 0..9";
    assert!(largest(sized).iter().all(|text| numbers(text).len() == 200));
}

#[test]
fn they_shrink_to_the_smallest() {
    assert_eq!(shrunk(STACK, |text| text.contains("pop\npop")), "4\npush 1\npush 1\npop\npop\n");
    assert_eq!(shrunk(SET, |text| text.contains("del")), "2\nadd 1\ndel 1\n");
    let emptied = format!("{STACK}\nrequire size == 0");
    let is_heavy = |text: &str| numbers(text)[1..].iter().any(|value| *value > 5);
    assert_eq!(shrunk(&emptied, is_heavy), "2\npush 6\npop\n");
}

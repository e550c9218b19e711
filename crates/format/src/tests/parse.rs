use super::{assert_reads, complaint, parsed};
use crate::Description;

#[test]
fn a_mistake_is_named_and_underlined() {
    for (source, message, underlined) in [
        ("# nothing", "the description has no field", ""),
        ("n: 1..N", "unknown name `N`", "N"),
        ("n: int", "expected a range, found `int`", "int"),
        ("n, m", "expected `:`, found the end of the line", ""),
        ("s, t: line /a/", "only one field can take the rest of a line", "s, t: line /a/"),
        ("n: 1..9, a[n][n]: 1..9", "expected `:`, found `[`", "["),
        ("n: 9..1", "this range is empty", "9..1"),
        ("n: 1..9\nn: 1..9", "the name `n` is already taken", "n"),
        ("n: 1..10^99", "the result does not fit in 128 bits", "10^99"),
        ("n: 1..9\na[2n]: 1..9", "expected an operator, found `n`", "n"),
        ("n: 1..9\na[1..n]: 1..9", "a list needs one exact length", "1..n"),
        ("a[3]: 1..9\nrequire a > 1", "`a` stands for many values here", "a"),
        ("n: 1..9\nrequire n", "expected a condition, found a number", "n"),
        ("n: 1..9\nrequire sum(n) > 1", "nothing in here stands for many values", "sum(n)"),
        ("x: 0.0..1.0\na[x]: 1..9", "expected an integer, found a real", "x"),
        ("x: 0.0..1.0, y: 0..x/2", "expected an integer, found a real", "x"),
        ("x: 0.0..1.0, y: 0..x^39", "this has more than 38 decimals", "x^39"),
        ("n: 1..9, m: 1..n[1]", "`n` cannot take these positions", "n[1]"),
        ("a[2][2]: 1..9\nm: 1..a[1]", "`a` cannot take these positions", "a[1]"),
        ("s: /a/\nrequire s[1][1] == s", "`s` cannot take these positions", "s[1][1]"),
        ("repeat i in 1..2 { x: 1..i[1] }", "`i` cannot take these positions", "i[1]"),
        ("s: /[a-z]+/", "a pattern has no `+`, `*` or `?` for repeating", "+"),
        ("s: /[a-z ]{3}/", "a word cannot hold spaces or control characters", " "),
        ("a[2]: 1..9 joined \"\"", "a list's sign is 1 to 16 printable characters", "\"\""),
        (
            "repeat 2 distinct(a) { a[1..2]: 1..9 joined \",\" }",
            "a list needs one exact length",
            "a",
        ),
        (
            "s: /[(a]{2}/ balanced",
            "`balanced` needs a pattern of one class, with both letters of each pair in it",
            "balanced",
        ),
        (
            "repeat i in 1..2 path 0 { a[i]: 0..1 }",
            "a path needs rows of one length, each a word of one class or a list",
            "path 0",
        ),
        (
            "repeat 2 path 2 { a[2]: 0..1 }",
            "the path names a cell that the rows cannot hold, or names one twice",
            "path 2",
        ),
        ("n = 1..9", "`n` cannot be changed, as no `let` made it", "n"),
        ("repeat 2 { let t = 0\nx: 1..9 }\ny: 1..t", "unknown name `t`", "t"),
        ("let t = 0\nx: 0.0..1.0\nt += x", "this has more decimals than `t`", "x"),
        ("let b = {}\nx: 1..b", "`b` is a bag, not a number", "b"),
        ("let b = {}\nb = 1", "a bag cannot be set", "="),
        ("let b = {}\nx: 0.0..1.0 in b", "a bag holds only integers", "in b"),
        ("a[2]: 1..9\nx: 1..9 in a", "expected a bag, found `a`", "a"),
        ("repeat 3 { x: 1..9", "this is never closed", "{"),
        ("repeat 0..10^18 {}", "this block has no field", "{}"),
        ("repeat 3 distinct(y) { x: 1..9 }", "the block has no field `y`", "y"),
        ("tree 3 { u: 1..3 }", "expected the bare names of an edge's two ends, found `:`", ":"),
    ] {
        let fault = Description::parse(source).unwrap_err();
        assert_eq!(complaint(&fault), (message, underlined), "{source}");
    }
}

#[test]
fn what_is_past_the_limits_is_refused() {
    let blocks = |depth| format!("{}x: 1..1{}", "repeat 1 { ".repeat(depth), " }".repeat(depth));
    assert!(parsed(&blocks(32)).read("1").is_ok());
    for source in [
        blocks(33),
        format!("x: 1..{}1", "(".repeat(30_000)),
        format!("x: 1..{}1", "-".repeat(30_000)),
        format!("n: 1..9, x: 1..n{}", "+n".repeat(30_000)),
        format!("x: 1..2{}", "^1".repeat(30_000)),
        format!("{}x: /{}/", "x, ".repeat(10_000), "a".repeat(30_000)),
        format!("x: 1..9 #{}", " ".repeat(70_000)),
    ] {
        assert!(Description::parse(&source).is_err());
    }
}

#[test]
fn arithmetic_floors_and_powers_group_to_the_right() {
    let pairs = [
        ("-7/2", -4),
        ("-7%2", 1),
        ("7%-2", -1),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("2.5e1", 25),
        ("max(1, abs(-3), 2)", 3),
    ];
    for (expression, value) in pairs {
        let description = parsed(&format!("x: {expression}..{expression}"));
        assert!(description.read(&value.to_string()).is_ok(), "{expression}");
    }
}

#[test]
fn keywords_are_free_to_be_names() {
    assert!(
        parsed("tree: 1..9, count: 1..tree\nline[count]: 0..1\n개수: 1..2")
            .read("2 1\n0\n2")
            .is_ok()
    );
}

#[test]
fn each_later_keyword_is_a_name_wherever_one_can_stand() {
    let words = "let else in gcd floor ceil joined inside balanced path to from";
    let source = "@: 1..3, b: 0..@\nc[@]: @..@ distinct\nrepeat 0..@ { d: /x{@}/ }\n\
        repeat @ { e: 1.. @ }\ntree @ { u, v }\nrequire @ > 0 and sum(c) == @";
    let as_list = "@[2]: 1..3\nrequire sum(@) == 3";
    for word in words.split(' ') {
        assert_reads(&source.replace('@', word), &["1 1 | 1 | x | 1"], &["1 1 | 1 | x | 2"]);
        assert_reads(&as_list.replace('@', word), &["1 2"], &["2 2"]);
    }
}

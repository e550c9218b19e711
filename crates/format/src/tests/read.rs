use super::{complaint, parsed};

#[test]
fn spacing_and_blank_lines_are_free() {
    let description =
        parsed("n: 0..9, x: -1.00..1.00\na[n]: 0..9\ns: /[ab]{0,3}/\nt: line /[a ]{1,9}/");
    for (text, canonical) in [
        ("\u{feff}\r\n+2\t-0.5 \r\r\n007\u{3000}1\r\nab\r\n a  a", "2 -0.50\n7 1\nab\n a  a\n"),
        ("0 1\n\n\na\n", "0 1.00\n\n\na\n"),
        ("0 0\n\n\n\nb\n\na\n", "0 0.00\n\nb\na\n"),
        ("0 0\naaaa\n", "0 0.00\n\n\naaaa\n"),
    ] {
        assert_eq!(description.write(&description.read(text).unwrap()), canonical);
    }
}

#[test]
fn an_illegal_input_is_explained_and_underlined() {
    let (list, tree) = ("n: 1..9\na[n]: 1..1000 distinct", "n: 1..9\ntree n { u, v }");
    for (source, text, message, underlined) in [
        (list, "2\n1 x", "expected `a` (an integer from 1 to 1,000), found `x`", "x"),
        (
            list,
            "2\n1\n2",
            "expected `a` (an integer from 1 to 1,000), found the end of the line",
            "",
        ),
        (list, "1\n1 2", "expected the end of the line, found `2`", "2"),
        (list, "1\n1\n3", "expected the end of the input, found `3`", "3"),
        (list, "3\n5 6 05", "this repeats value 1 of the list", "05"),
        ("a[2]: 1..9 sorted", "2 1", "`1` is less than the value before it", "1"),
        (tree, "4\n1 2\n2 1\n3 4", "this edge closes a cycle", "2 1"),
        (
            "graph 3, 3 directed acyclic { u, v }",
            "1 2\n3 1\n2 3",
            "this edge closes a cycle",
            "2 3",
        ),
        (
            "graph 10^18, 1 connected { u, v }",
            "1 99",
            "the edges do not connect all the vertices",
            "1 99",
        ),
        (
            "n: 1..9\ns: /[a-z]{n}/",
            "2\nabc",
            "expected `s` (like /[a-z]{2}/), found `abc` (length 3)",
            "abc",
        ),
        ("either { \"a\" } or { \"b\", x: 1..2 }", "c", "expected `a` or `b`, found `c`", "c"),
        (
            "repeat 0..9 { x: 1..2, y: 1..2 }",
            "1 1\n1 3",
            "expected `y` (an integer from 1 to 2), found `3`",
            "3",
        ),
        ("x: 1..9\ny: 1..9\nrequire x < y", "2\n1", "`x < y` does not hold", "1"),
    ] {
        let fault = parsed(source).read(text).unwrap_err();
        assert_eq!(complaint(&fault), (message, underlined), "{source}");
    }
}

#[test]
fn a_total_sees_the_rounds_of_the_enclosing_round_only() {
    let description = parsed(
        "repeat 2 {\nrepeat 2 { either { \"a\", x: 0..9 } or { \"b\", x: 0..9 } }\nrequire sum(x) == 5\n}",
    );
    assert!(description.read("a 2\nb 3\nb 5\nb 0").is_ok());
    assert!(description.read("a 2\nb 3\nb 0\nb 0").is_err());
}

#[test]
fn a_round_that_does_not_fit_leaves_no_trace() {
    let description = parsed(
        "repeat 0..9 { x: 0..9\nrequire x > 0 }\n\"0\"\nrequire count(x >= 0) == 2 and lines == 3",
    );
    assert!(description.read("4\n5\n0").is_ok());
}

#[test]
fn deferred_totals_see_each_round_with_the_values_around_it() {
    let description = parsed(
        "repeat 1.. { s: /[ab]{1,2}/, k: 0..9, a[2]: 0..9\nrequire k > 0 }
        t: /[ab]{1,2}/, x: 0..0, total: 0..99
        require count(a > x) == 3 and count(s == t and a > x) == 1
        require sum(a * k * len(s) + x) == total",
    );
    assert!(description.validate("ab 2 1 3\na 5 0 4\na 0 36").is_ok());
    assert!(description.validate("ab 2 1 3\na 5 0 4\na 0 35").is_err());
    assert!(description.validate("ab 2 1 3\na 5 0 4\nab 0 36").is_err());
}

#[test]
fn distinct_compares_whole_lists_and_skips_the_other_fields() {
    let description =
        parsed("repeat 2 distinct(a, b) { n: 0..2, a[n]: 0..9, c[2]: 0..9 sorted, b[2-n]: 0..9 }");
    assert!(description.validate("1 5 1 2 6\n2 5 6 1 2").is_ok());
    assert!(description.validate("1 5 1 2 6\n1 5 3 4 6").is_err());
}

#[test]
fn a_pattern_of_many_pieces_gives_the_earlier_ones_all_that_they_can_take() {
    let description = parsed(&format!("s: /{}b/", "[ab]{1,2}".repeat(30)));
    let input = description.read(&format!("{}b", "a".repeat(40))).unwrap();
    let lengths: Vec<_> = input.nodes[0].children().iter().map(|it| it.letters().len()).collect();
    assert_eq!(lengths, [[2; 10].as_slice(), &[1; 21]].concat());
}

#[test]
fn an_input_too_large_to_shrink_still_validates() {
    let (description, text) = (parsed("s: /a{1,}/"), "a".repeat(10_000_001));
    assert!(description.validate(&text).is_ok());
    assert!(description.read(&text).unwrap_err().message.en.contains("too large to shrink"));
}

#[test]
fn endless_and_oversized_inputs_are_refused() {
    assert!(parsed("a[10^18]: 1..9").read("1 2").is_err());
    assert!(parsed("repeat 10^18 { a[0]: 1..9 }").read("").is_err());
    assert!(parsed("repeat 0..10^18 { a[0]: 1..9 }").read("").is_ok());
    let fault = parsed("x: 1..9").read(&" ".repeat((64 << 20) + 1)).unwrap_err();
    assert_eq!(fault.message.en, "the input is larger than 64 MiB");
}

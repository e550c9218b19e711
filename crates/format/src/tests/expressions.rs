//! Positions, `gcd` and reals in expressions.

use super::cases::{numbers, rows};
use super::{assert_reads, complaint, largest, parsed, shrunk};

#[test]
fn a_position_picks_from_a_list_or_the_rounds_of_a_block() {
    assert_reads(
        "a[3]: 1..9\nk: 0..4, x: 1..a[k]",
        &["1 5 2 | 2 5"],
        &["1 5 2 | 3 5", "1 5 2 | 4 1", "1 5 2 | 0 1"],
    );
    assert_reads("a[i in 0..1]: 1..9\nrequire a[0] == 7", &["7 1"], &["1 7"]);
    assert_reads("repeat 2 { x: 1..9 }\nrequire x[1] < x[2]", &["1 | 2"], &["2 | 1"]);
    assert_reads("repeat 2 { a[2]: 1..9\nrequire a[2] == 3 }", &["1 3 | 2 3"], &["1 3 | 3 2"]);
    assert_reads(
        "a[3]: 1..9\nrepeat 2 { k: 1..3 }\nrequire sum(a[k]) == 8",
        &["1 5 3 | 2 | 3"],
        &["1 5 3 | 2 | 2"],
    );
    assert_reads(
        "a[i in 1..3]: 1..9\nrequire count(a[i] > a[i+1] else 9) == 1",
        &["1 3 2"],
        &["3 2 1"],
    );
}

#[test]
fn a_field_sees_its_own_earlier_values() {
    assert_reads("a[i in 1..3]: (a[i-1] else 0)+1..9", &["1 2 9"], &["1 1 2", "0 1 2"]);
    assert_reads("a[i in 1..2]: a[i-1] else 0.50..9", &["0.75 0.75"], &["0.75 0.74", "0.49 1"]);
    assert_reads(
        "repeat i in 1..3 { d: \"L\" | \"R\"\nrequire i == 1 or d != d[i-1] }",
        &["L | R | L"],
        &["L | R | R"],
    );
    let symmetric = "a[i in 1..2][j in 1..2]: a[j][i] else 0..a[j][i] else 9";
    assert_reads(symmetric, &["1 2 | 2 4"], &["1 2 | 3 4"]);
}

#[test]
fn a_round_that_does_not_fit_leaves_no_value() {
    let source = "repeat 0.. { x: 1..9, \"a\" }\ny: 1..9\nrequire x[2] else 0 == 0";
    assert_reads(source, &["1 a | 5"], &["1 a | 5 a | 5"]);
}

#[test]
fn a_position_picks_a_letter_or_a_word() {
    assert_reads("s: /[a가]{1,3}/\nrequire s[len(s)] == \"a\"", &["가가a", "a"], &["a가"]);
    assert_reads("w[2]: /[ab]{1,3}/\nrequire w[1][1] == w[2][len(w[2])]", &["ab bba"], &["ab ab"]);
    assert_reads("repeat 2 { s: /[ab]{2}/ }\nrequire s[1] != s[2]", &["ab | ba"], &["ab | ab"]);
    let fault = parsed("s: /a{1,3}/\nrequire s[2] == \"a\"").validate("a").unwrap_err();
    assert_eq!(complaint(&fault).0, "an expression asks for a position that holds no value");
}

#[test]
fn gcd_takes_arguments_or_many_values() {
    assert_reads("a, b: -99..99\nrequire gcd(a, b, 30) == 6", &["-12 18", "0 6"], &["4 8", "0 0"]);
    assert_reads("n: 0..3\na[n]: 1..99\nrequire gcd(a) % 2 == 0", &["0", "2 | 4 6"], &["2 | 4 3"]);
}

#[test]
fn reals_are_exact_in_bounds_and_conditions() {
    assert_reads("x: 0.00..9.00, y: x..x+0.1+0.2", &["1.25 1.55"], &["1.25 1.24", "1.25 1.56"]);
    assert_reads("x: 0.00..9.00, y: x..9.0", &["1.25 1.3"], &["1.25 1.2", "1.2 1.25"]);
    assert_reads("n: 1..9, x: 0.5..n", &["2 2.0"], &["2 2.1"]);
    assert_reads("x: 0.0..9.0, y: -x..x*0.5", &["0.5 0.25", "0.5 -0.5"], &["0.5 0.26"]);
    assert_reads(
        "x: -9.0..9.0, k: ceil(x)..floor(x)+2",
        &["-1.5 -1", "-1.5 0"],
        &["-1.5 1", "-1.5 -2"],
    );
    assert_reads("x, y: -1.0..1.0\nrequire x^2 + y*y <= 1", &["0.6 -0.8"], &["0.7 0.8"]);
    assert_reads("p[2]: 0.00..1.00\nrequire sum(p) == 1", &["0.25 0.75"], &["0.25 0.7"]);
}

#[test]
fn they_all_reach_full_size() {
    for source in [
        "n: 1..500\na[i in 1..n]: (a[i-1] else 0)+1..600",
        "n: 1..500\na[i in 1..n]: 1..(a[i-1] else 1e9)-2",
        "n: 1..100\nrepeat i in 1..n { x: 1..1e9\nrequire i == 1 or x[i-1] < x }",
        "n: 1..100\nlet last = 1e9\nrepeat n { x: 1..1e9\nrequire x < last\nlast = x }",
        "n: 1..100\nrepeat n { x, y: -99.0..99.0\nrequire x^2 + y*y <= 1 }",
        "n: 2..500\na[n]: 0..1e9\nrequire a[1] == 5 and a[n] == a[2]",
        "n: 1..30\na[i in 1..n][j in 1..n]: a[j][i] else 0..a[j][i] else 99",
        "n: 1..500\nrepeat n { a, b: 1..1e9\nrequire gcd(a, b) == 1 }",
        "a, b: 1..720720\nrequire gcd(a, b) == 1",
        "n: 1..500\np[n]: 0.000..1.000\nrequire sum(p) == 1",
    ] {
        assert_eq!(largest(source).len(), 7);
    }
    let rising = &largest("n: 1..500\na[i in 1..n]: a[i-1] else 0..1e9")[0];
    assert_eq!(rows(rising)[0].len(), 500);
    assert!(rows(rising)[0].is_sorted_by(|a, b| a < b));
}

#[test]
fn a_list_that_is_bounded_by_its_own_values_shrinks() {
    let source = "n: 1..100\na[i in 1..n]: (a[i-1] else 0)+1..1e9";
    assert_eq!(shrunk(source, |text| numbers(text).len() > 3), "3\n1 2 3\n");
}

#[test]
fn a_statistic_takes_all_the_values_of_a_field_or_the_letters_of_a_word() {
    let description = "s: /[a-z]{1,9}/\nn: 0..9\nrepeat n { u, v: 1..9, w: /[a-z]{1,9}/ }\n";
    let (full, empty) = ("abba\n4\n1 2 x\n1 2 yy\n3 4 x\n2 2 b\n", "a\n0\n");
    for (expression, values) in [
        ("different(u)", [3, 0]),
        ("different(u, v)", [3, 0]),
        ("different(w)", [3, 0]),
        ("different(len(w))", [2, 0]),
        ("different(s)", [2, 1]),
        ("common(u, v)", [1, 0]),
        ("common(s, \"bcd\")", [1, 0]),
        ("rises(u)", [1, 0]),
        ("falls(w)", [2, 0]),
        ("runs(s)", [3, 1]),
        ("components(5, u, v)", [3, 5]),
    ] {
        for (input, value) in [full, empty].into_iter().zip(values) {
            let holds = |value| {
                let text = format!("{description}require {expression} == {value}");
                crate::Description::parse(&text).unwrap().validate(input).is_ok()
            };
            assert!(holds(value) && !holds(value + 1), "{expression} of {input}");
        }
    }
    let narrowed =
        crate::Description::parse("n: 2..9\na[n]: 1..9\nrequire different(a) < n").unwrap();
    assert!(
        (0..50).all(|case| narrowed
            .validate(&narrowed.generate(0, case, 999).unwrap().unwrap())
            .is_ok())
    );
}

use super::{assert_reads, complaint, parsed};
use crate::Description;

#[test]
fn names_share_what_they_hold() {
    assert_reads("N, M: 2..100, k: 1..N", &["2 100 2"], &["2 101 1", "1 2 1", "2 2 3", "2 2"]);
    assert_reads("repeat, tree: /[ab]{2}/", &["ab ba"], &["ab c"]);
    assert_reads("tree 2 { u, v, a, b: 0..1 }", &["1 2 0 1"], &["1 2 0 2"]);
}

#[test]
fn a_table_is_a_list_on_each_line() {
    let source = "N: 1..3\nA[N][N]: 0..9\nrequire sum(A) < 9";
    assert_reads(source, &["2 | 1 2 | 3 0"], &["2 | 1 2 3 0", "2 | 1 2", "2 | 1 2 | 3 4"]);
    assert_reads("A[i in 1..2][j in 1..i]: j..i", &["1 | 1 2"], &["1 | 1 1"]);
    assert!(Description::parse("A[2][2]: 1..9 distinct").is_err());
}

#[test]
fn a_statements_spelling_gets_the_right_one() {
    for (source, underlined, spelling) in [
        ("n: 1..100,000", "100,000", "100_000"),
        ("# 수\nn: -1,000,000..5, m: 1..2", "1,000,000", "1_000_000"),
        ("n: 1..1,000, m: 1..2", "1,000", "1_000"),
        ("a[2,500]: 1..9", "2,500", "2_500"),
        ("s: /[a-z]{1,100,000}/", "100,000", "100_000"),
        ("n: 1..9\nrequire n <= 200,000", "200,000", "200_000"),
        ("n: 1~100", "1~100", "1..100"),
        ("n: -5 ～ 100,000, m: 1..2", "-5 ～ 100,000", "-5..100_000"),
        ("s: /[a-z]{1~50}/", "1~50", "1,50"),
    ] {
        let fault = Description::parse(source).unwrap_err();
        assert_eq!(complaint(&fault).1, underlined, "{source}");
        assert_eq!(fault.help.as_ref().unwrap().en, format!("write `{spelling}`"));
    }
    let backwards = Description::parse("s: /a{200,100}/").unwrap_err();
    assert_eq!(complaint(&backwards).0, "this range is empty");
}

#[test]
fn what_looks_like_a_regular_expression_is_read_literally_with_a_warning() {
    for (pattern, underlined, word) in [
        ("[a-z]+[0-9]", "+", "a+1"),
        ("a*", "*", "a*"),
        ("(a|b)", "|", "(a|b)"),
        ("^[a-z]{2}$", "^", "^ab$"),
        ("[a-z]$", "$", "a$"),
        (".{1,3}", ".{1,3}", "..."),
        ("(ab){2}", "){2}", "(ab))"),
        ("[^0-9]", "[^0-9]", "^"),
        ("[0|1]{2}", "[0|1]{2}", "0|"),
    ] {
        let description = parsed(&format!("s, t: /{pattern}/"));
        let warned: Vec<_> = description.warnings().iter().map(|it| complaint(it).1).collect();
        assert_eq!(warned, [underlined], "{pattern}");
        assert!(description.validate(&format!("{word} {word}")).is_ok(), "{pattern}");
    }
    for pattern in
        [r"[0-9]\+[0-9]", "[0-9].[0-9]", "[^v<>]{3}", "[.|-]{3}", "[+*]", r"[a\|b]", "+[0-9]", "$"]
    {
        assert!(parsed(&format!("s: /{pattern}/")).warnings().is_empty(), "{pattern}");
    }
}

#[test]
fn commas_in_an_argument_get_a_warning() {
    let slip = parsed("n: 0..9\nm: 0..min(n, 100,000)");
    assert_eq!(complaint(&slip.warnings()[0]), ("a comma ends a number", "100,000"));
    assert!(parsed("n: 0..9\nm: 0..max(n,1,100,0)").warnings().is_empty());
}

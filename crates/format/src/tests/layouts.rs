//! Lists with signs of their own, balanced brackets, and paths through grids.

use super::cases::numbers;
use super::{assert_reads, complaint, largest, parsed, shrunk};
use crate::enumerate;

const ARRAY: &str = "n: 0..500\na[n]: -99..99 joined \",\" inside \"[\" \"]\"";
const BRACKETS: &str = r"s: /[()\[\]]{1,501}/ balanced";
const MAZE: &str = "n, m: 1..40\nrepeat n path \"1\" { row: /[01]{m}/ }";
const MARKED: &str = "n, m: 1..40\nrepeat n path \".\" from \"S\" to \"E\" { row: /[#.SE]{m}/ }";

#[test]
fn a_list_has_its_own_signs() {
    assert_reads(
        ARRAY,
        &["0 | []", "1 | [7]", "3 |  | [ 1, -2 ,3 ]"],
        &["0", "1 | []", "2 | [1 2]", "2 | [1,2,]", "2 | [1, | 2]", "1 | [1]]"],
    );
    assert_reads("a[1..3]: 0.. joined \",\"", &["1", "1,2,3"], &["", "1,", "1,2,3,4", "1 2"]);
    assert_reads("d[2]: -9..9 joined \"-\"", &["-1--2", "1-2"], &["1"]);
    for (source, text, canonical) in [
        ("k: 0..9, t[2]: 0..59 joined \":\", d: \"am\"", "1 09 : 5 am", "1 9:5 am\n"),
        ("k: 0..9, w[2]: /[ab]{1,2}/ inside \"{\" \"}\", \"x\"", "1 { a  bb} x", "1 {a bb} x\n"),
        ("d[0..2]: \"L\" | \"R\" joined \", \" inside \"(\" \")\"", "(L,R)", "(L, R)\n"),
    ] {
        let description = parsed(source);
        assert_eq!(description.write(&description.read(text).unwrap()), canonical);
    }
}

#[test]
fn brackets_balance() {
    assert_reads(BRACKETS, &["()", "([]())[]"], &["(", ")(", "([)]", "(()"]);
    assert_reads("s: line /[a <>]{1,9}/ balanced", &["a <a> a", "a"], &["a > <"]);
    assert_reads("s: /[DU()]{1,9}/ balanced \"UD\"", &["UD)"], &["DU"]);
}

#[test]
fn a_path_leads_through_the_grid() {
    assert_reads(
        MAZE,
        &["1 1 | 1", "3 3 | 110 | 010 | 011"],
        &["1 1 | 0", "2 2 | 10 | 01", "2 2 | 01 | 11", "3 2 | 11 | 10 | 01"],
    );
    assert_reads(
        MARKED,
        &["2 3 | E#S | ...", "1 2 | SE"],
        &["2 3 | E#S | .#.", "1 3 | SES", "1 2 | S."],
    );
    assert_reads(
        "repeat 2 path 0 | 2 to -1 { a[2]: -1..2 }",
        &["0 1 | 2 -1"],
        &["0 1 | 1 -1", "1 0 | 2 -1"],
    );
    assert_reads("repeat 2 path \"o\" { a[2]: \"x\" | \"o\" }", &["o x | o o"], &["o x | x o"]);
}

#[test]
fn what_breaks_them_is_explained_and_underlined() {
    let distinct = "a[3]: 1..9 distinct joined \",\"";
    for (source, text, message, underlined) in [
        (ARRAY, "2\n[1,x]", "expected `a` (an integer from -99 to 99), found `x`", "x"),
        (ARRAY, "2\n[1]", "expected `,`, found `]`", "]"),
        (ARRAY, "1\n[1,2]", "expected `]`, found `,2`", ",2"),
        (ARRAY, "1\n1", "expected `[`, found `1`", "1"),
        (distinct, "1,2,1", "this repeats value 1 of the list", "1"),
        (BRACKETS, "([)]", "the `)` at letter 3 has no bracket to close", "([)]"),
        (BRACKETS, "[()", "a `[` is never closed", "[()"),
        (
            MAZE,
            "2 2\n10\n01",
            "the grid that starts here has no path from its start to its end",
            "10",
        ),
        (MARKED, "1 3\nSEE", "the grid that starts here must have one `E`, and has 2", "SEE"),
    ] {
        let fault = parsed(source).validate(text).unwrap_err();
        assert_eq!(complaint(&fault), (message, underlined), "{source}");
    }
}

#[test]
fn they_all_reach_full_size() {
    assert!(largest(ARRAY).iter().all(|text| text.matches(',').count() == 499));
    assert!(largest(BRACKETS).contains(&format!("{}{}\n", "(".repeat(250), ")".repeat(250))));
    let stated = "t: 1..5\nrepeat t { n: 1..99\ns: /[()]{n}/ balanced }";
    assert!(largest(stated).iter().all(|text| numbers(text) == [5, 98, 98, 98, 98, 98]));
    let winding = format!("40 40\n{0}\n{1}1\n{0}\n1{1}\n", "1".repeat(40), "0".repeat(39));
    assert!(largest(MAZE).iter().any(|text| text.starts_with(&winding)));
    assert!(largest(MARKED).iter().all(|text| text.starts_with("40 40\nS")));
    let table = "n: 1..40\nrepeat n path 0 from 2 { a[n]: 0..2 }";
    assert!(largest(table).iter().all(|text| text.starts_with("40\n2 ")));
}

#[test]
fn all_the_tiny_ones_are_listed() {
    // The Catalan numbers 1, 2, 5 and 14, and the 3 of the 16 grids.
    for (source, count) in
        [("s: /[()]{1,9}/ balanced", 22), ("repeat 2 path \"1\" { row: /[01]{2}/ }", 3)]
    {
        assert_eq!(enumerate::tiniest(&parsed(source).syntax, 99, None).len(), count);
    }
}

#[test]
fn they_shrink_to_the_smallest() {
    assert_eq!(shrunk(ARRAY, |text| text.contains(",-")), "2\n[0,-1]\n");
    assert_eq!(shrunk(BRACKETS, |text| text.contains("[(")), "[()]\n");
    let stated = "n: 1..99\ns: /[()]{n}/ balanced";
    assert_eq!(shrunk(stated, |text| text.contains("(((")), "6\n((()))\n");
    let has_walls = |text: &str| text.lines().skip(1).any(|row| row.contains("00"));
    assert_eq!(shrunk(MAZE, has_walls), "2 3\n100\n111\n");
    let has_rows = |text: &str| text.lines().count() > 2 && text.contains('#');
    assert_eq!(shrunk(MARKED, has_rows), "2 2\n##\nSE\n");
}

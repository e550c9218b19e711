//! Descriptions of a function's arguments.

use std::collections::BTreeSet;

use super::{assert_reads, complaint, largest, parsed, verdict};
use crate::harness::Remembering;
use crate::{Blueprint, Description, Figure, Graph, enumerate};

const LIST: &str = "arguments a, n\nn: 1..50\na[1..n]: 1..n distinct";
const GRID: &str = "arguments g\ng[0..30][1..30]: 0..9";
const RAGGED: &str = "arguments g\ng[1..30] { row[0..30]: 0..9 }";
const BOARD: &str = "arguments b\nm: 1..30, b[1..30]: /[.#]{m}/";
const JOBS: &str = "arguments jobs\njobs[1..99]: [s: 0..999, e: s..999] distinct(s) sorted(s)";
const TEXT: &str = "arguments s\ns: /[a-z \"\\\\\\/가-힣😀]{0,99}/";
const LOG: &str = "arguments log\nlog[1..99]: \"{h: 00..23}:{m: 00..59} {\"IN\" | \"OUT\"}\"";
const NAMES: &str = "arguments ids, pairs\nids[1..99]: /[a-z]{1,9}/ distinct\npairs[1..99]: \"{a: in ids} {b: in ids}\"";
const TREE: &str = "arguments root\nroot[0..63]: 0..99 binary tree";
const SEARCH: &str = "arguments root\nroot[1..63]: 0..99 search tree";
const EDGES: &str =
    "arguments n, e\nn: 2..40\ne: graph n, 1..99 simple connected { u, v, w: 5 | 10 }";
const STACK: &str = "calls\nStack()\nlet size = 0\nrepeat 1..99 {\neither {\npush(x: 0..99)\nsize += 1\n\
                     } or {\npop()\nrequire size > 0\nsize -= 1\n}\n}";

#[test]
fn the_first_line_names_the_lines_of_the_input() {
    let names = |source| parsed(source).arguments().map(|names| names.join(" "));
    assert_eq!(names(LIST).as_deref(), Some("a n"));
    assert_eq!(names(STACK).as_deref(), Some("methods arguments"));
    for source in ["arguments: 1..5", "arguments, calls: 1..5", "calls[2]: 1..5"] {
        assert_eq!(names(source), None);
    }
}

#[test]
fn lists_have_their_lengths_and_rules() {
    assert_reads(
        LIST,
        &["[2,1] | 2", "[3] | 9"],
        &["[] | 2", "[1,2,3] | 2", "[1,1] | 2", "[1 2] | 2", "[1,] | 2", "[1] 2", "[1]", "2 | [1]"],
    );
    assert_reads(GRID, &["[]", "[[1,2],[3,4]]"], &["[[]]", "[[1,2],[3]]", "[[1],[2,3]]", "[1]"]);
    assert_reads(RAGGED, &["[[]]", "[[1,2],[],[3]]"], &["[]", "[[1],2]", "[[[1]]]"]);
    assert_reads(BOARD, &[r##"["..","#."]"##], &[r##"["..","#"]"##, r#"[""]"#, "[..]"]);
    assert_reads(JOBS, &["[[1,9],[2,2]]"], &["[[2,1]]", "[[2,2],[1,9]]", "[[1,1],[1,2]]", "[[1]]"]);
    assert_reads(
        "arguments a\na[0..9]: [x, y: 0..9] distinct(x) sorted(y) descending",
        &["[[1,5],[0,5],[2,1]]"],
        &["[[1,5],[0,4],[1,3]]", "[[1,5],[0,6]]"],
    );
    assert_reads(
        "arguments a, b\nn: 1..9, b[2*n+1]: 0..1\na[i in 1..n][i]: 0..1",
        &["[[0]] | [0,0,0]", "[[0],[1,1]] | [0,0,0,0,0]"],
        &["[[0]] | [0,0,0,0]", "[[0],[1]] | [0,0,0,0,0]", "[[0],[1,1]] | [0,0,0]"],
    );
    assert_reads(EDGES, &["3 | [[1,2,5],[3,2,10]]"], &["3 | [[1,2,5]]", "2 | [[1,2,7]]"]);
}

#[test]
fn values_are_of_their_kinds() {
    assert_reads(TEXT, &[r#""""#, r#""a \"한\\""#], &["a", r#""A""#, r#""a\n""#, r#""\q""#, "\"a"]);
    assert_reads("arguments a\na: bool", &["true", "false"], &["\"true\"", "1", "True", "truer"]);
    assert_reads(
        "arguments a\na: -9..-7 | 2 | 50..60\nrequire a % 2 == 0",
        &["-8", "2", "60"],
        &["-7", "0", "4", "51", "2.0"],
    );
    assert_reads(
        "arguments a\na: -2^63..2^63-1",
        &["-9223372036854775808", "9223372036854775807"],
        &["+5", "007", "-9223372036854775809", "9223372036854775808"],
    );
    assert_reads(
        "arguments q\nq[1..9]: [1, 0..9] | [2] | [] | null | \"x\"",
        &[r#"[[1,5],[2],[],null,"x"]"#],
        &["[[1]]", "[[2,5]]", "[x]"],
    );
}

#[test]
fn a_string_has_its_parts_just_as_they_are_written() {
    assert_reads(
        LOG,
        &[r#"["05:34 IN","23:00 OUT"]"#],
        &[r#"["5:34 IN"]"#, r#"["05:34  IN"]"#, r#"["05:34 INN"]"#, r#"["24:00 IN"]"#],
    );
    assert_reads(
        "arguments s\ns: \"{a[0..9]: -99..99}\"\nrequire len(s) <= 6 and len(a) != 2",
        &[r#""""#, r#""1 -2 3""#],
        &[r#""1 -2 30""#, r#""1 2""#, r#""01""#, r#""+1""#, r#""1 ""#, r#""-0""#],
    );
    assert_reads(
        "arguments s\ns: \"\\{{name: /[a ]{1,9}/} {h: 00..23}{m: 00..59}}\"",
        &[r#""{a a 0005}""#],
        &[r#""{a 005}""#, r#""{a 0060}""#],
    );
}

#[test]
fn a_member_is_one_of_its_list() {
    assert_reads(
        NAMES,
        &[r#"["ab","a"] | ["a ab","a a"]"#],
        &[r#"["ab","a"] | ["a b"]"#, r#"["ab"] | ["ab abb"]"#],
    );
    assert_reads(
        "arguments s, o\ns[1..9]: [k: 1..99, most: 1..9]\no: [x: in k, y: 1..most[position(x)]]\nrequire x > y",
        &["[[50,1],[7,9]] | [7,6]"],
        &["[[50,1],[7,9]] | [50,2]", "[[50,1],[7,9]] | [7,7]", "[[50,1]] | [1,1]"],
    );
}

#[test]
fn trees_and_calls_are_as_leetcode_writes_them() {
    assert_reads(TREE, &["[]", "[8,null,3,1]"], &["[null,1]", "[1,null,null,2]", "[1,[2]]", "1"]);
    assert_reads(SEARCH, &["[4,2,7,null,3]"], &["[4,2,7,null,5]", "[4,4]", "[]"]);
    assert_reads(
        STACK,
        &[r#"["Stack","push","pop"] | [[],[3],[]]"#],
        &[r#"["Stack","pop"] | [[],[]]"#, r#"["push"] | [[3]]"#, r#"["Stack","push"] | [[]]"#],
    );
}

#[test]
fn a_name_is_free_again_once_its_block_has_ended() {
    assert_reads(
        "calls\nNew()\nget(k[1]: 0..9) | put(k, v: /[a]{0,9}/)\nrequire sum(len(v)) < 2\nend(k: /[a]{0,9}/, len(k))",
        &[r#"["New","put","end"] | [[],["","a"],["aa",2]]"#],
        &[r#"["New","get","end"] | [[],[[5]],["aa",1]]"#],
    );
}

#[test]
fn any_spacing_and_escapes_are_read_and_the_plainest_are_written() {
    for (source, text, canonical) in [
        (LIST, "\u{feff}\r\n [ 2 ,\t1 ] \r\n\r\n2", "[2,1]\n2\n"),
        (GRID, "[\n  [1, 2],\n  [3, 4]\n]\n", "[[1,2],[3,4]]\n"),
        (TEXT, r#""\u0061\/\uD55C \ud83d\ude00\u0022\\""#, "\"a/한 😀\\\"\\\\\"\n"),
        (TREE, "[1, 2, null, null, 3, null, null]", "[1,2,null,null,3]\n"),
        (STACK, "[\"Stack\", \"push\"]\n[[ ], [ 3 ]]", "[\"Stack\",\"push\"]\n[[],[3]]\n"),
    ] {
        let description = parsed(source);
        assert_eq!(description.write(&description.read(text).unwrap()), canonical);
    }
}

#[test]
fn an_illegal_input_is_explained_and_underlined() {
    let deep = "[".repeat(1_000_000);
    for (source, text, message, underlined) in [
        (LIST, "[1, 2, 3]\n2", "`len(a)` must be from 1 to 2, and is 3", "[1, 2, 3]"),
        (LIST, "[1, 70]\n9", "expected `a` (an integer from 1 to 9), found `70`", "70"),
        (LIST, "[2, 1, 2]\n9", "this repeats value 1 of the list", "2"),
        (LIST, "1\n9", "expected a list, found `1`", "1"),
        (LIST, "[1]", "expected `n`, found the end of the input", ""),
        (LIST, "[1]\n1\n7", "expected the end of the input, found `7`", "7"),
        (LIST, "[1\n1", "this is never closed", "["),
        (GRID, &deep, "this is nested more than 100 levels deep", "["),
        (GRID, "[[1, 2], [3]]", "the list ends here, and needs more values", "]"),
        (GRID, "[[1], [2, 3]]", "the list should end here, and has more values", ","),
        (JOBS, "[[5, 6], [1, 2]]", "`[1, 2]` is less than the value before it", "[1, 2]"),
        (TEXT, "abc", "expected a string in double quotes, found `abc`", "abc"),
        (TEXT, r#""a\x""#, "JSON has no such escape", r"\x"),
        (LOG, r#"["\u00305:34 UP"]"#, "expected `IN` or `OUT`, found `UP`", "UP"),
        (NAMES, "[\"a\"]\n[\"a bo\"]", "expected `b` (a value of `ids`), found `bo`", "bo"),
        (EDGES, "3\n[[1,2,5], [2,1,5]]", "this edge is listed twice", "[2,1,5]"),
        (TREE, "[1,null,null,2]", "this node has no parent", "2"),
        (TREE, "[1,null,2,300]", "expected `root` (an integer from 0 to 99), found `300`", "300"),
        (SEARCH, "[8,null,3]", "`3` breaks the order of the tree", "3"),
        (STACK, "[\"Stack\",\"pop\"]\n[[],[]]", "`size > 0` does not hold", "\"pop\""),
        (
            STACK,
            "[\"Stack\",\"top\"]\n[[],[]]",
            "expected `push` or `pop`, found `\"top\"`",
            "\"top\"",
        ),
        (STACK, "[\"Stack\"]\n[[],[3]]", "the other line has nothing for this call", "[3]"),
    ] {
        let fault = parsed(source).validate(text).unwrap_err();
        assert_eq!(complaint(&fault), (message, underlined), "{source}");
    }
    let fault = parsed(LIST).validate("[70]\n9").unwrap_err();
    assert_eq!(fault.place.as_ref().unwrap().line, 1);
    assert!(fault.help.as_ref().unwrap().en.starts_with("line 3 of the description"));
}

#[test]
fn a_mistake_in_the_description_is_explained_and_underlined() {
    let stray = "this is neither an argument nor the length of a list or a string";
    let deep = format!("a: {}", "[".repeat(5000));
    for (lines, message, underlined) in [
        ("n: 1..5, b[n]: 0..1", stray, "b"),
        ("n: 1..5, a[1..n]: 0..1", stray, "n: 1..5"),
        ("n: 1..5", "nothing describes `a`", "a"),
        ("a: [1]\na: [2]", "the name `a` is already taken", "a"),
        ("repeat 5 { a: 0..1 }", "a block needs a list to belong to", "repeat"),
        ("a[5] { x: 0..1\ny: 0..1 }", "this block already has its value", "y"),
        (
            "a: [1, 2]\nrequire a > 1",
            "`a` is made of parts, and is no value for an expression",
            "a",
        ),
        ("a[2] { r[0..2]: 0..1 }\nrequire len(r) > 1", "`r` stands for many lists here", "r"),
        ("a: 1..5 | 5", "these ranges overlap, or one of them is empty or too wide", "1..5 | 5"),
        ("a[2]: 1 | \"x\" sorted", "these values cannot be compared", "a[2]: 1 | \"x\" sorted"),
        ("a: \"{[1]}\"", "a string cannot hold a row", "["),
        (&deep, "this is nested more than 32 levels deep", "["),
    ] {
        let fault = Description::parse(&format!("arguments a\n{lines}")).unwrap_err();
        assert_eq!(complaint(&fault), (message, underlined), "{lines}");
    }
}

#[test]
fn a_chain_of_lists_cannot_make_an_endless_expression() {
    for (link, message) in [
        ("@[len(#) + len(#)]: 0..1", "this expression has more than 256 operators"),
        ("@[n]: in #", "this is nested more than 32 levels deep"),
    ] {
        let line =
            |at: usize| link.replace('@', &format!("a{at}")).replace('#', &format!("a{}", at - 1));
        let cells = Vec::from_iter((1..1000).map(line)).join(", ");
        let fault = Description::parse(&format!("calls\nNew(n: 1..2, a0[n]: 0..1, {cells})"));
        assert_eq!(fault.unwrap_err().message.en, message);
    }
}

#[test]
fn a_description_that_lacks_the_first_line_is_told_to_add_it() {
    for (source, line) in [
        ("a[1..5]: 0..9\nk: 1..len(a)", Some("`arguments a, k`")),
        ("ok: bool", Some("`arguments ok`")),
        ("a[3]: [x, y: 0..9]\nk: ", Some("`arguments …`")),
        ("Stack()\nrepeat 5 { pop() }", Some("`calls`")),
        ("n: 5..1", None),
    ] {
        let help = Description::parse(source).unwrap_err().help.clone().unwrap().en;
        assert_eq!(help.split_once("add the first line ").map(|it| it.1), line, "{source}");
    }
}

#[test]
fn they_all_reach_full_size() {
    let commas =
        |source| BTreeSet::from_iter(largest(source).iter().map(|it| it.matches(',').count()));
    let counted = "arguments w\nw[1..99]: /[ab]{1,9}/\nrequire count(w, \"a\") > 0";
    for (source, wanted) in [
        (GRID, 899),
        (RAGGED, 899),
        (BOARD, 29),
        (JOBS, 197),
        (LOG, 98),
        (NAMES, 196),
        (STACK, 198),
        (counted, 98),
    ] {
        assert_eq!(commas(source), [wanted].into(), "{source}");
    }
    // One string that takes the cap, or as many as can share it.
    let capped = "arguments w\nw[1..99]: /[ab]{1,99}/\nrequire sum(len(w)) <= 99";
    assert_eq!(commas(capped), [0, 98].into());
}

#[test]
fn a_list_of_a_million_is_made_and_read_back() {
    let description = parsed("arguments a\na[1..1e6]: 0..9");
    let text = description.largest(0, &Blueprint::UNIFORM).unwrap().text;
    assert_eq!(text.len(), 2_000_002);
    assert!(description.write(&description.read(&text).unwrap()) == text);
}

#[test]
fn chains_and_full_trees_are_among_the_slow_shapes() {
    let description = parsed("arguments root\nroot[1..7]: 1..7 search tree");
    let made = |blueprint| description.largest(0, &blueprint).unwrap().text;
    let shapes: BTreeSet<_> = description.variations().into_iter().map(made).collect();
    for shape in [
        "[1,null,2,null,3,null,4,null,5,null,6,null,7]\n",
        "[7,6,null,5,null,4,null,3,null,2,null,1]\n",
        "[1,null,7,2,null,null,6,3,null,null,5,4]\n",
        "[4,2,6,1,3,5,7]\n",
    ] {
        assert!(shapes.contains(shape), "{shape}");
    }
    for nodes in 1..40 {
        let complete = parsed(&format!("arguments root\nroot[{nodes}]: 0..0 binary tree"));
        assert!(!complete.largest(0, &Blueprint::LOWEST).unwrap().text.contains("null"), "{nodes}");
    }
    let chain = parsed("arguments root\nroot[200_000]: 0..0 binary tree");
    chain.validate(&chain.largest(0, &Blueprint::HIGHEST).unwrap().text).unwrap();
}

#[test]
fn each_tiny_input_is_listed_once() {
    for (lines, count) in [
        // The Catalan numbers 1, 1, 2, 5 and 14.
        ("a[0..4]: 0..0 binary tree", 23),
        ("a[0..2][0..2]: 7..7", 7),
        ("a[0..2] { row[0..2]: 7..7 }", 13),
        ("a: [b[2]: 5 | 1000, in b]", 6),
        ("a[2]: [x, y: 0..1] sorted(x)", 12),
    ] {
        let description = parsed(&format!("arguments a\n{lines}"));
        let inputs = enumerate::tiniest(&description.syntax, 99, None);
        let texts: BTreeSet<_> = inputs.iter().map(|it| description.write(it)).collect();
        assert_eq!((inputs.len(), texts.len()), (count, count), "{lines}");
    }
}

#[test]
fn they_shrink_from_full_size_to_the_smallest() {
    let has_two_children = |text: &str| {
        let nodes: Vec<_> = text.split(',').skip(1).collect();
        nodes.as_chunks::<2>().0.iter().any(|pair| !pair.contains(&"null"))
    };
    let names_two = |text: &str| {
        let mut pairs = text.split('"').filter_map(|it| it.split_once(' '));
        pairs.any(|(a, b)| a != b)
    };
    type Fails<'a> = &'a dyn Fn(&str) -> bool;
    let table: [(_, Fails, _); 9] = [
        (LIST, &|text| text.contains(",3"), "[1,3]\n3\n"),
        (GRID, &|text| text.contains(",7],"), "[[0,7],[0,0]]\n"),
        (RAGGED, &|text| text.contains(",7],"), "[[0,7],[]]\n"),
        (BOARD, &|text| text.contains(",\".#"), "[\"..\",\".#\"]\n"),
        (LOG, &|text| text.contains("7 OUT"), "[\"00:07 OUT\"]\n"),
        (NAMES, &names_two, "[\"a\",\"b\"]\n[\"a b\"]\n"),
        (TREE, &has_two_children, "[0,0,0]\n"),
        (SEARCH, &has_two_children, "[1,0,2]\n"),
        (
            STACK,
            &|text| text.contains("\"pop\",\"push"),
            "[\"Stack\",\"push\",\"pop\",\"push\"]\n[[],[0],[],[0]]\n",
        ),
    ];
    for (source, fails, smallest) in table {
        let description = parsed(source);
        let texts = [Blueprint::UNIFORM, Blueprint::HIGH]
            .map(|it| description.largest(0, &it).unwrap().text);
        let input = description.read(texts.iter().find(|text| fails(text)).expect(source)).unwrap();
        let oracle = &mut Remembering::new(|text: &str| verdict(fails(text)));
        assert_eq!(description.write(&description.shrink(input, oracle)), smallest);
    }
}

#[test]
fn arguments_are_drawn_as_what_they_are() {
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
    let rows = |text: &str| Vec::from_iter(text.split('/').map(words));
    let graph = |first, edges: &[(usize, usize, &str)], labels: &str| {
        let edges = edges.iter().map(|&(from, to, label)| (from, to, label.to_owned())).collect();
        let labels = words(labels);
        Figure::Graph(Graph { vertices: 3, first, edges, is_directed: !labels.is_empty(), labels })
    };
    let field = |name: &str, value: &str| Figure::Field(name.into(), value.into());
    for (source, text, figures) in [
        (
            LIST,
            "[2,1]\n2",
            vec![Figure::List { name: "a".into(), items: words("2 1") }, field("n", "2")],
        ),
        (GRID, "[]", vec![field("g", "[]")]),
        (RAGGED, "[[1,2],[3]]", vec![Figure::Grid { name: "g".into(), rows: rows("1 2/3") }]),
        (BOARD, r##"[".#","#."]"##, vec![Figure::Grid { name: "b".into(), rows: rows(". #/# .") }]),
        (JOBS, "[[1,2]]", vec![Figure::Table { headings: words("s e"), rows: rows("1 2") }]),
        (
            EDGES,
            "3\n[[1,2,5],[3,2,10]]",
            vec![field("n", "3"), graph(1, &[(0, 1, "5"), (2, 1, "10")], "")],
        ),
        (TREE, "[8,null,3,1]", vec![graph(0, &[(0, 1, "R"), (1, 2, "L")], "8 3 1")]),
        (
            STACK,
            "[\"Stack\",\"push\"]\n[[],[3]]",
            vec![Figure::Table {
                headings: words("methods arguments"),
                rows: rows("Stack []/push [3]"),
            }],
        ),
    ] {
        let description = parsed(source);
        assert_eq!(description.figures(&description.read(text).unwrap()), figures, "{source}");
    }
}

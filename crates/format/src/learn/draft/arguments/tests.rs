use crate::learn::{Draft, Page};

/// A page as it is copied from Programmers. In `table`, `;` ends a row and `|` a cell.
fn drafted(constraints: &str, table: &str) -> Draft {
    let table = table.replace(';', "\n").replace('|', "\t");
    of_page(&format!("문제 설명\n도로와 마을\n제한사항\n{constraints}\n입출력 예\n{table}\n"))
}

fn of_page(text: &str) -> Draft {
    let page = Page::read(text).unwrap();
    Draft::likeliest(&Vec::from_iter(page.examples.iter().map(|it| &*it.input)), &page).unwrap()
}

/// On one line, without its comments and the names of its arguments.
fn body(draft: &Draft) -> String {
    let lines = draft.text.en.lines().map(str::trim).filter(|it| !it.starts_with('#')).skip(1);
    Vec::from_iter(lines).join("; ").replace("{;", "{").replace("; }", " }")
}

fn check(cases: &[(&str, &str, &str)]) {
    let found = cases
        .iter()
        .map(|(constraints, table, expected)| (body(&drafted(constraints, table)), expected));
    let misses = Vec::from_iter(found.filter(|(found, expected)| found != *expected));
    assert!(misses.is_empty(), "{misses:#?}");
}

fn assumed(draft: &Draft, input: &str) -> Vec<String> {
    assert!(draft.widest.validate(input).is_ok(), "{input:?} breaks\n{}", draft.text.en);
    draft.needs(input).into_iter().map(|at| draft.guesses[at].words.en.clone()).collect()
}

#[test]
fn bounds_are_read_in_signs_and_in_words() {
    check(&[
        ("1 ≤ length of b ≤ 50\n1 ≤ b[i] ≤ 99", "b|result;[3,1,3]|0", "b[1..50]: 1..99"),
        ("1 ≤ a의 길이 ≤ 1,000\n-5 ≤ a[i] ≤ 10^9", "a|result;[3,1,3]|0", "a[1..1000]: -5..1e9"),
        (
            "a는 길이 2 이상 10만 이하인 배열입니다.\na의 원소는 50 이하의 자연수입니다.",
            "a|result;[3,1,3]|0",
            "a[2..100_000]: 1..50",
        ),
        (
            "n, m : 1억 5천만 이하의 자연수",
            "n|m|result;3|5|0",
            "n: 1..150_000_000; m: 1..150_000_000",
        ),
        (
            "1 ≤ k ≤ a의 길이 ≤ 9\na의 원소는 5 또는 10입니다.",
            "a|k|result;[10,5,5]|2|0",
            "a_length: 1..9; k: 1..a_length; a[a_length]: 5 | 10",
        ),
        (
            "s의 길이는 1 이상 20 이하입니다.\ns는 알파벳 소문자와 '.'로 이루어져 있습니다.",
            "s|result;\"aab\"|0",
            "s: /[.a-z]{1,20}/",
        ),
        (
            "1 ≤ a의 길이 ≤ 9\na의 원소는 [s, e] 형식입니다.\n0 ≤ s < e ≤ 99",
            "a|result;[[1,4],[1,4]]|0",
            "a[1..9] { a_i: [s: 0..98, e: max(s+1, 1)..99] }",
        ),
    ]);
}

#[test]
fn an_alphabet_has_only_the_letters_that_are_affirmed() {
    for (sentence, class) in [
        ("s는 'L'과 'R'로 이루어져 있습니다.", "LR"),
        ("s는 'L'과 'R' 사이의 문자로 이루어져 있습니다.", "L-R"),
        ("s consists of uppercase letters and does not contain lowercase letters.", "A-Z"),
        ("s는 대문자로만 이루어져 있고 소문자는 없습니다.", "A-Z"),
    ] {
        let draft = drafted(&format!("1 ≤ s의 길이 ≤ 9\n{sentence}"), "s|result;\"LLR\"|0");
        assert_eq!(body(&draft), format!("s: /[{class}]{{1,9}}/"), "{sentence}");
    }
}

#[test]
fn a_rule_that_calls_cannot_keep_is_a_doubt() {
    let draft = of_page(
        "void link(int a, int b) joins them.\nExample 1:\nInput\n[\"Box\",\"link\"]\n[[],[1,2]]\n\
         Output\n[null,null]\nConstraints:\n0 <= a, b <= 7\na != b",
    );
    let allows_it = draft.widest.validate("[\"Box\",\"link\"]\n[[],[1,1]]\n").is_ok();
    assert!(
        allows_it && draft.doubts.iter().any(|it| it.en.contains("a != b")),
        "{}",
        draft.text.en
    );
}

#[test]
fn a_sample_with_endless_decimals_is_no_draft() {
    let page = Page::read("입출력 예\nx\tresult\n1\t0\n").unwrap();
    let sample = format!("0.{}1\n", "0".repeat(70_000));
    assert!(Draft::likeliest(&[&sample], &page).is_err());
}

#[test]
fn a_bound_without_a_name_goes_to_the_likeliest_value() {
    let draft = drafted(
        "돌은 2개 이상 30개 이하입니다.\n무게는 1 이상 500 이하입니다.",
        "a|result;[3,1,3]|0",
    );
    assert_eq!(body(&draft), "a[2..30]: 1..500");
}

#[test]
fn rules_in_prose_are_kept_by_every_input() {
    let bounds = "1 ≤ a의 길이 ≤ 9\n1 ≤ a[i] ≤ 99\n";
    check(&[
        (
            &format!("{bounds}a는 중복 없이 오름차순으로 정렬되어 있습니다."),
            "a|result;[1,3]|0",
            "a[1..9]: 1..99 distinct sorted",
        ),
        (
            &format!("{bounds}b의 길이는 a의 길이와 같습니다."),
            "a|b|result;[3,3]|[true,false]|0",
            "a_length: 1..9; a[a_length]: 1..99; b[a_length]: bool",
        ),
        (
            "2 ≤ n ≤ 50\n1 ≤ e의 길이 ≤ 99\n모든 마을은 연결되어 있습니다.\n같은 도로는 없습니다.",
            "n|e|result;3|[[1,2],[3,2],[1,3]]|0",
            "n: 2..50; e: graph n, 1..99 simple connected { e_i_0, e_i_1 }",
        ),
    ]);
}

#[test]
fn the_form_of_the_examples_is_kept() {
    check(&[
        (
            "1 ≤ g의 길이 ≤ 9\n1 ≤ g[i]의 길이 ≤ 8\nS는 출발점입니다.",
            "g|result;[\"S....\",\"..#.#\",\"#...#\"]|0",
            "g_i_length: 1..8; g[1..9]: /[#.S]{g_i_length}/; require count(g, \"S\") == 1",
        ),
        (
            "1 ≤ t의 길이 ≤ 9\n0 ≤ t[i][j] ≤ 9",
            "t|result;[[1],[2,2],[3,3,3]]|0",
            "t_length: 1..9; t[i in 1..t_length] { t_i[i]: 0..9 }",
        ),
        (
            "1 ≤ log의 길이 ≤ 9\nIN 또는 OUT입니다.",
            "log|result;[\"09:30 IN\",\"08:05 IN\"]|0",
            r#"log[1..9] { log_i: "{log_i_0: 00..23}:{log_i_1: 00..59} {log_i_2: "IN" | "OUT"}" }"#,
        ),
        (
            "1 ≤ a의 길이, b의 길이 ≤ 9\n1 ≤ a[i]의 길이 ≤ 5\na는 알파벳 소문자로 이루어져 있습니다.",
            "a|b|result;[\"ann\",\"bo\"]|[\"bo\",\"bo\",\"ann\",\"bo\"]|0",
            "a[1..9]: /[a-z]{1,5}/; b[1..9]: in a",
        ),
    ]);
}

#[test]
fn what_the_examples_share_is_a_guess_unless_the_statement_frees_it() {
    let (bounds, table) = ("1 ≤ a의 길이 ≤ 9\n1 ≤ a[i] ≤ 99\n", "a|result;[1,3,4,8]|0");
    let draft = drafted(bounds, table);
    assert!(assumed(&draft, "[2,99]\n").is_empty());
    assert_eq!(
        assumed(&draft, "[2,1]\n"),
        ["it need not hold that a is in rising order, though it does in all the examples"]
    );
    assert_eq!(assumed(&draft, "[2,1,2]\n").len(), 2);
    let freed = drafted(
        &format!("{bounds}중복된 값이 있을 수 있습니다.\na는 정렬되어 있지 않습니다."),
        table,
    );
    assert!(assumed(&freed, "[2,1,2]\n").is_empty() && freed.doubts.is_empty());
}

#[test]
fn an_unstated_bound_stays_near_the_examples_and_is_a_guess() {
    let draft = drafted("1 ≤ marks의 길이 ≤ 9", "marks|result;[20,7,20]|0");
    assert_eq!(body(&draft), "marks[1..9]: 1..100");
    assert!(assumed(&draft, "[7,20]\n").is_empty() && draft.knows_bounds);
    assert_eq!(
        assumed(&draft, "[1]\n"),
        ["marks[i] goes down to 1; the statement gives no lower bound"]
    );
    assert!(!drafted("", "marks|result;[20,7,20]|0").knows_bounds);
}

#[test]
fn a_square_that_copying_has_flattened_is_told_from_a_name() {
    check(&[
        ("1 ≤ n ≤ 9\n0 ≤ k < n2", "n|k|result;3|5|0", "n: 1..9; k: 0..n^2-1"),
        ("1 ≤ r ≤ 9\n1 ≤ r1 ≤ r2 ≤ 9", "r|r1|r2|result;3|1|2|0", "r: 1..9; r1: 1..9; r2: r1..9"),
    ]);
}

#[test]
fn a_rule_that_is_not_read_is_a_doubt_of_every_input() {
    let draft = drafted("1 ≤ n ≤ 99\n답이 있는 경우만 입력으로 주어집니다.", "n|result;7|0");
    assert!(matches!(&draft.doubts[..], [doubt] if doubt.en.contains("답이 있는 경우만")));
    let saved = Draft::saved(&draft.text.ko).unwrap();
    assert!(matches!(&saved.doubts[..], [doubt] if doubt.en.contains("답이 있는 경우만")));
    assert!(Draft::saved(draft.text.ko.split_once('\n').unwrap().1).is_none());
}

#[test]
fn leetcodes_lengths_trees_and_calls_are_read() {
    for (page, expected) in [
        (
            "Input: g = [[1,1,2],[3,1,1]]\nOutput: 0\nConstraints:\nm == g.length\nn == g[i].length\n1 <= m, n <= 30\n0 <= g[i][j] <= 104",
            "g_i_length: 1..30; g[1..30][g_i_length]: 0..10_000",
        ),
        (
            "Input: root = [2,null,2]\nOutput: 0\nConstraints:\nThe number of nodes in the tree is in the range [0, 50].\n-9 <= Node.val <= 9",
            "root[0..50]: -9..9 binary tree",
        ),
        (
            "void put(int key) stores it.\nInput\n[\"Box\",\"put\",\"size\"]\n[[],[1],[]]\nOutput\n[null,null,1]\n\
             Constraints:\n0 <= key <= 7\nAt most 500 calls will be made.",
            "Box(); repeat 1..500 { put(key: 0..7) | size() }",
        ),
    ] {
        assert_eq!(body(&of_page(&page.replacen("Input", "Example 1:\nInput", 1))), expected);
    }
}

use crate::learn::{Draft, Page};

/// In a sample, `/` ends a line. The draft must be able to generate an input.
fn draft(samples: &[&str], statement: &str) -> Draft {
    let samples: Vec<String> = samples.iter().map(|it| it.replace('/', "\n")).collect();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    let draft = Draft::likeliest(&samples, &Page::read(statement).unwrap()).unwrap();
    assert!(
        (0..20).any(|seed| draft.widest.attempt(seed, 3, 100_000).is_some()),
        "{}",
        draft.text.en
    );
    draft
}

fn drafted(samples: &[&str], statement: &str) -> String {
    draft(samples, statement).text.en
}

/// The drafts are compared on one line, without their comments.
fn check(cases: &[(&[&str], &str, &str)]) {
    let found = cases.iter().map(|(samples, statement, expected)| {
        let text = drafted(samples, statement);
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
        (lines.collect::<Vec<_>>().join("; ").replace("{;", "{").replace("; }", " }"), expected)
    });
    let misses: Vec<_> = found.filter(|(found, expected)| found != *expected).collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn unstated_bounds_are_the_round_ones_next_to_the_samples() {
    check(&[
        (&["2/15 -20"], "", "n: 1..10; a[n]: -100..100"),
        (&["5000000000 1.25"], "", "x: 1..1e10, y: 0.00..10.00"),
        (&["2 5/5 6 7 8 9/8 9 10 11 12"], "", "n: 1..10, m: 1..10; repeat n { a[m]: 1..100 }"),
        (&["2/3/7 8 9/4/6 7 8 9"], "", "t: 1..10; repeat t { n: 1..10; a[n]: 1..10 }"),
        (&["2/5 6 7 8", "3/9 2 3 4 5 6 7 8"], "", "n: 1..10; a[2^n]: 1..10"),
        (&["world"], "", "s: /[a-z]{1,10}/"),
        (&["acgtta"], "", "s: /[acgt]{1,10}/"),
        (&["09:15", "10:30"], "", "s: /[0-9]{2}[:][0-9]{2}/"),
        (&["7/3/0"], "", r#"repeat 1..10 { x: 1..10; require x != 0 }; "0""#),
    ]);
}

#[test]
fn rules_are_guessed_from_enough_values() {
    check(&[
        (&["3 4/OXXO/XXOO/OOOX"], "", "n: 1..10, m: 1..10; repeat n { row: /[OX]{m}/ }"),
        (&["3/3 1 2"], "", "n: 1..10; a[n]: 1..10"),
        (&["3/3 1 2", "5/5 1 4 2 3"], "", "n: 1..10; a[n]: permutation"),
        (&["4/1 2/1 3/3 4"], "", "n: 1..10; tree n { u, v }"),
        (&["5 3/1 2/2 3/3 1"], "", "n: 1..10, m: 1..10; graph n, m simple { u, v }"),
        (
            &["4 3/1 2/3 4/2 1", "4 4/1 2/2 3/3 1/1 1"],
            "",
            "n: 1..10, m: 1..10; graph n, m { u, v }",
        ),
        (
            &["5 4/9 8 7 6 50/1 5/2 3/4 4/1 2"],
            "",
            "n: 1..10, m: 1..10; a[n]: 1..100; repeat m { x: 1..n, y: x..n }",
        ),
        (
            &["4/put 7/get/put 9/get"],
            "",
            r#"n: 1..10; repeat n { either { "put", x: 1..10 }; or { "get" } }"#,
        ),
    ]);
}

#[test]
fn a_statement_gives_names_and_bounds() {
    check(&[
        (
            &["5 2/3 -1 4 1 5"],
            "첫째 줄에 수열 A의 길이 N과 K가 주어진다. (1 ≤ K ≤ N ≤ 100,000) \
             둘째 줄에 A1, A2, ..., AN이 주어진다. (|Ai| ≤ 109)",
            "N: 1..100_000, K: 1..N; A[N]: -1e9..1e9",
        ),
        (
            &["2/3/7 8 9/4/6 7 8 9"],
            "The first line has T (T ≤ 50). Each test has a line with $n$ ($2 \\le n \\le 10^4$), \
             and a line of n integers $h_i$ ($0 < h_i < 100$). The sum of n is at most 20,000.",
            "T: 1..50; repeat T { n: 2..10_000; h[n]: 1..99 }; require sum(n) <= 20_000",
        ),
        (
            &["5 3/1 2 70/2 3 80/3 1 90"],
            "첫 줄에 V, E가 주어진다. (2 ≤ V ≤ 500, 0 ≤ E ≤ 2V) 다음 E개의 줄에 a, b, c가 주어진다. \
             (1 ≤ a, b ≤ V, a ≠ b) c는 1000 이하의 자연수이다.",
            "V: 2..500, E: 0..2*V; graph V, E simple { a, b, c: 1..1000; require a != b }",
        ),
        (
            &["abc"],
            "S는 알파벳 대소문자로 이루어져 있고, 길이는 2 이상 50 이하이다.",
            "S: /[A-Za-z]{2,50}/",
        ),
        (&["0.5"], "실수 p가 주어진다. (0 < p ≤ 2.5)", "p: 0.1..2.5"),
        (&["12"], "N이 주어진다. (1 ≤ N < 10^100)", "N: /[1-9][0-9]{0,99}/"),
        (&["12"], "N은 5자리 이하의 자연수이다.", "N: 1..99_999"),
    ]);
}

#[test]
fn a_bound_without_a_name_goes_to_the_likeliest_values() {
    check(&[
        (
            &["2/30/40"],
            "돌의 개수가 주어진다. 돌의 개수는 50 이하이다. 무게는 100보다 작거나 같은 자연수이다.",
            "n: 1..50; repeat n { x: 1..100 }",
        ),
        (
            &["3 4/5 6"],
            "모든 좌표의 절댓값은 9 이하이다.",
            "x: -9..9, y: -9..9; z: -9..9, w: -9..9",
        ),
    ]);
}

#[test]
fn a_statement_settles_what_the_samples_leave_open() {
    let sample: &[&str] = &["3/11 12 13/14 15 16/17 18 19"];
    let rows = "첫째 줄에 N이 주어진다. 다음 N개의 줄에 N개의 수가 주어진다.";
    let triples = "첫째 줄에 N이 주어진다. 다음 N개의 줄에 p, q, r이 주어진다.";
    check(&[
        (sample, rows, "N: 1..10; repeat N { a[N]: 1..100 }"),
        (sample, triples, "N: 1..10; repeat N { p: 1..100, q: 1..100, r: 1..100 }"),
    ]);
}

#[test]
fn what_is_guessed_or_not_used_is_said() {
    let text = drafted(&["7 500"], "N과 M이 주어진다. (N ≤ 109, 1 ≤ M ≤ 100)");
    let expected = "\
# A draft. Check it against the statement, correct its guesses, and delete this line.
# N: from the statement (a guess: the exponent, the lower bound): N ≤ 109
# M: from the statement (a guess: the upper bound): 1 ≤ M ≤ 100
N: 1..1e9, M: 1..1000
# Not used, since the samples contradict it: 1 ≤ M ≤ 100
";
    assert_eq!(text, expected);
    let text = drafted(&["7"], "N이 주어진다. (1 ≤ N ≤ 9, 1 ≤ Q ≤ 5)");
    assert!(text.ends_with("it fits no value of this draft: 1 ≤ Q ≤ 5\n"), "{text}");
    assert!(drafted(&["7"], "N이 주어진다.").contains("# No bounds were found"));
}

#[test]
fn comments_are_in_the_language_of_the_user() {
    let text = draft(&["3/5 -2 9"], "").text;
    assert!(text.en.contains("# n: a guess. The samples have 3\nn: 1..10\n"), "{}", text.en);
    assert!(text.ko.contains("# a: 추측입니다. 예제의 값: -2 ~ 9\na[n]: -10..10\n"), "{}", text.ko);
}

#[test]
fn rules_in_prose_and_habits_of_the_samples_are_kept() {
    let list = "N이 주어진다. (1 ≤ N ≤ 9) 다음 줄에 Ai가 주어진다. (1 ≤ Ai ≤ 99)";
    check(&[
        (
            &["2/3 8"],
            &format!("{list} 수는 모두 다르고, 오름차순으로 주어진다."),
            "N: 1..9; A[N]: 1..99 distinct sorted",
        ),
        (&["2/8 8"], &format!("{list} N은 짝수이다."), "N: 1..9; require N%2 == 0; A[N]: 1..99"),
        (
            &["5/2 2 5 1 3"],
            "N이 주어진다. (1 ≤ N ≤ 99) 고른 학생의 번호가 주어진다.",
            "N: 1..99; a[N]: 1..N",
        ),
        (&["8"], "문제\nN(2 ≤ N ≤ 77)명이 있다.\n입력\nN이 주어진다.", "N: 2..77"),
    ]);
}

#[test]
fn blank_lines_and_the_lengths_of_rows_are_part_of_the_shape() {
    let jagged = "Constraints\n1 ≤ N ≤ 99\n0 ≤ L_i ≤ 50\n1 ≤ A_{i,j} ≤ 999\nInput\nN\nL_1 A_{1,1} … A_{1,L_1}";
    check(&[
        (
            &["2//3/7 7 9//2/6 5"],
            "",
            "t: 1..10; repeat t { blank[0]: 0..0; n: 1..10; a[n]: 1..10 }",
        ),
        (&["3/2 5 7/0/3 1 4 9"], jagged, "N: 1..99; repeat N { L: 0..50, A[L]: 1..999 }"),
    ]);
}

#[test]
fn an_input_beyond_the_samples_needs_a_guess_where_the_statement_is_silent() {
    let draft =
        draft(&["3/4 0 29"], "첫째 줄에 N (1 ≤ N ≤ 10)이 주어진다. 다음 줄에 점수 N개가 주어진다.");
    assert!(draft.needs("1\n29\n").is_empty());
    let [guess] = draft.needs("1\n30\n")[..] else { panic!("{}", draft.text.en) };
    assert_eq!(
        draft.guesses[guess].words.en,
        "a goes up to 100; the statement gives no upper bound"
    );
}

#[test]
fn samples_without_a_shape_are_any_lines() {
    let (short, long) = ("5 ".repeat(14), "7 ".repeat(40));
    assert!(drafted(&[&short, &long], "").contains("line /"));
}

#[test]
fn there_must_be_a_sample() {
    for samples in [&[][..], &[" \n"]] {
        let fault = Draft::likeliest(samples, &Page::default()).err().unwrap();
        assert_eq!(fault.message.en, "no sample holds any input");
    }
}

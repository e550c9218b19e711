use banrye_base::text::Locale;

use super::sketches;

/// The likeliest sketch on one line, without its bounds. In a sample, `/` ends a line.
fn shape(samples: &[&str]) -> String {
    let samples: Vec<String> = samples.iter().map(|it| it.replace('/', "\n")).collect();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    let text = sketches(&samples).first().map(|it| it.write(Locale::English)).unwrap_or_default();
    let bounds = regex_lite::Regex::new(r": -?[\d_.]+\.\.-?[\d_.e]+").unwrap();
    bounds.replace_all(&text, "").lines().map(str::trim).collect::<Vec<_>>().join("; ")
}

fn check(cases: &[(&[&str], &str)]) {
    let found = cases.iter().map(|(samples, expected)| (shape(samples), expected));
    let misses: Vec<_> = found.filter(|(found, expected)| found != *expected).collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn the_bounds_are_the_least_and_the_most_seen() {
    let sketch = &sketches(&["3\n5 -2 9\n", "2\n4 40\n"])[0];
    assert_eq!(sketch.write(Locale::English), "x: 2..3\na[x]: -2..40\n");
}

#[test]
fn counts_are_found() {
    check(&[
        (&["2 3/5 6 7/8 9 10"], "x, x2; repeat x { a[x2] }"),
        (&["2/5 6 7 8", "3/1 2 3 4 5 6 7 8"], "x; a[2^x]"),
        (&["2 3/5 6 7 8 9 9", "4 2/1 2 3 4 5 6 7 8"], "x, x2; a[x*x2]"),
        (&["4/11 12/12 13/13 14"], "x; repeat x-1 { x2, x3 }"),
        (&["3/2 50 60/0/4 70 80 90 90"], "x; repeat x { x2, a[x2] }"),
        (&["4/7 8 9/7 8/7"], "x; repeat i in 1..x-1 { a[x-i] }"),
        (&["31/52/73/14/95/66", "19/28/37/46/55/64"], "repeat 6 { x }"),
    ]);
}

#[test]
fn a_second_sample_settles_what_agreed_by_accident() {
    check(&[
        (&["2/5 7"], "x; a[x]"),
        (&["2/5 7", "9/4 4"], "x; x2, x3"),
        (&["2 2/7 8/8 9", "5 3/7 8/8 9/6 6"], "x, x2; repeat x2 { x3, x4 }"),
        (&["3 0/7", "3 2/5 5/6 6/7"], "x, x2; repeat x2 { x3, x4 }; x5"),
    ]);
}

#[test]
fn rounds_are_found() {
    check(&[
        (&["2/3/7 8 9/4/6 7 8 9"], "x; repeat x {; x2; a[x2]; }"),
        (&["11 12/13 14/15 16", "17 18"], "repeat 1.. { x, x2 }"),
        (&["7 2/3 4/0 0"], r#"repeat 1.. {; x, x2; require x != 0 or x2 != 0; }; "0", "0""#),
        (
            &["2/2/3/7 8 9/4/5 5 6 6/1/5/9 9 9 9 9"],
            "x; repeat x {; x2; repeat x2 {; x3; a[x3]; }; }",
        ),
    ]);
}

#[test]
fn words_are_found() {
    check(&[
        (&["2 3/.#./##."], "x, x2; repeat x { x3: /[#.]{x2}/ }"),
        (&["2 4/1011/1101"], "x, x2; repeat x { x3: /[01]{x2}/ }"),
        (&["2/10/20"], "x; repeat x { x2 }"),
        (&["a cab ba c b"], "text: line /[ abc]{12}/"),
        (&["1111111111111111111111111"], "x: /[1][1]{24}/"),
        (&["01:10", "10:11"], "x: /[01]{2}[:][01]{2}/"),
        (
            &["4/put 7/get/put 9/peek"],
            r#"x; repeat x {; either { "put", x2 }; or { command: "get" | "peek" }; }"#,
        ),
    ]);
}

#[test]
fn many_samples_are_all_read() {
    let list = |n: usize| format!("{n}\n{}\n", vec!["7"; n].join(" "));
    let mut samples: Vec<String> = (10..40).map(|k| format!("2\n{k} 5\n")).collect();
    samples.push(list(3_000));
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    assert_eq!(sketches(&samples)[0].write(Locale::English), "x: 2..3000\na[x]: 5..39\n");
}

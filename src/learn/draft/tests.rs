use super::draft;
use crate::learn::MAX_STATEMENT_BYTES;
use crate::text::Locale;

#[test]
fn each_guess_is_marked_in_the_language_of_the_user() {
    let [english, korean] =
        [Locale::English, Locale::Korean].map(|it| draft(&["3\n5 -2 9\n"], None, it).unwrap());
    assert!(english.contains("# n: a guess. The samples have 3\nn: 1..100_000\n"), "{english}");
    assert!(korean.contains("# a: 추측입니다. 예제의 값: -2 ~ 9\na[n]: -1e9..1e9\n"), "{korean}");
}

#[test]
fn there_must_be_a_sample() {
    for samples in [&[][..], &[" \n"]] {
        let fault = draft(samples, None, Locale::English).unwrap_err();
        assert_eq!(fault.message.en, "no sample holds any input");
    }
}

#[test]
fn a_statement_has_a_size_limit() {
    let longest = "x".repeat(MAX_STATEMENT_BYTES);
    assert!(draft(&["1"], Some(&longest), Locale::English).is_ok());
    let fault = draft(&["1"], Some(&(longest + "x")), Locale::English).unwrap_err();
    assert_eq!(fault.message.en, "the statement has 65,537 bytes, and the limit is 65,536");
}

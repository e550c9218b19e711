//! Runs the descriptions in the language's reference, in English and in Korean.

use super::format;
use crate::Trial;

const REFERENCE: &str = concat!(
    include_str!("../../../../docs/input-language.md"),
    include_str!("../../../../docs/ko/input-language.md")
);

fn fenced(language: &str) -> Vec<&'static str> {
    REFERENCE
        .split("```")
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

#[test]
fn every_recipe_accepts_its_sample_and_generates_and_shrinks_legal_inputs() {
    let (descriptions, samples) = (fenced("format"), fenced("input"));
    assert!(descriptions.len() == samples.len() && samples.len() > 10);
    for (description, sample) in descriptions.into_iter().zip(samples) {
        let format = format(description);
        let input = format.read(sample).unwrap_or_else(|fault| panic!("{description}{fault:?}"));
        assert_eq!(format.write(&input), sample);
        let cases: Vec<_> =
            (0..20).filter_map(|case| format.generate(0, case, 20_000).unwrap()).collect();
        assert!(cases.len() > 15, "{description}");
        cases.iter().for_each(|case| assert_eq!(format.write(&format.read(case).unwrap()), *case));
        let shrunk = format.shrink(input.clone(), &mut |_: &str| Trial::Fails);
        assert!(format.compare(&shrunk, &input).is_lt(), "{description}");
    }
}

//! Runs the descriptions in the language's reference, in English and in Korean.

use super::parsed;
use crate::Reply;
use crate::harness::Remembering;

const REFERENCE: &str = concat!(
    include_str!("../../../../docs/input-language.md"),
    include_str!("../../../../docs/arguments.md"),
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
    let (sources, samples) = (fenced("format"), fenced("input"));
    assert!(sources.len() == samples.len() && samples.len() > 10);
    for (source, sample) in sources.into_iter().zip(samples) {
        let description = parsed(source);
        let input = description.read(sample).unwrap_or_else(|fault| panic!("{source}{fault:?}"));
        assert_eq!(description.write(&input), sample);
        let cases: Vec<_> =
            (0..20).filter_map(|case| description.generate(0, case, 20_000).unwrap()).collect();
        assert!(cases.len() > 15, "{source}");
        for case in &cases {
            assert_eq!(description.write(&description.read(case).unwrap()), *case);
        }
        let shrunk =
            description.shrink(input.clone(), &mut Remembering::new(|_: &str| Reply::Fails));
        assert!(description.compare(&shrunk, &input).is_lt(), "{source}");
    }
}

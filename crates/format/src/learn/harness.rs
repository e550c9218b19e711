//! What the fuzz target needs of this module.

use super::{Draft, Page};
use crate::Description;

/// Takes any texts as samples and a statement. It panics unless their draft, if they have one,
/// reads the samples and what it generates itself. Says whether there was such an input.
pub fn exercise(samples: &[&str], statement: &str) -> bool {
    let Ok(page) = Page::read(statement) else { return false };
    let examples = page.examples.iter().map(|it| &*it.input);
    let samples = &Vec::from_iter(examples.chain(samples.iter().copied()));
    let Ok(draft) = Draft::likeliest(samples, &page).map(|it| it.text.ko) else { return false };
    let Ok(description) = Description::parse(&draft) else {
        panic!("this does not parse:\n{draft}")
    };
    for sample in samples {
        assert!(description.validate(sample).is_ok(), "{sample:?} breaks\n{draft}");
    }
    let Some(input) = description.attempt(0, 3, 10_000) else { return false };
    assert!(description.validate(&input).is_ok(), "{input:?} was made from, and breaks\n{draft}");
    true
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    const VALUES: [&str; 16] = [
        "0",
        "1",
        "2",
        "3",
        "\n",
        "\n",
        "\n",
        "-7",
        "1.50",
        "ab",
        "#./",
        "007",
        "가",
        "\"\\",
        "1:2",
        "99999999999999999999",
    ];
    const TABLE: &str = "\n입출력 예\nN\tS\tA\tresult\n3\t\"a 1\"\t[[1,2],[2,3]]\t0\n";
    const PIECES: &str = "N M A_i S |S| 1 0 109 231 2.5 1e38 10^100 10만 백만 ≤ < ≥ ≠ \\le , , ( ) \
        - × / ^ … _{ } $ \n . 은 는 의 길이는 합은 자리 이하 이상 보다 작은 자연수 모든 수는 줄 개 소문자 번호 ~ at most \
        is between and sum of min( 1≤N≤9 0≤M<N M≤A_i≤N×M 170141183460469231731687303715884105727";

    fn text(pieces: Vec<&'static str>, most: usize) -> impl Strategy<Value = String> {
        let piece = (select(pieces), select(vec![" ", " ", ""]));
        let joined =
            |pieces: Vec<(&str, &str)>| pieces.iter().flat_map(|it| [it.0, it.1]).collect();
        prop::collection::vec(piece, 0..most).prop_map(joined)
    }

    #[test]
    fn any_draft_reads_its_samples() {
        let config = ProptestConfig {
            cases: 200,
            rng_seed: RngSeed::Fixed(0),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let checked = Cell::new(0);
        proptest!(config, |(
                    samples in prop::collection::vec(text(VALUES.into(), 12), 1..3),
                    statement in text(PIECES.split(' ').collect(), 40),
        is_of_a_function in any::<bool>(),
        )| {
        let (samples, statement) = match is_of_a_function {
            true => (Vec::new(), format!("제한사항\n{statement}{TABLE}")),
            false => (samples, statement),
        };
                    let samples = Vec::from_iter(samples.iter().map(String::as_str));
                    checked.set(checked.get() + u32::from(super::exercise(&samples, &statement)));
                });
        assert!(checked.get() > 150, "only {} drafts gave an input", checked.get());
    }
}

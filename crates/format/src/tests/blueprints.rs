use super::parsed;
use crate::{Axis, Blueprint, Scale, Trap};

const SOURCES: [&str; 8] = [
    "n: 1..400, k: 1..n\na[n]: -9..1e9",
    "n: 0..300\na[n]: permutation",
    "n: 2..90, m: n-1..min(400, n*(n-1)/2)\ns: 1..n\ngraph n, m simple connected { u, v, w: 0..999 }",
    "n: 2..90, m: 0..300\ngraph n, m directed acyclic { u, v, w: -5..-1 }",
    "n: 1..200\ntree n { u, v }",
    "r: 1..30, c: 1..30\nrepeat r { row: /[.#S]{c}/ }\nrequire count(row, \"S\") == 1",
    "t: 1..50\nrepeat t {\nn: 1..99\na[n]: 1..10^18 distinct\n}\nrequire sum(n) <= 200",
    "n: 1..99, q: 1..99\nrepeat q {\neither { \"1\", l: 1..n, r: l..n }\nor { \"2\", s: /[a-z]{0,9}/ }\n}",
];

#[test]
fn every_variation_gives_a_legal_input_or_none_at_every_scale() {
    let mut with_parameters = 0;
    for source in SOURCES {
        let (description, mut made) = (parsed(source), 0);
        let variations = description.variations();
        let combined = variations.iter().zip(variations.iter().rev()).map(|(a, b)| a.with(b));
        assert!(variations.len() > Blueprint::EXTREMES.len(), "{source}");
        let mixed = Vec::from_iter((0..9).filter_map(|draw| description.mixed(1, draw)));
        with_parameters += usize::from(mixed.len() == 9);
        let all: Vec<Blueprint> = combined.chain(mixed).chain(variations.clone()).collect();
        for (blueprint, fraction) in all.iter().flat_map(|it| [0.0, 0.3, 1.0].map(|f| (it, f))) {
            let scale = Scale::FULL.times(fraction, &Axis::ALL);
            let Ok(scaled) = description.scaled(1, (blueprint, scale), usize::MAX) else {
                continue;
            };
            assert!(description.validate(&scaled.text).is_ok(), "{blueprint:?} under\n{source}");
            made += 1;
        }
        assert!(made > 2 * all.len(), "{made} of {} under\n{source}", 3 * all.len());
    }
    assert_eq!(with_parameters, 3);
}

#[test]
fn a_scale_holds_each_count_once_and_reports_the_largest() {
    let graph = parsed("n: 2..1000, m: 0..min(5000, n*(n-1)/2)\nrepeat m { x: 1..1e9 }");
    let scale = Scale::FULL.times(0.1, &[Axis::Counts]);
    let scaled = graph.scaled(0, (&Blueprint::HIGHEST, scale), usize::MAX).unwrap();
    assert!(scaled.text.starts_with("102 500\n1000000000\n"), "{}", &scaled.text[..30]);
    let extent = scaled.extents[Axis::Counts].as_ref().unwrap();
    assert_eq!((extent.name.as_str(), extent.size, extent.full), ("m", 500, 5000));
    assert_eq!(scaled.is_full_size, Some(false));
}

#[test]
fn pairs_of_vertices_get_a_graphs_shapes_without_being_called_one() {
    let description = parsed("n: 2..50, m: 1..200\nrepeat m { a: 1..n, b: 1..n, w: 1..999 }");
    let hub = description.variations().into_iter().find(|it| it.trap() == Some(Trap::StaleEntries));
    let text = description.scaled(0, (&hub.unwrap(), Scale::FULL), usize::MAX).unwrap().text;
    assert!(text.starts_with("50 200\n1 2 1\n2 3 1\n"), "{text}");
}

//! Random descriptions of a function's input, for the properties that all descriptions have.

use banrye_base::random::Random;

use super::parsed;
use crate::Description;

/// In these, `@` is the field's name, `A` and `B` are small amounts, and `X`, `Y` and `Z` new names.
const FIELDS: &[&str] = &[
    "@: -2..A",
    "@: bool",
    "@: -9223372036854775808..9223372036854775807",
    "@: -5..-3 | 0 | 7..8 | 100",
    "@: -0.5..1.25",
    "@: \"\" | \"a\" | \"a \\\"b\\\"\"",
    "@: /[a \"\\\\가😀]{0,A}/",
    "@: /[()]{0,2*A}/ balanced",
    "@: [X: 0..2, Y: X..3, Z[0..A]: bool]",
    "@[0..A]: -1..B",
    "@[A]: 0..5 distinct sorted descending",
    "@[1..A]: permutation from 0",
    "@[0..3]: 1..len(@)",
    "@[0..A][0..B]: 0..1",
    "@[1..2][A][0..2]: null | true",
    "@[X in 1..A][0..X]: /[ab]{0,1}/",
    "@[0..A]: [X: 0..3, Y: X..3] distinct",
    "@[0..A]: [X: 0..3, Y: /[ab]{0,1}c{0,1}/, 1 | 4] distinct(Y) sorted(X)",
    "@[1..A]: [0, X: 1..2] | [1] | [] | \"x\" | 3..4",
    "@[0..A]: \"{X: 00..11}:{-1..1} {Y: /[a ]{0,2}/}{\"IN\" | \"I\"}\" sorted(X)",
    "@[0..A] distinct(X) { X[0..B]: 0..1 }",
    "@[0..A] { X[0..B]: 0..2 sorted }",
    "@[A] {\nX, Y: 0..2\nrequire X != Y\n}",
    "@: \"{X[0..A]: -1..10}\"",
    "@: \"\\{{X[1..A]: \"{Y: 0..11}{/[+*]/}\" joined \"\"}{Z: 0.0..0.2}}\"",
    "@: \"{X[0..A]: /[ab]{1,2}/ distinct joined \"\\\", \"}\"",
    "@[0..A+1]: -1..2 binary tree",
    "@[0..A+2]: 0..6 search tree",
    "@: tree A from 0 { X, Y }",
    "@: graph A, 0..B simple { X, Y, Z: 1 | 5 }",
    "@[1..A][1..B]: 0..1 path 0",
];

/// These take several lines, or are wrong in a call.
const GROUPS: &[&str] = &[
    "X: 0..3, @[0..A]: /[.#]{X}/",
    "X: 1..3, @[X][X]: 1 | 3 path 3",
    "X: 1..3, @[Y in 2..X]: 1..Y-1",
    "X: 1..2, @: [/[ab]{2*X}c/, Y[X+1]: 0..1]",
    "@[1..A] { X[0..3]: 0..1 }\nrequire sum(len(X)) <= 3",
    "@: \"{X[0..3]: -10..10 joined \", \"}!{Y: /[ab]{0,2}/}\"\nrequire len(@) <= 7",
    "let X = {}\n@[0..A] {\nY: 0..3 not in X\nX += Y\n}",
    "@[0..A] {\neither { X: 0..1 } or { Y: /[a]{0,1}/, Z: bool }\n}",
];

/// `L` is a list, and `@` takes values from it.
const MEMBERS: &[(&str, &str)] = &[
    ("L[0..A]: /[a \"]{0,2}/", "@[0..B]: in L"),
    ("L[1..A]: -3..30 distinct sorted", "@[0..B]: in L sorted"),
    ("L[1..A]: /[ab]{1,2}/ distinct", "@[0..B] {\n\"{X: in L} {Y: in L}\"\nrequire X != Y\n}"),
    ("L[1..A]: [X: 2 | 9, Y: 0..2]", "@: [Z: in X, Y[position(Z)]..Z]"),
    ("L[Z in 0..A]: \"{X: 00..10}-\"", "@: \"{Y[0..B]: in X joined \"\"}\""),
];

pub fn random_arguments(seed: u64) -> Description {
    let random = &mut Random::new(seed, 0);
    let (mut names, mut lines, mut amounts) = (Vec::new(), Vec::new(), vec!["1", "2", "3"]);
    let has_calls = random.one_in(4);
    if random.one_in(2) {
        names.push("n".to_owned());
        lines.push("n: 1..3".to_owned());
        amounts.extend(["n"; 3]);
    }
    for number in 0..=random.below(3) {
        let (name, list) = (format!("a{number}"), format!("l{number}"));
        let template = match random.below(if has_calls { 1 } else { 3 }) {
            1 if random.one_in(2) => random.pick(GROUPS).to_owned(),
            1 => {
                let (source, member) = random.pick(MEMBERS);
                names.push(list.clone());
                format!("{source}\n{member}")
            }
            _ => loop {
                let field = random.pick(FIELDS);
                if !(has_calls && field.ends_with("tree")) {
                    break field.to_owned();
                }
            },
        };
        let [a, b] = [(); 2].map(|()| random.pick(&amounts));
        let named = ["X", "Y", "Z"]
            .iter()
            .fold(template, |text, it| text.replace(it, &format!("{}{number}", it.to_lowercase())));
        lines.push(named.replace('A', a).replace('B', b).replace('L', &list).replace('@', &name));
        names.push(name);
    }
    if has_calls {
        let later = lines.split_off(1).into_iter().enumerate();
        let calls: String = later.map(|(number, it)| format!("m{number}({it}) | ")).collect();
        return parsed(&format!("calls\nNew({})\nrepeat 0..3 {{ {calls}m() }}", lines[0]));
    }
    random.shuffle(&mut names);
    parsed(&format!("arguments {}\n{}", names.join(", "), lines.join("\n")))
}

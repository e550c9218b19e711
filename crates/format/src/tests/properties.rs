//! What must hold for every description, tried on random ones.

use banrye_base::random::Random;

use super::arguments_author::random_arguments;
use super::parsed;
use crate::generate::{self, Request};
use crate::harness::{check_round_trip, check_shrinking};
use crate::{Description, Input, enumerate};

/// Writes descriptions that parse, though not all of them have an input.
struct Author {
    random: Random,
    names: usize,
    /// Small integers that expressions may use.
    visible: Vec<String>,
    /// Numbers that updates may change.
    carried: Vec<String>,
}

impl Author {
    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn amount(&mut self) -> String {
        if self.visible.is_empty() || self.random.one_in(4) {
            return (1 + self.random.below(3)).to_string();
        }
        let name = &self.visible[self.random.below(self.visible.len())];
        self.random
            .pick(&["@", "@", "@", "@+1", "2*@", "abs(@-1)", "@/2", "min(@,2)", "@%3", "2^(@%3)"])
            .replace('@', name)
    }

    fn fill(&mut self, templates: &[&str]) -> String {
        let (a, b, x, y) = (self.amount(), self.amount(), self.name(), self.name());
        let template = self.random.pick(templates);
        template.replace('A', &a).replace('B', &b).replace('X', &x).replace('Y', &y)
    }

    fn block(&mut self, depth: usize) -> String {
        let (visible, carried, mut statements) =
            (self.visible.len(), self.carried.len(), Vec::new());
        if self.random.one_in(3) {
            statements.push(self.fill(&["let Y = A"]));
            self.carried.push(format!("v{}", self.names));
        }
        statements.extend((0..=self.random.below(3)).map(|_| self.statement(depth)));
        self.carried.truncate(carried);
        self.visible.truncate(visible);
        statements.join("\n")
    }

    fn statement(&mut self, depth: usize) -> String {
        match self.random.below(if depth < 2 { 10 } else { 7 }) {
            0..3 if self.carried.is_empty() || self.random.one_in(2) => {
                let text = self.fill(&["Y: 0..3", "Y: 1..4", "Y: 1..A", "Y: A..5", "Y: 2..3"]);
                self.visible.push(format!("v{}", self.names));
                text
            }
            0..3 => {
                let name = self.carried[self.random.below(self.carried.len())].clone();
                let updates = ["@ += Y", "@ -= 1", "@ = Y", "@ = @ + A - Y", "require @ + Y < 4", "require @ > Y"];
                format!("Y: 0..2\n{}", self.random.pick(&updates)).replace('@', &name).replace('A', &self.amount()).replace('Y', &self.name())
            }
            3..7 => self.fill(&[
                "X: -2..2, Y: X..2\nrequire X * Y != 1",
                "X: -1e18..10^30, Y: -0.5..1.25",
                "X[A]: -1..B",
                "X[A]: 0..5 distinct\nrequire sum(X) <= 3 * B",
                "X[A]: -3..B sorted, Y[B]: 1..4 distinct sorted",
                "X[A]: 0..2\nY: 0..2\nrequire count(X, Y) > 0 and max(X) >= 1",
                "X[A]: permutation, Y[B]: permutation from 0",
                "X[Y in 2..A]: 1..Y-1",
                "X[A]: /[ab]{1,2}/ sorted distinct",
                "X: /[ab]{0,A}/, Y: \"a\" | \"c d\"",
                "X: /a{0,2}[a가]{A}b{0,1}/\nrequire len(X) < 5",
                "X: line /[a ]{0,A}/",
                "repeat A { X: /[.S]{B}/ }\nrequire count(X, \"S\") == 1",
                "repeat A distinct(X, Y) { X: 0..1, Y: \"l\" | \"r\" }\nrequire count(Y, \"l\") <= B",
                "repeat A distinct(X) { X[2]: /[ab]c{0,1}/ sorted }",
                "repeat A { Xn: 0..2, X[Xn]: 0..2 }\nY: 0..2\nrequire count(X + Xn > Y) >= count(X, Y) - 1",
                "X[Y in 1..A]: (X[Y-1] else -1)+1..4",
                "X[A]: (X[1] else 0)+1..3",
                "X[A]: 0..3 sorted\nY: 0..X[1]\nrequire X[B] else 1 > 0",
                "X[Xi in 1..A][Y in 0..B]: 0..X[Y][Xi] else 2\nrequire X[1][0] else 0 < 2",
                "repeat Y in 1..A { X: 0..2\nrequire X != X[Y-1] else 0 }",
                "X[A]: /[a가]{1,2}/\nrequire X[1][1] == \"a\"",
                "X[A]: -2..6, Y: 0..4\nrequire gcd(X) != 1 and gcd(Y, B) < 3",
                "X: 0.0..0.3, Y: -X..X*0.5\nrequire X + Y < 0.35",
                "X[A]: -2..B sorted joined \",\" inside \"[\" \"]\", Y[B]: permutation joined \" - \"",
                "X[0..A]: /[a,]{0,1}/ joined \", \", Y[B]: \"a\" | \"b c\" inside \"<\" \">\"",
                "X: /[()\\[\\]]{0,2*(A)}/ balanced, Y: /[xab]{B}/ balanced \"ba\"",
                "X: 1..5\nY: /[)(]{X}/ balanced",
                "repeat A path \"1\" { X: /[01]{B}/ }",
                "repeat 1..A path \".\" from \"a\" to \"b\" { X: /[#.ab]{B+1}/ }",
                "repeat A path 1 | 2 to 0 { X[B]: 0..3 }",
                "let X = A\nrepeat B { Y: -X..2\nX += Y\nrequire X <= 4 }",
                "let X = 0\nrepeat A { Y: X..3\nX = Y }\nXa[X]: 0..1",
                "let X = 0\nrepeat 0..2*(A) { either { \"i\"\nX += 1 } or { \"o\"\nX -= 1\nrequire X >= 0 } }\nrequire X == 0",
                "let X = {}\nrepeat A { either { \"i\", Y: 0..2 not in X\nX += Y } or { \"o\", Y: 0..2 in X\nX -= Y } }",
                "let X = {}\nY[A]: 0..3\nX += Y\nrepeat 0..B { Ya: 1..3 in X\nX -= min(X) }\nrequire len(X) < 3",
                "tree A { X, Y }",
                "tree A from 0 { X, Y\nrequire X < Y }",
                "graph A, B { X, Y, Xw: 0..1 }",
                "graph A, B simple connected { X, Y }",
                "graph A, B directed acyclic { X, Y }",
                "graph A, B acyclic from 0 { X, Y }",
                "X: 1..\nprefer X < 3\nrequire lines < 9",
            ]),
            7 | 8 => self.fill(&["repeat A", "repeat A", "repeat 0..A", "repeat X in 1..A"]) + &format!(" {{\n{}\n}}", self.block(depth + 1)),
            _ => format!("either {{\n{}\n}} or {{\n{}\n}}", self.block(depth + 1), self.block(depth + 1)),
        }
    }
}

pub fn random_description(seed: u64) -> Description {
    let random = Random::new(seed, 0);
    parsed(&Author { random, names: 0, visible: Vec::new(), carried: Vec::new() }.block(0))
}

/// Runs the check on random descriptions, and half as many of functions, each with some of its inputs.
fn for_descriptions(count: u64, mut check: impl FnMut(&Description, Vec<Input>, &mut Random)) {
    let mut with_inputs = 0;
    let programs = (0..count).map(|seed| (seed, random_description(seed)));
    let functions = (0..count / 2).map(|seed| (seed, random_arguments(seed)));
    for (seed, description) in programs.chain(functions) {
        let random = &mut Random::new(seed, 1);
        let draw =
            |_| generate::draw_values(&description.syntax, Request::small(random), 300, random);
        let inputs: Vec<Input> = (0..16).filter_map(draw).collect();
        with_inputs += u64::from(!inputs.is_empty());
        check(&description, inputs, random);
    }
    assert!(with_inputs > count * 5 / 4, "only {with_inputs} descriptions had inputs");
}

#[test]
fn whatever_is_generated_validates_and_reads_back_as_the_same_values() {
    let mut checked = 0;
    for_descriptions(600, |description, inputs, _| {
        inputs.iter().for_each(|input| check_round_trip(description, input));
        checked += inputs.len();
    });
    assert!(checked > 12_000, "only {checked} inputs were checked");
}

#[test]
fn no_input_is_shorter_than_looking_ahead_says() {
    let mut tight = 0;
    for_descriptions(600, |description, inputs, _| {
        for text in inputs.iter().map(|input| description.write(input)) {
            let source = &description.syntax.source;
            assert!(description.least_bytes <= text.len() as u128, "{text:?} under\n{source}");
            tight += usize::from(description.least_bytes == text.len() as u128);
        }
    });
    assert!(tight > 3000, "only {tight} inputs were as short as it said");
}

#[test]
fn every_shrink_candidate_is_legal_new_and_strictly_smaller() {
    let mut candidates = 0;
    for_descriptions(300, |description, inputs, random| {
        for input in inputs.into_iter().take(2) {
            candidates += check_shrinking(description, input, 60, random);
        }
    });
    assert!(candidates > 12_000, "only {candidates} candidates were checked");
}

#[test]
fn a_list_of_the_smaller_inputs_is_legal_in_order_and_lacks_none() {
    let (mut lists, mut found) = (0, 0);
    for_descriptions(300, |description, mut inputs, _| {
        inputs.sort_by(|a, b| description.compare(a, b));
        inputs.dedup();
        let Some((limit, below)) = inputs[..inputs.len().min(5)].split_last() else { return };
        let Some(listed) = enumerate::smaller(&description.syntax, limit, 200) else { return };
        listed.iter().for_each(|input| check_round_trip(description, input));
        assert!(listed.is_sorted_by(|a, b| a != b && description.compare(a, b).is_le()));
        lists += 1;
        for input in below.iter().filter(|input| description.compare(input, limit).is_lt()) {
            let (text, source) = (description.write(input), description.source());
            assert!(listed.contains(input), "{text:?}\n{source}");
            found += 1;
        }
    });
    assert!(lists > 230 && found > 800, "only {found} inputs were looked for, in {lists} lists");
}

#[test]
fn a_limit_on_bytes_never_changes_which_input_a_case_is() {
    let (mut kept, mut too_long) = (0, 0);
    for_descriptions(40, |description, inputs, _| {
        for case in (0..12).filter(|_| inputs.len() > 8) {
            let whole = description.generate(7, case, usize::MAX).unwrap().unwrap();
            assert_eq!(description.write(&description.read(&whole).unwrap()), whole);
            let limited = description.generate(7, case, 20).unwrap();
            let (is_short, source) = (whole.len() <= 20, &description.syntax.source);
            assert!(
                limited.as_ref().is_none_or(|it| *it == whole && is_short),
                "{limited:?} for {whole:?} under\n{source}"
            );
            // Every third case is a tiny one, which is not drawn.
            kept += usize::from(limited.is_some() && case % 3 != 0);
            too_long += usize::from(!is_short);
        }
    });
    assert!(kept > 230 && too_long > 180, "only {kept} were kept, and {too_long} too long");
}

//! Failures whose smallest input is known. The benchmark runs them too, and has a twin of each
//! for Hypothesis. The second half follows the tasks of the public shrinking challenge.

use std::collections::BTreeSet;

pub struct Case {
    pub name: &'static str,
    pub description: &'static str,
    pub fails: fn(&str) -> bool,
    pub smallest: &'static str,
}

/// The numbers of each line after the first.
pub fn rows(text: &str) -> Vec<Vec<i64>> {
    text.lines().skip(1).map(numbers).collect()
}

pub fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

pub fn overflows(text: &str) -> bool {
    rows(text)[0].iter().sum::<i64>() > i64::from(i32::MAX)
}

pub fn has_fork(text: &str) -> bool {
    let mut degrees = vec![0; text.lines().count() + 1];
    numbers(text).into_iter().skip(1).for_each(|vertex| degrees[vertex as usize] += 1);
    degrees.iter().any(|degree| *degree >= 3)
}

fn has_triangle(text: &str) -> bool {
    let edges = rows(text);
    let joined = |a, b| edges.contains(&vec![a, b]) || edges.contains(&vec![b, a]);
    let closes = |edge: &Vec<i64>, third| joined(edge[0], third) && joined(edge[1], third);
    edges.iter().any(|edge| (1..=numbers(text)[0]).any(|third| closes(edge, third)))
}

fn has_diagonal_walls(text: &str) -> bool {
    let grid: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let walls = |(above, below): (&u8, &u8)| [*above, *below] == *b"##";
    grid.windows(2).any(|rows| rows[0].iter().zip(&rows[1][1..]).any(walls))
}

fn falls_twice(text: &str) -> bool {
    let p = &rows(text)[0];
    let is_middle =
        |at: usize| p[..at].iter().any(|x| *x > p[at]) && p[at..].iter().any(|x| *x < p[at]);
    (0..p.len()).any(is_middle)
}

fn asks_after_update(text: &str) -> bool {
    let queries = rows(text);
    let sees = |update: &[i64], ask: &[i64]| {
        update[0] == 1 && ask[0] == 2 && update[2] >= 5 && (ask[1]..=ask[2]).contains(&update[1])
    };
    (0..queries.len()).any(|at| queries[at..].iter().any(|ask| sees(&queries[at], ask)))
}

/// The lists of an input whose lines after the first are a length and its list.
fn lists(text: &str) -> Vec<Vec<i64>> {
    rows(text).into_iter().map(|row| row[1..].to_vec()).collect()
}

fn breaks_bound(text: &str) -> bool {
    let sum = |list: Vec<i64>| list.iter().skip(1).sum::<i64>() as i16;
    let sums: Vec<i16> = text.lines().map(numbers).map(sum).collect();
    sums.iter().all(|sum| *sum < 256) && sums.into_iter().fold(0, i16::wrapping_add) >= 5 * 256
}

fn distance(text: &str) -> Option<i64> {
    let pair = numbers(text);
    (pair[0] >= 10).then(|| (pair[0] - pair[1]).abs())
}

const LIST: &str = "n: 0..100\na[n]: -1e18..1e18";
const LISTS: &str = "t: 0..30\nrepeat t { n: 0..30, a[n]: -1e18..1e18 }";
const PAIR: &str = "a: 1..1e9, b: 1..1e9";

const fn case(
    name: &'static str,
    description: &'static str,
    fails: fn(&str) -> bool,
    smallest: &'static str,
) -> Case {
    Case { name, description, fails, smallest }
}

pub const CASES: &[Case] = &[
    case(
        "one list",
        "n: 1..100\na[n]: -1e9..1e9",
        |text| rows(text)[0].windows(2).any(|pair| pair[0] > pair[1] + 100),
        "2\n0 -101\n",
    ),
    case(
        "parallel lists",
        "n: 1..100\nw[n]: 1..1000\nv[n]: 1..1000",
        |text| rows(text)[0].iter().zip(&rows(text)[1]).any(|(w, v)| *w >= 10 && v > w),
        "1\n10\n11\n",
    ),
    case("overflow", "n: 1..100\na[n]: 1..1e9", overflows, "3\n147483648 1000000000 1000000000\n"),
    case(
        "grid",
        "r: 1..20, c: 1..20\nrepeat r { row: /[.#]{c}/ }",
        has_diagonal_walls,
        "2 2\n#.\n.#\n",
    ),
    case("tree", "n: 1..50\ntree n { u, v }", has_fork, "4\n1 2\n1 3\n1 4\n"),
    case(
        "graph",
        "n: 1..20, m: 0..50\ngraph n, m simple { u, v }",
        has_triangle,
        "3 3\n1 2\n1 3\n2 3\n",
    ),
    case("permutation", "n: 1..50\np[n]: permutation", falls_twice, "3\n3 2 1\n"),
    case(
        "word",
        "s: /[a-z]{1,100}/",
        |text| text.as_bytes().windows(3).any(|w| w[0] == w[2] && w[0] != w[1]),
        "aba\n",
    ),
    case(
        "tagged queries",
        "n: 1..50, q: 1..50\nrepeat q {\neither { \"1\", i: 1..n, x: 0..99 } or { \"2\", l: 1..n, r: l..n }\n}",
        asks_after_update,
        "1 2\n1 1 5\n2 1 1\n",
    ),
    case(
        "two tests",
        "t: 1..20\nrepeat t { n: 1..20, a[n]: 0..99 }",
        |text| lists(text).windows(2).any(|two| two[0].iter().skip(two[1].len()).any(|a| *a >= 7)),
        "2\n2 0 7\n1 0\n",
    ),
    case(
        "bound5",
        "repeat 5 { n: 0..10, a[n]: -32768..32767 }",
        breaks_bound,
        "0\n0\n0\n1 -1\n1 -32768\n",
    ),
    case(
        "large union list",
        LISTS,
        |text| lists(text).concat().iter().collect::<BTreeSet<_>>().len() > 4,
        "1\n5 0 1 -1 2 -2\n",
    ),
    case("reverse", LIST, |text| rows(text)[0].iter().ne(rows(text)[0].iter().rev()), "2\n0 1\n"),
    case(
        "length list",
        "n: 1..100\na[n]: 0..1000",
        |text| rows(text)[0].iter().any(|a| *a >= 900),
        "1\n900\n",
    ),
    case(
        "distinct",
        LIST,
        |text| rows(text)[0].iter().collect::<BTreeSet<_>>().len() >= 3,
        "3\n0 1 -1\n",
    ),
    case(
        "nested lists",
        LISTS,
        |text| lists(text).concat().len() > 10,
        "1\n11 0 0 0 0 0 0 0 0 0 0 0\n",
    ),
    case(
        "deletion",
        "n: 1..100\na[n]: -1e18..1e18\ni: 0..n-1",
        |text| {
            let rows = rows(text);
            rows[0].iter().filter(|a| **a == rows[0][rows[1][0] as usize]).count() > 1
        },
        "2\n0 0\n0\n",
    ),
    case(
        "coupling",
        "n: 1..11\na[n]: 0..n-1",
        |text| {
            let a = &rows(text)[0];
            (0..a.len()).any(|i| a[i] != i as i64 && a[a[i] as usize] == i as i64)
        },
        "2\n1 0\n",
    ),
    case("difference zero", PAIR, |text| distance(text) == Some(0), "10 10\n"),
    case("difference small", PAIR, |text| matches!(distance(text), Some(1..=4)), "10 6\n"),
    case("difference one", PAIR, |text| distance(text) == Some(1), "10 9\n"),
];

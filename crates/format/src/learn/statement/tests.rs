use super::{Claim, Limit, Measure, Statement, Subject, read};
use crate::learn::sketch::Term;

/// Each fact as its subject and its bounds, as in `N,M >=1 <100`.
fn facts(text: &str) -> String {
    let statement = read(text, "");
    let facts = statement.facts.iter().map(|fact| {
        let subject = match &fact.subject {
            Subject::Names(names) => {
                let mut names = Vec::from_iter(names.iter().map(|it| &*statement.names[*it].text));
                names.sort_unstable();
                names.join(",")
            }
            other => format!("{other:?}"),
        };
        fact.claims.iter().fold(subject, |text, it| format!("{text} {}", claim(&statement, it)))
    });
    facts.collect::<Vec<_>>().join("; ")
}

fn claim(statement: &Statement, claim: &Claim) -> String {
    let bound = match claim {
        Claim::Bound(bound) => bound,
        Claim::Letters(letters) => return String::from_iter(letters),
        Claim::Condition(condition) => return term(statement, condition),
    };
    let measure = match bound.measure {
        Measure::Value => String::new(),
        other => format!("{other:?}"),
    };
    let limit = match &bound.limit {
        Limit::Integer(limit) => term(statement, limit),
        Limit::Real(text) => text.clone(),
    };
    let (side, equal) =
        (if bound.is_upper { '<' } else { '>' }, ["=", ""][usize::from(bound.gap > 0)]);
    format!("{measure}{side}{equal}{limit}")
}

fn term(statement: &Statement, whole: &Term) -> String {
    match whole {
        Term::Constant(value) => value.to_string(),
        Term::Field(id) => statement.names[*id].text.clone(),
        Term::Binary(operator, left, right) => {
            format!("{operator:?}({} {})", term(statement, left), term(statement, right))
        }
        other => format!("{other:?}"),
    }
}

fn check(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|(text, expected)| (text, facts(text), expected));
    let misses: Vec<_> = found.filter(|(_, found, expected)| found != *expected).collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn a_number_has_many_spellings() {
    let spellings = [
        "200000",
        "200,000",
        "200 000",
        r"200\,000",
        "200{,}000",
        "2×10^5",
        "2 x 10^5",
        "2*10^5",
        r"2 \times 10^{5}",
        r"2\cdot10^5",
        "2×10⁵",
        "2 × 105",
        "2e5",
        "0.2 × 10^6",
        "20만",
    ];
    for spelling in spellings {
        assert_eq!(facts(&format!("(1 ≤ N ≤ {spelling})")), "N >=1 <=200000", "{spelling}");
    }
    check(&[
        (r"N \le 1\,234\,567", "N <=1234567"),
        ("N은 5천만 이하", "N <=50000000"),
        ("N은 1억 2천5백만 이하", "N <=125000000"),
        ("N은 2천 5백 이하", "N <=2500"),
        ("N은 오십만 이하", "N <=500000"),
        ("N은 백만 이하", "N <=1000000"),
        ("-0.5 <= x <= 2.25", "x >=-0.5 <=2.25"),
    ]);
}

#[test]
fn an_exponent_that_was_lost_in_pasting_is_restored() {
    check(&[
        ("-109 ≤ x ≤ 1018", "x >=-1000000000 <=1000000000000000000"),
        ("x ≤ 231-1", "x <=2147483647"),
        ("x ≤ 100, y ≤ 101, z ≤ 1,018", "x <=100; y <=101; z <=1018"),
        ("x ≤ 109, y ≤ 10^2", "x <=109; y <=100"),
    ]);
}

#[test]
fn chains_bound_each_of_their_names() {
    check(&[
        ("1 ≤ N, M ≤ 10^5", "M,N >=1 <=100000"),
        ("1 ≤ K < N ≤ 50", "K >=1 <N <50; N >1 >K <=50"),
        (r"$1 \le N \le 10^{9}$, $0 \lt a_i \leq N$", "N >=1 <=1000000000; a >0 <=N; N >0 >=a"),
        ("100 ≥ N > 2", "N <=100 >2"),
        ("|a_i| ≤ 7, 1 ≤ S의 길이 ≤ 9", "a Magnitude<=7; S Length>=1 Length<=9"),
        ("0 ≤ M ≤ N(N-1)/2", "M >=0 <=Divide(Multiply(N Subtract(N 1)) 2)"),
        ("M ≤ min(2N, 9)", "M <=Min(Multiply(2 N) 9)"),
        ("1 ≤ A1 < A2 < ... < AN ≤ 9", "A >=1 <=9; A >=1 <=9; A >=1 <=9"),
        ("N × M ≤ 500, u ≠ v", "M,N LessOrEqual(Multiply(N M) 500); u,v NotEqual(u v)"),
    ]);
}

#[test]
fn korean_prose_is_read() {
    check(&[
        ("N은 100보다 작거나 같은 자연수이다.", "N <=100 >=1"),
        ("100보다 작은 자연수 N이 주어진다.", "N <100 >=1"),
        ("A와 B는 0보다 크거나 같고, 10만 이하이다.", "A,B >=0 <=100000"),
        ("모든 좌표는 절댓값이 1,000을 넘지 않는다.", "AllValues Magnitude<=1000"),
        (
            "S는 알파벳 소문자로 이루어져 있다. S의 길이는 최대 50이다.",
            "S abcdefghijklmnopqrstuvwxyz; S Length<=50",
        ),
        ("돌의 개수는 2 이상 30 미만이다.", "Count >=2 <30"),
        ("무게는 1과 9 사이의 정수이다.", "Value >=1 <=9"),
        ("N의 합은 500을 넘지 않는다.", "N Sum<=500"),
        ("답은 100 이하이다. 돌에는 1부터 9까지 번호가 있다.", ""),
    ]);
}

#[test]
fn english_prose_is_read() {
    check(&[
        ("The line has a positive integer n, which is at most 1000.", "n >=1 <=1000"),
        ("x and y are between -5 and 5.", "x,y >=-5 <=5"),
        ("The length of S does not exceed 80.", "S Length<=80"),
        ("The sum of n over all test cases does not exceed 2e5.", "n Sum<=200000"),
        ("The number of stones is less than 30.", "Count <30"),
        ("k is greater than or equal to 2", "k >=2"),
    ]);
}

#[test]
fn names_are_introduced_in_the_order_of_the_input() {
    let text = "첫째 줄에 수열 A의 길이 N과 Q가 주어진다. 둘째 줄에 A1, A2, ..., AN이 주어진다. \
                다음 Q개의 줄 중 i번째 줄에 x1, x2가 주어진다. (1 ≤ i ≤ Q)";
    let mut names = read(text, "").names;
    names.retain(|name| name.introduced.is_some());
    names.sort_by_key(|name| name.introduced);
    let found: Vec<_> = names.iter().map(|it| (&*it.text, it.is_indexed, it.counts)).collect();
    let expected =
        [("N", false, 0), ("Q", false, 1), ("A", true, 0), ("x1", false, 0), ("x2", false, 0)];
    assert_eq!(found, expected);
}

#[test]
fn deep_and_long_texts_need_no_deep_stack() {
    for piece in ["(", "1+", "N≤", "N,", "min("] {
        let statement = read(&piece.repeat(5_000), "");
        assert!(statement.facts.is_empty(), "{piece}");
    }
}

#[test]
fn a_formula_is_read_however_the_browser_copies_it() {
    for copied in [
        "1≤A \ni\n\u{200b}\n ≤2×10 \n5\n \n",
        "1\n≤\nA\ni\n≤\n2\n×\n1\n0\n5\n1≤A \ni\n\u{200b}\n ≤2×10 \n5",
        "(1≤𝐴𝑖≤2⋅105\n1\n≤\nA\ni\n≤\n2\n⋅\n10\n5\n)",
        "$1 \\le A_ i \\le 2 \\cdot 10^ 5$",
        "1 <= A_i <= 2 * 10**5",
    ] {
        assert_eq!(facts(copied), "A >=1 <=200000", "{copied}");
    }
}

#[test]
fn a_subtask_bounds_only_some_tests() {
    check(&[
        ("1 ≤ N ≤ 500. Subtask 1: N ≤ 9.\nIn 30% of the tests, N ≤ 20.", "N >=1 <=500"),
        ("1 ≤ N ≤ 500\n서브태스크 1 (7점) N ≤ 9", "N >=1 <=500"),
    ]);
}

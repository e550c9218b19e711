//! What all the examples may share, and what a statement's prose says for or against it.

use std::collections::HashSet;

use banrye_base::text::{Message, message, on_one_line};
use regex_lite::Regex;

use super::assembly::Standing;
use crate::learn::pattern;

const MAX_DOUBTS: usize = 4;

/// A text is the other value, as people call it.
#[derive(Clone, PartialEq, Eq)]
pub enum Habit {
    Distinct,
    DistinctLetters,
    Rising,
    Falling,
    Permutation,
    Tree,
    /// Each vertex in its turn, with a parent that has come before.
    ParentsFirst,
    Simple,
    Connected,
    Symmetric,
    Balanced,
    /// Its lists or strings have one length.
    Uniform,
    Triangle,
    Once(char),
    NeverFirst(char),
    NeverZero,
    Even,
    PowerOfTwo,
    /// The diagonal of a table has one value.
    Diagonal,
    /// The first and the last cell of a board have one value.
    Corners,
    Within(Message),
    AtMost(Message),
    Equal(Message),
    Unequal(Message),
}

impl Habit {
    /// What a sentence has that states it.
    fn sign(&self) -> &'static Regex {
        match self {
            Self::Distinct | Self::DistinctLetters | Self::Simple => pattern!(concat!(
                r"(?i)중복|서로 다[르른릅]|모두 다[르른릅]|겹치|유일|집합|두 개 이상.*없|고유|동일한.*(없|않)|같은.*(없|않)|(두|여러) ?번.*(없|않)|한 ?번(만|씩)|자기 자신",
                r"|unique|distinct|duplicate|repeated|strictly|no two|more than on|at most on[ec]|self-|different|\[i\] ?(<|≠|!=) ?\w+\[(j|i ?\+ ?1)\]"
            )),
            Self::Rising | Self::Falling => pattern!(
                r"(?i)정렬[되된]|오름차순|내림차순|증가하는|작은 (수|것)[부이]|감소하는|순서?(으로|대로) 주어|sorted|ascending|descending|creasing|\[i\] ?(<=?|≤) ?\w+\[(j|i ?\+ ?1)\]"
            ),
            Self::Permutation => pattern!(r"(?i)순열|한 ?번씩|permutation|exactly once"),
            Self::Tree => pattern!(r"(?i)트리|\btree"),
            Self::ParentsFirst => pattern!("(?i)부모|parent"),
            Self::Connected => pattern!(
                r"(?i)연결 ?그래프|(항상|모든|모두|임의의).*(연결|경로|이동|도달|갈 ?수)|connected|reachable"
            ),
            Self::Symmetric => pattern!(r"(?i)대칭|symmetric|\[i\]\[j\] ?==? ?\w+\[j\]\[i\]"),
            Self::Balanced => pattern!(
                r"(?i)(항상|만 주어).*올바른|올바른.*(만|항상).*주어|is (a |guaranteed to be (a )?)?(valid|balanced)"
            ),
            Self::Uniform => pattern!(
                r"(?i)사각형|격자|길이[는가].*같|same length|equal length|\b[mn] ?[x×] ?[mn]\b"
            ),
            Self::Triangle => pattern!(r"(?i)삼각형|triangle"),
            Self::Once(_) => pattern!(r"(?i)(하나|한 ?개|한 ?번|1개)(씩|만)|exactly on|only one"),
            Self::NeverFirst(_) => pattern!(r"(?i)시작하(지|는 경우)|leading"),
            Self::NeverZero => pattern!(r"(?i)0이 아[닌니]|non-?zero|(≠|!=) ?0"),
            Self::Corners => pattern!(r"(?i)\(1, ?1\)|시작|출발|왼쪽 ?위|\bstart|top[- ]left"),
            Self::Even => pattern!(r"(?i)짝수|\beven\b|% ?2 ?==? ?0"),
            Self::PowerOfTwo => {
                pattern!(r"(?i)2의 ?((거듭 ?)?제곱|지수|승수)|power of (2|two)|2\^k")
            }
            Self::Diagonal => pattern!(r"(?i)i번째 줄의 i번째|ii\b|\[i\]\[i\]|대각|diagonal"),
            Self::Within(_) => pattern!(
                r"(?i)원소(들)?(로만|이며|입니다| 중)|에 (나타난|있는|포함된|존재하는)|one of|exists? in"
            ),
            Self::AtMost(_) => {
                pattern!(
                    r"(?i)[가-힣a-z]보다 ?(작|크|큽|앞|빠|늦|이르)|이전|(smaller|less|earlier) than [a-z]"
                )
            }
            Self::Equal(_) => pattern!(
                r"(?i)(길이|크기|개수)(는|가|와|보다).*(같|작|큽)|정사각|same (length|size)|equal (length|size)|\bn ?[x×] ?n\b|of (length|size) n"
            ),
            Self::Unequal(_) => {
                pattern!(r"(?i)같지 않|다[르른릅]|같은.*(없|않)|자기 자신|≠|!=|different|distinct")
            }
        }
    }

    /// Whether a sentence of the story may state it. The story is as often of the answer.
    pub fn is_hinted_at(&self, story: &str) -> bool {
        sentences(story).any(|it| self.sign().is_match(it) && !frees(it))
    }

    fn words(&self, what: &Message) -> Message {
        let rule = match self {
            Self::Distinct => message!("has no two equal values", "같은 값이 없음"),
            Self::DistinctLetters => message!("has no letter twice", "같은 글자가 없음"),
            Self::Rising => message!("is in rising order", "오름차순"),
            Self::Falling => message!("is in falling order", "내림차순"),
            Self::Permutation => message!("is a permutation", "순열"),
            Self::Tree => message!("forms a tree", "트리를 이룸"),
            Self::ParentsFirst => message!(
                "gives each vertex in turn, after its parent",
                "정점이 차례대로, 부모 다음에 나옴"
            ),
            Self::Simple => message!("has no loop, and no edge twice", "루프와 중복 간선이 없음"),
            Self::Connected => message!("forms a connected graph", "연결 그래프를 이룸"),
            Self::Symmetric => message!("is symmetric", "대칭"),
            Self::Balanced => message!("has matching brackets", "괄호의 짝이 맞음"),
            Self::Uniform => message!("always has the same length", "길이가 모두 같음"),
            Self::Triangle => message!("is a triangle", "삼각형 모양"),
            Self::Once(letter) => message!("has one '{letter}'", "'{letter}' 글자가 하나뿐임"),
            Self::NeverFirst(letter) => {
                message!("does not start with '{letter}'", "첫 글자가 '{letter}' 아님")
            }
            Self::NeverZero => message!("is not 0", "0이 아님"),
            Self::Corners => message!(
                "has the same value in its first and last cell",
                "첫 칸과 마지막 칸의 값이 정해져 있음"
            ),
            Self::Even => message!("is even", "짝수"),
            Self::PowerOfTwo => message!("is a power of 2", "2의 거듭제곱"),
            Self::Diagonal => {
                message!("has one value all along its diagonal", "대각선의 값이 모두 같음")
            }
            Self::Within(other) => message!("comes from {other}", "{other}에 있는 값", other),
            Self::AtMost(other) => message!("does not exceed {other}", "{other} 이하", other),
            Self::Equal(other) => message!("follows from {other}", "{other}에 따라 정해짐", other),
            Self::Unequal(other) => message!("differs from {other}", "{other} 값과 다름", other),
        };
        message!("{what} {rule}", "{what}: {rule}", what, rule)
    }

    /// None if the statement frees it. `sentences` are those that may be about `what`.
    pub fn standing<'s>(
        &self,
        what: &Message,
        sentences: impl Iterator<Item = &'s str>,
        is_shown: bool,
    ) -> Option<Standing> {
        let sentences = sentences.flat_map(|it| pattern!("[고며만],").split(it));
        let (freeing, stating): (Vec<&str>, Vec<&str>) = sentences
            .filter(|it| self.sign().is_match(it) || frees_all(it))
            .partition(|it| frees(it));
        let rule = self.words(what);
        match () {
            () if !stating.is_empty() => Some(Standing::Stated),
            () if freeing.iter().any(|it| self.sign().is_match(it) || !is_shown) => None,
            () if is_shown => Some(Standing::Shown(rule)),
            () => Some(Standing::Doubtful(message!(
                "it need not hold that {rule}, though it does in all the examples",
                "모든 예제가 지키는 규칙({rule})을 어겨도 된다고 봅니다",
                rule
            ))),
        }
    }
}

fn frees(sentence: &str) -> bool {
    frees_all(sentence)
        || pattern!(concat!(
            r"(?i)수(도|가)? 있[^고으]|(정렬|연결)되(어 있)?지 않|가능합니다",
            r"|\b(may|might|can|could) (not )?(be|contain|have|appear)|not (necessarily|guaranteed)|unsorted|possibly"
        ))
        .is_match(sentence)
}

fn frees_all(sentence: &str) -> bool {
    pattern!(r"대소 ?관계.*(않|없)|순서[는가]? ?(무작위|임의)").is_match(sentence)
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let ends =
        pattern!(r"[가-힣a-z)\]\d]\.\s|\n").find_iter(text).map(|it| it.end()).chain([text.len()]);
    let split = ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]));
    split.map(str::trim).filter(|it| !it.is_empty())
}

/// For each sentence that promises something of the input or whose rule was `lost`, unless it states
/// one of these habits.
pub fn unread<'s>(
    constraints: impl Iterator<Item = &'s str>,
    story: &'s str,
    lost: impl Iterator<Item = &'s str>,
    kept: &[&Habit],
) -> Vec<Message> {
    let promises = pattern!(concat!(
        r"(?i)보장|만 ?(입력으로 )?주어|주어지지 않|들어오지 않|도록 (입력이 )?주어|항상.*주어|입력[은이].*(없|않)",
        r"|guarantee|generated such|may assume|you can assume|appears (exactly|twice)"
    ));
    let limits = pattern!(concat!(
        r"(?i)항상|반드시|언제나|무조건|올바[른르]|유효|존재|적어도|최소 ?(한|하나|1)|하나 이상|경우[는가도]? ?없|않[습는]|없(습니)?다|짝수|홀수|배수|나머지|한 종류|약수|제곱|소수[이입]",
        r"|\bvalid|always|exactly|only one|at least one|there (is|are|will)|\bno\b|\bnot\b|never|\beven\b|\bodd\b|divisible|%|power of|rotated"
    ));
    let is_of_something_else = pattern!(concat!(
        r"(?i)(return|리턴|반환|출력|무시)\s?(하면|합니다|해|하세요|한다|하시|하라)|담습니다|^return|않아도|않으셔도|제한 ?사항(이|은)? 없",
        r"|(32|64)[- ]?(bit|비트)|넘지 않|크지 않|작지 않|exceed|(more|greater|less|larger) than|이외"
    ));
    let constraints = constraints.filter(|it| {
        promises.is_match(it)
            || limits.is_match(it)
                && !pattern!("수 없(습니)?다").is_match(it)
                && (!frees(it) || pattern!("항상|반드시|always").is_match(it))
    });
    let mut found =
        Vec::from_iter(constraints.chain(sentences(story).filter(|it| promises.is_match(it))));
    found.retain(|it| !is_of_something_else.is_match(it));
    let mut seen = HashSet::new();
    let all = lost
        .chain(found)
        .filter(|it| seen.insert(*it) && !kept.iter().any(|habit| habit.sign().is_match(it)));
    all.take(MAX_DOUBTS).map(not_read).collect()
}

fn not_read(sentence: &str) -> Message {
    let quote = on_one_line(sentence, 240);
    message!(
        "the input keeps this rule, which banrye could not read: “{quote}”",
        "banrye가 읽지 못한 다음 조건을 입력이 지킨다고 봅니다: “{quote}”"
    )
}

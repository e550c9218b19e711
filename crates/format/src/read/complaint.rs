//! Tells a person why an input is illegal.

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{Message, excerpt, grouped, message};

use super::sight::{Sight, broken_repeat, found, visible};
use crate::brackets::Imbalance;
use crate::builder::{MAX_LETTERS, MAX_NODES};
use crate::graph::Flaw;
use crate::maze::{MazeFlaw, letter_of};
use crate::syntax::{Code, Id, Repeat, Site, SiteKind, Syntax};
use crate::walk::{Cause, Interval, Reject};
use crate::wording::{self, code};
use crate::write;

pub fn too_large() -> Fault {
    let message = message!("the input is larger than 64 MiB", "입력이 64 MiB를 넘습니다");
    Fault::new(Kind::Input, message)
        .with_help(message!("use a smaller one", "더 작은 입력을 쓰세요"))
}

fn too_many_values() -> Fault {
    let (values, letters) = (grouped(MAX_NODES), grouped(MAX_LETTERS));
    let message = message!(
        "the input is too large to shrink: it has over {values} values or {letters} letters",
        "입력이 너무 커서 줄일 수 없습니다. 값이 {values}개를 넘거나 글자가 {letters}자를 넘습니다"
    );
    Fault::new(Kind::Input, message)
        .with_help(message!("use a smaller one", "더 작은 입력을 쓰세요"))
}

pub fn explain(syntax: &Syntax, text: &str, reject: &Reject, sight: Sight) -> Fault {
    let (Sight { value, line, in_string }, repeat) = (sight, broken_repeat(syntax, reject));
    let found = found(text, &value);
    let expected = |what: Message| (wording::expected(&what, &found), value.clone());
    let in_field =
        syntax.sites.iter().any(|site| site.span == reject.rule && !site.name.is_empty());
    let round = if in_field { value.clone() } else { line.clone() };
    let (message, span) = match &reject.cause {
        Cause::Number(id, range) => expected(number(syntax, *id, *range)),
        Cause::Choice(id) | Cause::NoBranch(id) => expected(beginning(syntax, *id)),
        Cause::Length(id, range, found) => (length(&syntax[*id].name, *range, *found), line),
        Cause::Sign(sign) if syntax.arguments.is_some() && !in_string => {
            match (sign.as_str(), text[value.start..].chars().next()) {
                (",", Some(']')) => (too_short(), value),
                ("]", Some(',')) => (too_long(), value),
                ("[", _) => expected(message!("a list", "배열")),
                ("\"", _) => {
                    expected(message!("a string in double quotes", "큰따옴표로 감싼 문자열"))
                }
                _ => expected(code(sign)),
            }
        }
        Cause::Sign(sign) if in_string && sign == "\"" => {
            expected(message!("the end of the string", "문자열의 끝"))
        }
        Cause::Sign(sign) => expected(code(sign)),
        Cause::Word(id, lengths) => {
            let (what, whole_line) = word(syntax, *id, lengths);
            let span = if whole_line { line } else { value.clone() };
            let found = if span.is_empty() { found.clone() } else { measured(&text[span.clone()]) };
            (wording::expected(&what, &found), span)
        }
        Cause::Surplus { on_line: true } => expected(message!("the end of the line", "줄의 끝")),
        Cause::Surplus { on_line: false } => {
            expected(message!("the end of the input", "입력의 끝"))
        }
        Cause::EmptyRange(range) => (empty_range(*range), value.clone()),
        Cause::Undefined(why) => (wording::undefined(*why), line),
        Cause::Condition => {
            let rule = code(syntax.quote(&reject.rule).trim_start_matches("require").trim());
            (message!("{rule} does not hold", "조건을 만족하지 않습니다: {rule}", rule), line)
        }
        Cause::Membership(wanted, number) => {
            let (bag, number) = (code(&syntax[wanted.bag].name), grouped(*number));
            let message = match wanted.is_member {
                true => {
                    message!("{number} is not in {bag}", "{bag}에 없는 값입니다: {number}", bag)
                }
                false => message!(
                    "{number} is already in {bag}",
                    "{bag}에 이미 있는 값입니다: {number}",
                    bag
                ),
            };
            (message, round)
        }
        Cause::Duplicate(earlier) => (duplicate(*earlier + 1, in_field), round),
        Cause::Unsorted => (unsorted(syntax, reject, &found), round),
        Cause::Graph(flaw) => (graph(*flaw), line),
        Cause::Maze(flaw) => (maze(syntax, repeat, *flaw), line),
        Cause::Unbalanced(imbalance) => (unbalanced(*imbalance), value.clone()),
        Cause::SinkFull => return too_many_values(),
        Cause::TooLarge | Cause::TooSlow | Cause::Abandoned => (
            message!(
                "the description takes too much time or memory on this input",
                "이 입력을 형식대로 읽으려면 시간이나 메모리가 너무 많이 듭니다"
            ),
            value.clone(),
        ),
    };
    Fault::new(Kind::Input, message).at(text, visible(text, span)).with_help(rule(syntax, reject))
}

fn rule(syntax: &Syntax, reject: &Reject) -> Message {
    if reject.rule.is_empty() {
        return message!(
            "the description ends before this; check the counts above",
            "형식 설명은 이 앞에서 끝납니다. 위쪽에 적은 개수를 확인하세요"
        );
    }
    let line = syntax.source[..reject.rule.start].matches('\n').count() + 1;
    let rule = code(syntax.quote(&reject.rule));
    message!("line {line} of the description says {rule}", "형식 설명 {line}번째 줄: {rule}", rule)
}

fn named(syntax: &Syntax, id: Id, what: Message) -> Message {
    match syntax[id].name.as_str() {
        "" => what,
        name => {
            let name = code(name);
            message!("{name} ({what})", "{name}({what})", name, what)
        }
    }
}

fn number(syntax: &Syntax, id: Id, range: Interval) -> Message {
    match &syntax[id].spelling.code {
        Code::Member(member) => {
            let list = code(&syntax[member.source].name);
            return named(syntax, id, message!("a value of {list}", "{list}에 있는 값", list));
        }
        Code::Among(_) => {
            let listed = message!("one of the listed numbers", "나열한 수 중 하나");
            return named(syntax, id, listed);
        }
        _ => {}
    }
    let decimals = syntax[id].decimals();
    let shown = |value| match syntax[id].spelling.digits {
        0 if decimals == 0 => grouped(value),
        digits => format!("{:0>digits$}", write::number(value, decimals)),
    };
    let (low, high) = (shown(range.low), shown(range.high));
    let kind = match decimals {
        0 => message!("an integer", "정수"),
        _ => message!(
            "a number with up to {decimals} decimals",
            "소수점 아래 {decimals}자리까지의 수"
        ),
    };
    let what = match range.high {
        i128::MAX => message!("{kind} of at least {low}", "{low} 이상인 {kind}", kind),
        _ if range.is_point() => Message::verbatim(low),
        _ => message!("{kind} from {low} to {high}", "{low} 이상 {high} 이하인 {kind}", kind),
    };
    named(syntax, id, what)
}

fn length(name: &str, range: Interval, found: i128) -> Message {
    let (name, [low, high, found]) = (code(name), [range.low, range.high, found].map(grouped));
    match range.high {
        i128::MAX => message!(
            "{name} must be at least {low}, and is {found}",
            "{name}: {low} 이상이어야 하는데 {found}입니다",
            name
        ),
        _ => message!(
            "{name} must be from {low} to {high}, and is {found}",
            "{name}: {low} 이상 {high} 이하여야 하는데 {found}입니다",
            name
        ),
    }
}

fn too_short() -> Message {
    message!(
        "the list ends here, and needs more values",
        "값이 더 있어야 하는데 배열이 여기서 끝납니다"
    )
}

fn too_long() -> Message {
    message!(
        "the list should end here, and has more values",
        "배열이 여기서 끝나야 하는데 값이 더 있습니다"
    )
}

/// What a choice or an `either` may start with.
fn beginning(syntax: &Syntax, id: Id) -> Message {
    const MOST_SHOWN: usize = 8;
    let mut parts: Vec<Message> = match &syntax[id].kind {
        SiteKind::Choice(options) => options.iter().map(|option| code(option)).collect(),
        SiteKind::Either(branches) => branches.iter().map(|id| beginning(syntax, *id)).collect(),
        SiteKind::Branch(_) if is_alternative(syntax, id) => {
            vec![code(syntax.quote(&syntax[id].span))]
        }
        SiteKind::Branch(block) => vec![beginning(syntax, block.sites[0])],
        _ => vec![code(syntax.quote(&syntax[id].span))],
    };
    if parts.len() > MOST_SHOWN {
        parts.splice(MOST_SHOWN.., [Message::verbatim("…")]);
    }
    let either = |a: Message, b: Message| message!("{a} or {b}", "{a} 또는 {b}", a, b);
    parts.into_iter().reduce(either).unwrap_or_default()
}

/// Whether the branch is a value between bars, which its own text tells best.
fn is_alternative(syntax: &Syntax, branch: Id) -> bool {
    !syntax.has_calls() && !syntax.quote(&syntax[branch].span).starts_with('{')
}

fn word(syntax: &Syntax, id: Id, lengths: &[Interval]) -> (Message, bool) {
    let SiteKind::Word { pieces, whole_line, .. } = &syntax[id].kind else {
        return Default::default();
    };
    let piece = |(piece, length): (&Id, &Interval)| {
        let text = syntax.quote(&syntax[*piece].span);
        let letters = text.strip_suffix('}').and_then(|text| text.rsplit_once('{'));
        match (letters, length.high) {
            (None, _) => text.to_owned(),
            (Some((letters, _)), i128::MAX) => format!("{letters}{{{},}}", length.low),
            (Some((letters, _)), high) if length.is_point() => format!("{letters}{{{high}}}"),
            (Some((letters, _)), high) => format!("{letters}{{{},{high}}}", length.low),
        }
    };
    let pattern = excerpt(&pieces.iter().zip(lengths).map(piece).collect::<String>());
    (named(syntax, id, message!("like /{pattern}/", "/{pattern}/ 꼴")), *whole_line)
}

fn measured(word: &str) -> Message {
    let (length, word) = (grouped(word.chars().count()), code(word));
    message!("{word} (length {length})", "{word}(길이 {length})", word)
}

fn empty_range(range: Interval) -> Message {
    let (low, high) = (grouped(range.low), grouped(range.high));
    if range.is_empty() {
        message!(
            "the earlier values leave nothing legal here: the range is {low} to {high}",
            "앞의 값 때문에 여기에 올 수 있는 값이 없습니다. 범위가 {low} 이상 {high} 이하입니다"
        )
    } else {
        message!(
            "the earlier values make a count negative: {high}",
            "앞의 값 때문에 개수가 음수가 됩니다: {high}"
        )
    }
}

fn duplicate(earlier: usize, in_list: bool) -> Message {
    let earlier = grouped(earlier);
    if in_list {
        message!("this repeats value {earlier} of the list", "목록의 {earlier}번째 값과 같습니다")
    } else {
        message!("this repeats round {earlier}", "{earlier}번째 반복과 같습니다")
    }
}

fn unsorted(syntax: &Syntax, reject: &Reject, found: &Message) -> Message {
    let mut broken = syntax.sites.iter().filter(|site| site.span == reject.rule);
    let sorting = broken_repeat(syntax, reject).and_then(|list| list.sorted.as_ref());
    if broken.any(|site| matches!(site.spelling.code, Code::Lift)) {
        message!("{found} breaks the order of the tree", "트리의 순서에 어긋납니다: {found}", found)
    } else if sorting.is_some_and(|it| it.is_descending) {
        message!(
            "{found} is greater than the value before it",
            "바로 앞의 값보다 큽니다: {found}",
            found
        )
    } else {
        message!(
            "{found} is less than the value before it",
            "바로 앞의 값보다 작습니다: {found}",
            found
        )
    }
}

fn graph(flaw: Flaw) -> Message {
    match flaw {
        Flaw::Loop(_) => {
            message!("this edge joins a vertex to itself", "간선의 양 끝이 같은 정점입니다")
        }
        Flaw::Repeated(_) => message!("this edge is listed twice", "같은 간선이 두 번 나옵니다"),
        Flaw::Cycle(_) => message!("this edge closes a cycle", "이 간선 때문에 사이클이 생깁니다"),
        Flaw::Disconnected => message!(
            "the edges do not connect all the vertices",
            "간선들이 모든 정점을 연결하지 않습니다"
        ),
    }
}

fn maze(syntax: &Syntax, rows: Option<&Repeat>, flaw: MazeFlaw) -> Message {
    let MazeFlaw::Marker { cell, times } = flaw else {
        return message!(
            "the grid that starts here has no path from its start to its end",
            "여기서 시작하는 격자에는 출발점에서 도착점까지 가는 길이 없습니다"
        );
    };
    let row = rows.map(|rows| &syntax[rows.body.sites[0]]);
    let element = row.and_then(Site::repeat).map(|list| &syntax[list.body.sites[0]]);
    let marker = code(&match element {
        None => letter_of(cell).to_string(),
        Some(Site { kind: SiteKind::Choice(options), .. }) => options[cell as usize].clone(),
        Some(site) => write::spelled(site, cell),
    });
    let times = grouped(times);
    message!(
        "the grid that starts here must have one {marker}, and has {times}",
        "여기서 시작하는 격자에는 {marker} 칸이 하나여야 하는데 {times}개입니다",
        marker
    )
}

fn unbalanced(imbalance: Imbalance) -> Message {
    match imbalance {
        Imbalance::Stray { position, closer } => {
            let position = grouped(position + 1);
            message!(
                "the `{closer}` at letter {position} has no bracket to close",
                "{position}번째 글자 `{closer}`에 짝이 되는 여는 괄호가 없습니다"
            )
        }
        Imbalance::Unclosed(opener) => {
            message!("a `{opener}` is never closed", "닫히지 않은 `{opener}` 괄호가 있습니다")
        }
    }
}

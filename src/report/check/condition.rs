//! When it fails: the condition, what is regular in its outputs, and the nearest input that passes.

use banrye_base::text::{Message, excerpt, grouped, message};
use banrye_engine::check::{Counterexample, Report};
use banrye_engine::diagnose::{Condition, Pattern};
use banrye_format::condition::{Counts, Statement};
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// With its counts, and then what the names in it stand for. A function's are shown with its input.
pub fn sentences(report: &Report, failure: &Counterexample) -> Vec<Message> {
    let circumstances = &failure.circumstances;
    let condition = circumstances.condition.as_ref();
    let legend = condition.and_then(|it| legend(it.statement.as_ref()?, report));
    let first = Vec::from_iter(condition.map(claim).into_iter().chain(legend));
    let first = (!first.is_empty()).then(|| Message::join(&first, " "));
    first.into_iter().chain(circumstances.pattern.as_ref().map(pattern)).collect()
}

/// By itself, with no claim.
pub fn text(condition: &Condition) -> Message {
    let nearly_all = || message!("nearly every input", "거의 모든 입력");
    condition.statement.as_ref().map_or_else(nearly_all, |it| it.clause.stated())
}

fn claim(Condition { statement, counts }: &Condition) -> Message {
    let Counts { tried_inside, failed_inside, tried_outside, failed_outside } = *counts;
    let [inside, failed, outside, others] =
        [tried_inside, failed_inside, tried_outside, failed_outside].map(grouped);
    let Some(when) = statement.as_ref().map(|it| it.clause.when()) else {
        return message!(
            "It fails on nearly every input: on {failed} of {inside} small ones.",
            "거의 모든 입력에서 틀립니다. 작은 입력 {inside}개 중 {failed}개에서 틀렸습니다."
        );
    };
    let all = match tried_inside {
        1 => message!("on the one such input that was tried", "그런 입력 하나에서 틀렸고"),
        _ => message!(
            "on all {inside} such small inputs",
            "그런 작은 입력 {inside}개에서 모두 틀렸고"
        ),
    };
    match (counts.is_necessary(), counts.is_sufficient()) {
        (true, true) => message!(
            "It always fails {when}, and only then: {all}, and on none of {outside} others.",
            "{when}는 항상 틀리고, 그때만 틀립니다. {all}, 나머지 {outside}개에서는 모두 맞았습니다.",
            when,
            all
        ),
        (true, false) => message!(
            "It fails only {when}: on {failed} of {inside} such small inputs, and on none of {outside} others.",
            "{when}만 틀립니다. 그런 작은 입력 {inside}개 중 {failed}개에서 틀렸고, 나머지 {outside}개에서는 \
             모두 맞았습니다.",
            when
        ),
        (false, _) => message!(
            "It always fails {when}: {all}. It also fails on {others} of {outside} others.",
            "{when}는 항상 틀립니다. {all}, 나머지 {outside}개 중 {others}개에서도 틀렸습니다.",
            when,
            all
        ),
    }
}

/// The names of a description that was learned or drafted may not be the statement's.
fn legend(statement: &Statement, report: &Report) -> Option<Message> {
    let is_shown = |name: &str| {
        let parameters =
            report.function.as_deref().map(super::call::parameters).unwrap_or_default();
        parameters.contains(&name.split('[').next().unwrap_or(name)) || name.starts_with("len(")
    };
    let unknown =
        statement.legend.iter().filter(|(name, values)| !is_shown(name) && !values.is_empty());
    let list =
        Vec::from_iter(unknown.map(|(name, values)| format!("`{name} = {values}`"))).join(", ");
    (!list.is_empty()).then(|| message!("Above, {list}.", "위 입력에서는 {list}입니다."))
}

pub fn pattern(pattern: &Pattern) -> Message {
    let how = match pattern {
        Pattern::RunTogether { lacks_lines: true } => {
            message!(
                "the values were right, and a line break was missing",
                "값은 맞는데 줄바꿈이 빠져 있었습니다"
            )
        }
        Pattern::RunTogether { .. } => {
            message!(
                "the values were right, and a space was missing",
                "값은 맞는데 공백이 빠져 있었습니다"
            )
        }
        Pattern::Reordered => {
            message!("it gave the right values in another order", "값은 맞는데 순서가 달랐습니다")
        }
        Pattern::Offset(error) => {
            let (amount, way) = (
                grouped(error.unsigned_abs()),
                match *error > 0 {
                    true => message!("many", "컸습니다"),
                    false => message!("few", "작았습니다"),
                },
            );
            message!(
                "it gave exactly {amount} too {way}",
                "정답보다 정확히 {amount}만큼 {way}",
                way
            )
        }
        Pattern::Larger => message!("its number was too large", "정답보다 컸습니다"),
        Pattern::Smaller => message!("its number was too small", "정답보다 작았습니다"),
        Pattern::EndsEarly => {
            message!("it lacked the answer's end", "정답의 뒷부분이 빠져 있었습니다")
        }
        Pattern::GoesOn => {
            message!("it went on after the answer's end", "정답 뒤에 값이 더 붙어 있었습니다")
        }
        Pattern::Constant(text) => {
            let text = excerpt(text);
            message!("it gave `{text}`", "내 답은 `{text}`뿐이었습니다")
        }
    };
    message!("Each time that it was wrong, {how}.", "틀릴 때마다 {how}.", how)
}

pub fn neighbour_lead() -> Message {
    message!(
        "The nearest input that was found on which it is right:",
        "찾은 것 중 가장 비슷한, 맞는 입력:"
    )
}

/// Each line of `new` in pieces, with whether the piece differs from `old`. Where something was only
/// taken out, what follows it is marked.
pub fn marked<'t>(old: &str, new: &'t str) -> Vec<Vec<(&'t str, bool)>> {
    let (old, new) = (pieces(old), pieces(new));
    let mut marks = vec![false; new.len()];
    let is_alike = old.len() == new.len();
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new).iter().filter(|_| !is_alike)
    {
        let (tag, _, range) = operation.as_tag_tuple();
        let start = range.start.min(new.len().saturating_sub(1));
        let start = start - usize::from(tag == DiffTag::Delete && start > 0 && new[start] == "\n");
        if tag != DiffTag::Equal {
            marks.iter_mut().skip(start).take(range.len().max(1)).for_each(|it| *it = true);
        }
    }
    for ((mark, old), new) in marks.iter_mut().zip(&old).zip(&new).filter(|_| is_alike) {
        *mark = old != new;
    }
    let all = Vec::from_iter(new.into_iter().zip(marks));
    all.split(|(piece, _)| *piece == "\n").map(Vec::from).collect()
}

/// A number with its sign is one, and so is any other character.
fn pieces(text: &str) -> Vec<&str> {
    let mut rest = text.trim_end();
    let next = || {
        let digits = rest.strip_prefix('-').unwrap_or(rest);
        let after = digits.trim_start_matches(|it: char| it.is_ascii_digit());
        let length = if after.len() < digits.len() {
            rest.len() - after.len()
        } else {
            rest.chars().next()?.len_utf8()
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        Some(piece)
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::marked;

    #[test]
    fn what_differs_is_marked_and_so_is_the_place_of_what_is_gone() {
        let shown = |old, new| {
            let piece = |(text, is_marked): &(&str, bool)| {
                if *is_marked { format!("<{text}>") } else { (*text).into() }
            };
            Vec::from_iter(
                marked(old, new).iter().map(|it| String::from_iter(it.iter().map(piece))),
            )
            .join("/")
        };
        assert_eq!(shown("2\n2 -10\n", "2\n-10 2\n"), "2/<-10> <2>");
        assert_eq!(shown("[1]\nab", "[1, 5]\nab"), "[1<,>< ><5>]/ab");
        assert_eq!(shown("abc\n1", "ab\n1"), "a<b>/1");
        assert_eq!(shown("1", ""), "");
    }
}

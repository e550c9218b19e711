//! What came of the search for an edit.

use banrye_base::text::{Message, grouped, message};
use banrye_code::{MOST_BYTES, Unread};
use banrye_engine::check::Counterexample;
use banrye_engine::diagnose::{Change, EditEnding};
use similar::{ChangeTag, DiffTag, TextDiff};

use super::preview::clipped;
use crate::report::layout::{BAD, COLUMNS, FAINT, GOOD, paint};

/// So many unchanged lines between two changes are shown, such as the brace that a statement passes.
const MOST_BETWEEN: usize = 3;

/// The lines that go and those that come, each with its number, and without the indentation that
/// they all share.
pub fn changed_lines(Change { line, before, after }: &Change) -> Vec<(usize, ChangeTag, String)> {
    let [before, after] = [before, after].map(|it| it.lines().collect::<Vec<_>>());
    let (diff, mut rows) = (TextDiff::from_slices(&before, &after), Vec::new());
    for operation in diff.ops() {
        let (tag, old, new) = operation.as_tag_tuple();
        if tag == DiffTag::Equal && old.len() > MOST_BETWEEN {
            continue;
        }
        for change in diff.iter_changes(operation) {
            // A new line has the number of the old one whose place it takes.
            let added = change.new_index().map(|it| old.start + it - new.start);
            let number = *line as usize + change.old_index().or(added).unwrap_or_default();
            rows.push((number, change.tag(), change.value().replace('\t', "    ")));
        }
    }
    rows.retain(|(.., text)| !text.trim().is_empty());
    let indentation = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let shared = rows.iter().map(|(.., text)| indentation(text)).min().unwrap_or_default();
    rows.iter_mut().for_each(|(.., text)| drop(text.drain(..shared)));
    rows
}

/// No line is cut at the screen's edge, since the change may be at its end.
pub fn diff(change: &Change) -> String {
    let row = |(number, tag, text): &(usize, ChangeTag, String)| {
        let style = match tag {
            ChangeTag::Delete => BAD,
            ChangeTag::Insert => GOOD,
            ChangeTag::Equal => FAINT,
        };
        let text = paint(style, format!("{tag} {}", clipped(text, 5 * COLUMNS)));
        format!("{}{text}\n", paint(FAINT, format!("{number:>7} ")))
    };
    changed_lines(change).iter().map(row).collect()
}

/// None if there was no search, or it has found an edit.
pub fn without_an_edit(failure: &Counterexample) -> Option<Message> {
    let search = failure.edit_search.as_ref()?;
    let variants = grouped(search.variants);
    Some(match search.ending {
        EditEnding::Found => return None,
        EditEnding::Exhausted { unparsed_line } => {
            let unparsed = unparsed_line.map_or_else(Message::default, |line| {
                message!(
                    " banrye could not follow the code on line {line}, and tried little there.",
                    " {line}번째 줄은 banrye가 해석하지 못해서 거의 바꿔 보지 못했습니다."
                )
            });
            message!(
                "No small change was found, of {variants} that were tried.{unparsed}",
                "코드를 {variants}가지로 조금씩 바꿔 보았지만 통과하는 것을 찾지 못했습니다.{unparsed}",
                unparsed
            )
        }
        EditEnding::TimedOut if search.variants == 0 => message!(
            "There was no time to try a change; --edit-time gives more.",
            "시간이 모자라 코드를 바꿔 보지 못했습니다. --edit-time으로 시간을 늘릴 수 있습니다."
        ),
        EditEnding::TimedOut => message!(
            "No small change was found, of {variants} that there was time for; --edit-time gives more.",
            "시간 안에 코드를 {variants}가지로 조금씩 바꿔 보았지만 통과하는 것을 찾지 못했습니다. \
             --edit-time으로 시간을 늘릴 수 있습니다."
        ),
        EditEnding::Stopped => message!(
            "The search for a change was cut short, after {variants} were tried.",
            "코드를 {variants}가지로 바꿔 본 뒤 탐색이 중단되었습니다."
        ),
        EditEnding::Unanswered => message!(
            "No change was tried, as there is no answer to hold one against. Give --reference.",
            "비교할 정답이 없어서 코드를 바꿔 보지 않았습니다. --reference로 정답 코드를 주세요."
        ),
        EditEnding::Unguarded(line) => message!(
            "No change was tried: there is no guard here, and line {line} may change your files.",
            "코드를 바꿔 보지 않았습니다. 보호 장치가 없는데 {line}번째 줄이 내 파일을 바꿀 수도 있습니다."
        ),
        EditEnding::Unread(unread) => {
            let why = why_unread(unread);
            message!("No change was tried: {why}.", "코드를 바꿔 보지 않았습니다. {why}.", why)
        }
    })
}

pub fn why_unread(unread: Unread) -> Message {
    let most = MOST_BYTES / 1024;
    match unread {
        Unread::Unsupported => message!(
            "banrye reads only a single file of C, C++, Java, Python or JavaScript",
            "파일 하나로 된 C, C++, Java, Python, JavaScript 코드만 읽을 수 있습니다"
        ),
        Unread::TooLarge => {
            message!("the source is larger than {most} KiB", "소스가 {most} KiB보다 큽니다")
        }
        Unread::TooDeep => {
            message!("the code is nested too deeply", "코드가 너무 깊게 중첩되어 있습니다")
        }
        Unread::Unparsed(line) => message!(
            "banrye cannot follow the code from line {line} on",
            "{line}번째 줄부터 코드를 해석하지 못했습니다"
        ),
    }
}

//! The examples of a page, in each of the three ways in which sites give them.

use banrye_base::value::{Content, Value};

use super::markup::FENCE;
use super::sections::{Heading, Sections};
use super::{Calling, Example};
use crate::learn::pattern;

const MAX_EXAMPLES: usize = 20;
const RESULTS: [&str; 7] = ["출력", "result", "return", "answer", "결과", "반환값", "output"];

pub fn of(text: &str, sections: &Sections) -> (Option<Calling>, Vec<Example>) {
    let of_a_function =
        sections.under(Heading::Examples).find_map(tabled).or_else(|| assigned(text));
    let (calling, mut examples) = match of_a_function {
        Some((calling, examples)) => (Some(calling), examples),
        None => (None, blocks(sections)),
    };
    examples.truncate(MAX_EXAMPLES);
    (calling, examples)
}

/// A program's: each input and each output under a heading.
fn blocks(sections: &Sections) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for (heading, lines) in &sections.0 {
        match (heading, examples.last_mut()) {
            (Heading::SampleInput, _) => {
                examples.push(Example { input: block(lines, false), answer: None });
            }
            (Heading::SampleOutput, Some(Example { answer: answer @ None, .. })) => {
                *answer = Some(block(lines, true));
            }
            _ => {}
        }
    }
    examples
}

/// Copying leaves nothing between an output and the remarks on it but that those are sentences.
fn block(lines: &[&str], may_have_remarks: bool) -> String {
    let is_fence = |line: &&str| line.starts_with(FENCE);
    let is_filler = |line: &&str| matches!(line.trim(), "" | "복사" | "Copy");
    let mut lines = match lines.iter().position(is_fence) {
        Some(at) => Vec::from_iter(lines[at + 1..].iter().copied().take_while(|it| !is_fence(it))),
        None => {
            let mut lines = Vec::from_iter(lines.iter().copied().skip_while(is_filler));
            let is_remark = |line: &&str| {
                pattern!(r"(\S+ +){2}.*[다요][.:]?\s*$|([A-Za-z,]+ +){4}.*[.:]\s*$").is_match(line)
            };
            // An output is not empty, and does not end in a label such as `Case 1:`.
            let end = lines.iter().position(is_remark).filter(|at| {
                may_have_remarks && lines[..*at].last().is_some_and(|it| !it.trim().ends_with(':'))
            });
            lines.truncate(end.unwrap_or(lines.len()));
            lines
        }
    };
    while lines.pop_if(|line| line.trim().is_empty()).is_some() {}
    let lines = lines.into_iter().skip_while(|line| line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Programmers': a column for each argument, and one for the result.
fn tabled(lines: &[&str]) -> Option<(Calling, Vec<Example>)> {
    let rows = lines.iter().filter(|it| !pattern!(r"^[\s|:-]*$").is_match(it)).map(|it| cells(it));
    let mut rows = rows.skip_while(|row| row.len() < 2);
    let header = rows.next()?;
    let rows = Vec::from_iter(rows.take_while(|row| row.len() == header.len()));
    let (header, rows) = match header[..] {
        // Each example is a table of its own, with a row for each argument.
        ["매개변수", _] => {
            let tables = Vec::from_iter(rows.split(|row| *row == header));
            let column =
                |table: &[Vec<_>], at: usize| Vec::from_iter(table.iter().map(|it| it[at]));
            let whole = tables.iter().filter(|table| table.len() == tables[0].len());
            (column(tables[0], 0), whole.map(|table| column(table, 1)).collect())
        }
        _ => (header, rows),
    };
    let is_result = |name: &&str| RESULTS.contains(&&*name.to_lowercase());
    let result = header.iter().rposition(is_result).or(header.len().checked_sub(1))?;
    let first = usize::from(matches!(
        &*header[0].to_lowercase(),
        "no" | "no." | "번호" | "예제" | "예" | "#"
    ));
    let columns = Vec::from_iter(
        (first..=result).map(|at| values(&Vec::from_iter(rows.iter().map(|it| it[at])))),
    );
    let (answers, arguments) = columns.split_last().filter(|it| !it.1.is_empty())?;
    let example = |(row, answer): (usize, &String)| Example {
        input: arguments.iter().flat_map(|column| [&*column[row], "\n"]).collect(),
        answer: Some(format!("{answer}\n")),
    };
    let names = header[first..result].iter().map(|name| name.to_string()).collect();
    (!rows.is_empty())
        .then(|| (Calling::Arguments(names), answers.iter().enumerate().map(example).collect()))
}

fn cells(line: &str) -> Vec<&str> {
    let (line, separator) = match line.trim().strip_prefix('|') {
        Some(row) => (row.trim_end_matches('|'), '|'),
        None => (line.trim(), '\t'),
    };
    line.split(separator).map(|cell| cell.trim().trim_matches('`')).collect()
}

/// As JSON. If one of the column is none, all are strings without their quotes.
fn values(column: &[&str]) -> Vec<String> {
    let value = |cell: &&str| match pattern!(r"^-?\d{1,3}(,\d{3})+$").is_match(cell) {
        true => Some(cell.replace(',', "")),
        false => Value::parse(&cell.replace(['“', '”'], "\"")).ok().map(Value::compact),
    };
    let quoted = || column.iter().map(|cell| crate::learn::sketch::quoted(cell)).collect();
    column.iter().map(value).collect::<Option<_>>().unwrap_or_else(quoted)
}

/// LeetCode's: `Input: a = [1], k = 2` and `Output: 3`. A class has two lists and no names, and
/// an old problem of Programmers one.
fn assigned(text: &str) -> Option<(Calling, Vec<Example>)> {
    let text = text.replace(FENCE, "").replace("**", "");
    let starts = pattern!(r"(?m)^[ \t>]*(Input(:\s*|\s*\n)|입력: *)").find_iter(&text);
    let read = starts.take(MAX_EXAMPLES).filter_map(|start| assignment(&text[start.end()..]));
    let (callings, examples): (Vec<Calling>, Vec<Example>) = read.unzip();
    let is_like_the_first = |calling: &Calling| match (calling, &callings[0]) {
        (Calling::Arguments(own), Calling::Arguments(first)) => own.len() == first.len(),
        (own, first) => own == first,
    };
    let alike = callings.iter().zip(examples).filter(|it| is_like_the_first(it.0));
    Some((callings.first()?.clone(), alike.map(|it| it.1).collect()))
}

fn assignment(mut rest: &str) -> Option<(Calling, Example)> {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    let output = loop {
        if let Some(label) = pattern!(r"^[\s>]*(Output:?|출력:)").find(rest) {
            break Value::parse_start(&rest[label.end()..]).map(|(value, _)| value);
        }
        let name = pattern!(r"^[\s,]*(?:(\w+)\s*=)?").captures(rest)?;
        names.extend(name.get(1).map(|it| it.as_str().to_owned()));
        let (value, after) = Value::parse_start(&rest[name[0].len()..])?;
        values.push(value);
        rest = after;
    };
    let is_list = |value: &Value| matches!(value.content(), Content::List(_));
    let calling = match (names.len(), &values[..]) {
        (0, [methods, arguments]) if is_list(methods) && is_list(arguments) => Calling::Methods,
        (0, [only]) if is_list(only) => Calling::Arguments(vec!["x".into()]),
        (named, [_, ..]) if named == values.len() => Calling::Arguments(names),
        _ => return None,
    };
    let line = |value: Value| value.compact() + "\n";
    Some((
        calling,
        Example { input: values.into_iter().map(line).collect(), answer: output.map(line) },
    ))
}

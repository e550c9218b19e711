//! A page's lines, by the heading that they stand under.

use super::markup::FENCE;
use crate::learn::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Story,
    Input,
    Output,
    Limits,
    Examples,
    SampleInput,
    SampleOutput,
    Other,
}

/// In the order of the page. What precedes the first heading is of the story.
pub struct Sections<'t>(pub Vec<(Heading, Vec<&'t str>)>);

impl<'t> Sections<'t> {
    pub fn of(text: &'t str) -> Self {
        let (mut sections, mut is_fenced) = (vec![(Heading::Story, Vec::new())], false);
        let mut is_in_examples = false;
        for line in text.lines() {
            is_fenced ^= line.starts_with(FENCE);
            let heading = match heading(line).filter(|_| !is_fenced) {
                Some(Heading::Input) if is_in_examples => Some(Heading::SampleInput),
                Some(Heading::Output) if is_in_examples => Some(Heading::SampleOutput),
                heading => heading,
            };
            match heading {
                Some(heading) => {
                    // Some tell of the input only after an example in the story.
                    let has_input = sections.iter().any(|it| it.0 == Heading::Input);
                    is_in_examples |= heading == Heading::SampleInput
                        || heading == Heading::Examples
                            && (has_input || sections.iter().any(|it| it.0 == Heading::Limits));
                    if heading == Heading::Story && sections.len() == 1 {
                        sections[0].0 = Heading::Other;
                    }
                    sections.push((heading, Vec::new()));
                }
                None => sections.last_mut().into_iter().for_each(|it| it.1.push(line)),
            }
        }
        Self(sections)
    }

    pub fn under(&self, heading: Heading) -> impl Iterator<Item = &[&'t str]> {
        self.0.iter().filter(move |it| it.0 == heading).map(|it| &it.1[..])
    }

    /// Without Markdown's signs.
    pub fn prose(&self, heading: Heading) -> String {
        let lines = self.under(heading).flatten().filter(|line| !line.starts_with(FENCE));
        let text = Vec::from_iter(lines.copied()).join("\n");
        let signs = pattern!(r"(?m)^[ \t]*[-*+•] +|`|\*\*([^\s*\d][^*\n]*)\*\*|\\([_*\[\]#])");
        signs.replace_all(&text, "$1$2").trim().to_owned()
    }
}

fn heading(line: &str) -> Option<Heading> {
    const LONGEST: usize = 120;
    if pattern!(r"^\W*Follow[- ]?[uU]p\b|^Seen this question|^> 출처").is_match(line) {
        return Some(Heading::Other);
    }
    let letters = line.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase);
    let words = (line.len() <= LONGEST && !line.contains(['"', ',']))
        .then(|| String::from_iter(letters))?;
    let bare = pattern!(r"\d*(점|points?)?(복사|copy){0,2}$").replace(&words, "");
    let is_numbered = words.ends_with(|last: char| last.is_ascii_digit());
    Some(match &*bare {
        "입력" | "input" if is_numbered => Heading::SampleInput,
        "출력" | "output" if is_numbered => Heading::SampleOutput,
        "입출력예" if is_numbered => Heading::Other,
        "문제" | "문제설명" | "description" | "problemstatement" => Heading::Story,
        "입력" | "입력형식" | "입력설명" | "매개변수설명" | "input" | "inputformat" => {
            Heading::Input
        }
        "출력" | "출력형식" | "출력설명" | "output" | "outputformat" => Heading::Output,
        "제한" | "제한사항" | "제한조건" | "제약사항" | "제약조건" | "constraints" | "limits" => {
            Heading::Limits
        }
        "입출력예" | "입출력예제" | "입출력예시" | "예제입출력" | "예시" | "예제" | "example"
        | "examples" => Heading::Examples,
        "예제입력" | "예시입력" | "입력예" | "입력예시" | "입력예제" | "sampleinput" => {
            Heading::SampleInput
        }
        "예제출력" | "예시출력" | "출력예" | "출력예시" | "출력예제" | "sampleoutput" => {
            Heading::SampleOutput
        }
        bare if is_of_another_kind(bare) => Heading::Other,
        _ => return None,
    })
}

fn is_of_another_kind(heading: &str) -> bool {
    pattern!(concat!(
        "^(출처|힌트|노트|메모|(알고리즘)?분류|구분|성능요약|채점결과|채점및기타정보|제출일자|비슷한문제|링크",
        "|서브태스크|부분문제|제한시간안내|(정확성|효율성)테스트.*|테스트케이스구성안내|(입출력)?(예|예제|예시).{0,4}설명",
        "|notes?|hints?|subtasks?|scoring|partialscores?|explanation|solutions|solution(py|js|java|cpp|c|kt))$"
    ))
    .is_match(heading)
}

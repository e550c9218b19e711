//! Patterns: characters and `[classes]`, each with an optional `{count}` or `{min,max}`.

use std::collections::BTreeSet;

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::{Parser, Place};
use crate::syntax::{Bounds, Brackets, Class, Expr, Id, SiteKind, is_blank};

/// Finding a letter in a class takes a step for each range.
const MAX_RANGES: usize = 256;
const MAX_PAIRS: usize = 128;

impl Parser<'_> {
    pub(super) fn pattern(&mut self, whole_line: bool) -> Result<SiteKind> {
        let start = self.cursor.start();
        self.cursor.expect("/")?;
        let (mut pieces, mut flexible, mut may_be_empty) = (Vec::new(), 0, true);
        while !self.cursor.sees_raw("/") {
            let piece_start = self.cursor.at;
            let class = self.class(start, whole_line || self.place != Place::Text)?;
            let count = self.letter_count()?;
            flexible += usize::from(count.exact().is_none());
            may_be_empty &= !matches!(count.low, Expr::Constant(1..)) && count.exact().is_none();
            pieces.push(
                self.add_site(SiteKind::Letters { class, count }, piece_start..self.cursor.at),
            );
        }
        self.cursor.raw();
        if pieces.is_empty() {
            let message = message!("the pattern is empty", "패턴이 비어 있습니다");
            return Err(self.cursor.fault_from(start, message).with_help(message!(
                "write the letters and their number, as in `/[a-z]{{1,10}}/`",
                "`/[a-z]{{1,10}}/`처럼 글자와 개수를 적으세요"
            )));
        }
        let spans: Vec<_> = pieces.iter().map(|piece| self.sites[*piece].span.clone()).collect();
        self.warn_of_regex(&spans);
        self.ambiguous |= whole_line || flexible > 1 || (flexible == 1 && pieces.len() > 1);
        self.ambiguous |= may_be_empty && self.place == Place::Text;
        let brackets = self.brackets(&pieces)?;
        Ok(SiteKind::Word { pieces, whole_line, brackets })
    }

    /// `balanced` and its pairs, if that is next.
    fn brackets(&mut self, pieces: &[Id]) -> Result<Option<Brackets>> {
        let start = self.cursor.start();
        if !self.cursor.eat_keyword("balanced") {
            return Ok(None);
        }
        let mut letters = Vec::new();
        while self.cursor.sees("\"") {
            letters.extend(self.cursor.quoted()?.chars());
        }
        let class = self.sites[pieces[0]].class().filter(|_| pieces.len() == 1);
        let brackets = class.and_then(|class| paired(class, &letters));
        brackets.map(Some).ok_or_else(|| {
            let message = message!(
                "`balanced` needs a pattern of one class, with both letters of each pair in it",
                "`balanced`를 쓰려면 패턴이 대괄호 하나이고, 그 안에 여는 글자와 닫는 글자가 모두 있어야 합니다"
            );
            self.cursor.fault_from(start, message).with_help(message!(
                "write `/[()]{{2,50}}/ balanced`, or name the pairs: `/[UD]{{2,50}}/ balanced \"UD\"`",
                "`/[()]{{2,50}}/ balanced`처럼 적거나, `/[UD]{{2,50}}/ balanced \"UD\"`처럼 짝을 직접 적으세요"
            ))
        })
    }

    fn class(&mut self, pattern_start: usize, has_spaces: bool) -> Result<Class> {
        let start = self.cursor.at;
        let mut class = Class::default();
        if self.cursor.sees_raw("[") {
            self.cursor.raw();
            while !self.cursor.sees_raw("]") {
                self.range(&mut class, start, has_spaces)?;
            }
            self.cursor.raw();
        } else if self.cursor.sees_raw("{") {
            let help = message!("write `\\{{` for the character", "문자 자체는 `\\{{`로 적습니다");
            return Err(self.cursor.expected(message!("a letter", "글자")).with_help(help));
        } else {
            let letter = self.letter(pattern_start, '/')?;
            self.add_letters(&mut class, letter, letter, start, has_spaces)?;
        }
        if class.size() == 0 {
            let message = message!("the class is empty", "대괄호 안에 글자가 없습니다");
            let help = message!("write `\\]` for the character", "문자 자체는 `\\]`로 적습니다");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        let is_bracketed = self.cursor.source[start..].starts_with('[');
        if is_bracketed && ["+/", "*/", "?/"].iter().any(|end| self.cursor.sees_raw(end)) {
            let message = message!(
                "a pattern has no `+`, `*` or `?` for repeating",
                "패턴에서는 `+`, `*`, `?`로 반복할 수 없습니다"
            );
            let sign = self.cursor.at..self.cursor.at + 1;
            return Err(self.cursor.fault(sign, message).with_help(message!(
                "give the length, as in `{{1,100}}`; put `\\` first to mean the character",
                "`{{1,100}}`처럼 길이를 적으세요. 문자 자체라면 앞에 `\\`를 붙이세요"
            )));
        }
        Ok(class)
    }

    fn range(&mut self, class: &mut Class, class_start: usize, has_spaces: bool) -> Result<()> {
        let start = self.cursor.at;
        let first = self.letter(class_start, ']')?;
        let mut last = first;
        if self.cursor.sees_raw("-") && !self.cursor.sees_raw("-]") {
            self.cursor.raw();
            last = self.letter(class_start, ']')?;
        }
        if last < first {
            let message = message!("this range runs backwards", "범위의 순서가 거꾸로입니다");
            return Err(self.cursor.fault_from(start, message).with_help(message!(
                "put the lower letter first, or write `\\-` for a minus sign",
                "앞선 글자를 먼저 적으세요. 빼기 기호 자체는 `\\-`로 적습니다"
            )));
        }
        self.add_letters(class, first, last, start, has_spaces)
    }

    fn add_letters(
        &self,
        class: &mut Class,
        first: char,
        last: char,
        start: usize,
        has_spaces: bool,
    ) -> Result<()> {
        // Nothing after the ideographic space is blank or a control, but for the byte order mark.
        let mut suspects = (first..=last.min('\u{3000}')).chain(['\u{feff}']);
        let is_barred = |c: char| c.is_control() || (is_blank(c) && !(has_spaces && c == ' '));
        if suspects.any(|c| (first..=last).contains(&c) && is_barred(c)) {
            let message = message!(
                "a word cannot hold spaces or control characters",
                "단어에는 공백이나 제어 문자를 넣을 수 없습니다"
            );
            return Err(self.cursor.fault_from(start, message).with_help(message!(
                "for a line with spaces in it, write `line /…/`",
                "공백이 있는 줄은 `line /…/`로 적으세요"
            )));
        }
        class.add(first, last);
        if class.range_count() > MAX_RANGES {
            let message = message!(
                "this class lists more than {MAX_RANGES} letters and ranges",
                "대괄호 안의 글자와 범위가 {MAX_RANGES}개를 넘습니다"
            );
            let help = message!("use ranges such as `a-z`", "`a-z` 같은 범위를 쓰세요");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        Ok(())
    }

    fn letter(&mut self, opener: usize, closer: char) -> Result<char> {
        let start = self.cursor.at;
        let escaped = self.cursor.sees_raw("\\") && self.cursor.raw().is_some();
        let letter = self.cursor.raw().ok_or_else(|| self.cursor.unclosed(opener, closer))?;
        if escaped && letter.is_alphanumeric() {
            let message = message!("a pattern has no such escape", "패턴에 없는 이스케이프입니다");
            return Err(self.cursor.fault_from(start, message).with_help(message!(
                "list the letters, as in `[0-9]`; a backslash itself is `\\\\`",
                "`[0-9]`처럼 글자를 나열하세요. 역슬래시 자체는 `\\\\`로 적습니다"
            )));
        }
        Ok(letter)
    }

    fn letter_count(&mut self) -> Result<Bounds> {
        if !self.cursor.sees_raw("{") {
            return Ok(Bounds::exactly(Expr::Constant(1)));
        }
        let start = self.cursor.at;
        self.cursor.raw();
        let low = self.number()?;
        let count = if self.cursor.eat(",") {
            Bounds { low, high: if self.cursor.sees("}") { None } else { Some(self.number()?) } }
        } else {
            Bounds::exactly(low)
        };
        self.cursor.expect("}")?;
        self.checked_count(count, start)
    }
}

/// The letters two by two or, if there are none, the usual pairs that the class has.
fn paired(class: &Class, letters: &[char]) -> Option<Brackets> {
    let is_whole = |pair: &[char; 2]| pair.iter().all(|letter| class.contains(*letter));
    let pairs: Vec<[char; 2]> = match letters.as_chunks() {
        ([], []) => {
            [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>']].into_iter().filter(is_whole).collect()
        }
        (pairs, []) if pairs.iter().all(is_whole) => pairs.to_vec(),
        _ => return None,
    };
    let paired: BTreeSet<char> = pairs.iter().flatten().copied().collect();
    let filler = (0..class.size()).map(|rank| class.letter(rank)).find(|it| !paired.contains(it));
    let is_sound = (1..=MAX_PAIRS).contains(&pairs.len()) && paired.len() == 2 * pairs.len();
    is_sound.then_some(Brackets { pairs, filler })
}

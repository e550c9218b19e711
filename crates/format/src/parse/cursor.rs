//! The description's text, taken a token at a time. There is no separate lexer, because `/`
//! and `#` mean different things in different places.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message};

use crate::syntax::{Span, is_blank};
use crate::wording;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub source: &'a str,
    /// Just past the last token taken.
    pub at: usize,
}

/// `digits` × 10^−`decimals`.
#[derive(Clone, Copy)]
pub struct Literal {
    pub digits: i128,
    pub decimals: u32,
}

impl<'a> Cursor<'a> {
    /// Where the next token starts: past spaces and a comment, but not past the end of the line.
    pub fn start(&self) -> usize {
        let rest = self.source[self.at..].trim_start_matches(|c| c != '\n' && is_blank(c));
        let comment = if rest.starts_with('#') { rest.find('\n').unwrap_or(rest.len()) } else { 0 };
        self.source.len() - rest.len() + comment
    }

    fn ahead(&self) -> &'a str {
        &self.source[self.start()..]
    }

    pub fn peek(&self) -> Option<char> {
        self.ahead().chars().next()
    }

    pub fn sees(&self, symbol: &str) -> bool {
        self.ahead().starts_with(symbol)
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let found = self.sees(symbol);
        if found {
            self.at = self.start() + symbol.len();
        }
        found
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(symbol) {
            return Ok(());
        }
        Err(self.expected(wording::code(symbol)))
    }

    pub fn skip_lines(&mut self) {
        while self.eat("\n") {}
    }

    pub fn peek_name(&self) -> Option<&'a str> {
        let token = self.alphanumerics();
        token.starts_with(|first: char| !first.is_numeric()).then_some(token)
    }

    fn alphanumerics(&self) -> &'a str {
        let ahead = self.ahead();
        &ahead[..ahead.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(ahead.len())]
    }

    pub fn name(&mut self) -> Option<(&'a str, Span)> {
        let (name, start) = (self.peek_name()?, self.start());
        self.at = start + name.len();
        Some((name, start..self.at))
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.peek_name() == Some(keyword) && self.eat(keyword)
    }

    /// The very next character of the line, be it a space or a `#`.
    pub fn raw(&mut self) -> Option<char> {
        let next = self.source[self.at..].chars().next().filter(|next| *next != '\n')?;
        self.at += next.len_utf8();
        Some(next)
    }

    pub fn sees_raw(&self, symbol: &str) -> bool {
        self.source[self.at..].starts_with(symbol)
    }

    /// The text between quotes, the first of which is next.
    pub fn quoted(&mut self) -> Result<String> {
        let start = self.start();
        self.expect("\"")?;
        let mut text = String::new();
        loop {
            match self.raw() {
                Some('"') => return Ok(text),
                Some('\\') if self.sees_raw("\"") || self.sees_raw("\\") => text.extend(self.raw()),
                Some(character) => text.push(character),
                None => return Err(self.unclosed(start, '"')),
            }
        }
    }

    /// A number such as `100_000`, `1e9` or `0.25`, if one is next.
    pub fn literal(&mut self) -> Result<Option<Literal>> {
        if !self.peek().is_some_and(|first| first.is_ascii_digit()) {
            return Ok(None);
        }
        let start = self.start();
        self.at = start;
        let mut digits = self.digits();
        let fraction = if self.eat_before_digit(".") { self.digits() } else { String::new() };
        digits += &fraction;
        let exponent = if self.eat_before_digit("e-") {
            self.digits().parse().map(|exponent: i32| -i64::from(exponent))
        } else if self.eat_before_digit("e") || self.eat_before_digit("E") {
            self.digits().parse::<i32>().map(i64::from)
        } else {
            Ok(0)
        };
        if self.start() == self.at && self.peek_name().is_some() {
            let help = message!(
                "write a product with `*`, as in `2*n`",
                "곱셈은 `2*n`처럼 `*`를 써서 적으세요"
            );
            return Err(self.expected(message!("an operator", "연산자")).with_help(help));
        }
        let literal = digits.parse::<i128>().ok().zip(exponent.ok()).and_then(|(digits, power)| {
            let shift = power - fraction.len() as i64;
            let places = u32::try_from(shift.unsigned_abs()).ok()?;
            let scale = 10_i128.checked_pow(places)?;
            Some(match shift {
                0.. => Literal { digits: digits.checked_mul(scale)?, decimals: 0 },
                _ => Literal { digits, decimals: places },
            })
        });
        literal.map(Some).ok_or_else(|| self.too_many_digits(start))
    }

    fn digits(&mut self) -> String {
        let rest = &self.source[self.at..];
        let length = rest.find(|c: char| !c.is_ascii_digit() && c != '_').unwrap_or(rest.len());
        self.at += length;
        rest[..length].replace('_', "")
    }

    fn eat_before_digit(&mut self, symbol: &str) -> bool {
        let after = self.source[self.at..].strip_prefix(symbol);
        let found = after.is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()));
        if found {
            self.at += symbol.len();
        }
        found
    }

    pub fn fault(&self, span: Span, message: Message) -> Fault {
        Fault::new(Kind::Problem, message).at(self.source, span)
    }

    /// A fault in what was taken since `start`.
    pub fn fault_from(&self, start: usize, message: Message) -> Fault {
        self.fault(start..self.at, message)
    }

    pub fn too_many_digits(&self, start: usize) -> Fault {
        let message =
            message!("this number does not fit in 128 bits", "이 수는 128비트에 들어가지 않습니다");
        self.fault_from(start, message).with_help(message!(
            "describe a longer number as a word: `/[1-9][0-9]{{0,99}}/`",
            "더 긴 수는 `/[1-9][0-9]{{0,99}}/`처럼 단어로 적으세요"
        ))
    }

    pub fn unclosed(&self, start: usize, closer: char) -> Fault {
        let message = message!("this is never closed", "열기만 하고 닫지 않았습니다");
        let help = message!("add the closing `{closer}`", "닫는 `{closer}` 기호를 넣으세요");
        self.fault(start..start + 1, message).with_help(help)
    }

    pub fn expected(&self, what: Message) -> Fault {
        let start = self.start();
        let (found, span) = match self.peek() {
            None | Some('\n') => (message!("the end of the line", "줄의 끝"), self.at..self.at),
            Some(first) => {
                let span = start..start + self.alphanumerics().len().max(first.len_utf8());
                (wording::code(&self.source[span.clone()]), span)
            }
        };
        self.fault(span, wording::expected(&what, &found))
    }
}

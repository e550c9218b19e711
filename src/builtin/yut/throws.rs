//! The input: one throw a line.

use banrye_base::fault::Result;
use banrye_base::text::{excerpt, message};

use super::solver::{TURNS, YutOutcome, yut_outcome};
use super::throw::Sticks;
use crate::builtin::Scanner;
use crate::builtin::diagnosis::Case;

/// The judge's limit. Every game is decided long before.
pub const MOST_THROWS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Throws(pub Vec<Sticks>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Sticks,
    SticksOrNames,
}

impl Throws {
    /// Checks the whole input, and keeps the first [`MOST_THROWS`].
    pub fn read(input: &mut Scanner, notation: Notation) -> Result<Self> {
        let expected = match notation {
            Notation::Sticks => message!(
                "a throw (four characters of 0 or 1, such as 0111)",
                "윷가락 네 개(0111처럼 0과 1로 된 네 글자)"
            ),
            Notation::SticksOrNames => message!(
                "a throw (four characters such as 0111, or do, gae, geol, yut or mo)",
                "윷가락 네 개(0111처럼 네 글자, 또는 도, 개, 걸, 윷, 모)"
            ),
        };
        let (mut kept, mut turns_over) = (Vec::new(), 0);
        while let Some(word) = input.word()? {
            let named = || Sticks::named(&word).filter(|_| notation == Notation::SticksOrNames);
            let sticks = Sticks::parse(&word).or_else(named).ok_or_else(|| {
                let found = excerpt(&word);
                input.fault(message!(
                    "expected {expected}, but found '{found}'",
                    "{expected}가 와야 하는데 '{found}'입니다",
                    expected
                ))
            })?;
            if turns_over == TURNS {
                input.warn(|| {
                    message!(
                        "the judge's input ends with the tenth turn; later throws do not count",
                        "채점 입력은 열 번째 차례에서 끝납니다. 그 뒤에 던진 윷은 세지 않습니다"
                    )
                });
            } else if kept.len() == MOST_THROWS {
                input.warn(|| {
                    message!(
                        "the judge gives at most {MOST_THROWS} throws; \
                         the answer is exact all the same",
                        "문제의 제한({MOST_THROWS}줄 이하)을 벗어납니다. 그래도 답은 정확합니다"
                    )
                });
            }
            turns_over = TURNS.min(turns_over + u8::from(sticks.throw().ends_turn()));
            if kept.len() < MOST_THROWS {
                kept.push(sticks);
            }
        }
        if kept.is_empty() {
            return Err(input.missing(&expected));
        }
        let throws = Self(kept);
        // No later throw takes a win away.
        if turns_over < TURNS && throws.outcome() != YutOutcome::Win {
            input.warn(|| {
                message!(
                    "the throws complete {turns_over} of the judge's ten turns; \
                     the game is judged as far as it goes",
                    "열 차례 중 {turns_over}차례만 끝났습니다. 주어진 데까지만 보고 판정합니다"
                )
            });
        }
        Ok(throws)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::read(&mut Scanner::from_text(text).ok()?, Notation::Sticks).ok()
    }

    pub fn outcome(&self) -> YutOutcome {
        yut_outcome(self.0.iter().map(|sticks| sticks.throw()))
    }
}

impl Case for Throws {
    fn input(&self) -> String {
        self.0.iter().map(|sticks| format!("{sticks}\n")).collect()
    }

    fn right(&self) -> String {
        self.outcome().to_string()
    }
}

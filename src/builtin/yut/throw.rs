//! Four sticks, and what they are worth.

use std::fmt;
use std::str::FromStr;

use banrye_base::text::{Message, message};

/// One throw of the four sticks in the game of yut.
///
/// It parses from the judge's notation, four characters of which `0` is a stick that shows its
/// back and `1` one that shows its front.
///
/// ```
/// use banrye::YutThrow;
///
/// assert_eq!("0110".parse(), Ok(YutThrow::Gae));
/// assert_eq!("1111".parse::<YutThrow>().map(YutThrow::steps), Ok(5));
/// assert!("012".parse::<YutThrow>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum YutThrow {
    /// 도: one back, one step.
    Do,
    /// 개: two backs, two steps.
    Gae,
    /// 걸: three backs, three steps.
    Geol,
    /// 윷: four backs, four steps and another throw.
    Yut,
    /// 모: no back, five steps and another throw.
    Mo,
}

/// The text is not four characters, each `0` or `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a throw is four characters, each 0 or 1")]
#[non_exhaustive]
pub struct ParseYutThrowError;

impl YutThrow {
    pub(crate) const ALL: [Self; 5] = [Self::Do, Self::Gae, Self::Geol, Self::Yut, Self::Mo];

    /// How far it moves the piece: 1 to 5.
    pub const fn steps(self) -> u8 {
        self as u8 + 1
    }

    /// Whether the turn is over after it. After yut and mo the player throws again.
    pub const fn ends_turn(self) -> bool {
        !matches!(self, Self::Yut | Self::Mo)
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Do => message!("do", "도"),
            Self::Gae => message!("gae", "개"),
            Self::Geol => message!("geol", "걸"),
            Self::Yut => message!("yut", "윷"),
            Self::Mo => message!("mo", "모"),
        }
    }
}

impl FromStr for YutThrow {
    type Err = ParseYutThrowError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Sticks::parse(text).map(Sticks::throw).ok_or(ParseYutThrowError)
    }
}

/// How the sticks fell: the judge's four characters, read as a binary number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sticks(u8);

impl Sticks {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_binary = text.len() == 4 && text.bytes().all(|stick| matches!(stick, b'0' | b'1'));
        is_binary.then(|| Self(text.bytes().fold(0, |bits, stick| bits * 2 + (stick - b'0'))))
    }

    /// A throw by its Korean or its romanised name.
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |throw: &YutThrow| {
            let known = throw.name();
            known.ko == name || known.en.eq_ignore_ascii_case(name)
        };
        YutThrow::ALL.into_iter().find(is_it).map(Self::from)
    }

    pub fn throw(self) -> YutThrow {
        use YutThrow::*;
        [Yut, Geol, Gae, Do, Mo][self.0.count_ones() as usize]
    }
}

/// The first way to fall that gives this throw.
impl From<YutThrow> for Sticks {
    fn from(throw: YutThrow) -> Self {
        Self([0b0111, 0b0011, 0b0001, 0b0000, 0b1111][throw as usize])
    }
}

impl fmt::Display for Sticks {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:04b}", self.0)
    }
}

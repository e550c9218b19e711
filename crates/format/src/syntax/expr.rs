//! Expressions, and their arithmetic. A truth is the number 0 or 1.

use super::{Id, Query, Sequence, Statistic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Constant(i128),
    Variable(Id),
    /// The lines of input so far.
    Lines,
    /// An index into the description's totals.
    Total(usize),
    Abs(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    SameWord(Text, Text),
    /// How often the second word occurs in the first.
    Occurrences(Text, Text),
    /// Of a word that is not a field's own value, and so has no measure.
    Length(Text),
    Element(Element),
    /// The first, or the second if the first asks for a value that is not there.
    Else(Box<Expr>, Box<Expr>),
    Bag(Id, Query),
    Statistic(Statistic, Vec<Sequence>),
    /// The integer that this number of the site stands for.
    Decoded(Id, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Literal(String),
    Variable(Id),
    Element(Element),
    /// A word of one letter. Positions count from 1, and in ASCII they are bytes.
    Letter {
        word: Box<Text>,
        position: Box<Expr>,
        is_ascii: bool,
    },
}

/// A field's value at a position, as in `a[i]` or `a[i][j]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub site: Id,
    /// An index into the description's series.
    pub series: usize,
    pub positions: Vec<Expr>,
}

impl Text {
    fn operands(&self) -> Vec<&Expr> {
        match self {
            Text::Literal(_) | Text::Variable(_) => Vec::new(),
            Text::Element(element) => element.positions.iter().collect(),
            Text::Letter { word, position, .. } => [word.operands(), vec![position]].concat(),
        }
    }

    fn variable(&self) -> Option<Id> {
        match self {
            Text::Literal(_) => None,
            Text::Variable(id) | Text::Element(Element { site: id, .. }) => Some(*id),
            Text::Letter { word, .. } => word.variable(),
        }
    }

    fn is_element(&self) -> bool {
        match self {
            Text::Letter { word, .. } => word.is_element(),
            _ => matches!(self, Text::Element(_)),
        }
    }
}

impl Expr {
    /// `left operator right`, worked out at once if both are constants.
    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Result<Expr, Undefined> {
        Ok(match (operator, left, right) {
            (_, Expr::Constant(left), Expr::Constant(right)) => {
                Expr::Constant(operator.apply(left, right)?)
            }
            (Operator::Add | Operator::Subtract, left, Expr::Constant(0)) => left,
            (_, left, right) => Expr::Binary(operator, Box::new(left), Box::new(right)),
        })
    }

    fn texts(&self) -> Vec<&Text> {
        match self {
            Expr::SameWord(left, right) | Expr::Occurrences(left, right) => vec![left, right],
            Expr::Length(word) => vec![word],
            Expr::Statistic(_, sequences) => (sequences.iter())
                .filter_map(|it| if let Sequence::Letters(word) = it { Some(word) } else { None })
                .collect(),
            _ => Vec::new(),
        }
    }

    fn operands(&self) -> Vec<&Expr> {
        match self {
            Expr::Abs(inner) | Expr::Decoded(_, inner) | Expr::Bag(_, Query::Copies(inner)) => {
                vec![inner]
            }
            Expr::Binary(_, left, right) | Expr::Else(left, right) => vec![left, right],
            Expr::Element(element) => element.positions.iter().collect(),
            _ => self.texts().into_iter().flat_map(Text::operands).collect(),
        }
    }

    /// How many of its parts have operands.
    pub fn operators(&self) -> usize {
        let operands = self.operands();
        usize::from(!operands.is_empty()) + operands.into_iter().map(Expr::operators).sum::<usize>()
    }

    /// The variables outside of totals, with the fields that it takes an element of.
    pub fn variables(&self) -> Vec<Id> {
        let mut variables = match self {
            Expr::Variable(id) | Expr::Bag(id, _) | Expr::Element(Element { site: id, .. }) => {
                vec![*id]
            }
            _ => self.texts().into_iter().filter_map(Text::variable).collect(),
        };
        variables.extend(self.operands().into_iter().flat_map(Expr::variables));
        variables
    }

    /// Whether the value depends on how much has been read, as in `count(a == max(a))`.
    pub fn uses_state(&self) -> bool {
        matches!(self, Expr::Lines | Expr::Total(_) | Expr::Element(_) | Expr::Statistic(..))
            || self.texts().into_iter().any(Text::is_element)
            || self.operands().into_iter().any(Expr::uses_state)
    }
}

/// A `sum`, `min`, `max`, `gcd` or `count` over a list, or over the rounds of a block that has ended.
#[derive(Debug)]
pub struct Total {
    pub fold: Fold,
    pub term: Expr,
    /// How deep the block lies whose rounds start the total afresh.
    pub depth: usize,
    /// Set if the term needs a value that comes after the rounds, as in `count(a, x)`.
    pub deferred: Option<Deferred>,
}

/// What to keep from each round until a total can be worked out.
#[derive(Debug)]
pub struct Deferred {
    /// The variables that the term takes from the rounds.
    pub slots: Vec<Id>,
    /// The one of them whose every value gives a term.
    pub feeder: Id,
    /// The first deferred total over the same rounds, which keeps one log for them all.
    pub logger: usize,
    /// Of the logger: the slots of all those totals.
    pub logged: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Min,
    Max,
    Gcd,
}

impl Fold {
    pub fn operator(self) -> Operator {
        match self {
            Fold::Sum => Operator::Add,
            Fold::Min => Operator::Min,
            Fold::Max => Operator::Max,
            Fold::Gcd => Operator::Gcd,
        }
    }

    /// The value that leaves any other unchanged.
    pub fn identity(self) -> i128 {
        match self {
            Fold::Sum | Fold::Gcd => 0,
            Fold::Min => i128::MAX,
            Fold::Max => i128::MIN,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    Overflow,
    DivisionByZero,
    NegativePower,
    NoValues,
    NoSuchPosition,
}

impl Operator {
    pub fn apply(self, left: i128, right: i128) -> Result<i128, Undefined> {
        let value = match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide | Self::Remainder if right == 0 => return Err(Undefined::DivisionByZero),
            Self::Divide => left
                .checked_div(right)
                .map(|quotient| quotient - i128::from(rounds_up(left % right, right))),
            Self::Remainder => {
                let rest = left.wrapping_rem(right);
                Some(if rounds_up(rest, right) { rest + right } else { rest })
            }
            Self::Power if right < 0 => return Err(Undefined::NegativePower),
            // Past 128 only the parity matters: to 0 and ±1, and all else overflows anyway.
            Self::Power => left.checked_pow(right.min(128 + right % 2) as u32),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Gcd => i128::try_from(gcd(left.unsigned_abs(), right.unsigned_abs())).ok(),
            Self::Less => Some((left < right).into()),
            Self::LessOrEqual => Some((left <= right).into()),
            Self::Greater => Some((left > right).into()),
            Self::GreaterOrEqual => Some((left >= right).into()),
            Self::Equal => Some((left == right).into()),
            Self::NotEqual => Some((left != right).into()),
            Self::And => Some(left & right),
            Self::Or => Some(left | right),
        };
        value.ok_or(Undefined::Overflow)
    }
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Whether a division that truncates, and leaves `rest`, gave more than the floor.
fn rounds_up(rest: i128, divisor: i128) -> bool {
    rest != 0 && (rest < 0) != (divisor < 0)
}

//! An imitation of a solution, put together from the choices that its author makes.

use super::arithmetic::Arithmetic;
use super::cases::LAST_SAFE_WINS;
use super::record::MOST_GAMES;
use super::solver::Record;
use crate::builtin::diagnosis::Prediction;

#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// How the rate is worked out at the start, and after further wins.
    pub at_start: Arithmetic,
    pub later: Arithmetic,
    pub guard: Guard,
    pub method: Method,
}

/// The test that prints -1 at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// `z >= 99`
    NinetyNine,
    /// None: -1 is printed when the search finds nothing.
    Absent,
    /// `x == y`, and -1 when the search finds nothing.
    Unbeaten,
    /// `x == y` alone. At 99 % it prints a bound, divides by zero or never ends.
    UnbeatenOnly,
    /// A decoy: `z >= 98`.
    NinetyEight,
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Search(Search),
    Formula(Division, Products),
    /// One win after another.
    Scan,
}

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub style: Style,
    pub low: i64,
    pub bound: Bound,
    /// `rate != z` rather than `rate > z`.
    pub any_change: bool,
    pub fallback: Fallback,
}

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// `while (low <= high)`, with `high = mid - 1`
    Closed,
    /// `while (low < high)`, with `high = mid`
    HalfOpen,
    /// `while (low + 1 < high)`, with `low = mid`
    Open,
}

#[derive(Clone, Copy, Debug)]
pub enum Bound {
    Fixed(i64),
    /// A percentage of X, plus a constant.
    Played {
        percent: i64,
        plus: i64,
    },
    Won,
    Lost,
}

/// What a search prints when no middle value changed the rate.
#[derive(Clone, Copy, Debug)]
pub enum Fallback {
    Constant(i64),
    Bound,
    PastBound,
}

/// How the closed form's quotient is made whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    /// `ceil((double) a / b)`
    Up,
    /// `(a + b - 1) / b`
    UpByAdding,
    /// `a / b + (a % b != 0)`
    UpByRemainder,
    Down,
    DownToAtLeastOne,
    DownPlusOne,
    Nearest,
    /// A decoy: the right answer, off by this much.
    Off(i64),
}

/// Which of the closed form's products, (Z + 1)·X and 100·Y, are cut to 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Products {
    Wide,
    GoalWrapped,
    WinsWrapped,
    EachWrapped,
    DifferenceWrapped,
}

impl Program {
    /// The record must be within the judge's limits.
    pub fn run(&self, record: Record) -> Prediction {
        let (played, won) = (record.played as i64, record.won as i64);
        let rate = self.at_start.rate(played, won);
        let gives_up = match self.guard {
            Guard::NinetyNine => rate >= 99,
            Guard::NinetyEight => rate >= 98,
            Guard::UnbeatenOnly if rate == 99 && record.rate() == 99 => return Prediction::Fails,
            Guard::Unbeaten | Guard::UnbeatenOnly => won == played,
            Guard::Absent => false,
        };
        let answer = match self.method {
            _ if gives_up => -1,
            Method::Search(search) => search.run(self.later, played, won, rate),
            Method::Formula(..) if rate == 99 => return Prediction::Fails,
            Method::Formula(division, products) => {
                division.of(products.shortfall(played, won, rate), 99 - rate)
            }
            Method::Scan => return self.scan(record, rate),
        };
        Prediction::Prints(answer.to_string())
    }

    fn scan(&self, record: Record, rate: i64) -> Prediction {
        // About what the slowest language counts through in a moment.
        const QUICK: i64 = 500_000;
        let right = record.wins_needed().map_or(-1, |wins| wins as i64);
        let (played, won) = (record.played as i64, record.won as i64);
        // Past a wrap the rate jumps about, and only a billion steps could say where it stops.
        if self.later == Arithmetic::Wrapped && won + right.max(0) > LAST_SAFE_WINS as i64 {
            let is_sure_to_miss = won > LAST_SAFE_WINS as i64 && right > 1000;
            let strays = Prediction::Strays(right..=right);
            return if is_sure_to_miss { strays } else { Prediction::Unknown };
        }
        let later = if self.later == Arithmetic::Wrapped { Arithmetic::Exact } else { self.later };
        match (Search { low: 1, ..Search::USUAL }).run(later, played, won, rate) {
            wins if wins > QUICK => Prediction::Crawls(wins.to_string()),
            wins => Prediction::Prints(wins.to_string()),
        }
    }
}

impl Search {
    pub const USUAL: Self = Self {
        style: Style::Closed,
        low: 0,
        bound: Bound::Fixed(MOST_GAMES as i64),
        any_change: false,
        fallback: Fallback::Constant(-1),
    };

    /// Whether it misses the largest answer even with exact rates.
    pub fn stops_short(&self) -> bool {
        const MOST: i64 = MOST_GAMES as i64;
        self.run(Arithmetic::Exact, MOST, MOST / 100 * 98, 98) != MOST
    }

    fn run(&self, arithmetic: Arithmetic, played: i64, won: i64, rate: i64) -> i64 {
        let bound = self.bound.of(played, won);
        let (gap, below, above) = match self.style {
            Style::Closed => (0, 1, 1),
            Style::HalfOpen => (1, 0, 1),
            Style::Open => (2, 0, 0),
        };
        let (mut low, mut high, mut found) = (self.low, bound, None);
        while low + gap <= high {
            let middle = (low + high) / 2;
            let then = arithmetic.rate(played + middle, won + middle);
            if then > rate || (self.any_change && then != rate) {
                (high, found) = (middle - below, Some(middle));
            } else {
                low = middle + above;
            }
        }
        found.unwrap_or(match self.fallback {
            Fallback::Constant(constant) => constant,
            Fallback::Bound => bound,
            Fallback::PastBound => low.max(bound + 1),
        })
    }
}

impl Bound {
    fn of(self, played: i64, won: i64) -> i64 {
        match self {
            Bound::Fixed(bound) => bound,
            Bound::Played { percent, plus } => played * percent / 100 + plus,
            Bound::Won => won,
            Bound::Lost => played - won,
        }
    }
}

impl Products {
    fn shortfall(self, played: i64, won: i64, rate: i64) -> i64 {
        let (goal, wins) = ((rate + 1) * played, 100 * won);
        let wrapped = |value: i64| i64::from(value as i32);
        match self {
            Products::Wide => goal - wins,
            Products::GoalWrapped => wrapped(goal) - wins,
            Products::WinsWrapped => goal - wrapped(wins),
            Products::EachWrapped => wrapped(goal) - wrapped(wins),
            Products::DifferenceWrapped => wrapped(goal - wins),
        }
    }
}

impl Division {
    fn of(self, a: i64, b: i64) -> i64 {
        let quotient = a as f64 / b as f64;
        match self {
            Division::Up => quotient.ceil() as i64,
            Division::UpByAdding => (a + b - 1) / b,
            Division::UpByRemainder => a / b + i64::from(a % b != 0),
            Division::Down => a / b,
            Division::DownToAtLeastOne => (a / b).max(1),
            Division::DownPlusOne => a / b + 1,
            Division::Nearest => quotient.round() as i64,
            Division::Off(error) => quotient.ceil() as i64 + error,
        }
    }
}

//! Arithmetic on reals. Each is a whole number of its last decimal place, so all of it is exact.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::Parser;
use super::expression::{Operand, Typed};
use crate::syntax::{Bounds, Expr, Operator, Side};

/// 10³⁹ does not fit in 128 bits.
pub const MAX_DECIMALS: u32 = 38;

/// `units` × 10^−`decimals`. With no decimals, it is an integer.
#[derive(Clone)]
pub struct Scaled {
    pub units: Expr,
    pub decimals: u32,
}

impl Scaled {
    pub fn integer(units: Expr) -> Self {
        Self { units, decimals: 0 }
    }
}

/// The bounds of a number as they are written.
pub struct Ends {
    pub low: Scaled,
    pub high: Option<Scaled>,
}

impl Ends {
    /// Of the number: as many as the longer bound has. A constant real overrules any other bound.
    pub fn decimals(&self) -> u32 {
        let rank = |end: &Scaled| {
            (end.decimals > 0 && matches!(end.units, Expr::Constant(_)), end.decimals)
        };
        self.high.iter().map(rank).fold(rank(&self.low), Ord::max).1
    }
}

impl Parser<'_> {
    pub(super) fn rounded_inwards(
        &mut self,
        ends: Ends,
        decimals: u32,
        start: usize,
    ) -> Result<Bounds> {
        let low = self.rescaled(ends.low, decimals, Side::High, start)?;
        let high = ends.high.map(|high| self.rescaled(high, decimals, Side::Low, start));
        Ok(Bounds { low, high: high.transpose()? })
    }

    /// The units that the value has with so many decimals, rounded towards a side.
    pub(super) fn rescaled(
        &mut self,
        value: Scaled,
        decimals: u32,
        towards: Side,
        start: usize,
    ) -> Result<Expr> {
        let factor = 10_i128.pow(decimals.abs_diff(value.decimals));
        if factor == 1 {
            return Ok(value.units);
        }
        if decimals > value.decimals {
            return self.combine(Operator::Multiply, value.units, Expr::Constant(factor), start);
        }
        let lift = Expr::Constant(if towards == Side::High { factor - 1 } else { 0 });
        let lifted = self.combine(Operator::Add, value.units, lift, start)?;
        self.combine(Operator::Divide, lifted, Expr::Constant(factor), start)
    }

    /// The units of both in the finer of their two scales, and its decimals.
    pub(super) fn aligned(&mut self, a: Operand, b: Operand) -> Result<(Expr, Expr, u32)> {
        let (start, a, b) = (a.span.start, self.as_scaled(a)?, self.as_scaled(b)?);
        let decimals = a.decimals.max(b.decimals);
        let a = self.rescaled(a, decimals, Side::Low, start)?;
        Ok((a, self.rescaled(b, decimals, Side::Low, start)?, decimals))
    }

    pub(super) fn calculate(&mut self, how: Operator, a: Operand, b: Operand) -> Result<Operand> {
        let start = a.span.start;
        let (a, b, decimals) = match how {
            Operator::Add | Operator::Subtract | Operator::Min | Operator::Max => {
                self.aligned(a, b)?
            }
            Operator::Multiply => {
                let (a, b) = (self.as_scaled(a)?, self.as_scaled(b)?);
                (a.units, b.units, a.decimals + b.decimals)
            }
            Operator::Power
                if let Typed::Number(Scaled {
                    units: Expr::Constant(power @ 0..),
                    decimals: 0,
                }) = b.value =>
            {
                let (a, times) = (self.as_scaled(a)?, u32::try_from(power).unwrap_or(u32::MAX));
                (a.units, Expr::Constant(power), a.decimals.saturating_mul(times))
            }
            _ => (self.as_integer(a)?, self.as_integer(b)?, 0),
        };
        if decimals > MAX_DECIMALS {
            let message = message!(
                "this has more than {MAX_DECIMALS} decimals",
                "소수점 아래 자릿수가 {MAX_DECIMALS}개를 넘습니다"
            );
            let help = message!("multiply fewer reals", "곱하는 실수의 개수를 줄이세요");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        let units = self.combine(how, a, b, start)?;
        Ok(self.operand(Typed::Number(Scaled { units, decimals }), start))
    }

    pub(super) fn as_integer(&self, operand: Operand) -> Result<Expr> {
        let span = operand.span.clone();
        let Scaled { units, decimals } = self.as_scaled(operand)?;
        if decimals == 0 {
            return Ok(units);
        }
        let message =
            message!("expected an integer, found a real", "정수가 와야 하는데 실수입니다");
        Err(self.cursor.fault(span, message).with_help(message!(
            "round it with `floor(x)` or `ceil(x)`; half of a real is `x*0.5`",
            "`floor(x)`나 `ceil(x)`로 정수를 만드세요. 실수의 절반은 `x*0.5`로 적습니다"
        )))
    }
}

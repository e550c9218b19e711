//! Reads the input section of a problem's statement.

use crate::fault::{Fault, Kind, Result};
use crate::text::{grouped, message};

/// A whole statement is rarely a tenth of this.
pub const MAX_STATEMENT_BYTES: usize = 64 << 10;

pub fn check_size(statement: &str) -> Result<()> {
    if statement.len() <= MAX_STATEMENT_BYTES {
        return Ok(());
    }
    let (size, limit) = (grouped(statement.len()), grouped(MAX_STATEMENT_BYTES));
    let message = message!(
        "the statement has {size} bytes, and the limit is {limit}",
        "문제 설명이 {size}바이트입니다. {limit}바이트까지만 읽을 수 있습니다"
    );
    Err(Fault::new(Kind::Input, message).with_help(message!(
        "paste only its sections on the input and the limits",
        "입력과 제한 부분만 붙여 넣으세요"
    )))
}

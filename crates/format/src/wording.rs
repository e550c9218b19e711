//! Phrases that faults in descriptions and faults in inputs share.

use banrye_base::text::{Message, as_subject, excerpt, message};

use super::syntax::Undefined;

/// Someone's own text, in backticks.
pub fn code(text: &str) -> Message {
    Message::verbatim(format!("`{}`", excerpt(text)))
}

pub fn expected(what: &Message, found: &Message) -> Message {
    let what = Message { en: what.en.clone(), ko: as_subject(&what.ko) };
    message!("expected {what}, found {found}", "{what} 와야 하는데 {found}입니다", what, found)
}

pub fn too_deep(levels: usize) -> Message {
    message!("this is nested more than {levels} levels deep", "중첩이 {levels}단계를 넘습니다")
}

pub fn undefined(why: Undefined) -> Message {
    match why {
        Undefined::Overflow => {
            message!("the result does not fit in 128 bits", "계산 결과가 128비트를 넘습니다")
        }
        Undefined::DivisionByZero => message!("division by zero", "0으로 나눕니다"),
        Undefined::NegativePower => message!("the exponent is negative", "지수가 음수입니다"),
        Undefined::NoSuchPosition => message!(
            "an expression asks for a position that holds no value",
            "식에서 값이 없는 위치를 가리킵니다"
        ),
        Undefined::NoValues => message!(
            "there are no values to take the `min` or `max` of",
            "`min`이나 `max`를 구할 값이 하나도 없습니다"
        ),
    }
}

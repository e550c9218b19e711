//! What the page's boxes are called, there and in a fault.

use banrye_base::text::{Message, message};

pub fn my_code() -> Message {
    message!("My code", "내 코드")
}

/// By its place, from 1.
pub fn accepted(place: usize) -> Message {
    message!("Accepted solution {place}", "정답 코드 {place}")
}

pub fn page() -> Message {
    message!("The problem's page", "문제 페이지")
}

pub fn description() -> Message {
    message!("The description of the input", "입력 형식")
}

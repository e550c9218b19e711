//! A function's input or result. From the repository's root:
//!
//!     mkdir -p fuzz/corpus/value
//!     cargo fuzz run -s none value fuzz/corpus/value fuzz/seeds/value -- -max_total_time=600
#![no_main]

use banrye_base::value::{Content, MOST_DEPTH, Value};

/// Written anew from its parts, each of which must stand where it says.
fn rebuilt(value: Value, whole: &str, depth: usize) -> String {
    assert!(depth <= MOST_DEPTH);
    assert!(whole[value.offset_in(whole.as_bytes())..].starts_with(value.text()));
    let Content::List(items) = value.content() else { return value.spaced() };
    let items = Vec::from_iter(items.into_iter().map(|it| rebuilt(it, whole, depth + 1)));
    format!("[{}]", items.join(", "))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for value in Value::parse_all(text).into_iter().flatten() {
        let spaced = value.spaced();
        assert_eq!(rebuilt(value, text, 0), spaced);
        assert_eq!(Value::parse(&spaced).map(Value::spaced).ok(), Some(spaced));
    }
});

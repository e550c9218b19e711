//! A description, a line `---`, and an input. From the repository's root:
//!
//!     mkdir -p fuzz/corpus/format
//!     cargo fuzz run -s none format fuzz/corpus/format fuzz/seeds/format -- -max_total_time=600
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (source, input) = text.split_once("\n---\n").unwrap_or((&text, ""));
    banrye_format::harness::exercise(source, input);
});

//! A page and more samples, with a line `---` before each sample. From the repository's root:
//!
//!     mkdir -p fuzz/corpus/draft
//!     cargo fuzz run -s none draft fuzz/corpus/draft fuzz/seeds/draft -- -max_total_time=600
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut parts = text.split("\n---\n");
    let statement = parts.next().unwrap_or_default();
    banrye_format::learn::harness::exercise(&parts.collect::<Vec<_>>(), statement);
});

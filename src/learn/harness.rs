//! What the fuzz target needs of this module.

use crate::format::Format;
use crate::text::Locale;

/// Takes any texts as samples and a statement, and panics unless their draft reads the samples.
pub fn exercise(samples: &[&str], statement: &str) {
    let Ok(draft) = super::draft(samples, Some(statement), Locale::Korean) else { return };
    let Ok(format) = Format::parse(&draft) else { panic!("this does not parse:\n{draft}") };
    for sample in samples {
        assert!(format.validate(sample).is_ok(), "{sample:?} breaks\n{draft}");
    }
}

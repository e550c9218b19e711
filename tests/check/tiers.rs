//! A test of several languages is two tests: `cargo test` runs it for those that are quick to build
//! and to start, and the long run for the rest.

use std::cell::Cell;

use crate::workspace::can_run;

pub struct Tier {
    is_long: bool,
    has_work: Cell<bool>,
}

impl Tier {
    pub fn run(is_long: bool, test: fn(&Self)) {
        let tier = Self { is_long, has_work: Cell::new(false) };
        test(&tier);
        assert!(tier.has_work.get(), "the test has no language of this tier");
    }

    /// Whether a source file is this tier's, and this machine can run it.
    pub fn takes(&self, file: &str) -> bool {
        let is_quick = [".c", ".py", ".js"].iter().any(|ending| file.ends_with(ending));
        let is_own = is_quick != self.is_long;
        self.has_work.set(self.has_work.get() || is_own);
        is_own && can_run(file)
    }

    /// What needs no more than C is done once, by this tier.
    pub fn is_quick(&self) -> bool {
        !self.is_long
    }
}

/// Makes the two tests of a function that takes a [`Tier`].
macro_rules! in_tiers {
    ($test:ident) => {
        mod $test {
            #[test]
            fn quick() {
                crate::tiers::Tier::run(false, super::$test);
            }

            #[test]
            #[ignore = "a long run"]
            fn long() {
                crate::tiers::Tier::run(true, super::$test);
            }
        }
    };
}
pub(crate) use in_tiers;

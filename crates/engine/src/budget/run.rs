//! The CPU time that single runs get, and the times by which runs are told apart.

use std::time::Duration;

use banrye_code::Grammar;

use super::{millis, seconds};

/// For a reference, on a generated input.
pub const ANSWER: Duration = seconds(1);
/// A reference that takes longer is not charged to the search for it.
pub const QUICK_ANSWER: Duration = millis(100);
/// For a run of the jury that has to succeed.
pub const PATIENCE: Duration = seconds(10);
/// The same, for one that is made only once.
pub const LONG_PATIENCE: Duration = seconds(30);

/// For a counted build. It ends a long run by itself, so this is for work that it cannot count.
pub const TO_COUNT: Duration = seconds(1);
/// Where runs take longer as they are counted, feedback leaves more of the search to blind cases.
pub const DEAR_TO_COUNT: Duration = Duration::from_micros(100);

/// Where a large input takes longer, each shape has to be legal small before it is made large.
pub const A_DEAR_INPUT: Duration = millis(400);

/// What a trial is taken to cost before any has been timed.
pub const QUICKEST: Duration = millis(1);

/// While shrinking a failure that `took` so long. No smaller input should take much longer, and one
/// that hangs is not worth the full wait.
pub fn to_shrink(took: Duration, limit: Duration) -> Duration {
    (10 * took).max(millis(500)).min(limit)
}

/// While shrinking a time-out. A program that hangs does so within a short limit too.
pub fn to_shrink_a_time_out(limit: Duration) -> Duration {
    (limit / 16).max(millis(150)).min(limit)
}

/// To see whether a time-out is flaky. A program that hangs only now and then ends quickly otherwise.
pub fn to_repeat_a_time_out(limit: Duration) -> Duration {
    millis(400).min(limit / 2)
}

/// For one test of an input. A wrong cut may leave a program waiting for the rest.
pub const A_PIECE: Duration = millis(300);

/// For listing the edits, whatever their time. One block of thousands of statements takes far longer.
pub const LEAST_TO_PROPOSE: Duration = seconds(1);

/// For the variants of a build that is done only as the time for edits ends.
pub const LEAST_FOR_A_BUILD: Duration = seconds(1);
/// For a second change, after one that has mended every short input.
pub const LEAST_FOR_A_SECOND_CHANGE: Duration = seconds(2);

/// An input that takes the solution or the reference longer is not sifted on.
pub const TO_SIFT: Duration = millis(250);
/// A counterexample that takes longer waits for a few quicker inputs. It is above one tick of
/// Windows's CPU clock, which any run may be charged.
pub const HEAVY: Duration = millis(16);

/// For a variant on any input, however quickly the unchanged program did it.
pub fn least_for_a_variant(grammar: Option<Grammar>) -> Duration {
    millis(match grammar {
        Some(Grammar::C | Grammar::Cpp) => 20,
        Some(Grammar::Python) => 60,
        _ => 100,
    })
}

/// On top of a variant's own time, should it have to start fresh.
pub fn to_start_a_variant(grammar: Grammar) -> Duration {
    millis(match grammar {
        Grammar::C | Grammar::Cpp => 100,
        Grammar::Java => 1000,
        Grammar::Python => 200,
        Grammar::JavaScript => 150,
    })
}

/// For these two unoptimised copies, of a program that `took` so long.
pub fn to_fill_memory(took: Duration) -> Duration {
    millis(100) + 8 * took
}

pub fn to_drop_prints(took: Duration) -> Duration {
    millis(200) + 6 * took
}

/// Long enough that reading the input is not all that a profiler sees.
pub fn to_profile(limit: Duration) -> Duration {
    (limit * 2 / 5).max(millis(600))
}

/// For a twin, which may be sanitized and unoptimised, of a program that takes so long.
pub fn for_a_twin(took: Duration) -> Duration {
    (15 * took).clamp(seconds(1), seconds(3)).max(2 * took)
}

/// To see whether a time-out on a tiny input ends at all.
pub fn to_see_the_end(limit: Duration) -> Duration {
    (4 * limit).min(limit + seconds(4))
}

/// A hang is not worth a second long wait.
pub const TO_SANITIZE_A_HANG: Duration = seconds(1);
/// Counting its steps slows a program down several times.
pub const TO_TRACE: Duration = seconds(2);

/// The hunt's.
pub mod probe {
    use super::{Duration, millis};

    /// What a survey goes by.
    #[derive(Clone, Copy)]
    pub struct Gauge {
        pub bytes: usize,
        /// What the plainest shape may cost, above the program's start.
        pub cheap: Duration,
        /// For making and validating an input. It is not measured, so a busy machine tries as many.
        pub overhead: Duration,
        /// A run is charged so many times its cost.
        pub slowdown: u32,
        /// Differences below this say nothing.
        pub noise: Duration,
    }

    /// About 15,000 numbers, on which even C takes ten times as long if it is quadratic.
    pub const TIMED: Gauge = Gauge {
        bytes: 100_000,
        cheap: millis(20),
        overhead: millis(10),
        slowdown: 1,
        noise: millis(3),
    };
    /// Counts are exact, so far smaller inputs do.
    pub const COUNTED: Gauge = Gauge {
        bytes: 12_000,
        cheap: millis(2),
        overhead: millis(2),
        slowdown: 4,
        noise: Duration::from_micros(1),
    };
    /// What any shape may take above the program's start. One that needs more has shown enough.
    pub const PATIENCE: Duration = millis(100);
    /// A program that takes longer to start is probed warm, and so for its time alone.
    pub const SLOW_START: Duration = millis(18);
}

/// A program that is quicker at full size, above its start, is not said to be slower than a reference.
pub const NOTICEABLE: Duration = millis(100);

/// Those of a growth curve.
pub mod growth {
    use super::{Duration, millis};

    /// Below this, a time says nothing of the next size's.
    pub const VISIBLE: Duration = millis(2);
    /// Points that take less in all are measured once more.
    pub const CHEAP: Duration = millis(400);

    /// The climb ends at a size that takes this long, above the program's start.
    pub fn top(limit: Duration, startup: Duration) -> Duration {
        (limit / 10).max(15 * startup).max(millis(150)).min(limit / 3)
    }

    /// A shorter time is mostly noise, or a runtime's warming up.
    pub fn least(top: Duration, startup: Duration) -> Duration {
        millis(6).max(2 * startup).min(top / 6)
    }
}

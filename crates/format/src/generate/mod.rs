//! The inputs of the search: the tiny ones in turn, between random ones of every size and shape.

mod arrangement;
mod blueprint;
mod branching;
mod distribution;
mod failure;
mod fitter;
mod generator;
mod graphs;
mod letters;
mod pattern;
mod request;
mod routes;
mod scale;
mod schedule;
mod topology;
mod variations;

use std::sync::OnceLock;

use banrye_base::fault::Result;
use banrye_base::random::Random;
pub use blueprint::{Blueprint, Trap};
use failure::{Failure, greedy_part};
pub use failure::{Unmade, always_too_large, too_large};
use generator::Generator;
pub use request::Request;
pub use scale::{Axis, ByAxis, Extent, Scale};
pub use variations::{keeps_counts, mixed, variations, varied};

use super::builder::Builder;
use super::enumerate;
use super::input::Input;
use super::read::{settle, settle_text};
use super::syntax::Syntax;
use super::walk::{Cause, MAX_INPUT_BYTES, Sink, State, Walk};
use super::write::{Writer, write};

const ATTEMPTS: u32 = 1000;
/// Steps and bytes for all the attempts together, which ends them sooner if each is long.
const EFFORT: u64 = 1 << 27;

/// The tiniest inputs, listed when first needed: a short search does not wait for a long list.
#[derive(Debug, Default)]
pub struct Tiny([OnceLock<Vec<String>>; 3]);

impl Tiny {
    const LENGTHS: [u64; 3] = [32, 512, 4096];

    /// Every third case is a tiny input, as long as there are more.
    pub fn of_case(&self, syntax: &Syntax, case: u64) -> Option<&str> {
        let position = case.is_multiple_of(3).then_some(case / 3)?;
        let tier = Self::LENGTHS.iter().position(|length| position < *length)?;
        self.list(syntax, tier).get(position as usize).map(String::as_str)
    }

    /// If the list ends before its length: how many it holds, and how many cases bring them all.
    pub fn all(&self, syntax: &Syntax) -> Option<(u64, u64)> {
        let counts = (0..Self::LENGTHS.len()).map(|tier| self.list(syntax, tier).len() as u64);
        let (count, _) = counts.zip(Self::LENGTHS).find(|(count, length)| count < length)?;
        Some((count, 3 * count))
    }

    fn list(&self, syntax: &Syntax, tier: usize) -> &[String] {
        let list = || {
            let inputs = enumerate::tiniest(syntax, Self::LENGTHS[tier] as usize, None);
            inputs.into_iter().map(|input| write(syntax, &input.nodes)).collect()
        };
        self.0[tier].get_or_init(list)
    }
}

/// No input that can be generated has fewer bytes.
pub fn least_bytes(syntax: &Syntax) -> u128 {
    State::new(syntax, true).lookahead(&[]).map_or(0, |least| least.bytes)
}

pub struct Drawn {
    pub text: String,
    /// Every count is as high as the description allows. None if one has no limit, other than the
    /// number of tests.
    pub is_full_size: Option<bool>,
    /// Noted only at a scale.
    pub extents: ByAxis<Option<Extent>>,
}

/// Every random input is one run of this walk, whether the sink keeps its text or its values.
fn walk<'a, K: Sink>(
    syntax: &'a Syntax,
    request: Request<'a>,
    sink: K,
    max_bytes: usize,
    random: &'a mut Random,
) -> Walk<'a, Generator<'a>, K> {
    let max_bytes = max_bytes.min(MAX_INPUT_BYTES);
    Walk::new(syntax, Generator::new(syntax, request, max_bytes, random), sink, max_bytes)
}

/// A single attempt, for its values.
pub fn draw_values(
    syntax: &Syntax,
    request: Request,
    max_bytes: usize,
    random: &mut Random,
) -> Option<Input> {
    settle(syntax, walk(syntax, request, Builder::new(), max_bytes, random).run().ok()?)
}

/// A single attempt, for its text.
pub fn draw(
    syntax: &Syntax,
    request: Request,
    max_bytes: usize,
    random: &mut Random,
) -> Result<Drawn, Failure> {
    let mut walk = walk(syntax, request, Writer::new(syntax), max_bytes, random);
    let outcome = walk.run();
    let effort = walk.state.env.work + walk.state.bytes as u64;
    let (is_full_size, extents) = (walk.source.is_full_size(), walk.source.extents.clone());
    drop(walk);
    let failure = |rule, cause| Failure { rule, cause, effort };
    let text = outcome.map_err(|reject| failure(reject.rule, Some(reject.cause)))?;
    if syntax.arguments.is_some() && text.len() > max_bytes.min(MAX_INPUT_BYTES) {
        // The walk counts neither escapes nor the `null`s of a tree.
        return Err(failure(0..0, Some(Cause::TooLarge)));
    }
    let text = settle_text(syntax, text).ok_or_else(|| failure(greedy_part(syntax), None))?;
    Ok(Drawn { text, is_full_size, extents })
}

/// Attempts until one is legal, or `None` once one outgrows `max_bytes`.
pub fn draw_until_legal(
    syntax: &Syntax,
    request: Request,
    max_bytes: usize,
    random: &mut Random,
) -> Result<Option<Drawn>> {
    let max_bytes = max_bytes.min(MAX_INPUT_BYTES);
    let (mut failures, mut effort, mut attempts) = (Vec::<(Failure, u32)>::new(), 0, 0);
    while attempts < ATTEMPTS && effort < EFFORT {
        let failure = match draw(syntax, request.retried(attempts, random), max_bytes, random) {
            // Reading it back may have added the lines of empty words.
            Ok(drawn) => return Ok((drawn.text.len() <= max_bytes).then_some(drawn)),
            Err(it) if it.unmade() == Unmade::TooLarge && max_bytes < MAX_INPUT_BYTES => {
                return Ok(None);
            }
            Err(failure) => failure,
        };
        (attempts, effort) = (attempts + 1, effort + failure.effort);
        match failures.iter_mut().find(|(known, _)| known.rule == failure.rule) {
            Some((_, times)) => *times += 1,
            None => failures.push((failure, 1)),
        }
    }
    let (commonest, _) = failures.into_iter().max_by_key(|(_, times)| *times).unwrap_or_default();
    Err(commonest.explain(syntax, attempts))
}

//! The inputs of the search: the tiny ones in turn, between random ones of every size and shape.

mod blueprint;
mod distribution;
mod extreme;
mod form;
mod generator;
mod graphs;
mod letters;
mod order;
mod plan;
mod probe;
mod routes;
mod scale;
mod style;
mod topology;
mod variations;

use std::sync::OnceLock;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::random::Random;
use banrye_base::text::{grouped, message};
pub use blueprint::{Blueprint, Trap};
pub use extreme::Extreme;
use generator::Generator;
pub use scale::{Axis, ByAxis, Extent, Scale};
pub use style::Style;
pub use variations::{keeps_counts, mixed, variations};

use super::builder::Builder;
use super::enumerate;
use super::input::Input;
use super::read::{settle, settle_text};
use super::syntax::{Description, Span};
use super::walk::{Cause, MAX_INPUT_BYTES, State, Walk};
use super::wording;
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
    pub fn of_case(&self, description: &Description, case: u64) -> Option<&str> {
        let position = case.is_multiple_of(3).then_some(case / 3)?;
        let tier = Self::LENGTHS.iter().position(|length| position < *length)?;
        self.list(description, tier).get(position as usize).map(String::as_str)
    }

    /// If the list ends before its length: how many it holds, and how many cases bring them all.
    pub fn all(&self, description: &Description) -> Option<(u64, u64)> {
        let counts = (0..Self::LENGTHS.len()).map(|tier| self.list(description, tier).len() as u64);
        let (count, _) = counts.zip(Self::LENGTHS).find(|(count, length)| count < length)?;
        Some((count, 3 * count))
    }

    fn list(&self, description: &Description, tier: usize) -> &[String] {
        let list = || {
            let inputs = enumerate::tiniest(description, Self::LENGTHS[tier] as usize, None);
            inputs.into_iter().map(|input| write(description, &input.nodes)).collect()
        };
        self.0[tier].get_or_init(list)
    }
}

/// No input that can be generated has fewer bytes.
pub fn least_bytes(description: &Description) -> u128 {
    State::new(description, true).lookahead(&[]).map_or(0, |least| least.bytes)
}

pub fn always_too_large() -> Fault {
    let message = message!(
        "every input of this description is larger than 64 MiB",
        "이 형식에 맞는 입력은 모두 64 MiB를 넘습니다"
    );
    let help = message!("lower the counts or the lengths", "개수나 길이를 줄이세요");
    Fault::new(Kind::Problem, message).with_help(help)
}

pub struct Drawn {
    pub text: String,
    /// Every count is as high as the description allows. None if one has no limit, other than the
    /// number of tests.
    pub is_full_size: Option<bool>,
}

pub fn draw(description: &Description, style: Style, random: &mut Random) -> Result<Drawn> {
    let too_large = || Failure { cause: Some(Cause::TooLarge), ..Failure::default() };
    draw_within(description, style, usize::MAX, random)?
        .ok_or_else(|| too_large().explain(description, 1))
}

/// A random input, or `None` once an attempt at one outgrows `max_bytes`.
pub fn draw_within(
    description: &Description,
    style: Style,
    max_bytes: usize,
    random: &mut Random,
) -> Result<Option<Drawn>> {
    let max_bytes = max_bytes.min(MAX_INPUT_BYTES);
    let (mut failures, mut effort, mut attempts) = (Vec::<Failure>::new(), 0, 0);
    while attempts < ATTEMPTS && effort < EFFORT {
        let style = style.retried(attempts, random);
        attempts += 1;
        let generator = Generator::new(description, style, max_bytes, random);
        let mut walk = Walk::new(description, generator, Writer::new(description), max_bytes);
        let outcome = walk.run();
        effort += walk.state.env.work + walk.state.bytes as u64;
        let is_full_size = walk.source.is_full_size();
        drop(walk);
        let (rule, cause) = match outcome.map(|text| settle_text(description, text)) {
            // Reading it back may have added the lines of empty words.
            Ok(Some(text)) if text.len() > max_bytes => return Ok(None),
            Ok(Some(text)) => return Ok(Some(Drawn { text, is_full_size })),
            Ok(None) => (greedy_part(description), None),
            Err(reject)
                if matches!(reject.cause, Cause::TooLarge) && max_bytes < MAX_INPUT_BYTES =>
            {
                return Ok(None);
            }
            Err(reject) => (reject.rule, Some(reject.cause)),
        };
        match failures.iter_mut().find(|failure| failure.rule == rule) {
            Some(failure) => failure.times += 1,
            None => failures.push(Failure { rule, cause, times: 1 }),
        }
    }
    let commonest = failures.into_iter().max_by_key(|failure| failure.times).unwrap_or_default();
    Err(commonest.explain(description, attempts))
}

pub struct Scaled {
    pub text: String,
    /// As for [`Drawn`].
    pub is_full_size: Option<bool>,
    pub extents: ByAxis<Option<Extent>>,
}

/// Why a blueprint gave no input.
#[derive(Debug, PartialEq, Eq)]
pub enum Unmade {
    TooLarge,
    Illegal,
}

/// A single attempt, since a blueprint that a rule refuses is seldom let through by chance.
pub fn draw_scaled(
    description: &Description,
    (blueprint, scale): (&Blueprint, Scale),
    max_bytes: usize,
    random: &mut Random,
) -> Result<Scaled, Unmade> {
    let (style, max_bytes) = (Style::largest(blueprint.base), max_bytes.min(MAX_INPUT_BYTES));
    let generator =
        Generator::new(description, style, max_bytes, random).following(blueprint, scale);
    let mut walk = Walk::new(description, generator, Writer::new(description), max_bytes);
    let text = walk.run().map_err(|reject| match reject.cause {
        Cause::TooLarge => Unmade::TooLarge,
        _ => Unmade::Illegal,
    })?;
    let text = settle_text(description, text).ok_or(Unmade::Illegal)?;
    Ok(Scaled { text, is_full_size: walk.source.is_full_size(), extents: walk.source.extents })
}

/// A single attempt, for its values.
pub fn draw_once(
    description: &Description,
    style: Style,
    max_bytes: usize,
    random: &mut Random,
) -> Option<Input> {
    let generator = Generator::new(description, style, max_bytes, random);
    settle(description, Walk::new(description, generator, Builder::new(), max_bytes).run().ok()?)
}

#[derive(Default)]
struct Failure {
    rule: Span,
    /// `None` if the values were legal, but their text was not read back.
    cause: Option<Cause>,
    times: u32,
}

impl Failure {
    fn explain(self, description: &Description, attempts: u32) -> Fault {
        let help = match self.cause {
            Some(Cause::Undefined(why)) => wording::undefined(why),
            Some(Cause::EmptyRange(_)) => message!(
                "the earlier values leave this range empty, or this count negative",
                "앞의 값 때문에 이 범위가 비거나 개수가 음수가 됩니다"
            ),
            Some(Cause::Duplicate(_)) => message!(
                "there are too few different values for this many",
                "서로 다른 값의 가짓수가 필요한 개수보다 적습니다"
            ),
            Some(Cause::Graph(_)) => message!(
                "no such graph has these numbers of vertices and edges",
                "이 정점 수와 간선 수로는 그런 그래프를 만들 수 없습니다"
            ),
            Some(Cause::TooLarge | Cause::TooSlow) => message!(
                "the input would be over 64 MiB, or take too long to make; lower the counts",
                "입력이 64 MiB를 넘거나 만드는 데 너무 오래 걸립니다. 개수를 줄이세요"
            ),
            Some(_) => message!(
                "this failed most often; say it with bounds if you can, or else use `--generator`",
                "이 조건이 가장 자주 어긋났습니다. 범위로 바꿔 적거나 `--generator`를 쓰세요"
            ),
            None => message!(
                "reading is greedy, so this takes what is meant for the part after it",
                "읽을 때는 맞는 만큼 최대한 가져가므로, 이 부분이 뒤에 올 값까지 가져갑니다"
            ),
        };
        let attempts = grouped(attempts);
        let message = message!(
            "{attempts} attempts gave no valid input",
            "{attempts}번 시도했지만 올바른 입력을 만들지 못했습니다"
        );
        Fault::new(Kind::Problem, message).at(&description.source, self.rule).with_help(help)
    }
}

/// The first part of the description whose length the input does not state.
fn greedy_part(description: &Description) -> Span {
    let mut unstated =
        description.sites.iter().filter(|site| site.count().is_some_and(|n| n.exact().is_none()));
    let first = unstated.clone().find(|site| site.repeat().is_some()).or_else(|| unstated.next());
    first.map_or(0..0, |site| site.span.clone())
}

//! What an input is drawn to: a size with a random shape, or a blueprint.

use banrye_base::random::Random;

use super::blueprint::Blueprint;
use super::distribution::Distribution;
use super::scale::Scale;
use crate::walk::MAX_INPUT_BYTES;

#[derive(Clone, Copy)]
pub struct Request<'b> {
    /// How far a count goes above its lower bound.
    pub reach: u128,
    /// About how many bytes the input may have.
    pub bulk: u128,
    /// Shared by all the values, so that they can be equal or all extreme. Else each has its own.
    pub distribution: Option<Distribution>,
    /// Many tests that share the room, rather than one that takes it all.
    pub many_tests: bool,
    pub blueprint: Option<&'b Blueprint>,
    /// Without one, a blueprint is at full size, and spares the looking ahead that extents need.
    pub scale: Option<Scale>,
}

impl<'b> Request<'b> {
    /// A case costs about as much as 4 KB of input do. So the three large sizes, which come once in
    /// 16, 128 and 4,096 cases, together take about a third of a search's time.
    pub fn of_case(case: u64, random: &mut Random) -> Self {
        let (reach, bulk) = match case {
            _ if case == 23 || case == 47 || case % 4096 == 1025 => (u128::MAX, 1 << 20),
            _ if case % 128 == 17 => (500 + random.up_to(4500), 80_000),
            _ if case % 16 == 10 => (40 + random.up_to(260), 6000),
            _ => return Self::small(random),
        };
        Self::sized(reach, bulk, random)
    }

    pub fn small(random: &mut Random) -> Self {
        Self::within(random.pick(&[2, 3, 4, 4, 5, 6, 7, 8, 10, 12, 16, 30]), random)
    }

    pub fn within(reach: u128, random: &mut Random) -> Self {
        Self::sized(reach, 200 + 60 * reach, random)
    }

    pub fn sized(reach: u128, bulk: u128, random: &mut Random) -> Self {
        let distribution = random.one_in(2).then(|| Distribution::draw(random));
        let many_tests = random.one_in(3);
        Self { reach, bulk, distribution, many_tests, blueprint: None, scale: None }
    }

    pub fn of_blueprint(blueprint: &'b Blueprint, scale: Option<Scale>) -> Self {
        let (reach, bulk) = (u128::MAX, MAX_INPUT_BYTES as u128 / 32 * 31);
        let (distribution, many_tests) = (None, blueprint.many_tests);
        Self { reach, bulk, distribution, many_tests, blueprint: Some(blueprint), scale }
    }

    pub fn is_largest(&self) -> bool {
        self.blueprint.is_some()
    }

    pub fn shares_room(&self) -> bool {
        self.many_tests && !self.is_largest()
    }

    /// The request for another attempt, after `failed` gave nothing valid. Large ones are given up
    /// by halves, as each costs much; small ones vary, as a condition may need some size.
    pub fn retried(self, failed: u32, random: &mut Random) -> Self {
        match failed {
            0 => self,
            _ if self.is_largest() && failed < 3 => self,
            _ if self.bulk >> failed.min(64) > 2000 => {
                Self::sized(self.reach, self.bulk >> failed, random)
            }
            _ if failed % 8 == 7 => Self::sized(random.any_magnitude(1000), 8000, random),
            _ => Self::small(random),
        }
    }
}

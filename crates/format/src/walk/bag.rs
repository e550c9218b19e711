//! A multiset of integers that finds the nearest member, or the nearest non-member, in O(log n).

use std::collections::BTreeMap;

use super::Interval;

#[derive(Default)]
pub struct Bag {
    /// The first and last of each longest run of consecutive members.
    runs: BTreeMap<i128, i128>,
    /// Of the members that are there more than once: the copies after the first.
    spares: BTreeMap<i128, usize>,
}

impl Bag {
    /// The last run that starts at or before the value.
    fn run_up_to(&self, value: i128) -> Option<Interval> {
        self.runs.range(..=value).next_back().map(|(first, last)| Interval::new(*first, *last))
    }

    fn run_of(&self, value: i128) -> Option<Interval> {
        self.run_up_to(value).filter(|run| run.contains(value))
    }

    pub fn copies(&self, value: i128) -> usize {
        self.run_of(value).map_or(0, |_| 1 + self.spares.get(&value).unwrap_or(&0))
    }

    pub fn insert(&mut self, value: i128) {
        let before = self.run_up_to(value);
        if before.is_some_and(|run| run.contains(value)) {
            *self.spares.entry(value).or_default() += 1;
            return;
        }
        let first = before.filter(|run| run.high + 1 == value).map_or(value, |run| run.low);
        let last = value.checked_add(1).and_then(|next| self.runs.remove(&next)).unwrap_or(value);
        self.runs.insert(first, last);
    }

    /// Whether there was a copy to remove.
    pub fn remove(&mut self, value: i128) -> bool {
        let Some(run) = self.run_of(value) else { return false };
        match self.spares.remove(&value) {
            Some(spares) => self.spares.extend((spares > 1).then(|| (value, spares - 1))),
            None => {
                self.runs.remove(&run.low);
                self.runs.extend((run.low < value).then(|| (run.low, value - 1)));
                self.runs.extend((value < run.high).then(|| (value + 1, run.high)));
            }
        }
        true
    }

    /// The value of the range that is, or is not, a member and is nearest to `wanted`, which must
    /// lie in the range. Of two as near, the lower.
    pub fn nearest(&self, wanted: i128, range: Interval, is_member: bool) -> Option<i128> {
        let neighbours = match self.run_of(wanted) {
            run if run.is_some() == is_member => return Some(wanted),
            Some(run) => [run.low.checked_sub(1), run.high.checked_add(1)],
            None => [
                self.run_up_to(wanted).map(|run| run.high),
                self.runs.range(wanted..).next().map(|(first, _)| *first),
            ],
        };
        let within = neighbours.into_iter().flatten().filter(|value| range.contains(*value));
        within.min_by_key(|value| value.abs_diff(wanted))
    }

    /// From the least to the greatest value of the range that is, or is not, a member.
    pub fn ends(&self, range: Interval, is_member: bool) -> Option<Interval> {
        let low = self.nearest(range.low, range, is_member)?;
        Some(Interval::new(low, self.nearest(range.high, range, is_member)?))
    }
}

#[cfg(test)]
mod tests {
    use banrye_base::random::Random;

    use super::*;

    #[test]
    fn it_agrees_with_a_list_of_its_members() {
        for base in [i128::MIN, -4, i128::MAX - 8] {
            let (mut bag, mut list, random) = (Bag::default(), Vec::new(), &mut Random::new(0, 0));
            for _ in 0..2000 {
                let mut three = [0; 3].map(|_| base + random.within(0..=8));
                if random.one_in(3) {
                    bag.insert(three[0]);
                    list.push(three[0]);
                } else {
                    let at = list.iter().position(|member| *member == three[0]);
                    assert_eq!(bag.remove(three[0]), at.map(|at| list.remove(at)).is_some());
                }
                three.sort_unstable();
                let [low, wanted, high] = three;
                assert_eq!(bag.copies(wanted), list.iter().filter(|it| **it == wanted).count());
                for is_member in [false, true] {
                    let fit = (low..=high).filter(|value| list.contains(value) == is_member);
                    let nearest = bag.nearest(wanted, Interval::new(low, high), is_member);
                    assert_eq!(nearest, fit.min_by_key(|value| value.abs_diff(wanted)));
                }
            }
        }
    }
}

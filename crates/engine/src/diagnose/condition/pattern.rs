//! What all the wrong outputs of a solution have in common.

/// Fewer may agree by chance.
const LEAST: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// But for white space it is the answer. `lacks_lines`: it has fewer.
    RunTogether {
        lacks_lines: bool,
    },
    Reordered,
    /// Each wrong number is the right one plus this.
    Offset(i128),
    Larger,
    Smaller,
    /// It is the answer's start.
    EndsEarly,
    /// The answer is its start.
    GoesOn,
    /// It is always this, whatever the answer.
    Constant(String),
}

impl Pattern {
    /// Each failure's output and answer, or None for one that is no wrong output.
    pub fn of(failures: &[Option<[&[u8]; 2]>]) -> Option<Self> {
        let pairs: Vec<[&[u8]; 2]> = failures.iter().copied().collect::<Option<_>>()?;
        let (first, others) = pairs.split_first().filter(|_| pairs.len() >= LEAST)?;
        let mut shared = Self::all_of(*first);
        for pair in others {
            let own = Self::all_of(*pair);
            shared.retain(|it| own.contains(it));
        }
        let has_one_answer = others.iter().all(|it| it[1].trim_ascii() == first[1].trim_ascii());
        shared.into_iter().find(|it| !has_one_answer || !matches!(it, Self::Constant(_)))
    }

    /// That fit one failure, the most telling first.
    fn all_of(texts @ [output, answer]: [&[u8]; 2]) -> Vec<Self> {
        const LONGEST_CONSTANT: usize = 20;
        let [given, right] = texts.map(|text| {
            let values = text.split(|it| it.is_ascii_whitespace() || b"[],".contains(it));
            Vec::from_iter(values.filter(|it| !it.is_empty()))
        });
        let [mut sorted, mut sorted_right] = [given.clone(), right.clone()];
        sorted.sort_unstable();
        sorted_right.sort_unstable();
        let integer = |it: &[u8]| str::from_utf8(it).ok()?.parse::<i128>().ok();
        let errors = (given.iter().zip(&right).filter(|(given, right)| given != right))
            .map(|(given, right)| integer(given)?.checked_sub(integer(right)?));
        let errors: Vec<_> = errors
            .collect::<Option<_>>()
            .filter(|_| given.len() == right.len())
            .unwrap_or_default();
        let all_errors =
            |test: &dyn Fn(i128) -> bool| !errors.is_empty() && errors.iter().all(|it| test(*it));
        let lines = |text: &[u8]| text.trim_ascii().iter().filter(|it| **it == b'\n').count();
        let (offset, shown) = (errors.first().copied().unwrap_or_default(), output.trim_ascii());
        let candidates = [
            (
                given.len() < right.len() && given.concat() == right.concat(),
                Self::RunTogether { lacks_lines: lines(output) < lines(answer) },
            ),
            (given != right && sorted == sorted_right, Self::Reordered),
            (offset != 0 && all_errors(&|it| it == offset), Self::Offset(offset)),
            (
                (1..=LONGEST_CONSTANT).contains(&shown.len()) && lines(output) == 0,
                Self::Constant(String::from_utf8_lossy(shown).into()),
            ),
            (given.len() < right.len() && right.starts_with(&given), Self::EndsEarly),
            (given.len() > right.len() && given.starts_with(&right), Self::GoesOn),
            (all_errors(&|it| it > 0), Self::Larger),
            (all_errors(&|it| it < 0), Self::Smaller),
        ];
        candidates.into_iter().filter_map(|(fits, pattern)| fits.then_some(pattern)).collect()
    }
}

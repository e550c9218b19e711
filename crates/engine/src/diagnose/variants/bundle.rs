//! Which variants share a build.

use banrye_code::{Grammar, Splice, Symbols};

use super::schemata::Alternatives;

/// Variants by their number, the lowest first.
pub enum Bundle {
    /// Of a script, which needs no build.
    Scripts(Vec<usize>),
    Schemata(Vec<(usize, Alternatives)>),
    /// It changes what must be known at compile time.
    Alone(usize),
}

impl Bundle {
    /// In the order to try them: one that is alone after each of the others, since it costs about
    /// as much. The variants are numbered from 0.
    pub fn all<'c>(
        symbols: &Symbols<'c>,
        variants: impl Iterator<Item = &'c [Splice<'c>]>,
    ) -> Vec<Self> {
        const MOST_SCRIPTS: usize = 100;
        if symbols.code.grammar.is_script() {
            let numbers: Vec<_> = (0..variants.count()).collect();
            return numbers.chunks(MOST_SCRIPTS).map(|it| Self::Scripts(it.into())).collect();
        }
        // A Java method holds 64 KiB of byte code, and one of more than 8 is only interpreted.
        let most_bytes = if symbols.code.grammar == Grammar::Java { 20_000 } else { 30_000 };
        let (mut shared, mut alone, mut bytes) = (Vec::<Vec<_>>::new(), Vec::new(), 0);
        for (variant, splices) in variants.enumerate() {
            let Some(alternatives) = Alternatives::of(splices, symbols) else {
                alone.push(Self::Alone(variant));
                continue;
            };
            bytes += alternatives.bytes();
            match shared.last_mut() {
                Some(last) if bytes <= most_bytes => last.push((variant, alternatives)),
                _ => {
                    bytes = alternatives.bytes();
                    shared.push(vec![(variant, alternatives)]);
                }
            }
        }
        let (mut all, mut alone) = (Vec::new(), alone.into_iter());
        for variants in shared {
            all.extend([Some(Self::Schemata(variants)), alone.next()].into_iter().flatten());
        }
        all.into_iter().chain(alone).collect()
    }

    pub fn variants(&self) -> std::vec::IntoIter<usize> {
        match self {
            Self::Scripts(variants) => variants.clone(),
            Self::Schemata(variants) => variants.iter().map(|(variant, _)| *variant).collect(),
            Self::Alone(variant) => vec![*variant],
        }
        .into_iter()
    }

    pub fn first(&self) -> usize {
        self.variants().next().expect("no bundle is empty")
    }

    pub fn is_schemata(&self) -> bool {
        matches!(self, Self::Schemata(_))
    }

    /// What to try if it does not build.
    pub fn halves(self) -> Vec<Self> {
        const FEWEST: usize = 16;
        match self {
            Self::Schemata(mut first) if first.len() > FEWEST => {
                let second = first.split_off(first.len() / 2);
                vec![Self::Schemata(first), Self::Schemata(second)]
            }
            Self::Schemata(_) => self.each_alone().collect(),
            _ => Vec::new(),
        }
    }

    pub fn each_alone(&self) -> impl Iterator<Item = Self> + use<> {
        self.variants().map(Self::Alone)
    }
}

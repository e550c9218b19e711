//! Which imitations to try, on which inputs, and which mistakes each one makes.

use banrye_engine::problem::builtin::{Behaviour, Diagnosis};

use super::arithmetic::Arithmetic;
use super::cases::{LAST_SAFE_WINS, before, closest_below, exactly};
use super::lessons::{Mistake, lesson};
use super::program::{Bound, Division, Fallback, Guard, Method, Products, Program, Search, Style};
use super::record::MOST_GAMES;
use super::solver::Record;
use crate::builtin::diagnosis::{Model, Prediction};

const X: Bound = Bound::Played { percent: 100, plus: 0 };
const BILLION: i64 = MOST_GAMES as i64;

/// A search bound can be any number, so the failure itself suggests some.
pub fn models(failed: Record, seen: &Behaviour) -> Vec<Program> {
    let mut models = Vec::new();
    let mut add = |arithmetic, guards: &[Guard], methods: &[Method]| {
        let mut places = vec![(arithmetic, arithmetic)];
        if arithmetic != Arithmetic::Exact {
            places.extend([(arithmetic, Arithmetic::Exact), (Arithmetic::Exact, arithmetic)]);
        }
        for (at_start, later) in places {
            for &method in methods {
                models.extend(guards.iter().map(|&guard| Program {
                    at_start,
                    later,
                    guard,
                    method,
                }));
            }
        }
    };
    let guards = [Guard::NinetyNine, Guard::Absent, Guard::Unbeaten, Guard::UnbeatenOnly];
    let (short_searches, formulas) = (short_searches(failed, seen), formulas());
    // While the rate never falls as wins are added, every style of search ends in the same place.
    let plain = searches(&[Style::Closed], &[X, Bound::Fixed(BILLION)], &[Fallback::Constant(-1)]);
    let sound = [&[Arithmetic::Exact][..], &Arithmetic::FLOATING, &Arithmetic::ROUNDING].concat();
    for arithmetic in sound {
        add(arithmetic, &guards, &plain);
        add(arithmetic, &[Guard::NinetyNine, Guard::UnbeatenOnly], &formulas);
    }
    for arithmetic in [Arithmetic::Exact, Arithmetic::Double] {
        add(arithmetic, &[Guard::NinetyNine, Guard::UnbeatenOnly], &short_searches);
    }
    let every_search = every_search();
    let unsteady =
        [Arithmetic::Float, Arithmetic::FloatMultipliedFirst, Arithmetic::FloatOfTheProduct];
    for arithmetic in Arithmetic::WRAPPING.into_iter().chain(unsteady) {
        add(arithmetic, &guards[..3], &every_search);
    }
    for arithmetic in Arithmetic::WRAPPING {
        add(arithmetic, &[Guard::NinetyNine], &formulas);
        add(arithmetic, &[Guard::UnbeatenOnly], &plain);
    }
    add(Arithmetic::Exact, &[Guard::NinetyEight], &[Method::Search(Search::USUAL)]);
    models.retain(Program::is_plausible);
    models
}

fn searches(styles: &[Style], bounds: &[Bound], fallbacks: &[Fallback]) -> Vec<Method> {
    let mut methods = Vec::new();
    for &style in styles {
        for &bound in bounds {
            for &fallback in fallbacks {
                for (low, any_change) in [(0, false), (1, false), (0, true), (1, true)] {
                    methods.push(Method::Search(Search {
                        style,
                        low,
                        bound,
                        any_change,
                        fallback,
                    }));
                }
            }
        }
    }
    methods
}

fn every_search() -> Vec<Method> {
    let fixed = [BILLION, BILLION + 1, 2 * BILLION, i32::MAX.into()].map(Bound::Fixed);
    let by_games =
        [X, Bound::Played { percent: 100, plus: 1 }, Bound::Played { percent: 200, plus: 0 }];
    let bounds = [&by_games[..], &fixed].concat();
    let (none, zero) = (Fallback::Constant(-1), Fallback::Constant(0));
    let mut methods = searches(&[Style::Closed], &bounds, &[none, zero, Fallback::PastBound]);
    methods.extend(searches(&[Style::HalfOpen, Style::Open], &bounds, &[none, Fallback::Bound]));
    methods
}

fn short_searches(failed: Record, seen: &Behaviour) -> Vec<Method> {
    let printed = match seen {
        Behaviour::Printed(output) => output.trim().parse::<i64>().ok(),
        _ => None,
    };
    let round = (1..=9).flat_map(|digits| [1, 2, 5].map(|leading| leading * 10_i64.pow(digits)));
    let hinted = printed.into_iter().chain(failed.wins_needed().map(|wins| wins as i64));
    let fixed = hinted.chain(round).flat_map(|bound| [bound, bound.saturating_sub(1)]);
    let by_games = [(100, -1), (100, -2), (50, 0), (25, 0), (10, 0), (1, 0)]
        .map(|(percent, plus)| Bound::Played { percent, plus });
    let bounds = by_games.into_iter().chain([Bound::Won, Bound::Lost]);
    let bounds = bounds.chain(fixed.filter(|bound| (9..BILLION).contains(bound)).map(Bound::Fixed));
    let (none, zero) = (Fallback::Constant(-1), Fallback::Constant(0));
    let with_every_fallback = |bound| {
        [none, zero, Fallback::Bound, Fallback::PastBound]
            .map(|fallback| Method::Search(Search { bound, fallback, ..Search::USUAL }))
    };
    bounds.flat_map(with_every_fallback).collect()
}

fn formulas() -> Vec<Method> {
    use {Division::*, Products::*};
    let mut methods = vec![Method::Scan];
    for products in [Wide, GoalWrapped, WinsWrapped, EachWrapped, DifferenceWrapped] {
        methods.extend([Up, UpByAdding, UpByRemainder].map(|up| Method::Formula(up, products)));
    }
    let careless = [Down, DownToAtLeastOne, DownPlusOne, Nearest, Off(-1), Off(1)];
    methods.extend(careless.map(|division| Method::Formula(division, Wide)));
    methods
}

impl Program {
    fn is_plausible(&self) -> bool {
        match self.method {
            // This one never tries a single win.
            Method::Search(Search { style: Style::Open, low: 1, .. }) => false,
            // Without the usual guard, only a search that falls back on -1 is otherwise right.
            Method::Search(search) => {
                matches!(self.guard, Guard::NinetyNine | Guard::UnbeatenOnly)
                    || matches!(search.fallback, Fallback::Constant(-1))
            }
            Method::Formula(..) => self.later == Arithmetic::Exact,
            Method::Scan => self.at_start == self.later,
        }
    }

    /// The one inexact arithmetic that it uses, if any.
    fn arithmetic(&self) -> Arithmetic {
        if self.at_start == Arithmetic::Exact { self.later } else { self.at_start }
    }
}

/// Quick records of every kind come first, and those that a scan takes long over come last.
pub fn probes() -> Vec<Record> {
    const SAFE: u64 = LAST_SAFE_WINS;
    let record = |(played, won)| Record { played, won };
    let broad = [
        (7, 3),
        (1000, 995),
        (3, 3),
        (99_000, 0),
        (51, 50),
        (22_370_000, SAFE + 1),
        (4_321, 4_000),
        (100, 98),
        (22_349_000, SAFE - 20_000),
        (123_457, 65_432),
        (MOST_GAMES, 9_999_000),
        (MOST_GAMES, 749_990_000),
        (200_000, 196_000),
        (MOST_GAMES, 999_999_999),
        (1, 0),
    ];
    let mut probes: Vec<Record> = broad.map(record).into();
    let sizes = [100, 700, 12_300, 345_600].into_iter().cycle();
    let fragile = [29, 53, 57, 58, 59].into_iter().cycle().take(10);
    for (percent, size) in fragile.chain((1..=99).map(|index| index * 37 % 100)).zip(sizes) {
        let whole = exactly(percent, size);
        probes.extend([whole, before(whole, 1 + size / 300)]);
    }
    for (percent, size) in [(97, 900_000), (71, 2_000_000), (83, 5_000_000), (13, 8_000_000)] {
        let close = closest_below(percent, size);
        probes.extend([close, before(close, 1000)]);
    }
    probes.extend([(150, 149), (100, 99), (17, 16), (10, 9), (50, 49), (200, 197)].map(record));
    // Where 32 bits wrap at the first middle value, only the lowest rates still rise.
    probes.extend((1..=9).flat_map(|digits| [0, 1].map(|rate| exactly(rate, 9_u64.pow(digits)))));
    probes.extend([(44_000_000, 42_950_000), (600_000_000, 299_990_000)].map(record));
    probes.extend((3..=9).map(|digits| exactly(98, 10_u64.pow(digits))));
    probes.extend([470_000_000, 980_000_001, 985_000_000].map(|won| record((MOST_GAMES, won))));
    probes
}

impl Model for Program {
    type Case = Record;
    type Mistake = Mistake;

    fn predict(&self, record: &Record) -> Prediction {
        self.run(*record)
    }

    fn mistakes(&self) -> Vec<(Mistake, Self)> {
        let mut found = Vec::new();
        let mut note = |mistake, method| found.push((mistake, Self { method, ..*self }));
        let mended_formula = Method::Formula(Division::Up, Products::Wide);
        match self.method {
            _ if self.guard == Guard::NinetyEight => return Vec::new(),
            Method::Formula(Division::Off(_), _) => return Vec::new(),
            Method::Formula(
                Division::Up | Division::UpByAdding | Division::UpByRemainder,
                width,
            ) => {
                if width != Products::Wide {
                    note(Mistake::Overflow, mended_formula);
                }
            }
            Method::Formula(..) => note(Mistake::Ceiling, mended_formula),
            Method::Search(search) if search.stops_short() => {
                note(Mistake::SearchBound, Method::Search(Search::USUAL));
            }
            Method::Search(_) | Method::Scan => {}
        }
        if self.guard == Guard::UnbeatenOnly {
            found.push((Mistake::NinetyNine, Self { guard: Guard::NinetyNine, ..*self }));
        }
        let mended = Self { at_start: Arithmetic::Exact, later: Arithmetic::Exact, ..*self };
        let kinds = [
            (Mistake::FloatRate, &Arithmetic::FLOATING[..]),
            (Mistake::Overflow, &Arithmetic::WRAPPING),
            (Mistake::RoundedRate, &Arithmetic::ROUNDING),
        ];
        let kind = kinds.into_iter().find(|(_, kind)| kind.contains(&self.arithmetic()));
        found.extend(kind.map(|(mistake, _)| (mistake, mended)));
        found
    }

    fn diagnosis(&self, mistake: Mistake, record: &Record) -> Diagnosis {
        lesson(mistake, self.arithmetic(), *record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::diagnosis::diagnose_model;
    use crate::builtin::win_rate::WinRate;

    #[test]
    fn models_with_one_mistake_are_named_for_it_and_decoys_are_not_named() {
        let (probes, record) = (probes(), Record { played: 1, won: 0 });
        let with = |count| {
            let models = models(record, &Behaviour::Crashed).into_iter();
            models.filter(move |model| model.mistakes().len() == count)
        };
        let decoys = with(0).filter(|model| model.arithmetic() == Arithmetic::Exact);
        for model in with(1).step_by(173).chain(decoys) {
            let mistake = model.mistakes().first().map(|&(mistake, _)| mistake);
            let id = mistake.map(|mistake| model.diagnosis(mistake, &record).id);
            if let Some(named) = diagnose_model(&WinRate, &model, &probes)
                && (id.is_some() || model.guard != Guard::UnbeatenOnly)
            {
                assert_eq!(named, id, "{model:?}");
            }
        }
    }
}

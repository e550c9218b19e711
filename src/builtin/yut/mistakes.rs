//! Models of the ways in which solutions go wrong: a step counter whose every rule can be bent.

use std::collections::BTreeMap;

use banrye_base::random::Random;
use banrye_engine::problem::builtin::Diagnosis;

use super::board::Route;
use super::lessons::{Mistake, lesson};
use super::solver::Game;
use super::throw::{Sticks, YutThrow};
use super::throws::Throws;
use super::{cases, knife_edge};
use crate::builtin::diagnosis::{Model, Prediction};

/// One rule, bent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    /// Steps added to the length of each route.
    Lengths([i8; 4]),
    /// The piece takes this route so many steps late, or never.
    BranchMoved(Route, Option<i8>),
    BranchWhenPassing(Route),
    BranchAtTurnEnd,
    /// The steps for do, gae, geol, yut and mo.
    Steps([i8; 5]),
    Misreads(Sticks, YutThrow),
    /// Yut or mo earns no other throw.
    EndsTurn(YutThrow),
    OneBonusATurn,
    NoBonusInLastTurn,
    Turns(u8),
    Lines(usize),
    /// Takes the end of the input for this throw, or for the last one again.
    ThrowsAtEnd(Option<YutThrow>),
}

#[derive(Clone, Debug)]
pub struct Program(Vec<(Flaw, Option<Mistake>)>);

/// A ring that alone is one step short is left a decoy, as a skipped station looks just the same.
const LISTED: [(Flaw, Mistake); 18] = {
    use {Flaw::*, YutThrow::*};
    [
        (Lengths([-1, -1, -1, -1]), Mistake::HomeIsFinish),
        (Lengths([0, -1, -1, -1]), Mistake::HomeIsFinish),
        (ThrowsAtEnd(None), Mistake::EndOfInput),
        (ThrowsAtEnd(Some(Yut)), Mistake::EndOfInput),
        (ThrowsAtEnd(Some(Mo)), Mistake::EndOfInput),
        (BranchMoved(Route::Corner5, None), Mistake::NoBranch5),
        (BranchMoved(Route::Corner10, None), Mistake::NoBranch10),
        (BranchMoved(Route::Corner5AndCentre, None), Mistake::NoBranchCentre),
        (Lengths([0, -1, 0, 0]), Mistake::Rejoin),
        (Lines(10), Mistake::TenLines),
        (BranchAtTurnEnd, Mistake::BranchAtTurnEnd),
        (Steps([1, 2, 3, 5, 4]), Mistake::YutMoSwapped),
        (Steps([1, 2, 3, 4, 0]), Mistake::MoIsZero),
        (Steps([3, 2, 1, 5, 4]), Mistake::CountsOnes),
        (Steps([3, 2, 1, 4, 5]), Mistake::CountsOnes),
        (Steps([3, 2, 1, 0, 4]), Mistake::CountsOnes),
        (Steps([3, 2, 1, 0, 5]), Mistake::CountsOnes),
        (NoBonusInLastTurn, Mistake::LastBonus),
    ]
};

/// Each listed mistake, each pair of them, and each decoy.
pub fn models() -> Vec<Program> {
    let listed = LISTED.map(|(flaw, mistake)| (flaw, Some(mistake)));
    let mut programs = Vec::new();
    for (index, &one) in listed.iter().enumerate() {
        programs.push(Program(vec![one]));
        let others = listed[index + 1..].iter().filter(|other| go_together(one.0, other.0));
        programs.extend(others.map(|&other| Program(vec![one, other])));
    }
    // A program that finds no steps in mo is likely not to throw again after it either.
    let stands_still = (Flaw::Steps([1, 2, 3, 4, 0]), Some(Mistake::MoIsZero));
    programs.push(Program(vec![stands_still, (Flaw::EndsTurn(YutThrow::Mo), None)]));
    let decoys = decoys().into_iter().filter(|decoy| LISTED.iter().all(|(flaw, _)| flaw != decoy));
    programs.extend(decoys.map(|decoy| Program(vec![(decoy, None)])));
    programs
}

/// Two flaws that bend the same rule exclude each other. Two that both bring the finish nearer
/// would win nearly every game, and so match too many programs.
fn go_together(one: Flaw, other: Flaw) -> bool {
    use Flaw::*;
    !matches!(
        (one, other),
        (Steps(_), Steps(_)) | (Lengths(_) | ThrowsAtEnd(_), Lengths(_) | ThrowsAtEnd(_))
    )
}

fn decoys() -> Vec<Flaw> {
    use Flaw::*;
    let mut decoys = vec![OneBonusATurn, EndsTurn(YutThrow::Yut), EndsTurn(YutThrow::Mo)];
    decoys.extend([8, 9].map(Turns).into_iter().chain([9, 11, 12].map(Lines)));
    for routes in 1..16_i8 {
        let on_these =
            |change: i8| Lengths([0, 1, 2, 3].map(|route| (routes >> route & 1) * change));
        decoys.extend((-6..=6).chain([-11, 9]).filter(|&change| change != 0).map(on_these));
    }
    for &route in &Route::ALL[1..] {
        decoys.push(BranchWhenPassing(route));
        decoys.extend([-2, -1, 1, 2].map(|shift| BranchMoved(route, Some(shift))));
    }
    for throw in YutThrow::ALL {
        for wrong in (0..=6).filter(|&steps| steps != throw.steps() as i8) {
            let mut steps = STEPS;
            steps[throw as usize] = wrong;
            decoys.push(Steps(steps));
        }
        let others = Sticks::all().filter(|sticks| sticks.throw() != throw);
        decoys.extend(others.filter(|it| it.throw().ends_turn()).map(|it| Misreads(it, throw)));
    }
    decoys
}

/// Every ending takes its turn: each route, won or lost by each number of steps.
pub fn probes() -> Vec<Throws> {
    let mut random = Random::new(1, 0);
    let probe = |index: u64| {
        use YutThrow::{Do, Gae};
        let throws = match index % 8 {
            1 | 5 => cases::near_the_edge(&mut random, index / 4),
            3 => return cases::search(&mut random, index / 8 * 2 + 1),
            // Some of these lose by more than any one throw can make up.
            7 => cases::random_game(&mut random, &[Do, Do, Do, Gae]),
            _ => knife_edge::game(&mut random, index / 2),
        };
        cases::fall(&mut random, throws)
    };
    let mut by_ending: BTreeMap<_, Vec<Throws>> = BTreeMap::new();
    for throws in (0..1000).map(probe) {
        let end = throws.0.iter().fold(Game::NEW, |game, sticks| game.after(sticks.throw()));
        by_ending.entry((end.place.steps_left(), end.route)).or_default().push(throws);
    }
    knife_edge::in_turns(by_ending.into_values())
}

const STEPS: [i8; 5] = [1, 2, 3, 4, 5];

impl Program {
    fn flaws(&self) -> impl Iterator<Item = Flaw> {
        self.0.iter().map(|&(flaw, _)| flaw)
    }

    fn has(&self, wanted: Flaw) -> bool {
        self.flaws().any(|flaw| flaw == wanted)
    }

    /// The throws that it acts on.
    fn read(&self, input: &Throws) -> Vec<YutThrow> {
        let (mut throws, mut turns_over, mut bonuses) = (Vec::new(), 0, 0);
        for &sticks in &input.0 {
            let throw = self.flaws().fold(sticks.throw(), |throw, flaw| match flaw {
                Flaw::Misreads(these, wrong) if these == sticks => wrong,
                _ => throw,
            });
            throws.push(throw);
            let ends_turn = throw.ends_turn()
                || self.has(Flaw::EndsTurn(throw))
                || (bonuses == 1 && self.has(Flaw::OneBonusATurn))
                || (turns_over == 9 && self.has(Flaw::NoBonusInLastTurn));
            (turns_over, bonuses) =
                if ends_turn { (turns_over + 1, 0) } else { (turns_over, bonuses + 1) };
            if turns_over == 10
                || self.has(Flaw::Turns(turns_over))
                || self.has(Flaw::Lines(throws.len()))
            {
                break;
            }
        }
        for flaw in self.flaws() {
            if let Flaw::ThrowsAtEnd(throw) = flaw
                && throws.len() == input.0.len()
            {
                throws.extend(throw.or(throws.last().copied()));
            }
        }
        throws
    }

    fn wins(&self, input: &Throws) -> bool {
        let (mut steps, mut added, mut shifts) = (STEPS, [0; 4], [Some(0); 4]);
        for flaw in self.flaws() {
            match flaw {
                Flaw::Steps(bent) => steps = bent,
                Flaw::Lengths(bent) => added = bent,
                Flaw::BranchMoved(route, shift) => shifts[route as usize] = shift,
                _ => {}
            }
        }
        let (mut route, mut count) = (Route::Outer, 0);
        for throw in self.read(input) {
            let before = count;
            count += steps[throw as usize];
            let is_taken = |&next: &Route| {
                next.branch().zip(shifts[next as usize]).is_some_and(|((from, at), shift)| {
                    let at = at as i8 + shift;
                    let passes = before < at && at < count;
                    from == route
                        && (at == count || passes && self.has(Flaw::BranchWhenPassing(next)))
                })
            };
            if throw.ends_turn() || !self.has(Flaw::BranchAtTurnEnd) {
                route = Route::ALL.into_iter().find(is_taken).unwrap_or(route);
            }
            if count >= route.length() as i8 + added[route as usize] {
                return true;
            }
        }
        false
    }
}

impl Model for Program {
    type Case = Throws;
    type Mistake = Mistake;

    fn predict(&self, input: &Throws) -> Prediction {
        Prediction::Prints(if self.wins(input) { "WIN" } else { "LOSE" }.to_owned())
    }

    fn mistakes(&self) -> Vec<(Mistake, Self)> {
        let without = |mistake| {
            let others = self.0.iter().filter(|(_, other)| other.is_some_and(|it| it != mistake));
            (mistake, Self(others.copied().collect()))
        };
        self.0.iter().filter_map(|&(_, mistake)| mistake).map(without).collect()
    }

    fn diagnosis(&self, mistake: Mistake, _: &Throws) -> Diagnosis {
        lesson(mistake)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::diagnosis::{Case, diagnose_model};
    use crate::builtin::yut::Yut;

    #[test]
    fn with_no_flaw_the_model_is_right() {
        assert!(
            probes().iter().all(|game| Program(Vec::new()).predict(game).is_right(&game.right()))
        );
    }

    #[test]
    fn the_probes_tell_apart_any_two_flaws_that_other_games_do() {
        let others: Vec<Throws> =
            (0..2000).map(|case| cases::search(&mut Random::new(7, case), case)).collect();
        let probes = probes();
        let outcomes = |flaw, games: &[Throws]| -> Vec<bool> {
            games.iter().map(|game| Program(vec![(flaw, None)]).wins(game)).collect()
        };
        let listed = LISTED.map(|(flaw, mistake)| (flaw, mistake, outcomes(flaw, &probes)));
        for rival in decoys().into_iter().chain(LISTED.map(|(flaw, _)| flaw)) {
            let on_probes = outcomes(rival, &probes);
            for (flaw, mistake, same) in &listed {
                if *same == on_probes && !LISTED.contains(&(rival, *mistake)) {
                    assert!(
                        outcomes(*flaw, &others) == outcomes(rival, &others),
                        "{flaw:?}, {rival:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn each_listed_flaw_is_named() {
        let probes = probes();
        for (flaw, mistake) in LISTED {
            let named = diagnose_model(&Yut, &Program(vec![(flaw, None)]), &probes);
            assert_eq!(named, Some(Some(lesson(mistake).id)), "{flaw:?}");
        }
    }

    #[test]
    fn the_fixed_tests_and_a_hundred_cases_catch_what_a_thousand_do() {
        let cases = |count| (0..count).map(|case| cases::search(&mut Random::new(0, case), case));
        let fixed = cases::fixed().into_iter().map(|(_, game)| game);
        let first: Vec<Throws> = fixed.chain(cases(100)).collect();
        let many: Vec<Throws> = cases(1000).collect();
        for flaw in decoys().into_iter().chain(LISTED.map(|(flaw, _)| flaw)) {
            let program = Program(vec![(flaw, None)]);
            let fails = |game: &Throws| !program.predict(game).is_right(&game.right());
            assert!(first.iter().any(fails) || !many.iter().any(fails), "{flaw:?}");
        }
    }
}

//! Models of the ways in which solutions go wrong: a step counter whose every rule can be bent.

use super::board::Route;
use super::throw::{Sticks, YutThrow};
use super::throws::Throws;
use super::{cases, knife_edge};
use crate::problems::Diagnosis;
use crate::problems::diagnosis::{Model, Prediction};
use crate::problems::dice::Dice;
use crate::text::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    HomeIsFinish,
    EndOfInput,
    NoBranch5,
    NoBranch10,
    NoBranchCentre,
    Rejoin,
    TenLines,
    BranchAtTurnEnd,
    YutMoSwapped,
    MoIsZero,
    CountsOnes,
    LastBonus,
}

/// One rule, bent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    /// Steps added to the length of each route.
    Lengths([i8; 4]),
    /// The count at which the piece takes this route, if it ever does.
    BranchAt(Route, Option<i8>),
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

const LISTED: [(Flaw, Mistake); 20] = {
    use {Flaw::*, YutThrow::*};
    [
        (Lengths([-1, -1, -1, -1]), Mistake::HomeIsFinish),
        (Lengths([0, -1, -1, -1]), Mistake::HomeIsFinish),
        (Lengths([-1, -1, 0, 0]), Mistake::HomeIsFinish),
        (Lengths([-1, 0, 0, 0]), Mistake::HomeIsFinish),
        (ThrowsAtEnd(None), Mistake::EndOfInput),
        (ThrowsAtEnd(Some(Yut)), Mistake::EndOfInput),
        (ThrowsAtEnd(Some(Mo)), Mistake::EndOfInput),
        (BranchAt(Route::Corner5, None), Mistake::NoBranch5),
        (BranchAt(Route::Corner10, None), Mistake::NoBranch10),
        (BranchAt(Route::Corner5AndCentre, None), Mistake::NoBranchCentre),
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
        let goes_with = |other: &&(Flaw, _)| {
            matches!(one.0, Flaw::BranchAt(..))
                || std::mem::discriminant(&one.0) != std::mem::discriminant(&other.0)
        };
        let others = listed[index + 1..].iter().filter(goes_with);
        programs.extend(others.map(|&other| Program(vec![one, other])));
    }
    // A program that finds no steps in mo is likely not to throw again after it either.
    let stands_still = (Flaw::Steps([1, 2, 3, 4, 0]), Some(Mistake::MoIsZero));
    programs.push(Program(vec![stands_still, (Flaw::EndsTurn(YutThrow::Mo), None)]));
    let decoys = decoys().into_iter().filter(|decoy| LISTED.iter().all(|(flaw, _)| flaw != decoy));
    programs.extend(decoys.map(|decoy| Program(vec![(decoy, None)])));
    programs
}

fn decoys() -> Vec<Flaw> {
    use Flaw::*;
    let mut decoys = vec![OneBonusATurn, EndsTurn(YutThrow::Yut), EndsTurn(YutThrow::Mo)];
    decoys.extend([8, 9].map(Turns).into_iter().chain([9, 11, 12].map(Lines)));
    for routes in 1..16_i8 {
        let on_these =
            |change: i8| Lengths([0, 1, 2, 3].map(|route| (routes >> route & 1) * change));
        decoys.extend([-2, -1, 1, 2, 4, 5, 9].map(on_these));
    }
    for (route, at) in BRANCHES {
        decoys.push(BranchWhenPassing(route));
        decoys.extend([-2, -1, 1, 2].map(|shift| BranchAt(route, Some(at + shift))));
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

pub fn probes() -> Vec<Throws> {
    let mut dice = Dice::new(1, 0);
    let mut probe = |index| match index % 4 {
        3 => cases::search(&mut dice, index / 2),
        _ => {
            let throws = knife_edge::game(&mut dice, index);
            cases::fall(&mut dice, throws)
        }
    };
    (0..600).map(&mut probe).collect()
}

const STEPS: [i8; 5] = [1, 2, 3, 4, 5];
const LENGTHS: [i8; 4] = [21, 17, 12, 17];
const BRANCHES: [(Route, i8); 3] =
    [(Route::Corner5, 5), (Route::Corner10, 10), (Route::Corner5AndCentre, 8)];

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
        let (mut steps, mut lengths) = (STEPS, LENGTHS);
        let mut branches = BRANCHES.map(|(route, at)| (route, Some(at)));
        for flaw in self.flaws() {
            match flaw {
                Flaw::Steps(bent) => steps = bent,
                Flaw::Lengths(added) => lengths = [0, 1, 2, 3].map(|it| lengths[it] + added[it]),
                Flaw::BranchAt(route, at) => {
                    branches = branches.map(|it| if it.0 == route { (route, at) } else { it });
                }
                _ => {}
            }
        }
        let (mut route, mut count) = (Route::Outer, 0);
        for throw in self.read(input) {
            let before = count;
            count += steps[throw as usize];
            let may_branch = throw.ends_turn() || !self.has(Flaw::BranchAtTurnEnd);
            let is_taken = |&(branch, at): &(Route, Option<i8>)| {
                let from =
                    if branch == Route::Corner5AndCentre { Route::Corner5 } else { Route::Outer };
                let passes =
                    |at| before < at && at < count && self.has(Flaw::BranchWhenPassing(branch));
                route == from && at.is_some_and(|at| at == count || passes(at))
            };
            if let Some((branch, _)) = branches.into_iter().find(is_taken).filter(|_| may_branch) {
                route = branch;
            }
            if count >= lengths[route as usize] {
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

fn lesson(mistake: Mistake) -> Diagnosis {
    let (id, lesson) = match mistake {
        Mistake::HomeIsFinish => (
            "home-is-finish",
            message!(
                "reaching home is counted as finishing, but one more step is needed. The ring takes 21 \
             steps, not 20, and a route by one corner takes 17, not 16.",
                "출발점에 돌아온 것을 완주로 쳤습니다. 한 칸을 더 가야 완주입니다. 바깥 길은 20칸이 \
             아니라 21칸, 모서리에서 꺾는 길은 16칸이 아니라 17칸입니다."
            ),
        ),
        Mistake::EndOfInput => (
            "end-of-input",
            message!(
                "the end of the input is taken for one more throw. Test whether a read succeeded before \
             using it, as in while (scanf(\"%s\", s) == 1), and skip empty lines.",
                "입력의 끝을 윷을 한 번 더 던진 것으로 처리했습니다. while (scanf(\"%s\", s) == 1)처럼 \
             읽기에 성공했는지 먼저 확인하고, 빈 줄은 건너뛰세요."
            ),
        ),
        Mistake::NoBranch5 => (
            "no-branch-5",
            message!(
                "the shortcut at the first corner is missed. A piece that lands exactly 5 steps from \
             the start must turn onto the diagonal.",
                "첫 번째 모서리의 지름길을 놓쳤습니다. 출발점에서 5칸째에 정확히 멈춘 말은 대각선으로 \
             꺾어야 합니다."
            ),
        ),
        Mistake::NoBranch10 => (
            "no-branch-10",
            message!(
                "the shortcut at the second corner is missed. A piece that lands exactly 10 steps round \
             the ring must turn onto the diagonal, and has 7 steps left.",
                "두 번째 모서리의 지름길을 놓쳤습니다. 바깥 길 10칸째에 정확히 멈춘 말은 대각선으로 \
             꺾어야 하고, 거기서 7칸을 더 가면 완주합니다."
            ),
        ),
        Mistake::NoBranchCentre => (
            "no-branch-centre",
            message!(
                "the shortcut at the centre is missed. A piece that lands on the centre must turn \
             towards home, and has 4 steps left.",
                "가운데 칸의 지름길을 놓쳤습니다. 가운데에 멈춘 말은 출발점 쪽으로 꺾어야 하고, 거기서 \
             4칸을 더 가면 완주합니다."
            ),
        ),
        Mistake::Rejoin => (
            "rejoin",
            message!(
                "the route from the first corner through the centre is one step short. The diagonal \
             comes back to the ring on corner 15, 6 steps after corner 5, and the route takes 17.",
                "첫 번째 모서리에서 가운데를 지나가는 길이 한 칸 짧습니다. 이 대각선은 5번 모서리에서 \
             6칸을 가서 15번 모서리로 이어지고, 완주까지는 모두 17칸입니다."
            ),
        ),
        Mistake::TenLines => (
            "ten-lines",
            message!(
                "ten throws are read, not ten turns. Yut and mo earn another throw in the same turn, so \
             the input can have up to 50 lines. Read to its end.",
                "열 차례가 아니라 열 줄만 읽었습니다. 윷과 모는 같은 차례에 한 번 더 던지므로 입력은 \
             50줄까지 올 수 있습니다. 입력을 끝까지 읽으세요."
            ),
        ),
        Mistake::BranchAtTurnEnd => (
            "branch-at-turn-end",
            message!(
                "shortcuts are looked for only at the end of a turn. A piece that yut or mo lands on a \
             corner or the centre turns there too. Move and test after every throw.",
                "지름길을 차례가 끝날 때만 확인했습니다. 윷이나 모로 모서리나 가운데에 멈춰도 지름길로 \
             가야 합니다. 한 번 던질 때마다 말을 옮기고 확인하세요."
            ),
        ),
        Mistake::YutMoSwapped => (
            "yut-mo-swapped",
            message!(
                "yut and mo are swapped. 0000 is yut and moves 4 steps; 1111 is mo and moves 5.",
                "윷과 모가 바뀌었습니다. 0000은 윷이라 4칸, 1111은 모라서 5칸을 갑니다."
            ),
        ),
        Mistake::MoIsZero => (
            "mo-is-zero",
            message!(
                "1111 moves no step. Counting zeros works for the other throws, but no zero at all is \
             mo: 5 steps, and another throw.",
                "1111일 때 말이 움직이지 않습니다. 다른 경우에는 0의 개수만큼 가면 되지만, 0이 하나도 \
             없으면 모입니다. 5칸을 가고 한 번 더 던집니다."
            ),
        ),
        Mistake::CountsOnes => (
            "counts-ones",
            message!(
                "the ones are counted, not the zeros. 0111 is do and moves 1 step, 0001 is geol and \
             moves 3, 0000 moves 4, and 1111 moves 5.",
                "0이 아니라 1의 개수를 셌습니다. 0111은 도(1칸), 0001은 걸(3칸), 0000은 윷(4칸), \
             1111은 모(5칸)입니다."
            ),
        ),
        Mistake::LastBonus => (
            "last-bonus",
            message!(
                "the extra throw of the tenth turn is dropped. Yut and mo earn another throw in the last \
             turn too, so count a turn only when do, gae or geol ends it.",
                "열 번째 차례에 한 번 더 던지는 것을 빠뜨렸습니다. 마지막 차례에도 윷이나 모가 나오면 더 \
             던집니다. 도, 개, 걸이 나왔을 때만 차례를 세세요."
            ),
        ),
    };
    Diagnosis { id, lesson }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::diagnosis::{Case, diagnose_model};
    use crate::problems::yut::Yut;

    #[test]
    fn with_no_flaw_the_model_is_right() {
        assert!(
            probes().iter().all(|game| Program(Vec::new()).predict(game).is_right(&game.right()))
        );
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
        let cases = |count| (0..count).map(|case| cases::search(&mut Dice::new(0, case), case));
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

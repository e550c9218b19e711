//! The listed mistakes, and what to learn from each.

use banrye_base::text::message;
use banrye_engine::problem::builtin::Diagnosis;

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

pub fn lesson(mistake: Mistake) -> Diagnosis {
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

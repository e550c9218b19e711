//! The listed mistakes, and what to learn from each.

use banrye_base::text::{grouped, message};
use banrye_engine::problem::builtin::Diagnosis;

use super::solver::jumps_for;
use super::trips::FARTHEST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Square,
    Midpoint,
    FloatSqrt,
    Overflow,
}

/// `distance` is one at which the mistake shows.
pub fn lesson(mistake: Mistake, distance: u64) -> Diagnosis {
    let (d, n, jumps) = (distance, distance.isqrt(), jumps_for(distance));
    let (id, lesson) = match mistake {
        Mistake::Square => (
            "square",
            message!(
                "a distance that is a perfect square is not handled. d = {d} is {n}², and n² is \
                 covered exactly by 1, 2, …, n, …, 2, 1. Answer 2n − 1 there, which is {jumps}.",
                "거리가 제곱수인 경우를 놓쳤습니다. d = {d} = {n}²이고, n²은 1, 2, …, n, …, 2, 1로 \
                 딱 맞게 갈 수 있습니다. 이때 답은 2n − 1 = {jumps}입니다."
            ),
        ),
        Mistake::Midpoint => (
            "midpoint",
            message!(
                "the test at n² + n leaves out the boundary. d = {d} is {n}² + {n}, which \
                 2n = {jumps} jumps still cover: 1, …, n, n, …, 1. Compare with <=, not <.",
                "경계인 n² + n을 빠뜨렸습니다. d = {d} = {n}² + {n}까지는 1, …, n, n, …, 1로 \
                 2n = {jumps}번 만에 갈 수 있습니다. < 대신 <=로 비교하세요."
            ),
        ),
        Mistake::FloatSqrt => (
            "float-sqrt",
            message!(
                "the square root is taken in a 32-bit float. That keeps about 7 digits, too few to \
                 tell d = {d} from its neighbours. Use double, or compare integers.",
                "제곱근을 32비트 float로 계산했습니다. float는 유효 숫자가 7자리 정도라서 \
                 d = {d} 근처의 값을 구별하지 못합니다. double을 쓰거나 정수끼리 비교하세요."
            ),
        ),
        Mistake::Overflow => {
            let most = grouped(FARTHEST);
            let lesson = message!(
                "a 32-bit integer overflows. d = {d} fits, but a product or a sum on the way, such \
                 as i * i, passes {most}. Use 64 bits: long long in C and C++, long in Java.",
                "32비트 정수가 넘쳤습니다(오버플로). d = {d} 자체는 범위 안이지만, i * i 같은 중간 \
                 계산은 {most}보다 커집니다. 64비트 정수(C/C++은 long long, Java는 long)를 쓰세요."
            );
            ("overflow", lesson)
        }
    };
    Diagnosis { id, lesson }
}

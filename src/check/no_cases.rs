//! Why nothing was judged. No case run is never a pass.

use crate::fault::{Fault, Kind};
use crate::judge::Jury;
use crate::search::Tally;
use crate::text::{Message, grouped, message};

pub fn explain(jury: &Jury, tally: &Tally) -> Fault {
    let is_sifted = jury.problem.description.is_some() && !jury.problem.validators.is_empty();
    if let Some(reference) =
        jury.answers.program.as_ref().filter(|_| tally.skipped > 0 && !is_sifted)
    {
        return reference.blame(message!(
            "ran out of time or memory on every input",
            "모든 입력에서 시간이나 메모리를 초과했습니다"
        ));
    }
    let (why, help) = if !jury.answers.exist() {
        let count = grouped(tally.distinct);
        let survived = message!(
            ". Distinct inputs that ran within the limits and without a crash: {count}",
            ". 서로 다른 입력 {count}개에서 런타임 에러나 시간·메모리 초과는 없었습니다"
        );
        let survived = if tally.distinct > 0 { survived } else { Message::default() };
        (
            message!(
                "there is no answer and no reference{survived}",
                "정답도 정답 코드도 없습니다{survived}",
                survived
            ),
            message!(
                "Give a trusted solution with --reference, or an answer with --input and --expected.",
                "--reference로 정답 코드를 주거나, --input과 --expected로 입력과 정답을 주세요."
            ),
        )
    } else if tally.skipped > 0 {
        (
            message!(
                "the validator refused, or the reference could not answer, every input",
                "모든 입력을 검증기가 거부했거나 정답 코드가 풀지 못했습니다"
            ),
            message!(
                "See that the description and the validator agree, with `banrye gen`.",
                "`banrye gen`으로 입력 형식과 검증기가 서로 맞는지 확인하세요."
            ),
        )
    } else {
        (
            message!(
                "there is no test, and there was no search",
                "테스트가 없고 탐색도 하지 않았습니다"
            ),
            message!(
                "A search needs --input-format or --generator, and a --search-time above 0.",
                "탐색하려면 --input-format이나 --generator가 필요하고, --search-time이 0보다 커야 합니다."
            ),
        )
    };
    let message = message!("nothing was judged: {why}", "아무것도 채점하지 못했습니다. {why}", why);
    Fault::new(Kind::NoCases, message).with_help(help)
}

//! Why there is no verdict. No case run is never a pass.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, grouped, message};

use super::Plan;
use crate::judge::{Failure, Jury};
use crate::problem::Problem;
use crate::search::Tally;

/// Fails if it is plain beforehand that no input would be run.
pub fn require_some(problem: &Problem, plan: &Plan) -> Result<()> {
    let name = problem.name.clone().unwrap_or_default();
    if problem.needs_interactor && problem.interactor.is_none() {
        let message = message!(
            "this is an interactive problem, and it comes with no interactor",
            "인터랙티브 문제인데 인터랙터가 들어 있지 않습니다"
        );
        return Err(Fault::new(Kind::Unsupported, message).in_file(name).with_help(message!(
            "Give one with --interactor SOURCE, and its inputs with --input-format FILE.",
            "--interactor SOURCE로 인터랙터를, --input-format FILE로 그 입력 형식을 알려 주세요."
        )));
    }
    let has_source =
        problem.has_inputs_to_search() || plan.learns && !problem.validators.is_empty();
    match plan.only.is_some() || !problem.tests.is_empty() || plan.searches() && has_source {
        true => Ok(()),
        false => Err(nothing_judged(no_inputs())),
    }
}

/// Fails unless finding no failure means that the solution has passed.
pub fn require_a_pass(jury: &Jury, tally: &Tally) -> Result<()> {
    let Some((name, objection)) = &tally.illegal_test else {
        return if tally.compared() == 0 { Err(why_none_was_judged(jury, tally)) } else { Ok(()) };
    };
    let why = objection.headline();
    let message = message!(
        "the solution fails only on the test {name}, which is no legal input by the problem's own rules: {why}",
        "틀리는 것은 테스트 {name}뿐인데, 이 테스트는 문제의 입력 조건에 맞지 않습니다: {why}",
        why
    );
    Err(Fault::new(Kind::Validator, message).with_help(message!(
        "Mend the test, or the rules if they are too narrow. This says nothing about your solution.",
        "테스트를 고치세요. 입력 조건이 너무 좁다면 조건을 고치세요. 내 코드의 잘못은 아닙니다."
    )))
}

/// Fails if the output only differs from the answer, where many answers are right.
pub fn require_a_checker_for(problem: &Problem, failure: &Failure) -> Result<()> {
    if !problem.needs_checker || failure.rejection.difference.is_none() {
        return Ok(());
    }
    let message = message!(
        "the output differs from the answer, but many answers are right, and the problem has no checker",
        "출력이 정답과 다르지만, 정답이 여러 개인 문제인데 체커가 없습니다"
    );
    Err(Fault::new(Kind::Checker, message).with_help(message!(
        "Give one with --checker, or the error that is allowed with --float.",
        "--checker로 체커를 주거나, --float으로 허용 오차를 알려 주세요."
    )))
}

fn why_none_was_judged(jury: &Jury, tally: &Tally) -> Fault {
    if let Some(dispute) = jury.panel.dispute() {
        let sentence = dispute.sentence();
        let message = message!(
            "nothing was judged, as no answer can be trusted. {sentence}",
            "믿을 수 있는 답이 없어서 아무것도 채점하지 못했습니다. {sentence}",
            sentence
        );
        return Fault::new(Kind::Reference, message).with_help(message!(
            "Mend the reference, or give another. This says nothing about your solution.",
            "정답 코드를 고치거나 다른 것을 지정하세요. 내 코드의 잘못은 아닙니다."
        ));
    }
    let is_sifted = jury.problem.description.is_some() && !jury.problem.validators.is_empty();
    if let Some(lead) = jury.panel.lead().filter(|_| tally.skipped > 0 && !is_sifted) {
        return lead.program.blame(message!(
            "ran out of time or memory on every input",
            "모든 입력에서 시간이나 메모리를 초과했습니다"
        ));
    }
    let (why, help) = if !jury.judges_new_inputs() {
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
                "Give a trusted solution with --reference, a --checker that needs no answer, or an answer with --input and --expected.",
                "--reference로 정답 코드를, --checker로 정답이 필요 없는 체커를 주거나, --input과 --expected로 입력과 정답을 주세요."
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
        no_inputs()
    };
    nothing_judged((why, help))
}

fn no_inputs() -> (Message, Message) {
    (
        message!("there is no test, and no search", "테스트가 없고 탐색도 할 수 없습니다"),
        message!(
            "Give the problem's page, with its examples, as --statement FILE, or an example as --sample FILE. \
             A search needs one of those, --input-format or --generator, and a --search-time above 0. For one input, add --input FILE.",
            "예제가 있는 문제 페이지를 --statement FILE로, 또는 예제를 --sample FILE로 주세요. 탐색하려면 이것이나 \
             --input-format, --generator가 필요하고, --search-time이 0보다 커야 합니다. 입력 하나만 시험하려면 --input FILE을 붙이세요."
        ),
    )
}

fn nothing_judged((why, help): (Message, Message)) -> Fault {
    let message = message!("nothing was judged: {why}", "아무것도 채점하지 못했습니다. {why}", why);
    Fault::new(Kind::NoCases, message).with_help(help)
}

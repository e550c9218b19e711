//! What a pass has tried, what it has not, and how to try more.

use banrye_base::text::{Message, grouped, message};
use banrye_engine::budget::whole_check;
use banrye_engine::check::Report;
use banrye_engine::search::Tally;
use banrye_exec::process::MIB;

use super::provenance::{by_a_vote, by_checker_alone};
use super::seconds;

/// The least `--search-time` that is worth suggesting.
const LONGER_SEARCH: u64 = 30;

pub fn paragraphs(report: &Report) -> Vec<Message> {
    let tally = &report.tally;
    let alone = (tally.is_by_checker_alone && tally.distinct > 0).then(by_checker_alone);
    let vote = (report.has_peers && !tally.is_unanswered).then(by_a_vote);
    let parts = [
        earlier(tally),
        Some(tried(tally)),
        mutated(tally),
        alone,
        vote,
        drafted(tally),
        skipped(tally),
        Some(size(tally)),
        deadline(report),
        cost(report),
    ];
    parts.into_iter().flatten().collect()
}

/// What it would add, and the flags to add to the command. None if only stored tests can be judged.
pub fn next_step(tally: &Tally) -> Option<(Message, Vec<String>)> {
    let flags = |flags: &[&str]| flags.iter().map(|flag| (*flag).to_owned()).collect();
    Some(if tally.has_hints || tally.has_no_other_input && tally.is_unanswered {
        return None;
    } else if tally.is_unanswered {
        let lead = message!(
            "To compare answers too, save any accepted solution in a file, and pass it:",
            "답까지 비교하려면 맞은 코드를 아무거나 파일로 저장해 이렇게 주세요:"
        );
        (lead, flags(&["--reference", "SOURCE"]))
    } else if tally.was_held_back {
        (message!("To test more:", "더 시험하려면:"), Vec::new())
    } else if tally.full_size.is_none() && tally.drafted.is_none() && tally.distinct == 0 {
        let lead = message!(
            "To search for a failing input, copy the problem's page into a file, and pass it:",
            "반례를 찾으려면 문제 페이지를 파일에 복사해 이렇게 주세요:"
        );
        (lead, flags(&["--statement", "FILE"]))
    } else if tally.full_size.is_none() {
        let lead = message!(
            "To test at full size, describe the input (`banrye describe` drafts it):",
            "최대 크기로 시험하려면 입력 형식을 알려 주세요(`banrye describe`가 초안을 만듭니다):"
        );
        (lead, flags(&["--input-format", "FILE"]))
    } else {
        let time = (tally.search_time.as_secs() * 3).max(LONGER_SEARCH).to_string();
        (message!("To test more:", "더 시험하려면:"), flags(&["--search-time", &time]))
    })
}

pub fn earlier(tally: &Tally) -> Option<Message> {
    Some(match tally.earlier {
        0 => return None,
        1 => message!("It now passes the earlier counterexample.", "이전 반례는 이제 통과합니다."),
        count => message!(
            "It now passes {count} earlier counterexamples.",
            "이전 반례 {count}개는 이제 통과합니다."
        ),
    })
}

fn tried(tally: &Tally) -> Message {
    let (fixed, distinct) = (grouped(tally.fixed), grouped(tally.distinct));
    let noun = |count| if count == 1 { "input" } else { "inputs" };
    let (tests, inputs) = (noun(tally.fixed), noun(tally.distinct));
    let passed = match tally.fixed {
        0 => Message::default(),
        _ => message!(
            "No failure in {fixed} stored {tests}. ",
            "저장된 테스트 {fixed}개를 모두 통과했습니다. "
        ),
    };
    match (tally.fixed, tally.distinct) {
        (_, 0) => message!(
            "{passed}No others were tried.",
            "{passed}다른 입력은 시험하지 않았습니다.",
            passed
        ),
        _ if tally.has_hints => message!(
            "{passed}{distinct} distinct generated {inputs} tested only for crashes, time and memory.",
            "{passed}새로 만든 입력 {distinct}가지로는 런타임 에러와 시간, 메모리만 확인했습니다.",
            passed
        ),
        _ if tally.is_unanswered => message!(
            "{passed}There is no reference solution, so {distinct} distinct generated {inputs} \
             tested only for crashes, time and memory.",
            "{passed}정답 코드가 없어서, 새로 만든 입력 {distinct}가지로는 런타임 에러와 시간, \
             메모리만 확인했습니다.",
            passed
        ),
        (0, _) => message!(
            "No failure in {distinct} distinct generated {inputs}.",
            "새로 만든 입력 {distinct}가지에서 반례를 찾지 못했습니다."
        ),
        _ => message!(
            "No failure in {fixed} stored and {distinct} distinct generated {inputs}.",
            "저장된 테스트 {fixed}개와 새로 만든 입력 {distinct}가지에서 반례를 찾지 못했습니다."
        ),
    }
}

fn mutated(tally: &Tally) -> Option<Message> {
    let count = grouped(tally.mutated);
    (tally.mutated > 0).then(|| message!(
        "None either in {count} more, aimed at the code's branches and tried on a copy that counts them.",
        "코드의 분기를 노려 바꾼 입력 {count}가지도, 분기를 세는 사본으로 시험했지만 반례가 없었습니다."
    ))
}

fn deadline(report: &Report) -> Option<Message> {
    let allowed = seconds(whole_check(report.limits?.cpu));
    report.tally.has_met_the_deadline.then(|| message!(
        "Some large inputs were left out, to end within about {allowed} s. --search-time lifts that deadline.",
        "{allowed}초쯤에 끝내려고 큰 입력 몇 가지는 시험하지 않았습니다. --search-time을 주면 이 제한이 없어집니다."
    ))
}

fn drafted(tally: &Tally) -> Option<Message> {
    let left_out = tally.drafted?;
    let made = message!(
        "They were made from a draft of the input's rules, which may be narrower than the judge's. `banrye describe` shows it.",
        "입력은 문제와 예제로 짐작한 초안으로 만들었고, 실제 조건보다 좁을 수 있습니다. 초안은 `banrye describe`로 볼 수 있습니다."
    );
    let count = grouped(left_out);
    Some(match left_out {
        0 if tally.skipped > tally.searched => message!(
            "{made} The references gave no answer to most of its inputs, so the draft is probably wrong. Correct it (--input-format).",
            "{made} 그 입력의 대부분에 정답 코드가 답하지 못했으니 초안이 틀렸을 가능성이 큽니다. 초안을 고쳐 주세요(--input-format).",
            made
        ),
        0 => made,
        _ => message!(
            "{made} Your solution failed on {count} more, which were not counted: these programs crash \
             or disagree on so many such inputs that the draft probably lacks a rule. Give another \
             accepted solution (--reference), or correct the draft (--input-format).",
            "{made} 내 코드가 틀린 입력이 {count}개 있었지만 반례로 치지 않았습니다. 그런 입력에서는 코드들이 \
             너무 자주 실패하거나 서로 답이 달라서, 초안에 빠진 조건이 있는 것으로 보입니다. 정답 코드를 \
             하나 더 주거나(--reference), 초안을 고쳐 주세요(--input-format).",
            made
        ),
    })
}

fn skipped(tally: &Tally) -> Option<Message> {
    let (skipped, longest) = (grouped(tally.skipped), grouped(tally.longest_compared));
    let extent = match tally.longest_compared == 0 || tally.is_unanswered {
        true => Message::default(),
        false => message!(
            " Compared inputs went up to {longest} bytes.",
            " 비교한 입력은 최대 {longest}바이트입니다."
        ),
    };
    (tally.skipped > 0).then(|| message!(
        "Skipped {skipped}: too large for the reference, or without a sure answer, or illegal.{extent}",
        "정답 코드가 풀기에 너무 크거나, 확실한 정답이 없거나, 조건에 맞지 않는 입력 {skipped}개는 건너뛰었습니다.{extent}",
        extent
    ))
}

fn size(tally: &Tally) -> Message {
    let size = match tally.full_size {
        Some(true) if !tally.is_full_size_compared => message!(
            "An input at full size ran, but with no answer to compare.",
            "최대 크기의 입력도 실행했지만, 그 답은 비교하지 못했습니다."
        ),
        Some(true) if tally.has_learned => message!(
            "That includes the full size, as the validator has it.",
            "검증기가 허용하는 최대 크기의 입력도 시험했습니다."
        ),
        Some(true) => message!("That includes the full size.", "최대 크기의 입력도 시험했습니다."),
        Some(false) => message!(
            "No generated input at full size was tested.",
            "최대 크기의 입력은 만들어 시험하지 못했습니다."
        ),
        None => message!(
            "The input's bounds are unknown, so the full size may be untested.",
            "입력의 범위를 몰라서, 최대 크기는 시험하지 못했을 수 있습니다."
        ),
    };
    match tally.most_tests {
        Some(most) => message!(
            "{size} No generated input held more than {most} tests.",
            "{size} 한 입력에 넣은 테스트 케이스는 {most}개까지입니다.",
            size
        ),
        None => size,
    }
}

fn cost(report: &Report) -> Option<Message> {
    let (tally, limits) = (&report.tally, report.limits?);
    let (time, memory) = (tally.slowest?.as_millis(), tally.peak_bytes? as f64 / MIB as f64);
    let (allowed, megabytes) = (seconds(limits.cpu), limits.memory_bytes / MIB);
    Some(message!(
        "Slowest run {time} ms of {allowed} s, peak memory {memory:.1} MB of {megabytes} MB.",
        "최대 시간 {time} ms (제한 {allowed}초), 최대 메모리 {memory:.1} MB (제한 {megabytes} MB)"
    ))
}

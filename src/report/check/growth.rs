//! The table of size against time or steps, and what it comes to.

use std::time::Duration;

use banrye_base::text::{Message, excerpt, grouped, message};
use banrye_engine::diagnose::{Curve, Growth, Slower};

use super::seconds;

/// What the size is called.
pub fn name(growth: &Growth) -> &str {
    short(&growth.name)
}

fn short(name: &str) -> &str {
    Some(name).filter(|it| (1..=8).contains(&it.len()) && it.is_ascii()).unwrap_or("n")
}

/// A row of sizes and one of their times, each after its label.
pub fn times(growth: &Growth) -> [(Message, Vec<String>); 2] {
    let cells =
        |(size, time): &(u128, Duration)| (grouped(size), format!("{} ms", time.as_millis()));
    let (sizes, times) = growth.points.iter().map(cells).unzip();
    [(Message::verbatim(name(growth)), sizes), (message!("time", "시간"), times)]
}

pub fn sentence(growth: &Growth, limit: Duration) -> Message {
    let (n, full, limit) = (name(growth), grouped(growth.full_size), seconds(limit));
    let names = [growth.name.as_str()].into_iter().chain(growth.others.iter().map(String::as_str));
    let all = Vec::from_iter(names.filter(|it| !it.is_empty()).map(excerpt)).join(", ");
    let curve = match growth.curve {
        // Which of them costs how much has not been measured.
        Curve::Power(exponent) if !growth.others.is_empty() => {
            let times = exponent.exp2();
            message!(
                "When all the sizes ({all}) double together, the time grows {times:.1} times.",
                "크기({all})가 모두 함께 두 배가 되면 실행 시간은 {times:.1}배가 됩니다."
            )
        }
        Curve::Doubling(step) if !growth.others.is_empty() => message!(
            "The time grows exponentially: it doubles whenever {n} rises by {step:.1}, with all the sizes ({all}) in step.",
            "실행 시간이 지수적으로 늘어납니다. 크기({all})를 함께 키우면 {n} 값이 {step:.1} 커질 때마다 두 배가 됩니다."
        ),
        Curve::Power(exponent) => {
            let power = power(n, exponent);
            message!("The time grows like {power}.", "실행 시간이 {power}에 비례해 늘어납니다.")
        }
        Curve::Doubling(step) => message!(
            "The time grows exponentially: it doubles whenever {n} rises by {step:.1}.",
            "실행 시간이 지수적으로 늘어납니다. {n} 값이 {step:.1} 커질 때마다 두 배가 됩니다."
        ),
    };
    // Caches and the collector make a large run slower than the small ones foretell.
    if growth.estimate <= limit {
        return curve;
    }
    let estimate = roughly(growth.estimate);
    message!(
        "{curve} At {n} = {full} that comes to {estimate}, of {limit} s.",
        "{curve} {n} = {full}이면 {estimate} 걸립니다(제한 {limit}초).",
        curve,
        estimate
    )
}

/// The sizes, the solution's steps and the reference's, each after its label.
pub fn rows(slower: &Slower) -> [(Message, Vec<String>); 3] {
    let steps = |at: usize| slower.steps[at].iter().map(grouped).collect();
    [
        (Message::verbatim(short(&slower.extent.name)), slower.sizes.iter().map(grouped).collect()),
        (message!("yours", "내 코드"), steps(0)),
        (message!("reference", "정답 코드"), steps(1)),
    ]
}

pub fn against_a_reference(slower: &Slower, line: Option<u32>) -> Message {
    let Slower { extent, reference, .. } = slower;
    let (n, full, millis) = (short(&extent.name), grouped(extent.full), slower.time.as_millis());
    let growth = match slower.exponents {
        Some(exponents) => {
            let [own, theirs] = exponents.map(|it| how_steps_grow(slower, it));
            message!(
                "Its steps {own}, and those of {reference} {theirs}.",
                "내 코드의 연산 횟수는 {own}. 정답 코드({reference})는 {theirs}.",
                own,
                theirs
            )
        }
        None => {
            let [own, theirs] = slower.steps.each_ref().map(|it| it[it.len() - 1]);
            let times = grouped(own / theirs);
            message!(
                "At the last of these sizes it takes {times} times the steps of {reference}.",
                "위의 마지막 크기에서 내 코드의 연산 횟수는 정답 코드({reference})의 {times}배입니다."
            )
        }
    };
    let place = line.map(|line| {
        message!(
            " Most of that time goes to line {line}:",
            " 시간을 가장 많이 쓰는 곳은 {line}번째 줄입니다:"
        )
    });
    let place = place.unwrap_or_default();
    message!(
        "It is in time here, but may be too slow for the judge. {growth} At {n} = {full} it takes \
         {millis} ms.{place}",
        "여기서는 제한 안에 끝나지만 채점 사이트에서는 느릴 수 있습니다. {growth} {n} = {full}에서 \
         {millis} ms 걸립니다.{place}",
        growth,
        place
    )
}

fn how_steps_grow(Slower { extent, sizes, exponents, .. }: &Slower, exponent: f64) -> Message {
    let is_steep = exponents.is_some_and(|[own, _]| own > 4.0);
    if exponent < 0.2 {
        message!("hardly grow", "거의 그대로입니다")
    // Which of the fields costs how much has not been measured, nor whether a steep curve is a power.
    } else if !extent.others.is_empty() || is_steep {
        let ratio = sizes[sizes.len() - 1] as f64 / sizes[0] as f64;
        let times = grouped(ratio.powf(exponent).round() as u128);
        message!("grow {times} times over these sizes", "위 크기 사이에서 {times}배가 됩니다")
    } else {
        let power = power(short(&extent.name), exponent);
        message!("grow like {power}", "{power}에 비례해 늘어납니다")
    }
}

fn power(n: &str, exponent: f64) -> String {
    const NEAR: f64 = 0.25;
    let whole = exponent.round();
    match ["", "²", "³", "⁴", "⁵"].get((whole as usize).wrapping_sub(1)) {
        Some(superscript) if (exponent - whole).abs() <= NEAR => format!("{n}{superscript}"),
        _ if (exponent - 0.5).abs() <= NEAR / 2.0 => format!("√{n}"),
        _ => format!("{n}^{exponent:.1}"),
    }
}

fn roughly(seconds: f64) -> Message {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    let (minutes, hours, days) = (seconds / MINUTE, seconds / HOUR, seconds / DAY);
    match seconds {
        ..10.0 => message!("about {seconds:.1} s", "약 {seconds:.1}초"),
        _ if minutes < 2.0 => message!("about {seconds:.0} s", "약 {seconds:.0}초"),
        _ if hours < 2.0 => message!("about {minutes:.0} minutes", "약 {minutes:.0}분"),
        _ if days < 2.0 => message!("about {hours:.0} hours", "약 {hours:.0}시간"),
        _ if days < 365.0 => message!("about {days:.0} days", "약 {days:.0}일"),
        _ => message!("over a year", "1년 넘게"),
    }
}

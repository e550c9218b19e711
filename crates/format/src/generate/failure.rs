//! Why no input could be drawn, and how that is told.

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{grouped, message};

use crate::syntax::{Span, Syntax};
use crate::walk::Cause;
use crate::wording;

/// Why a blueprint gave no input.
#[derive(Debug, PartialEq, Eq)]
pub enum Unmade {
    TooLarge,
    Illegal,
}

pub fn always_too_large() -> Fault {
    let message = message!(
        "every input of this description is larger than 64 MiB",
        "이 형식에 맞는 입력은 모두 64 MiB를 넘습니다"
    );
    let help = message!("lower the counts or the lengths", "개수나 길이를 줄이세요");
    Fault::new(Kind::Problem, message).with_help(help)
}

pub fn too_large(syntax: &Syntax) -> Fault {
    Failure { cause: Some(Cause::TooLarge), ..Failure::default() }.explain(syntax, 1)
}

/// Why an attempt gave no input.
#[derive(Default)]
pub struct Failure {
    pub rule: Span,
    /// `None` if the values were legal, but their text was not read back.
    pub cause: Option<Cause>,
    /// The steps and bytes that it took.
    pub effort: u64,
}

impl Failure {
    pub fn unmade(&self) -> Unmade {
        if matches!(self.cause, Some(Cause::TooLarge)) { Unmade::TooLarge } else { Unmade::Illegal }
    }

    pub fn explain(self, syntax: &Syntax, attempts: u32) -> Fault {
        let help = match self.cause {
            Some(Cause::Undefined(why)) => wording::undefined(why),
            Some(Cause::EmptyRange(_)) => message!(
                "the earlier values leave this range empty, or this count negative",
                "앞의 값 때문에 이 범위가 비거나 개수가 음수가 됩니다"
            ),
            Some(Cause::Duplicate(_)) => message!(
                "there are too few different values for this many",
                "서로 다른 값의 가짓수가 필요한 개수보다 적습니다"
            ),
            Some(Cause::Graph(_)) => message!(
                "no such graph has these numbers of vertices and edges",
                "이 정점 수와 간선 수로는 그런 그래프를 만들 수 없습니다"
            ),
            Some(Cause::TooLarge | Cause::TooSlow) => message!(
                "the input would be over 64 MiB, or take too long to make; lower the counts",
                "입력이 64 MiB를 넘거나 만드는 데 너무 오래 걸립니다. 개수를 줄이세요"
            ),
            Some(_) => message!(
                "this failed most often; say it with bounds if you can, or else use `--generator`",
                "이 조건이 가장 자주 어긋났습니다. 범위로 바꿔 적거나 `--generator`를 쓰세요"
            ),
            None => message!(
                "reading is greedy, so this takes what is meant for the part after it",
                "읽을 때는 맞는 만큼 최대한 가져가므로, 이 부분이 뒤에 올 값까지 가져갑니다"
            ),
        };
        let attempts = grouped(attempts);
        let message = message!(
            "{attempts} attempts gave no valid input",
            "{attempts}번 시도했지만 올바른 입력을 만들지 못했습니다"
        );
        Fault::new(Kind::Problem, message).at(&syntax.source, self.rule).with_help(help)
    }
}

/// The first part of the description whose length the input does not state.
pub fn greedy_part(syntax: &Syntax) -> Span {
    let mut unstated =
        syntax.sites.iter().filter(|site| site.count().is_some_and(|n| n.exact().is_none()));
    let first = unstated.clone().find(|site| site.repeat().is_some()).or_else(|| unstated.next());
    first.map_or(0..0, |site| site.span.clone())
}

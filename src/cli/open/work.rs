//! What a user has put on the page for one problem. It is stored and sent in this one form.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, Message, excerpt, fingerprint, message};
use banrye_engine::problem::{OnlineJudge, Order, Overrides};
use serde::{Deserialize, Serialize};

use crate::report::app::boxes;

pub const MOST_REFERENCES: usize = 8;
const CODE_KIB: usize = 256;
const PAGE_KIB: usize = 1024;

/// An empty text is one that the user has left to banrye.
#[derive(Clone, Debug, Default, Hash, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Work {
    /// As `-p` takes it.
    pub problem: String,
    pub page: String,
    pub judge: String,
    pub description: String,
    pub order: String,
    /// These three are as they were typed.
    pub float: String,
    pub time_limit: String,
    pub memory_limit: String,
    pub ignores_case: bool,
    /// The search and the edits get more time.
    pub is_patient: bool,
    pub solution: Code,
    pub references: Vec<Code>,
}

#[derive(Clone, Debug, Default, Hash, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Code {
    pub text: String,
    /// As `--lang` takes it.
    pub language: String,
}

impl Work {
    pub fn example(locale: Locale) -> Self {
        let code = |text: &str| Code { text: text.into(), language: String::new() };
        let page = match locale {
            Locale::English => include_str!("../../../examples/page/page.en.txt"),
            Locale::Korean => include_str!("../../../examples/page/page.txt"),
        };
        Self {
            page: page.into(),
            solution: code(include_str!("../../../examples/page/mine.py")),
            references: vec![code(include_str!("../../../examples/page/blog.py"))],
            ..Self::default()
        }
    }

    /// Equal for equal works, while this process lasts.
    pub fn revision(&self) -> String {
        format!("{:x}", fingerprint(self))
    }

    pub fn require_within_limits(&self) -> Result<()> {
        if self.references.len() > MOST_REFERENCES {
            return Err(Fault::new(
                Kind::Input,
                message!(
                    "There may be {MOST_REFERENCES} accepted solutions at most.",
                    "정답 코드는 {MOST_REFERENCES}개까지만 넣을 수 있습니다."
                ),
            ));
        }
        let references = (1..)
            .zip(&self.references)
            .map(|(place, it)| (boxes::accepted(place), &it.text, CODE_KIB));
        let others = [
            (boxes::my_code(), &self.solution.text, CODE_KIB),
            (boxes::page(), &self.page, PAGE_KIB),
            (boxes::description(), &self.description, CODE_KIB),
            (message!("The problem's number or URL", "문제 번호나 주소"), &self.problem, 2),
        ];
        match others.into_iter().chain(references).find(|(_, text, most)| text.len() > most << 10) {
            None => Ok(()),
            Some((what, _, most)) => Err(Fault::new(
                Kind::Input,
                message!(
                    "{what} is over {most} KiB, so nothing is checked or kept until it is shorter.",
                    "{what}: {most} KiB가 넘습니다. 줄이기 전에는 검사하지도 저장하지도 못합니다.",
                    what
                ),
            )),
        }
    }

    /// Those that need no file.
    pub fn overrides(&self) -> Result<Overrides> {
        let judge = Some(self.judge.clone()).filter(|it| !it.is_empty()).map(OnlineJudge::try_from);
        Ok(Overrides {
            judge: judge
                .transpose()
                .map_err(|it| Fault::new(Kind::Usage, Message::verbatim(it)))?,
            order: match &*self.order {
                "" => None,
                "deep" => Some(Order::AnyAtAnyDepth),
                _ => Some(Order::Any),
            },
            ignore_case: self.ignores_case.then_some(true),
            float: number(&self.float, "--float")?,
            time_limit: number(&self.time_limit, "--time-limit")?,
            memory_limit: number(&self.memory_limit, "--memory-limit")?,
            ..Overrides::default()
        })
    }
}

fn number<T: TryFrom<f64>>(text: &str, flag: &str) -> Result<Option<T>> {
    let text = text.trim();
    let number = crate::cli::run_flags::number(text, "").ok();
    if number.is_none() && !text.is_empty() {
        let text = excerpt(text);
        let message =
            message!("{flag} cannot be `{text}`.", "{flag}에 쓸 수 없는 값입니다: `{text}`");
        return Err(Fault::new(Kind::Usage, message));
    }
    Ok(number)
}

//! Experiments are left out: the solution can change files, and no guard would stop a copy of it.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::{Diagnoser, Evidence, Finding};

pub const ID: &str = "unguarded";

pub struct Unguarded;

impl Diagnoser for Unguarded {
    fn diagnose(&self, Evidence { judge, .. }: &Evidence) -> Result<Option<Finding>> {
        let Some(line) = judge.jury().context.unguarded_effect(judge.solution()) else {
            return Ok(None);
        };
        let message = message!(
            "No changed copy of your code was run, so a cause may have been missed. There is no \
             guard here, and line {line} may write or delete a file, or start a program:",
            "코드를 바꾼 사본은 실행하지 않았으므로 원인을 놓쳤을 수 있습니다. 보호 장치가 없는데, \
             {line}번째 줄이 파일을 쓰거나 지우거나 다른 프로그램을 실행할 수도 있기 때문입니다:"
        );
        let advice = message!(
            "Take it out or comment it out, and banrye will try more.",
            "이 줄을 지우거나 주석으로 바꾸면 더 많이 시험해 볼 수 있습니다."
        );
        let finding = Finding { advice: Some(advice), ..Finding::new(ID, message) };
        Ok(Some(finding.quoting(judge.solution(), line)))
    }
}

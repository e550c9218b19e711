//! Where banrye answers: what it understood, the button, and the result.

use banrye_base::text::message;
use maud::{Markup, html};

use super::Shell;
use crate::report::app::boxes;

impl Shell<'_> {
    pub(super) fn understood(&self) -> Markup {
        let (title, correct) = (
            message!("What banrye understood", "banrye가 이해한 내용"),
            message!("Correct the constraints", "입력 조건 고치기"),
        );
        html! { details #understood open {
            summary data-flags="banrye describe" data-label=(self.say(title.clone())) { (self.say(title)) }
            div.parts {}
            details #description hidden {
                summary data-flags="--input-format" data-label=(self.say(correct.clone())) { (self.say(correct)) }
                p.remark {
                    (self.say(message!("A line describes a value, as in ", "한 줄에 값 하나씩, 이렇게 적습니다: ")))
                    code { "n: 1..100" } ", " code { "a[1..n]: 0..9 distinct sorted" } ", "
                    code { "s: /[a-z]{1,20}/" } ", " code { "require x < y" }
                }
                div.pair {
                    div { (self.editor(boxes::description())) (self.button("redraft", message!("Start again", "처음 것으로 되돌리기"))) }
                    div.parts {}
                }
            }
        } }
    }

    pub(super) fn bar(&self) -> Markup {
        html! { div #bar {
            button.main type="button" name="check" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" {
                (self.say(message!("Find a counterexample", "반례 찾기")))
            }
            (self.progress())
            div.alerts {}
        } }
    }

    pub(super) fn progress(&self) -> Markup {
        html! {
            button type="button" name="stop" hidden { (self.say(message!("Stop", "멈추기"))) }
            p.progress { span.doing role="status" {} " " span.count {} }
        }
    }

    pub(super) fn result(&self) -> Markup {
        html! { section #result aria-label=(self.say(message!("The result", "결과"))) {
            p.stale hidden { (self.say(message!("This is from before your last change.", "마지막으로 고치기 전의 결과입니다."))) }
            div.parts {}
        } }
    }

    pub(super) fn own_input(&self) -> Markup {
        let title = message!("Try an input of my own", "내 입력으로 실행해 보기");
        let input = message!(
            "Input. For a function, one argument a line",
            "입력 (함수라면 인자를 한 줄에 하나씩)"
        );
        let answer = message!(
            "Its answer, if no accepted solution gives it",
            "정답 (정답 코드가 있으면 비워 두세요)"
        );
        html! { details #own {
            summary data-flags="--input|--expected" data-label=(self.say(title.clone())) { (self.say(title)) }
            div.pair {
                label { (self.say(input)) textarea name="input" rows="3" spellcheck="false" {} }
                label { (self.say(answer)) textarea name="expected" rows="3" spellcheck="false" {} }
            }
            (self.button("try", message!("Run it", "실행")))
        } }
    }
}

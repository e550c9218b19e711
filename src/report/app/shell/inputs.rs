//! The boxes that a user pastes into, and the options.

use banrye_base::text::{Message, message, printable};
use banrye_engine::problem::OnlineJudge;
use maud::{Markup, html};

use super::Shell;
use crate::report::app::{self, boxes};

impl Shell<'_> {
    /// Its first option shows what was detected.
    fn choice<'o>(
        &self,
        name: &str,
        label: Message,
        options: impl Iterator<Item = (&'o str, &'o str)>,
    ) -> Markup {
        let detect = self.say(message!("Detect", "자동"));
        html! { select name=(name) aria-label=(self.say(label.clone())) data-flags={ "--" (name) } data-label=(self.say(label)) {
            option value="" data-lead=(detect) { (detect) }
            @for (value, words) in options { option value=(value) { (words) } }
        } }
    }

    /// A reference's is told by its file's name, so it cannot be one that has no extension of its own.
    fn language(&self, is_of_a_reference: bool) -> Markup {
        let offered =
            self.languages.iter().filter(|it| !is_of_a_reference || !it.extensions.is_empty());
        let options = offered.map(|it| (&*it.id, &*it.name));
        self.choice("lang", message!("Language", "언어"), options)
    }

    pub(super) fn editor(&self, label: Message) -> Markup {
        let hint = message!("Paste it here", "여기에 붙여 넣으세요");
        let keys = message!(
            "Escape and then Tab leaves it.",
            "빠져나가려면 Esc를 누른 뒤 Tab을 누르세요."
        );
        html! { div.editor data-name={ (self.say(label)) ". " (self.say(keys)) } data-hint=(self.say(hint)) {} }
    }

    pub(super) fn solution(&self) -> Markup {
        let label = boxes::my_code();
        html! { section #solution {
            div.heading {
                h2 { (self.say(label.clone())) }
                button type="button" name="undo" hidden { (self.say(message!("Undo the change", "적용 취소"))) }
                (self.language(false))
            }
            @if let Some(name) = self.followed.as_deref().map(printable) { p.remark { (self.say(message!(
                "This follows {name} as you save it. What you change here stays on this page.",
                "{name} 파일을 저장할 때마다 여기에 반영됩니다. 여기서 고친 내용은 파일에 쓰지 않습니다."
            ))) } }
            (self.editor(label))
        } }
    }

    pub(super) fn problem(&self) -> Markup {
        let (label, page) = (message!("The problem", "문제"), boxes::page());
        let name = message!(
            "Its number or URL, if a collection has it",
            "번호나 주소 (문제 모음에 있는 문제라면 이것만으로 충분합니다)"
        );
        let judges = OnlineJudge::ALL.map(|it| (it.name, self.say(app::judge(it))));
        html! { section #problem {
            div.heading {
                h2 { (self.say(label)) }
                (self.choice("judge", message!("Judge", "채점 사이트"), judges.iter().map(|(name, words)| (*name, &**words))))
            }
            textarea name="page" rows="5" spellcheck="false" aria-label=(self.say(page.clone()))
                data-flags="--statement|--sample" data-label=(self.say(page)) placeholder=(self.say(message!(
                    "On the problem's page, select from its title to the end of its examples, and paste that here.",
                    "문제 페이지에서 제목부터 입출력 예까지 복사해 여기에 붙여 넣으세요."
                ))) {}
            input name="problem" spellcheck="false" autocomplete="off" aria-label=(self.say(name.clone())) placeholder=(self.say(name));
        } }
    }

    pub(super) fn references(&self) -> Markup {
        let label = message!("Accepted solutions", "정답 코드");
        html! { section #references data-flags="--reference" data-label=(self.say(label.clone())) {
            div.heading { h2 { (self.say(label)) } (self.button("add", message!("Add another", "하나 더 넣기"))) }
            p.remark { (self.say(message!(
                "Anyone's, in any language. It runs on this computer, so paste only code that you trust.",
                "누구의 코드든, 어떤 언어든 됩니다. 내 컴퓨터에서 실행되니 믿을 수 있는 코드만 넣으세요."
            ))) }
            template { div.reference {
                div.heading { span.remark {} (self.button("remove", message!("Remove", "빼기"))) (self.language(true)) }
                (self.editor(message!("An accepted solution", "정답 코드")))
            } }
        } }
    }

    pub(super) fn options(&self) -> Markup {
        let field = |flags: &str, label: Message, control: Markup| {
            html! { label data-flags=(flags) data-label=(self.say(label.clone())) { span { (self.say(label)) } (control) } }
        };
        let number =
            |name: &str| html! { input name=(name) inputmode="decimal" autocomplete="off"; };
        let switch = |name: &str| html! { input name=(name) type="checkbox"; };
        let orders = [
            ("", message!("As the problem says", "문제에 적힌 대로")),
            ("any", message!("Of the list", "배열의 순서")),
            ("deep", message!("Of inner lists too", "안쪽 배열의 순서까지")),
        ];
        html! { details #options {
            summary { (self.say(message!("Options", "채점 옵션"))) }
            div.fields {
                (field("--any-order", message!("Ignore order", "순서 무시"), html! {
                    select name="order" { @for (value, words) in orders { option value=(value) { (self.say(words)) } } }
                }))
                (field("--float", message!("Allowed error", "허용 오차"), number("float")))
                (field("--time-limit", message!("Time limit (s)", "시간 제한 (초)"), number("time_limit")))
                (field("--memory-limit", message!("Memory limit (MB)", "메모리 제한 (MB)"), number("memory_limit")))
                (field("--ignore-case", message!("Ignore case", "대소문자 무시"), switch("ignores_case")))
                (field("--search-time|--edit-time|--shrink-time", message!("Search longer", "더 오래 찾기"), switch("is_patient")))
            }
        } }
    }
}

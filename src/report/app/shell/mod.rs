//! The page before any work is in it. A control's `data-flags` names what it stands for in a terminal.

mod answers;
mod dialogs;
mod inputs;

use std::sync::Arc;

use banrye_base::text::{Locale, Message, message, printable};
use banrye_exec::program::Language;
use maud::{Markup, html};

use crate::report::page::outline;

pub struct Shell<'s> {
    /// The id of the work to show, and of one that is not begun.
    pub work: &'s str,
    pub unused: &'s str,
    /// The id and title of each that is stored.
    pub works: &'s [(String, String)],
    /// The name of the file that this work follows.
    pub followed: Option<String>,
    pub languages: &'s [Arc<Language>],
    pub most_bytes: usize,
    pub most_references: usize,
    pub locale: Locale,
}

impl Shell<'_> {
    pub fn render(&self) -> String {
        let head = html! {
            title { "banrye" }
            @for sheet in ["/page.css", "/why.css", "/app.css"] { link rel="stylesheet" href=(sheet); }
            script type="module" src="/app.js" {}
        };
        let body = html! {
            (self.header())
            main data-work=(self.work) data-unused=(self.unused) data-most-bytes=(self.most_bytes)
                data-most-references=(self.most_references) inert {
                (self.welcome())
                div.inputs { (self.solution()) (self.problem()) (self.references()) (self.options()) }
                div.answers { (self.understood()) (self.bar()) (self.result()) (self.own_input()) }
            }
            (self.export()) (self.deletion()) (self.setup()) (self.phrases())
        };
        outline(head, body, self.locale)
    }

    fn say(&self, words: Message) -> String {
        words.get(self.locale).to_owned()
    }

    fn button(&self, name: &str, label: Message) -> Markup {
        html! { button type="button" name=(name) { (self.say(label)) } }
    }

    fn header(&self) -> Markup {
        let is_stored = self.works.iter().any(|it| it.0 == self.work);
        let (save, setup) =
            (message!("Save as a folder", "폴더로 저장"), message!("Setup", "설치 상태"));
        html! { header {
            h1 { "banrye" }
            select #works aria-label=(self.say(message!("My problems", "내 문제 목록"))) {
                @if !is_stored { option value=(self.work) selected { (self.say(untitled())) } }
                @for (id, title) in self.works {
                    option value=(id) selected[id == self.work] {
                        @if title.is_empty() { (self.say(untitled())) } @else { (printable(title)) }
                    }
                }
            }
            (self.button("new", message!("New", "새 문제")))
            button type="button" name="show" value="export" data-flags="banrye new" data-label=(self.say(save.clone())) { (self.say(save)) }
            button type="button" name="show" value="deletion" { (self.say(message!("Delete", "삭제"))) }
            button.apart type="button" name="show" value="setup" data-flags="banrye doctor|banrye collection" data-label=(self.say(setup.clone())) { (self.say(setup)) }
            button type="button" name="locale" value=(self.say(message!("ko", "en"))) lang=(self.say(message!("ko", "en"))) {
                (self.say(message!("한국어", "English")))
            }
        } }
    }

    fn welcome(&self) -> Markup {
        html! { div #welcome hidden {
            p { (self.say(message!(
                "The judge says “wrong” and shows no input? Paste your code, the problem and anyone's accepted solution. banrye finds an input that breaks yours, on this computer.",
                "틀렸다는데 어떤 입력인지 모르겠나요? 내 코드와 문제, 다른 사람의 정답 코드를 붙여 넣으면 내 컴퓨터에서 반례를 찾아 줍니다."
            ))) }
            (self.button("example", message!("Try an example", "예제로 해 보기")))
        } }
    }

    /// What the scripts have to say by themselves.
    fn phrases(&self) -> Markup {
        let most = self.most_bytes >> 20;
        let phrases = [
            ("copied", message!("Copied", "복사됨")),
            ("untitled", untitled()),
            (
                "too-large",
                message!(
                    "This is over {most} MiB in all, so it is neither checked nor kept. Take out what is too long.",
                    "모두 합쳐 {most} MiB가 넘어서 검사하지도 저장하지도 못합니다. 너무 긴 내용을 지워 주세요."
                ),
            ),
            (
                "gone",
                message!(
                    "banrye has stopped. Run banrye open again, and your work will be there.",
                    "banrye가 꺼졌습니다. banrye open을 다시 실행하면 하던 내용이 그대로 열립니다."
                ),
            ),
            (
                "forked",
                message!(
                    "Another tab changed this problem meanwhile, so yours is kept as a copy.",
                    "그사이 다른 탭에서 이 문제를 고쳐서, 여기 내용은 사본으로 따로 저장했습니다."
                ),
            ),
            (
                "changed",
                message!(
                    "Your code has changed since. Check it again first.",
                    "그사이 코드가 바뀌었습니다. 먼저 다시 검사해 주세요."
                ),
            ),
        ];
        html! { div #phrases hidden { @for (name, words) in phrases { p data-name=(name) { (self.say(words)) } } } }
    }
}

fn untitled() -> Message {
    message!("Untitled", "제목 없음")
}

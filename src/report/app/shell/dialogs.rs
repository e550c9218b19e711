//! What opens over the page.

use banrye_base::text::{Message, message};
use maud::{Markup, html};

use super::Shell;

impl Shell<'_> {
    fn dialog(&self, id: &str, title: Message, contents: Markup) -> Markup {
        html! { dialog #(id) aria-label=(self.say(title.clone())) {
            div.heading { h2 { (self.say(title)) } (self.button("close", message!("Close", "닫기"))) }
            (contents)
        } }
    }

    pub(super) fn export(&self) -> Markup {
        self.dialog("export", message!("Save as a folder", "폴더로 저장"), html! {
            p { (self.say(message!(
                "It gets your code, the problem, the accepted solutions and the counterexamples. No file is overwritten.",
                "내 코드와 문제, 정답 코드, 찾은 반례를 새 폴더에 저장합니다. 이미 있는 파일은 덮어쓰지 않습니다."
            ))) }
            form name="export" {
                input name="folder" required spellcheck="false" aria-label=(self.say(message!("The new folder", "새 폴더")));
                button.main { (self.say(message!("Save", "저장"))) }
            }
            div.alerts {}
        })
    }

    pub(super) fn deletion(&self) -> Markup {
        self.dialog("deletion", message!("Delete this problem?", "이 문제를 지울까요?"), html! {
            p { (self.say(message!(
                "What you pasted and its counterexamples will be gone. Your own files and saved folders stay.",
                "붙여 넣은 내용과 찾은 반례가 지워집니다. 내 파일과 따로 저장한 폴더는 그대로 남습니다."
            ))) }
            (self.button("delete", message!("Delete", "삭제")))
            div.alerts {}
        })
    }

    pub(super) fn setup(&self) -> Markup {
        self.dialog("setup", message!("Setup", "설치 상태"), html! {
            h3 { (self.say(message!("Add a collection", "문제 모음 추가"))) }
            p { (self.say(message!(
                "With a collection, a problem's number is enough. Give testcase.ac for about 8,000 of Baekjoon's, or the git URL of someone's BaekjoonHub or LeetHub repository.",
                "문제 모음이 있으면 문제 번호만으로 검사할 수 있습니다. 백준 문제 약 8,000개가 든 testcase.ac나, 다른 사람의 백준허브·LeetHub 저장소 git 주소를 적으세요."
            ))) }
            div.notes { p { (self.say(message!(
                "It is downloaded, and its programs will be run on this computer. Add only one that you trust.",
                "인터넷에서 내려받고, 그 안의 프로그램이 내 컴퓨터에서 실행됩니다. 믿을 수 있는 것만 추가하세요."
            ))) } }
            form name="collect" {
                input name="address" required value="testcase.ac" spellcheck="false" aria-label=(self.say(message!("The collection", "문제 모음 주소")));
                button.main { (self.say(message!("Add", "추가"))) }
            }
            div.alerts {}
            @for id in ["collection", "doctor"] { div #(id) { div.job { (self.progress()) } div.parts {} } }
        })
    }
}

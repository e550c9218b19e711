//! The page before any work is in it. A control's `data-flags` names what it stands for in a terminal.

use std::sync::Arc;

use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::problem::OnlineJudge;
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

    fn language(&self) -> Markup {
        let options = self.languages.iter().map(|it| (&*it.id, &*it.name));
        self.choice("lang", message!("Language", "언어"), options)
    }

    fn editor(&self, label: Message) -> Markup {
        let hint = message!("Paste it here", "여기에 붙여 넣으세요");
        let keys = message!(
            "Escape and then Tab leaves it.",
            "빠져나가려면 Esc를 누른 뒤 Tab을 누르세요."
        );
        html! { div.editor data-name={ (self.say(label)) ". " (self.say(keys)) } data-hint=(self.say(hint)) {} }
    }

    fn solution(&self) -> Markup {
        let label = message!("My code", "내 코드");
        html! { section #solution {
            div.heading {
                h2 { (self.say(label.clone())) }
                button type="button" name="undo" hidden { (self.say(message!("Undo the change", "적용 취소"))) }
                (self.language())
            }
            @if let Some(name) = self.followed.as_deref().map(printable) { p.remark { (self.say(message!(
                "This follows {name} as you save it. What you change here stays on this page.",
                "{name} 파일을 저장할 때마다 여기에 반영됩니다. 여기서 고친 내용은 파일에 쓰지 않습니다."
            ))) } }
            (self.editor(label))
        } }
    }

    fn problem(&self) -> Markup {
        let (label, page) =
            (message!("The problem", "문제"), message!("The problem's page", "문제 페이지"));
        let name = message!(
            "Its number or URL, if a collection has it",
            "번호나 주소 (문제 모음에 있는 문제라면 이것만으로 충분합니다)"
        );
        let judges = OnlineJudge::ALL.map(|it| (it.name, self.say(super::judge(it))));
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

    fn references(&self) -> Markup {
        let label = message!("Accepted solutions", "정답 코드");
        html! { section #references data-flags="--reference" data-label=(self.say(label.clone())) {
            div.heading { h2 { (self.say(label)) } (self.button("add", message!("Add another", "하나 더 넣기"))) }
            p.remark { (self.say(message!(
                "Anyone's, in any language. It runs on this computer, so paste only code that you trust.",
                "누구의 코드든, 어떤 언어든 됩니다. 내 컴퓨터에서 실행되니 믿을 수 있는 코드만 넣으세요."
            ))) }
            template { div.reference {
                div.heading { span.remark {} (self.button("remove", message!("Remove", "빼기"))) (self.language()) }
                (self.editor(message!("An accepted solution", "정답 코드")))
            } }
        } }
    }

    fn options(&self) -> Markup {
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

    fn understood(&self) -> Markup {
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
                    div { (self.editor(message!("The description of the input", "입력 형식"))) (self.button("redraft", message!("Start again", "처음 것으로 되돌리기"))) }
                    div.parts {}
                }
            }
        } }
    }

    fn bar(&self) -> Markup {
        html! { div #bar {
            button.main type="button" name="check" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" {
                (self.say(message!("Find a counterexample", "반례 찾기")))
            }
            (self.progress())
            div.alerts {}
        } }
    }

    fn progress(&self) -> Markup {
        html! {
            button type="button" name="stop" hidden { (self.say(message!("Stop", "멈추기"))) }
            p.progress { span.doing role="status" {} " " span.count {} }
        }
    }

    fn result(&self) -> Markup {
        html! { section #result aria-label=(self.say(message!("The result", "결과"))) {
            p.stale hidden { (self.say(message!("This is from before your last change.", "마지막으로 고치기 전의 결과입니다."))) }
            div.parts {}
        } }
    }

    fn own_input(&self) -> Markup {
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

    fn dialog(&self, id: &str, title: Message, contents: Markup) -> Markup {
        html! { dialog #(id) aria-label=(self.say(title.clone())) {
            div.heading { h2 { (self.say(title)) } (self.button("close", message!("Close", "닫기"))) }
            (contents)
        } }
    }

    fn export(&self) -> Markup {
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

    fn deletion(&self) -> Markup {
        self.dialog("deletion", message!("Delete this problem?", "이 문제를 지울까요?"), html! {
            p { (self.say(message!(
                "What you pasted and its counterexamples will be gone. Your own files and saved folders stay.",
                "붙여 넣은 내용과 찾은 반례가 지워집니다. 내 파일과 따로 저장한 폴더는 그대로 남습니다."
            ))) }
            (self.button("delete", message!("Delete", "삭제")))
            div.alerts {}
        })
    }

    fn setup(&self) -> Markup {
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

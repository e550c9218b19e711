//! Inputs on which the references, or two builds of one, disagree.

use std::collections::HashSet;
use std::path::PathBuf;

use banrye_base::text::{Message, excerpt, fingerprint, message, on_one_line};

use super::jury_program::the_input;
use super::twins::Twin;

#[derive(Clone, Debug)]
pub struct Dispute {
    /// Its start.
    pub input: String,
    pub dissent: Dissent,
    /// The first words in which the two answers differ, unless a checker has compared them.
    pub words: Option<[String; 2]>,
    /// How many different inputs have been disputed in all.
    pub inputs: usize,
}

#[derive(Clone, Debug)]
pub enum Dissent {
    /// Who gives each of the two answers.
    Split([Vec<PathBuf>; 2]),
    /// These peers give the first answer, and are no majority. The second is the solution's.
    Undecided(Vec<PathBuf>),
    /// The second answer is that of this twin of the reference.
    Twin(PathBuf, Twin),
}

#[derive(Default)]
pub(super) struct Disputes {
    inputs: HashSet<u64>,
    shortest: Option<Dispute>,
}

impl Disputes {
    pub fn note(&mut self, input: &str, dissent: Dissent, words: Option<[String; 2]>) {
        self.inputs.insert(fingerprint(input));
        let input = on_one_line(input, 200);
        if self.shortest.as_ref().is_none_or(|it| input.len() < it.input.len()) {
            self.shortest = Some(Dispute { input, dissent, words, inputs: 0 });
        }
    }

    pub fn exist(&self) -> bool {
        self.shortest.is_some()
    }

    pub fn shortest(&self) -> Option<Dispute> {
        self.shortest.clone().map(|it| Dispute { inputs: self.inputs.len(), ..it })
    }
}

impl Dispute {
    /// For a finding, and for the fault where nothing else was judged.
    pub fn sentence(&self) -> Message {
        let input = the_input(&self.input);
        let mut answers = self.words.clone().map_or(
            [message!("one answer", "어떤 답"), message!("another", "다른 답")],
            |words| {
                words.map(|it| match it.is_empty() {
                    true => message!("nothing", "출력 없음"),
                    false => Message::verbatim(format!("`{it}`")),
                })
            },
        );
        match self.dissent.clone() {
            Dissent::Split(mut sides) => {
                if sides[0].len() > sides[1].len() {
                    sides.reverse();
                    answers.reverse();
                }
                let [few, most] = [0, 1].map(|at| names(&sides[at], &sides.concat()));
                let [one, other] = answers;
                let odd = match sides.map(|it| it.len()) {
                    [1, others] if others > 1 => message!(
                        " So {few} is the odd one out.",
                        " 혼자 다른 답을 내는 코드는 {few}입니다."
                    ),
                    _ => Message::default(),
                };
                message!(
                    "On {input}, the references give {one} ({few}) and {other} ({most}).{odd}",
                    "{input}에서 정답 코드들의 답이 {one}({few}), {other}({most})처럼 서로 다릅니다.{odd}",
                    input,
                    one,
                    other,
                    odd
                )
            }
            Dissent::Undecided(peers) => {
                let (peers, [theirs, own]) = (names(&peers, &peers), answers);
                message!(
                    "On {input}, this source gives {own}, and {theirs} comes from {peers}. Neither has a majority.",
                    "{input}에서 이 코드의 답은 {own}, {peers}의 답은 {theirs}입니다. 어느 쪽도 과반이 아닙니다.",
                    input,
                    own,
                    theirs
                )
            }
            Dissent::Twin(path, twin) => {
                let (name, [own, other]) = (excerpt(&banrye_base::file::name_of(&path)), answers);
                let [what, how] = flaw_shown_by(twin);
                message!(
                    "On {input}, the reference {name} {what}: it gives {own}, and {other} {how}.",
                    "{input}에서 정답 코드({name})가 {what}. 답이 {own}인데, {how} {other}입니다.",
                    input,
                    what,
                    own,
                    other,
                    how
                )
            }
        }
    }
}

/// With their folders only where the files of `all` cannot be told apart without.
fn names(paths: &[PathBuf], all: &[PathBuf]) -> String {
    let name =
        |path: &PathBuf| match all.iter().filter(|it| it.file_name() == path.file_name()).count() {
            1 => banrye_base::file::name_of(path),
            _ => path.display().to_string(),
        };
    Vec::from_iter(paths.iter().map(name)).join(", ")
}

fn flaw_shown_by(twin: Twin) -> [Message; 2] {
    let overflows = message!("has an integer overflow", "정수 오버플로를 일으킵니다");
    let varies = message!("depends on how it is built", "빌드 방법에 따라 다르게 동작합니다");
    match twin {
        Twin::Wider => [overflows, message!("with wider integers", "더 큰 정수형으로 바꾸면")],
        Twin::Rewrapped | Twin::Saturated => [
            overflows,
            message!("when the overflow leaves another value", "넘친 값을 다르게 처리하면"),
        ],
        Twin::Roomier => [
            message!("goes outside an array", "배열의 범위를 벗어납니다"),
            message!("with longer arrays", "배열을 늘리면"),
        ],
        Twin::Finer => [
            message!(
                "rounds an exact half, which languages do in different ways",
                "언어마다 반올림 결과가 다른, 정확히 중간인 값을 출력합니다"
            ),
            message!("with more decimals", "소수 자릿수를 늘리면"),
        ],
        Twin::Older => [varies, message!("as C++17", "C++17로 빌드하면")],
        Twin::Sanitized => [varies, message!("without optimisation", "최적화 없이 빌드하면")],
    }
}

//! `banrye listen`

mod folder;
mod server;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message};
use banrye_engine::problem::Task;
use banrye_exec::process::Cancel;
use folder::{Contents, Folder};
use server::Received;

use super::console::Console;
use super::locale::help;
use super::new_files::quoted;

/// The extension posts to all of these. CP Editor's and cph's come last, to leave them free.
const PORTS: [u16; 7] = [10043, 10042, 6174, 4244, 1327, 10045, 27121];

#[derive(clap::Args)]
#[command(about = help(
    "Make a problem folder for each problem that the Competitive Companion browser extension sends",
    "브라우저 확장 Competitive Companion이 보내는 문제마다 문제 폴더를 만듭니다",
))]
#[command(after_help = help(
    "Open a problem or a contest, and click the extension's green plus. Example:
  banrye listen problems",
    "문제나 대회 페이지를 열고 확장의 초록색 + 버튼을 누르세요. 예:
  banrye listen problems",
))]
pub struct Arguments {
    #[arg(value_name = "DIR", help = help(
        "Where to make the folders; by default here. No file is ever overwritten",
        "폴더를 만들 곳. 지정하지 않으면 현재 폴더. 이미 있는 파일은 덮어쓰지 않음",
    ))]
    folder: Option<PathBuf>,

    #[arg(long, value_name = "N", help = help(
        "The port; by default a free one of those that the extension sends to",
        "포트. 지정하지 않으면 확장이 보내는 포트 중 비어 있는 것",
    ))]
    port: Option<u16>,
}

pub fn run(Arguments { folder, port }: Arguments, console: Console) -> Result<u8> {
    let folder = folder.unwrap_or_default();
    if folder.exists() && !folder.is_dir() {
        return Err(
            Fault::unwritable(&folder, &io::ErrorKind::NotADirectory.into()).with_kind(Kind::Usage)
        );
    }
    let quit = Cancel::on_quit()?;
    let (port, requests) = serve(port)?;
    let advice = match PORTS.contains(&port) {
        true => Message::default(),
        false => message!(
            " Add it to the extension's custom ports.",
            " 확장 설정의 Custom ports에 이 포트를 추가하세요."
        ),
    };
    console.note(&message!(
        "Listening on port {port}.{advice} Open a problem or a contest in the browser, and click Competitive \
         Companion's green plus. Ctrl-C to quit.",
        "{port}번 포트에서 기다립니다.{advice} 브라우저에서 문제나 대회 페이지를 열고 Competitive Companion의 \
         초록색 + 버튼을 누르세요. 끝내려면 Ctrl-C를 누르세요.",
        advice
    ));
    let mut batches = HashMap::new();
    while !quit.is_cancelled() {
        match requests.recv_timeout(Duration::from_millis(100)) {
            Ok(Ok(task)) => {
                let place = place_in_batch(&task, &mut batches);
                match folder::make(&folder, &task, console.locale) {
                    Ok((path, made)) => tell(&path, &made, &place, console)?,
                    Err(fault) => console.error(&fault),
                }
            }
            Ok(Err(why)) => console.warn(&message!(
                "refused a request: {why}",
                "요청을 거절했습니다: {why}",
                why
            )),
            Err(_) => {}
        }
    }
    Ok(Kind::Interrupted.exit_code())
}

fn serve(port: Option<u16>) -> Result<(u16, Receiver<Received>)> {
    let ports = port.as_ref().map_or(&PORTS[..], std::slice::from_ref);
    for &port in ports {
        match server::serve(port) {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {}
            served => return Ok(served?),
        }
    }
    let ports = ports.iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
    let message = message!("the port is in use: {ports}", "이미 쓰이고 있는 포트입니다: {ports}");
    Err(Fault::new(Kind::System, message).with_help(message!(
        "Close the program that listens there, such as cph or CP Editor, or choose another with --port.",
        "cph나 CP Editor처럼 그 포트를 쓰는 프로그램을 끄거나, --port로 다른 포트를 지정하세요."
    )))
}

/// As in `[2/6] `. A contest has no end marker, so its problems are counted as they come.
fn place_in_batch(task: &Task, batches: &mut HashMap<String, u64>) -> String {
    let Some(batch) = task.batch.as_ref().filter(|it| it.size > 1) else { return String::new() };
    let count = batches.remove(&batch.id).unwrap_or(0) + 1;
    if count < batch.size {
        batches.insert(batch.id.clone(), count);
    }
    format!("[{count}/{}] ", batch.size)
}

fn tell(path: &Path, folder: &Folder, place: &str, console: Console) -> Result<()> {
    let name = path.display();
    let &Folder::Made(Contents { samples, has_draft, has_base, is_interactive, has_judge }) =
        folder
    else {
        return console.say(&message!(
            "{place}{name} is there already, and was left as it is.",
            "{place}{name} 폴더가 이미 있어서 그대로 두었습니다."
        ));
    };
    let noun = if samples == 1 { "sample" } else { "samples" };
    let sentences = [
        Some(message!(
            "{place}Made {name}, with {samples} {noun}.",
            "{place}{name} 폴더를 만들었습니다(예제 {samples}개)."
        )),
        (!has_judge).then(|| {
            message!(
                "Its judge is not known, so Baekjoon's rules hold.",
                "어느 채점 사이트인지 몰라서 백준의 규칙으로 채점합니다."
            )
        }),
        is_interactive.then(|| {
            message!(
                "It is interactive, so it needs an interactor: see its problem.toml.",
                "인터랙티브 문제라서 인터랙터가 필요합니다. problem.toml을 참고하세요."
            )
        }),
        (has_draft && !has_base).then(|| {
            message!(
                "Its input.format is a draft: correct it, and confirm it in problem.toml.",
                "input.format은 초안입니다. 문제에 맞게 고친 뒤 problem.toml에서 켜 주세요."
            )
        }),
    ];
    console.say(&Message::join(&Vec::from_iter(sentences.into_iter().flatten()), " "))?;
    console.suggest(&format!("banrye check solution.py -p {}", quoted(path)))
}

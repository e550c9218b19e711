//! `banrye open`
//!
//! The [`gate`] lets in only the page that has the token. Its [`calls`] reach the [`Desk`], which keeps
//! each [`work`] in the [`store`] and runs checks as [`jobs`].

mod calls;
mod checking;
mod export;
mod files;
mod followed;
mod gate;
mod jobs;
mod setup;
mod store;
mod understanding;
mod work;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_exec::process::{Cancel, private_folder, temporary_folder};
use followed::Followed;
use gate::Gate;
use jobs::Jobs;
use store::Store;

use super::console::Console;
use super::locale::help;
use super::loopback;

/// A browser connects ahead of its need, and would take a time-out for the answer to its next request.
const PATIENCE: Duration = Duration::from_secs(3600);

#[derive(clap::Args)]
#[command(about = help(
    "Open a page in the browser, to paste your code and the problem into",
    "코드와 문제를 붙여 넣어 반례를 찾는 페이지를 브라우저에 엽니다",
))]
#[command(after_help = help(
    "Only this computer can reach the page, and your file is never changed. Examples:
  banrye open
  banrye open mine.py",
    "이 컴퓨터에서만 열리는 페이지이고, 내 파일은 바꾸지 않습니다. 예:
  banrye open
  banrye open mine.py",
))]
pub struct Arguments {
    #[arg(value_name = "SOURCE", help = help(
        "A file for the page to follow, as you save it in your own editor",
        "페이지가 따라갈 소스 파일. 내 편집기에서 저장할 때마다 반영됨",
    ))]
    source: Option<PathBuf>,

    #[arg(long, value_name = "N", help = help(
        "The port; by default any free one",
        "포트. 지정하지 않으면 비어 있는 것 아무거나",
    ))]
    port: Option<u16>,

    #[arg(long, help = help("Only print the page's URL", "브라우저를 열지 않고 주소만 출력"))]
    no_browser: bool,
}

/// All that the page works with.
struct Desk {
    store: Store,
    jobs: Jobs,
    followed: Option<Followed>,
    /// Where pasted texts become files.
    scratch: PathBuf,
}

pub fn run(Arguments { source, port, no_browser }: Arguments, console: Console) -> Result<u8> {
    let (store, followed) = (Store::locate()?, source.map(Followed::new).transpose()?);
    followed.iter().try_for_each(|it| it.copy_into(&store).map(drop))?;
    let (quit, port) = (Cancel::on_quit()?, free_port(port.unwrap_or(0))?);
    let scratch = private_folder(&temporary_folder())?;
    let jobs = Jobs::new(Arc::new(Instant::now()), quit.clone());
    let desk = Arc::new(Desk { store, jobs, followed, scratch: scratch.path().into() });
    let gate = Gate::new(port, console.locale)?;
    let (url, invitation, served) = (gate.url(), gate.invitation(), desk.clone());
    loopback::serve(port, PATIENCE, move |request| gate.respond(request, &served))?;

    console.print(&format!("{url}\n"))?;
    let is_opened = !no_browser && open::that_detached(invitation).is_ok();
    console.note(&match is_opened {
        true => message!(
            "If no browser opens, paste that address into one. Leave this window open; Ctrl-C to quit.",
            "브라우저가 열리지 않으면 위 주소를 주소창에 붙여 넣으세요. 쓰는 동안 이 창은 열어 두고, 끝내려면 Ctrl-C를 누르세요."
        ),
        false => message!(
            "Paste that address into a browser. Leave this window open; Ctrl-C to quit.",
            "위 주소를 브라우저 주소창에 붙여 넣으세요. 쓰는 동안 이 창은 열어 두고, 끝내려면 Ctrl-C를 누르세요."
        ),
    });
    while !quit.is_cancelled() {
        sleep(Duration::from_millis(100));
        desk.jobs.stop_the_abandoned();
    }
    desk.jobs.finish();
    Ok(Kind::Interrupted.exit_code())
}

fn free_port(port: u16) -> Result<u16> {
    loopback::free_port(port).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            let message =
                message!("the port is in use: {port}", "이미 쓰이고 있는 포트입니다: {port}");
            Fault::new(Kind::System, message).with_help(message!(
                "Leave --port out, and a free one is taken.",
                "--port를 빼면 비어 있는 포트를 씁니다."
            ))
        }
        _ => error.into(),
    })
}

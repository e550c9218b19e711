//! `banrye open`: its server over loopback, and its page in a real browser.

mod page;
mod refusals;
mod tab;
mod works;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{Request, Response};

use crate::running::press_ctrl_c;
use crate::workspace::Workspace;

const PAGE: &str = include_str!("../../examples/page/page.txt");
const WRONG: &str = include_str!("../../examples/page/mine.py");
const RIGHT: &str = include_str!("../../examples/page/blog.py");
/// Under [`NO_HURRY`], its check goes on until it is stopped, or for a minute.
const SLEEPER: &str = "import time\ndef solution(days):\n    time.sleep(60)\n";
const NO_HURRY: &str = "600";

struct Server<'w> {
    workspace: &'w Workspace,
    process: Child,
    url: String,
}

impl<'w> Server<'w> {
    fn start(workspace: &'w Workspace, arguments: &str) -> Self {
        Self::of(workspace, &mut workspace.command(&format!("open --no-browser {arguments}")))
    }

    fn of(workspace: &'w Workspace, command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { workspace, process, url }
    }

    fn origin(&self) -> &str {
        self.url.split_once("/?token=").unwrap().0
    }

    fn bearer(&self) -> String {
        format!("Bearer {}", self.url.split_once("/?token=").unwrap().1)
    }

    fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Response<String> {
        let agent =
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        let agent = agent.timeout_global(Some(Duration::from_secs(120))).build().new_agent();
        let request = Request::builder().method(method).uri(format!("{}{path}", self.origin()));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let response = match body {
            "" => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.body(body).unwrap()),
        };
        response.unwrap().map(|mut it| it.read_to_string().unwrap())
    }

    fn call(&self, call: Value) -> Value {
        let response =
            self.send("POST", "/api", &[("Authorization", &self.bearer())], &call.to_string());
        serde_json::from_str(response.body()).unwrap_or_else(|_| panic!("{}", response.body()))
    }

    /// The id of the one that a visit to the printed URL shows.
    fn first_work(&self) -> String {
        let page = self.send("GET", self.url.strip_prefix(self.origin()).unwrap(), &[], "");
        page.body().split_once("data-work=\"").unwrap().1[..16].to_owned()
    }

    /// The parts of a job, joined, once they hold `words` or it is over.
    fn hear(&self, job: &str, words: Option<&str>) -> String {
        let (mut seen, mut said) = (json!(0), String::new());
        loop {
            let news = self.call(json!({"call": "news", "job": job, "seen": seen}));
            if news["parts"].is_array() {
                said = format!("{} {}", news["doing"], news["parts"]);
            }
            if news["isOver"] == true || words.is_some_and(|it| said.contains(it)) {
                return said;
            }
            seen = news["version"].clone();
        }
    }

    /// As a user does, and it must leave nothing behind.
    fn quit(mut self) {
        press_ctrl_c(&self.process);
        assert_eq!(self.process.wait().unwrap().code(), Some(130));
        assert!(self.workspace.is_tidy());
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }
}

/// A work's id.
fn id(number: u64) -> String {
    format!("{number:016x}")
}

fn work_of(code: &str) -> Value {
    json!({"page": PAGE, "solution": {"text": code}, "references": [{"text": RIGHT}]})
}

//! `banrye listen`, over loopback.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::MAIN_SEPARATOR as SEPARATOR;
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::workspace::{SUM_C, Workspace, assert_fault, assert_verdict, native};

struct Listener {
    process: Child,
    port: u16,
    said: Lines<BufReader<ChildStdout>>,
}

impl Listener {
    fn start(workspace: &Workspace) -> Self {
        let mut command = workspace.command("listen made --port 0");
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stderr.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let port = greeting.split([' ', '.']).find_map(|word| word.parse().ok()).expect(&greeting);
        Self { said: BufReader::new(process.stdout.take().unwrap()).lines(), process, port }
    }

    fn post(&self, body: &[u8], headers: &[(&str, &str)]) -> u16 {
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(60)));
        let request = agent.build().new_agent().post(format!("http://127.0.0.1:{}/", self.port));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        request.content_type("application/json").send(body).unwrap().status().as_u16()
    }

    /// Gives what is said of it, up to the line that ends with `last`.
    fn send(&mut self, task: &Value, last: &str) -> String {
        assert_eq!(
            self.post(task.to_string().as_bytes(), &[("Origin", "chrome-extension://abc")]),
            200
        );
        let mut said = String::new();
        while !said.contains(last) {
            said += &(self.said.next().unwrap().unwrap() + " ");
        }
        said
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

const MADE: &str = "banrye check";

fn task(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "Round 1", "url": url, "timeLimit": 1500, "memoryLimit": 64,
        "tests": [{"input": "1 2\r\n", "output": "3\r\n"}, {"input": "10\u{a0}20\n", "output": "30\u{a0}\n"}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "b", "size": 1},
    })
}

fn files(workspace: &Workspace) -> Vec<String> {
    let (root, all) =
        (workspace.path(""), walkdir::WalkDir::new(workspace.path("..")).sort_by_file_name());
    let files = all.into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    files
        .map(|it| {
            it.path()
                .canonicalize()
                .unwrap()
                .strip_prefix(root.canonicalize().unwrap())
                .unwrap()
                .display()
                .to_string()
        })
        .collect()
}

#[test]
fn a_contest_becomes_folders_with_samples_limits_a_judge_and_a_draft() {
    let workspace = Workspace::new();
    let mut listener = Listener::start(&workspace);
    for (letter, place) in [("A", "[1/3]"), ("B", "[2/3]"), ("C", "[3/3]")] {
        let mut task = task(
            &format!("{letter}. Sum"),
            &format!("https://codeforces.com/contest/1/problem/{letter}"),
        );
        (task["batch"]["size"], task["interactive"]) = (3.into(), (letter == "C").into());
        assert!(
            listener
                .send(&task, MADE)
                .starts_with(&format!("{place} Made made{SEPARATOR}{letter}-Sum"))
        );
    }
    let shown = workspace.write("sum.c", SUM_C).run("check sum.c -p made/B-Sum").stdout;
    let parts = ["B. Sum · codeforces", "2 stored inputs. No others", "of 1.5 s", "of 64 MB"];
    assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
    assert_fault(&workspace.check("sum.c -p made/C-Sum"), 3, "no-cases");

    let confirmed =
        workspace.read("made/A-Sum/problem.toml").replace("# input_format", "input_format");
    let report = workspace
        .write("made/A-Sum/problem.toml", confirmed)
        .check("sum.c -p made/A-Sum --cases 9");
    assert_verdict(&report, "AC");
    assert_eq!(report["search"]["cases"], 9);
}

#[test]
fn a_baekjoon_problem_that_is_known_brings_its_reference() {
    let workspace = Workspace::new();
    let mut task = task("게임", "https://www.acmicpc.net/problem/1072");
    task["tests"] = json!([{"input": "10 8\n", "output": "1\n"}]);
    Listener::start(&workspace).send(&task, MADE);
    let report =
        workspace.copy("tests/gallery/1072/float-rate", "").check("double.c -p made/1072-게임");
    assert_eq!(report["counterexample"]["input"], "49 28\n");
}

#[test]
fn a_repeat_changes_nothing_and_a_namesake_gets_its_own_folder() {
    let workspace = Workspace::new();
    let mut listener = Listener::start(&workspace);
    listener.send(&task("Sum", "https://atcoder.jp/1"), MADE);
    workspace.write("made/Sum/test/sample-1.out", "mine");
    listener.send(&task("Sum", "https://atcoder.jp/1"), "there already");
    assert!(listener.send(&task("Sum", "https://example.org/2"), MADE).contains("Sum-2"));
    assert_eq!(workspace.read("made/Sum/test/sample-1.out"), "mine");
}

#[test]
fn a_name_is_text_and_never_a_path_or_a_key() {
    let workspace = Workspace::new();
    let mut listener = Listener::start(&workspace);
    let long = "가".repeat(500);
    for name in [
        "../../up",
        workspace.path("root").to_str().unwrap(),
        "..",
        "a\"\nchecker = \"x\u{1b}[2J\0",
        &long,
    ] {
        let mut task = task(name, &format!("https://atcoder.jp/{name}"));
        task["customCheckerPath"] = "x".into();
        assert!(!listener.send(&task, MADE).contains('\u{1b}'));
    }
    let made = files(&workspace);
    assert!(
        made.len() == 5 * 6
            && made
                .iter()
                .all(|it| it.starts_with(&native("made/")) && it.split(SEPARATOR).count() <= 4),
        "{made:?}"
    );
    assert_verdict(&workspace.write("sum.c", SUM_C).check("sum.c -p made/a-checker-x-2J"), "AC");
}

#[test]
fn a_web_page_and_a_bad_or_huge_body_are_refused_and_it_goes_on() {
    let workspace = Workspace::new();
    let mut listener = Listener::start(&workspace);
    let good = task("Sum", "https://atcoder.jp/1");
    for header in [
        ("Origin", "https://example.org"),
        ("Origin", "null"),
        ("Origin", "http://localhost:8000"),
        ("Host", "example.org"),
    ] {
        assert_eq!(listener.post(good.to_string().as_bytes(), &[header]), 403, "{header:?}");
    }
    for body in [&b"{"[..], b"[]", b"{}", b"\xff", br#"{"tests": 3}"#, &b"[".repeat(100_000)] {
        assert_eq!(listener.post(body, &[]), 400);
    }
    assert_eq!(listener.post(&vec![b' '; 20 << 20], &[]), 413);
    assert!(!workspace.path("made").exists());
    listener.send(&good, MADE);
}

#[test]
#[ignore = "a long run"]
fn a_stalled_connection_holds_up_no_other_and_is_closed() {
    let workspace = Workspace::new();
    let mut listener = Listener::start(&workspace);
    let stalled =
        ["", "POST / HT", "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"].map(
            |start| {
                let mut stream = TcpStream::connect(("127.0.0.1", listener.port)).unwrap();
                stream.write_all(start.as_bytes()).unwrap();
                stream
            },
        );
    listener.send(&task("Sum", "https://atcoder.jp/1"), MADE);
    for mut stream in stalled {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(!answer.contains("200 OK"), "{answer}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let ran = Workspace::new().run(&format!("listen --port {port}"));
    assert!(ran.code == 3 && ran.stderr.contains(&format!("in use: {port}")), "{}", ran.stderr);
}

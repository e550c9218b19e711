//! What is kept, followed, saved as a folder and deleted.

use serde_json::{Value, json};

use super::{RIGHT, Server, WRONG, id, work_of};
use crate::running::eventually;
use crate::workspace::{PYTHON, SUM_C, Workspace, assert_has, assert_verdict, has};

fn load(server: &Server, id: &str) -> Value {
    server.call(json!({"call": "load", "id": id}))
}

#[test]
fn a_work_and_its_counterexample_outlast_a_restart_become_a_folder_and_are_deleted() {
    if !has(PYTHON) {
        return;
    }
    let (workspace, id, work) = (Workspace::new(), id(1), work_of(WRONG));
    let server = Server::start(&workspace, "");
    let revision = load(&server, &id)["revision"].take();
    server.call(json!({"call": "save", "id": id, "revision": revision, "work": work}));
    server.call(json!({"call": "check", "id": id, "work": work}));
    assert!(server.hear(&id, Some("Wrong answer")).contains("days = [1, 2]"));
    server.quit();

    let server = Server::start(&workspace, "");
    assert_eq!(load(&server, &server.first_work())["work"]["solution"]["text"], WRONG);
    let export =
        || server.call(json!({"call": "export", "id": id, "work": work, "folder": "kept"}));
    assert_has(&export()["said"], "banrye check");
    assert_has(&export()["fault"], "already exists");
    server.call(json!({"call": "delete", "id": id}));
    assert_ne!(server.first_work(), id);
    server.quit();
    let report = workspace.check("kept/mine.py --input kept/counterexamples/1.in --shrink-time 0");
    assert_verdict(&report, "WA");
    assert_eq!(report["counterexample"]["input"], "[1,2]\n");
}

#[test]
fn a_followed_file_is_checked_again_as_it_is_saved_and_never_written() {
    let workspace = Workspace::with_sums();
    workspace.write("sum/mine.c", SUM_C);
    let server = Server::start(&workspace, "sum/mine.c");
    let id = server.first_work();
    let Value::Object(mut loaded) = load(&server, &id) else { panic!() };
    server.call(json!({"call": "check", "id": id, "work": loaded["work"]}));
    assert!(server.hear(&id, None).contains("No failure in 1 stored input"));

    loaded["work"]["solution"]["text"] = RIGHT.into();
    server.call(
        json!({"call": "save", "id": id, "revision": loaded["revision"], "work": loaded["work"]}),
    );
    assert_eq!(load(&server, &id)["work"]["solution"]["text"], RIGHT);
    assert_eq!(workspace.read("sum/mine.c"), SUM_C);

    workspace.write("sum/mine.c", "int main( {");
    eventually(|| load(&server, &id)["work"]["solution"]["text"] == "int main( {");
    assert!(server.hear(&id, None).contains("Compile error"));
    server.quit();
    assert_eq!(workspace.run("open --no-browser missing.c").code, 2);
}

#[test]
fn a_number_is_enough_once_a_collection_is_added() {
    let workspace = Workspace::new();
    workspace.write("mine/1000/test/1.in", "20 22\n").write("mine/1000/test/1.out", "42\n");
    let server = Server::start(&workspace, "");
    let work = json!({"problem": " 1000 ", "solution": {"text": SUM_C}});
    let understood =
        || server.call(json!({"call": "understand", "id": id(1), "work": work})).to_string();
    assert!(understood().contains("add a collection"));
    server.call(json!({"call": "collect", "address": "mine"}));
    assert!(server.hear("collection", None).contains("mine is ready, with 1 problem"));
    assert!(understood().contains("20 22"));
    server.quit();
}

#[test]
fn a_number_in_the_temporary_folders_name_is_no_pasted_codes_problem() {
    let workspace = Workspace::new();
    workspace.write("../tmp/1072/kept", "");
    let mut command = workspace.command("open --no-browser");
    command.envs(["TMPDIR", "TMP"].map(|it| (it, workspace.path("../tmp/1072"))));
    let server = Server::of(&workspace, &mut command);
    let work = json!({"solution": {"text": SUM_C}});
    let understood = server.call(json!({"call": "understand", "id": id(1), "work": work}));
    assert_has(&understood["parts"][0][1], "Paste the problem");
}

#[test]
fn beside_a_page_only_a_number_that_is_not_known_is_let_be() {
    let workspace = Workspace::new();
    workspace.write("broken/problem.toml", "float = 'x'");
    let server = Server::start(&workspace, "");
    let understood = |problem: &str, judge: &str| {
        let work = json!({"problem": problem, "judge": judge, "page": "Input\n1 ≤ n ≤ 77\nSample Input 1\n5\n", "solution": {"text": SUM_C}});
        server.call(json!({"call": "understand", "id": id(1), "work": work}))["parts"].to_string()
    };
    for (problem, judge) in [("99999", ""), ("https://example.com/1", ""), ("1072", "codeforces")] {
        let parts = understood(problem, judge);
        assert!(parts.contains("1 to 77") && !parts.contains("is enough"), "{problem}: {parts}");
    }
    for problem in ["broken", "mistyped"] {
        assert!(understood(problem, "").contains("The page is enough"), "{problem}");
    }
    server.quit();
}

//! Who is kept out, and what is too much.

use serde_json::json;

use super::{NO_HURRY, SLEEPER, Server, id, work_of};
use crate::running::eventually;
use crate::workspace::{PYTHON, Workspace, has, is_unix};

#[test]
fn only_its_own_page_with_the_token_reads_or_runs_anything() {
    let workspace = Workspace::new();
    let server = Server::start(&workspace, "");
    let (bearer, page) = (server.bearer(), server.url.strip_prefix(server.origin()).unwrap());
    let (token, example) = (("Authorization", &*bearer), r#"{"call": "example"}"#);
    let port = server.origin().rsplit(':').next().unwrap();
    let (rebound, other_port) = (format!("banrye.example:{port}"), format!("{}0", server.origin()));
    let in_the_address = page.replace("/?", "/api?");
    let large = format!("\"{}\"", "a".repeat(4 << 20));
    for (method, path, headers, body, status) in [
        ("GET", page, vec![], "", 200),
        ("POST", "/api", vec![token, ("Origin", server.origin())], example, 200),
        ("GET", "/", vec![], "", 403),
        ("GET", "/?token=", vec![], "", 403),
        ("GET", "/?ticket=", vec![], "", 403),
        ("GET", &page[..page.len() - 1], vec![], "", 403),
        ("GET", page, vec![("Host", &*rebound)], "", 403),
        ("GET", "/app.js", vec![("Host", &*rebound)], "", 403),
        ("POST", "/api", vec![], example, 403),
        ("POST", &in_the_address, vec![], example, 403),
        ("POST", "/api", vec![("Authorization", "Bearer 0")], example, 403),
        ("POST", "/api", vec![token, ("Host", &*rebound)], example, 403),
        ("POST", "/api", vec![token, ("Origin", "https://banrye.example")], example, 403),
        ("POST", "/api", vec![token, ("Origin", &*other_port)], example, 403),
        ("POST", "/api", vec![token, ("Origin", "null")], example, 403),
        ("OPTIONS", "/api", vec![("Origin", "https://banrye.example")], "", 403),
        ("GET", "/api", vec![token], "", 404),
        ("GET", "/../Cargo.toml", vec![token], "", 404),
        ("POST", "/api", vec![token], r#"{"call": "load", "id": "../../../../tmp/"}"#, 400),
        ("POST", "/api", vec![token], &*large, 413),
    ] {
        let response = server.send(method, path, &headers, body);
        assert_eq!(response.status(), status, "{method} {path} {headers:?}");
        assert!(status == 200 || !response.body().contains(&bearer["Bearer ".len()..]));
        assert!(response.headers().keys().all(|it| !it.as_str().starts_with("access-control")));
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';"), "{policy}");
    }
    #[cfg(target_os = "linux")]
    {
        const LISTENING: &str = "0A";
        let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
        let rows = sockets.lines().map(|it| Vec::from_iter(it.split_whitespace()));
        let port = format!(":{:04X}", port.parse::<u16>().unwrap());
        let ours = rows.filter(|it| it[1].ends_with(&port) && it[3] == LISTENING).map(|it| it[1]);
        assert_eq!(Vec::from_iter(ours), [format!("0100007F{port}")]);
    }
    let taken = workspace.command(&format!("open --no-browser --port {port}")).output().unwrap();
    assert!(String::from_utf8_lossy(&taken.stderr).contains("the port is in use"));
    server.quit();
}

#[test]
fn the_browser_is_started_with_a_ticket_that_works_once() {
    if !is_unix("starting a browser") {
        return;
    }
    let workspace = Workspace::new();
    let script = "#!/bin/sh\nprintf '%s\\n' \"$1\" > opened\n";
    workspace.write("bin/xdg-open", script).write("opened", "");
    let server =
        Server::of(&workspace, workspace.command("open").env("PATH", workspace.path("bin")));
    eventually(|| workspace.read("opened").ends_with('\n'));
    let opened = workspace.read("opened");
    assert!(!opened.contains(&server.bearer()["Bearer ".len()..]));
    let visit =
        || server.send("GET", opened.trim().strip_prefix(server.origin()).unwrap(), &[], "");
    assert_eq!(visit().headers()["location"], server.url);
    assert_eq!(visit().status(), 403);
    server.quit();
}

#[test]
fn checks_take_turns_only_so_many_wait_and_quitting_ends_them_all() {
    if !has(PYTHON) {
        return;
    }
    let (workspace, mut work) = (Workspace::new(), work_of(SLEEPER));
    let server = Server::start(&workspace, "");
    work["time_limit"] = NO_HURRY.into();
    let check = |number| server.call(json!({"call": "check", "id": id(number), "work": work}));
    check(0);
    assert!(server.hear(&id(0), Some("stored tests")).contains("stored tests"));
    assert_eq!([1, 2, 3].map(check), [json!({}), json!({}), json!({})]);
    assert!(check(4)["fault"].as_str().unwrap().contains("4 checks are under way"));
    assert!(server.hear(&id(3), Some("Waiting")).contains("Waiting for another check"));
    server.quit();
}

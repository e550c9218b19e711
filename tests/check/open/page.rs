//! The page in headless Chromium.

use serde_json::json;

use super::{NO_HURRY, PAGE, RIGHT, SLEEPER, Server, WRONG};
use crate::browser::Browser;
use crate::running::eventually;
use crate::workspace::{PYTHON, SUM_C, Workspace, has};

const SUMS: &str = "Two numbers\nInput\nThe line holds A and B (0 ≤ A, B ≤ 9).\nOutput\nPrint A+B.\n\
    Sample Input 1\n1 2\nSample Output 1\n3\nSample Input 2\n4 0\nSample Output 2\n4\n";

fn with_the_page(workspace: &Workspace, test: impl FnOnce(&mut Browser, &Server)) {
    let Some(mut browser) = Browser::start().filter(|_| has(PYTHON)) else { return };
    let server = Server::start(workspace, "");
    browser.show(&server);
    test(&mut browser, &server);
    drop(browser);
    server.quit();
}

#[test]
fn a_function_goes_from_paste_to_counterexample_fix_and_pass() {
    with_the_page(&Workspace::new(), |page, _| {
        page.paste_the_example(WRONG);
        let understood = page.read("#understood", "one accepted solution");
        for words in ["Programmers", "[4,5,9,12]", "length is 1 to 2,000", "in rising order"] {
            assert!(understood.contains(words), "{understood}");
        }
        page.read("#solution [name=lang]", "Detect: Python");
        page.hit("Enter", 13, true);
        page.read("#result", "days = [1, 2]");
        page.wait_for("#result .drawn .cells");
        let result = page.read("#result", "Step through the run");
        assert!(result.contains("The nearest input") && result.contains("accepted-1.py returns"));
        assert!(!result.contains("line 10") && !result.contains("max(best, run)"), "{result}");
        page.click("[name=copy]");
        page.read("[name=copy]", "Copied");
        assert_eq!(page.evaluate("navigator.clipboard.readText()"), "[1, 2]");

        page.click("[data-part=line] summary");
        assert!(!page.read("#result", "line 10").contains("max(best, run)"));
        page.wait_for(".hinted");
        page.click("[data-part=trace] summary");
        page.click("[name=last]");
        page.read(".status", "Line 10 returns 1");
        page.click("[data-part=edit] summary");
        let lines =
            "document.querySelector('#solution .editor').innerText.split('max(').length - 1";
        page.click("[name=apply]");
        page.wait_for(".stale");
        page.click("[name=undo]");
        page.wait_for(".stale[hidden] + *");
        assert_eq!(page.evaluate(lines), 1);
        page.click("[name=apply]");
        page.click("[name=check]");
        assert!(
            page.read("#result", "✓ Accepted").contains("It now passes the earlier counterexample")
        );
        page.assert_is_calm_and_fits();
    });
}

#[test]
fn a_program_does_too_with_its_constraints_corrected_and_an_input_of_ones_own() {
    with_the_page(&Workspace::new(), |page, _| {
        page.paste("#solution .editor", &SUM_C.replace("a + b", "(a + b) % 10"));
        page.paste("[name=page]", SUMS);
        page.paste(".reference .editor", "print(sum(map(int,\u{a0}input().split())))");
        page.read("#understood", "B: an integer, 0 to 9");
        page.click("#description summary");
        page.paste("#description .editor", "\nA: 0..9, B: 0..C");
        page.read("#description .parts", "line 2");
        page.wait_for("#description .squiggly-error");
        page.paste("#description .editor", "A: 0..5, B: 1..5");
        page.read("#description .parts", "Example 2 does not fit");
        page.paste("#description .editor", "A: 0..5, B: 0..5");
        page.read("#description .parts", "Inputs that it makes");
        page.click("[name=check]");
        page.read("#result", "5 5");
        page.click("#own summary");
        page.paste("[name=input]", "2 2");
        page.click("[name=try]");
        page.read("#result", "No others were tried");
        page.paste("#solution .editor", SUM_C);
        page.click("[name=check]");
        page.read("#result", "It now passes the earlier counterexample");
        page.assert_is_calm_and_fits();
    });
}

#[test]
fn a_check_outlasts_a_reload_shows_in_two_tabs_and_ends_with_stop_or_the_last_tab() {
    let workspace = Workspace::new();
    let is_running = || workspace.processes().iter().any(|it| it.1.starts_with("python"));
    with_the_page(&workspace, |page, server| {
        page.paste_the_example(SLEEPER);
        page.click("#options summary");
        page.paste("[name=time_limit]", NO_HURRY);
        page.click("[name=check]");
        page.read("#bar", "Running the stored tests");
        page.show(server);
        page.read("#bar", "Running the stored tests");
        page.read("#solution", "time.sleep(60)");

        let first = page.session.clone();
        page.add_a_tab();
        page.show(server);
        page.click("#bar [name=stop]");
        page.read("#result", "Stopped");
        assert!(!is_running());
        page.paste("#solution .editor", &SLEEPER.replace("60", "59"));
        page.click("[name=check]");
        page.read("#bar", "Running the stored tests");
        page.call("Page.close", json!({}));

        page.session = first;
        page.read("#solution", "time.sleep(59)");
        page.assert_is_calm_and_fits();
        eventually(is_running);
        page.call("Page.close", json!({}));
        eventually(|| workspace.processes().is_empty());
        assert!(server.hear(&server.first_work(), None).contains("Stopped"));
    });
}

#[test]
fn what_goes_wrong_is_named_and_markup_stays_text() {
    const MARKUP: &str = "</script></textarea><img src=x onerror=alert(1)><marquee>'\"&amp;";
    let workspace = Workspace::new();
    let table = "[language.rust]\nidentify = ['no-such-rustc']\ncompile = ['no-such-rustc']\nlaunchers = []";
    workspace.write("../config/banrye/languages.toml", table);
    with_the_page(&workspace, |page, server| {
        page.click("[name=check]");
        page.read("#bar", "Paste your code first");
        page.paste_the_example("fn main() {}");
        assert!(page.read("#understood .fault", "no-such-rustc").contains("install"));
        page.paste("#solution .editor", "def solution(days):\n    return (");
        page.click("[name=check]");
        assert!(page.read("#result", "Compile error").contains("\"mine.py\", line 2"));

        page.paste("#solution .editor", &"# long\n".repeat(40_000));
        page.read("#bar", "My code is over 256 KiB");
        page.evaluate("navigator.clipboard.writeText('a'.repeat(5 << 20))");
        page.paste_the_clipboard("#solution .editor");
        page.read("#bar", "over 4 MiB");

        let code = format!("def solution(days):\n    print({0})\n    return {0}\n", json!(MARKUP));
        page.paste("#solution .editor", &code);
        page.paste("[name=page]", &format!("&lt;marquee&gt;\n{PAGE}"));
        page.paste("[name=problem]", MARKUP);
        page.click("#understood > summary");
        page.read("#understood .fault", "<img src=x");
        page.paste("[name=problem]", &format!("x://{MARKUP}"));
        page.click("#description summary");
        page.paste("#description .editor", &format!("arguments days\ndays: {}", json!(MARKUP)));
        page.read("#understood", "<img src=x");
        page.click("#own summary");
        page.paste("[name=input]", &json!(MARKUP).to_string());
        page.paste("[name=expected]", &json!([MARKUP]).to_string());
        let first_line =
            format!("(days):\n    if isinstance(days, str): return [{}]", json!(MARKUP));
        page.paste(".reference .editor", &RIGHT.replace("(days):", &first_line));
        page.click("[name=try]");
        page.read("#result", "Step through the run");
        assert!(page.read("#result", "Wrong answer").contains("<img src=x"));
        page.click("[value=setup]");
        page.paste("[name=address]", MARKUP);
        page.click("[name=collect] button");
        page.read("#setup .alerts", "<img src=x");
        page.show(server);
        page.read("#works", "<img src=x");
        page.wait_for("#result .headline");
        assert_eq!(page.evaluate("document.querySelectorAll('img, marquee').length"), 0);
        page.assert_is_calm_and_fits();
    });
}

#[test]
fn a_first_visit_has_an_example_keeps_exponents_and_goes_by_keyboard() {
    with_the_page(&Workspace::new(), |page, _| {
        page.click("[name=example]");
        page.read("#result", "days = [1, 2]");
        page.click("#solution .editor");
        page.hit("Escape", 27, false);
        page.hit("Tab", 9, false);
        assert_eq!(page.evaluate("document.activeElement.name"), "judge");

        page.evaluate(
            "navigator.clipboard.write([new ClipboardItem({
                'text/plain': 'The 2nd is 104\\n-104 to 2n+1 .',
                'text/html': '<p>The 2<sup>nd</sup> is <img src=x>10<sup>4</sup><p>-10<sup>4</sup> to 2<sup>n+1</sup> .',
            })])",
        );
        page.paste_the_clipboard("[name=page]");
        let pasted = page.evaluate("document.querySelector('[name=page]').value");
        assert_eq!(pasted, "The 2nd is 10^4\n-10^4 to 2^(n+1) .");
        page.assert_is_calm_and_fits();
    });
}

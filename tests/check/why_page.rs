//! `banrye why --html`: the file that it writes, and the page in a real browser.

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::workspace::{SUM_C, Workspace, can_run};

const ONLY: &str = "--input in --expected out --edit-time 0 --shrink-time 0 --html page.html";
const STATE: &str = "[
    document.querySelector('.source .current span').textContent,
    [...document.querySelectorAll('dt.changed')]
        .map((name) => name.textContent + '=' + name.nextSibling.querySelector('.changed').textContent)
        .join(),
    document.querySelector('.printed').textContent]";

fn on_a_phone() -> Option<Browser> {
    let mut browser = Browser::start()?;
    let phone = json!({"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": true});
    browser.call("Emulation.setDeviceMetricsOverride", phone);
    Some(browser)
}

#[track_caller]
fn assert_is_calm_and_fits(browser: &mut Browser) {
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), 360);
    assert_eq!(browser.disturbances(), Vec::<&Value>::new());
}

#[test]
fn a_run_steps_by_buttons_keys_and_slider_and_is_a_table_without_scripts() {
    let Some(mut browser) = on_a_phone() else { return };
    let workspace = Workspace::new();
    workspace.copy("tests/traces", "").write("in", "3\n4 5 6\n").write("out", "15 6 3\n4\n");
    assert_eq!(workspace.run(&format!("why rounds.c {ONLY}")).code, 1);
    let click = |browser: &mut Browser, selector: &str| {
        browser.evaluate(&format!("document.querySelector('{selector}').click(); {STATE}"))
    };

    browser.open(&workspace.path("page.html"));
    browser.press("ArrowLeft");
    assert_eq!(browser.evaluate(STATE), json!(["10", "", ""]));
    assert_eq!(click(&mut browser, "[name=next]"), json!(["11", "total=0", ""]));
    browser.press("ArrowRight");
    assert_eq!(browser.evaluate(STATE), json!(["12", "n=3", ""]));
    let slide = "{ const slider = document.querySelector('input'); slider.value = 6; \
                 slider.dispatchEvent(new Event('input')); }";
    assert_eq!(browser.evaluate(&format!("{slide} {STATE}")), json!(["13", "a=5", ""]));
    assert_eq!(
        click(&mut browser, "tbody tr[data-first]:nth-child(3)"),
        json!(["14", "total=9", ""])
    );
    assert_eq!(click(&mut browser, ".note button"), json!(["21", "", "15 6 3\n3\n"]));
    assert_eq!(click(&mut browser, "[name=previous]"), json!(["20", "last=3", "15 6 3\n"]));
    let every_step = "for (let i = 0; i < 99; i++) document.querySelector('[name=next]').click()";
    click(&mut browser, "[name=first]");
    assert_eq!(browser.evaluate(&format!("{every_step}; {STATE}"))[0], "21");
    assert_is_calm_and_fits(&mut browser);

    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&workspace.path("page.html"));
    let shown =
        "['button', '.source', '.rows'].map((it) => document.querySelector(it).checkVisibility())";
    assert_eq!(browser.evaluate(shown), json!([false, true, true]));
    let totals = "[...document.querySelectorAll('.rows td:nth-child(3)')].map((it) => it.textContent).slice(0, 4)";
    assert_eq!(browser.evaluate(totals), json!(["0", "4", "9", "15"]));
}

#[test]
#[ignore = "a long run"]
fn an_input_is_drawn_as_what_its_description_says_that_it_is() {
    let Some(mut browser) = on_a_phone() else { return };
    let workspace = Workspace::new();
    workspace.write("sum.c", SUM_C).write("out", "-1\n");
    let count = |selector| format!("document.querySelectorAll('.drawn {selector}').length");
    let drawn = format!(
        "[{}]",
        ["td", "[data-shade=\"1\"]", ".vertex", ".edge", ".head", ".round"].map(count).join(",")
    );
    for (description, input, expected) in [
        ("n: 1..99\na[n]: 0..9", format!("60\n{}7\n", "1 ".repeat(59)), [40, 0, 0, 0, 0, 0]),
        (
            "r: 1..9, c: 1..9\nrepeat r { row: /[.#]{c}/ }",
            "2 3\n#..\n.#.\n".into(),
            [6, 2, 0, 0, 0, 0],
        ),
        ("n: 1..9\ntree n { u, v }", "3\n1 2\n3 1\n".into(), [0, 0, 3, 2, 0, 0]),
        ("n: 1..9\nparent[i in 2..n]: 1..i-1", "4\n1 1 2\n".into(), [0, 0, 4, 3, 0, 0]),
        (
            "n: 1..9, m: 0..9\ngraph n, m directed { u, v, w: 1..9 }",
            "4 3\n1 2 5\n2 1 7\n3 3 1\n".into(),
            [0, 0, 4, 3, 3, 0],
        ),
        ("n: 1..1e9, m: 0..9\ngraph n, m { u, v }", "1000000000 1\n1 2\n".into(), [0; 6]),
        (
            "t: 1..9\nrepeat t {\nn: 0..9\na[n]: 0..9\n}",
            "2\n0\n\n2\n3 4\n".into(),
            [2, 0, 0, 0, 0, 2],
        ),
    ] {
        workspace.write("input.format", description).write("in", input);
        for locale in ["en", "ko"] {
            let ran = workspace
                .run(&format!("why sum.c --input-format input.format {ONLY} --locale {locale}"));
            assert_eq!(ran.code, 1, "{}", ran.stderr);
            browser.open(&workspace.path("page.html"));
            assert_eq!(browser.evaluate(&drawn), json!(expected), "{description}");
            assert_eq!(browser.evaluate("document.documentElement.lang"), locale);
            assert_is_calm_and_fits(&mut browser);
        }
    }
}

#[test]
fn source_input_output_and_values_stay_text_and_the_page_stays_small() {
    let Some(mut browser) = on_a_phone().filter(|_| can_run("echo.py")) else { return };
    let markup = "</script><!--<img src=x onerror=alert(1)>&amp;";
    let workspace = Workspace::new();
    workspace.write("in", format!("{markup}\n")).write("out", "<b>\n").write(
        "<i>.py",
        format!(
            "text = input()  # {markup}\nprint(text)\nfor i in range(5000):\n    \
             table = {{text + str(key): [text[i % 9:]] * 3 for key in range(i, i + 20)}}\n"
        ),
    );
    assert_eq!(workspace.run(&format!("why '<i>.py' {ONLY}")).code, 1);
    assert!(workspace.read("page.html").len() < 6 << 20);
    browser.open(&workspace.path("page.html"));
    assert_eq!(
        browser.evaluate("document.querySelector('.variables code').textContent"),
        format!("\"{markup}\"")
    );
    browser.evaluate("document.querySelector('[name=last]').click()");
    assert_eq!(browser.evaluate("document.querySelectorAll('img, i, .text b').length"), 0);
    for selector in [".beside", ".outputs", ".source", ".printed"] {
        let text = browser.evaluate(&format!("document.querySelector('{selector}').textContent"));
        assert!(text.as_str().unwrap().contains(markup), "{selector}: {text}");
    }
    assert_is_calm_and_fits(&mut browser);
}

#[test]
fn a_page_is_refused_before_the_check_where_it_would_cost_somebody_s_work() {
    let workspace = Workspace::with_sums();
    workspace.write("sum.c", SUM_C);
    for (flags, advice) in [
        ("--html sum.c", "another file name"),
        ("--html no/page.html", "a folder that exists"),
        ("sum.c --html page.html", "give only one"),
        ("--json --html -", "needs a file's name"),
    ] {
        let ran = workspace.run(&format!("why sum.c -p sum {flags}"));
        assert!(
            ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(advice),
            "{}",
            ran.stderr
        );
    }
    assert_eq!(workspace.read("sum.c"), SUM_C);
    for _ in 0..2 {
        assert_eq!(workspace.run("why sum.c -p sum --html page.html").code, 0);
    }
    assert!(workspace.read("page.html").contains(">--input FILE<"));
    assert!(workspace.run("why sum.c -p sum --html -").stdout.starts_with("<!DOCTYPE html>"));
}

#[test]
fn an_input_with_no_answer_is_traced_and_not_judged() {
    let workspace = Workspace::new();
    let ran = workspace
        .write("sum.c", SUM_C)
        .write("in", "20 22\n")
        .run("why sum.c --input in --html page.html");
    assert_eq!(ran.code, 3, "{}", ran.stderr);
    assert!(
        ran.stdout.contains("a = 20   b = 22") && ran.stderr.contains("nothing was judged"),
        "{}",
        ran.stdout
    );
    assert!(workspace.read("page.html").contains("Not judged"));
}

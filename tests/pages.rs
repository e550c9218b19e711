//! `banrye explain --html`: the file that it writes, and the page in a real browser.

#[path = "pages/browser.rs"]
mod browser;
mod invoke;
mod left_out;

use std::fs;
use std::path::Path;

use browser::Browser;
use invoke::{Ran, banrye};
use serde_json::json;

const GAME: &str = "24467 mo geol gae gae";
const LARGEST: [&str; 4] = [
    "1011 -9223372036854775808 9223372036854775807",
    "1072 18446744073709551600 18077809192235360568",
    "1072 18446744073709551615 18446744073709551614",
    "24467 do do gae gae gae gae gae gae geol yut do",
];

fn write_page(values: &str, path: &Path) -> Ran {
    let mut arguments = vec!["explain", "--html", path.to_str().unwrap()];
    arguments.extend(values.split(' '));
    banrye(&arguments, "")
}

#[test]
fn pages_stay_small_and_their_figures_finite() {
    for values in LARGEST.into_iter().chain(["1011 0 1", "1011 0 900", "1072 1 0", "1072 1 1"]) {
        let page = write_page(values, "-".as_ref()).success();
        assert!(page.contains("<svg") && page.len() < 20_000, "{values}: {}", page.len());
        assert!(!page.contains("NaN") && !page.contains("inf"), "{values}");
    }
}

#[test]
fn only_an_untouched_page_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    write_page("1011 0 10", &path).success();
    write_page("1072 100 80", &path).success();
    let page = fs::read_to_string(&path).unwrap();
    assert!(page.contains("80 won of 100 played"));

    for own_work in [page.replace("</main>", "<p>my notes</p></main>"), "int main;".to_owned()] {
        fs::write(&path, &own_work).unwrap();
        write_page("1011 0 10", &path).assert_refused("give --html another file name");
        assert_eq!(fs::read_to_string(&path).unwrap(), own_work);
    }
}

#[test]
fn nothing_is_written_for_bad_values_or_to_a_bad_place() {
    let folder = tempfile::tempdir().unwrap();
    write_page("1072 5 6", &folder.path().join("page.html")).assert_refused("Y ≤ X");
    write_page("1072 6 5", &folder.path().join("a/b.html")).assert_refused("a folder that exists");
    write_page("1072 6 5", folder.path()).assert_refused("another file name");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn every_page_fits_a_phone_with_no_error_and_no_request() {
    let Some(mut browser) = Browser::start() else { return };
    let phone = json!({"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": true});
    browser.call("Emulation.setDeviceMetricsOverride", phone);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    for values in ["1011 0 10", "1072 49 28", GAME].into_iter().chain(LARGEST) {
        for locale in ["en", "ko"] {
            write_page(&format!("{values} --locale {locale}"), &path).success();
            browser.open(&path);
            assert_eq!(browser.evaluate("document.documentElement.lang"), locale);
            assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), 360, "{values}");
            assert_eq!(browser.disturbances(), Vec::<&serde_json::Value>::new(), "{values}");
        }
    }
}

#[test]
fn a_game_steps_by_buttons_and_keys_and_is_whole_without_scripts() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.html");
    write_page(GAME, &path).success();
    let state = |browser: &mut Browser| {
        browser.evaluate(
            "{
                const centre = (circle) => circle.getAttribute('cx') + circle.getAttribute('cy');
                const piece = centre(document.querySelector('.piece'));
                const under = [...document.querySelectorAll('.station')]
                    .find((station) => centre(station.firstChild) === piece);
                const drawn = [...document.querySelectorAll('.move')]
                    .filter((move) => getComputedStyle(move).visibility === 'visible');
                [under.textContent, drawn.length];
            }",
        )
    };
    let click = |browser: &mut Browser, name: &str| {
        browser.evaluate(&format!("document.querySelector('button[name={name}]').click()"));
    };
    let shows_buttons = "document.querySelector('button').checkVisibility()";

    browser.open(&path);
    assert_eq!(browser.evaluate(shows_buttons), true);
    click(&mut browser, "first");
    browser.press("ArrowLeft");
    assert_eq!(state(&mut browser), json!(["home", 0]));
    click(&mut browser, "next");
    assert_eq!(state(&mut browser), json!(["5", 1]));
    browser.press("ArrowRight");
    assert_eq!(state(&mut browser), json!(["centre", 2]));
    assert_eq!(
        browser.evaluate("document.querySelector('figcaption').textContent"),
        "2 / 4 · Turn 1, geol (3): 5 → centre, a shortcut"
    );
    click(&mut browser, "last");
    browser.press("ArrowRight");
    assert_eq!(state(&mut browser), json!(["finish", 4]));
    browser.press("ArrowLeft");
    assert_eq!(state(&mut browser), json!(["B4", 3]));
    assert!(browser.disturbances().is_empty(), "{:?}", browser.disturbances());

    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&path);
    assert_eq!(browser.evaluate(shows_buttons), false);
    assert_eq!(state(&mut browser), json!(["finish", 4]));
}

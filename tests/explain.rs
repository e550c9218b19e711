//! `banrye explain`, `list`, `completions` and the help, as a terminal shows them.

mod invoke;

use invoke::banrye;
use unicode_width::UnicodeWidthStr;

fn run(command: &str) -> invoke::Ran {
    banrye(&command.split(' ').collect::<Vec<_>>(), "")
}

#[track_caller]
fn assert_fits_80_columns(text: &str) {
    assert!(!text.is_empty());
    for line in text.lines() {
        assert!(line.width() <= 80, "{line}");
    }
}

#[test]
fn explanations_read_as_they_should_in_both_languages() {
    for locale in ["en", "ko"] {
        for (name, command) in [
            ("list", "list"),
            ("short_trip", "explain 1011 0 10"),
            ("longest_trip", "explain 1011 0 2147483647"),
            ("fragile_rate", "explain 1072 49 28"),
            ("hopeless_rate", "explain 1072 100 99"),
            ("shortest_route", "explain 24467 모 geol 0011 GAE"),
        ] {
            let shown = run(&format!("{command} --locale {locale}")).success();
            insta::assert_snapshot!(format!("{name}_{locale}"), shown);
        }
    }
}

#[test]
fn even_the_widest_values_fit_80_columns() {
    let longest_game = format!("24467 {}{}", "yut mo ".repeat(40), ["geol"; 12].join(" "));
    for values in [
        "1011 -9223372036854775808 9223372036854775807",
        "1011 -9223372036854775808 -9223372036854775807",
        "1011 0 999999000000",
        "1011 7 7",
        "1072 18446744073709551600 18077809192235360568",
        "1072 18446744073709551615 18446744073709551614",
        "1072 18446744073709551615 0",
        "1072 1 1",
        "24467 do do do do do do do do do gae",
        "24467 yut yut yut yut yut do",
        &longest_game,
    ] {
        for locale in ["en", "ko"] {
            assert_fits_80_columns(&run(&format!("explain {values} --locale {locale}")).success());
        }
    }
}

#[test]
fn the_longest_trip_fits_two_screens() {
    for locale in ["en", "ko"] {
        let shown = run(&format!("explain 1011 0 2147483647 --locale {locale}")).success();
        assert!(shown.lines().count() <= 2 * 24);
    }
}

#[test]
fn without_values_the_judges_input_is_explained() {
    let each = ["0 3", "45 50"].map(|trip| run(&format!("explain 1011 {trip}")).success());
    assert_eq!(banrye(&["explain", "1011"], "2\n0 3\n45 50\n").success(), each.join("\n\n"));
    let in_code_page_949 = encoding_rs::EUC_KR.encode("모\r\n걸\r\n").0;
    assert_eq!(
        banrye(&["explain", "24467"], in_code_page_949).success(),
        run("explain 24467 1111 0001").success()
    );
}

#[test]
fn of_many_trips_the_first_are_explained_and_the_rest_are_mentioned() {
    let ran = banrye(&["explain", "1011"], format!("1000\n{}", "0 3\n".repeat(1000)));
    assert!(ran.stderr.contains("the first 30 of 1000 trips"), "{}", ran.stderr);
    assert_eq!(ran.success().matches("Answer: 3").count(), 30);
}

#[test]
fn the_floating_point_trap_is_shown_only_where_it_springs() {
    let shown = |record| run(&format!("explain 1072 {record}")).success();
    assert!(shown("50 29").contains("(double) 29 / 50 * 100 = 57.99999999999999"));
    assert!(shown("98 51").contains("(float) 53 / 100 * 100 = 52.99999"));
    assert!(!shown("100 80").contains("multiply first"));
}

#[test]
fn wrong_values_are_refused_with_an_example() {
    for (command, phrase) in [
        ("explain 1011", "as in `banrye explain 1011 0 10`"),
        ("explain 1011 5", "expected y, but the input ends here"),
        ("explain 1011 1 0 10", "expected x < y"),
        ("explain 1072 input.txt", "`banrye explain 1072 < input.txt`"),
        ("explain 24467 backdo", "or do, gae, geol, yut or mo), but found 'backdo'"),
        ("explain 1072 5 6 --locale ko", "5판 중 6판"),
    ] {
        run(command).assert_refused(phrase);
    }
}

#[test]
fn colour_is_off_in_a_pipe_unless_it_is_asked_for() {
    for command in ["explain 1011 0 10", "--help"] {
        assert!(!run(command).success().contains('\x1b'));
        assert!(run(&format!("{command} --color=always")).success().contains('\x1b'));
    }
}

#[test]
fn every_commands_help_fits_and_has_no_english_heading_in_korean() {
    let overview = run("--help").success();
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<&str> = names.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"solve"));
    for name in names {
        assert_fits_80_columns(&run(&format!("help {name}")).success());
        let korean = run(&format!("--locale ko help {name}")).success();
        assert_fits_80_columns(&korean);
        for english in ["Usage:", "Options:", "Arguments:", "Print ", "default:", "possible"] {
            assert!(!korean.contains(english), "{korean}");
        }
    }
}

#[test]
fn usage_errors_name_the_cause_in_the_chosen_language() {
    for (command, english, korean) in [
        ("solv", "did you mean solve?", "없는 명령입니다: 'solv'"),
        ("solve", "missing <ID>", "꼭 필요한 인자가 빠졌습니다: <ID>"),
        ("list --wide", "unexpected argument '--wide'", "알 수 없는 인자입니다: '--wide'"),
        ("completions tcsh", "choose from bash", "쓸 수 없는 값입니다: 'tcsh'"),
        ("explain 1011 --html", "--html <FILE> needs a value", "값이 필요합니다"),
        ("explain 1011 --html a --html b", "is given twice", "한 번만 쓸 수 있습니다"),
    ] {
        run(command).assert_refused(english);
        run(&format!("--locale ko {command}")).assert_refused(korean);
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        for locale in ["en", "ko"] {
            let script = run(&format!("completions {shell} --locale {locale}")).success();
            assert!(script.contains("explain") && script.contains("html"), "{shell}");
        }
    }
}

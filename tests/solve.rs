//! `banrye solve`, and the solvers behind it.

mod invoke;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use banrye::{fewest_jumps, wins_to_raise_rate};
use invoke::{Ran, banrye};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn solve(id: &str, input: impl Into<Vec<u8>>) -> Ran {
    banrye(&["solve", id], input)
}

#[track_caller]
fn assert_answer(id: &str, input: impl Into<Vec<u8>>, answer: &str, warnings: usize) {
    let ran = solve(id, input);
    assert_eq!(ran.stderr.matches("warning:").count(), warnings, "{}", ran.stderr);
    assert_eq!(ran.success(), answer);
}

/// A game's input from its steps, one digit a throw.
fn throws(steps: &str) -> String {
    let sticks = ["1101\n", "0110\n", "0100\n", "0000\n", "1111\n"];
    steps.bytes().map(|digit| sticks[usize::from(digit - b'1')]).collect()
}

#[test]
fn known_trips_take_their_known_jumps() {
    for (trip, jumps) in [
        ("0 3", 3),
        ("1 5", 3),
        ("45 50", 4),
        ("0 10", 6),
        ("0 2147483647", 92681),
        ("0 1", 1),
        ("0 2", 2),
        ("0 4196352", 4096),
        ("0 9440257", 6145),
        ("0 16777217", 8192),
        ("0 16785407", 8193),
        ("0 2147395601", 92680),
    ] {
        assert_answer("1011", format!("1\n{trip}\n"), &format!("{jumps}\n"), 0);
    }
}

#[test]
fn known_records_take_their_known_wins() {
    for (record, wins) in [
        ("10 8", 1),
        ("100 80", 6),
        ("47 47", -1),
        ("99000 0", 1000),
        ("1000000000 470000000", 19_230_770),
        ("49 28", 1),
        ("50 29", 2),
        ("100 53", 3),
        ("98 51", 2),
        ("21474837 21474837", -1),
        ("100 99", -1),
        ("1 0", 1),
        ("17 16", 3),
        ("10 9", 2),
        ("50 49", 50),
        ("1000000000 980000000", 1_000_000_000),
    ] {
        assert_answer("1072", format!("{record}\n"), &format!("{wins}\n"), 0);
    }
}

#[test]
fn known_games_end_as_known() {
    for steps in ["1111111112", "1111111333", "1111111111"] {
        assert_answer("24467", throws(steps), "LOSE\n", 0);
    }
    for steps in
        ["1111111113", "1111213133", "11111112143", "14111111111", "11111111151", "11111112251"]
    {
        assert_answer("24467", throws(steps), "WIN\n", 0);
    }
}

#[test]
fn input_reads_the_same_however_it_is_saved_or_laid_out() {
    let powershell = "\u{feff}2\r\n0 3\r\n45 50\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_answer("1011", powershell.collect::<Vec<u8>>(), "3\n4\n", 0);
    for input in [
        "\u{feff}2\r0 3\r45 50",
        "\n\n 2\n\n0\t\t3 \n\n45\u{a0}\u{3000}50\n\n\n",
        "+2\n-0 003\n+45 050\n",
        "2 0 3 45 50",
        "2\n0\n3\n45\n50\n",
    ] {
        assert_answer("1011", input, "3\n4\n", 0);
    }
    assert_answer("24467", throws("1111111112").replace('\n', "\r\n\r\n"), "LOSE\n", 0);
}

#[test]
fn a_long_input_keeps_its_values_and_its_line_numbers() {
    let trips = (1..=20_000_i64).map(|number| (number * number % 977, 1000 + number.pow(4)));
    let answers = trips.clone().map(|(x, y)| format!("{}\n", fewest_jumps(x, y).unwrap()));
    let answers: String = answers.collect();
    for line_end in ["\n", "\r\n", "\r", " \n"] {
        let lines: String = trips.clone().map(|(x, y)| format!("{x} {y}{line_end}")).collect();
        let ran = solve("1011", format!("20001\n{lines}1 2x{}", " ".repeat(20)));
        ran.assert_refused("line 20002: expected y of trip 20001 of 20001, an integer");
        assert_eq!(ran.stdout, answers);
    }
}

#[test]
fn input_beyond_the_judges_limits_gets_its_answer_and_one_warning() {
    let whole_range = "3\n5 5\n-9223372036854775808 9223372036854775807\n0 2147483648\n";
    assert_answer("1011", whole_range, "0\n8589934591\n92681\n", 1);
    assert_answer("1011", "0\n", "", 1);
    assert_answer("1072", "18446744073709551600 18077809192235360568", "18446744073709551600\n", 1);
    assert_answer("24467", throws("5322"), "WIN\n", 0);
    assert_answer("24467", throws("532"), "LOSE\n", 1);
    assert_answer("24467", throws("11111114"), "LOSE\n", 1);
    assert_answer("24467", throws("1111111112555"), "LOSE\n", 1);
    assert_answer("24467", throws(&("4".repeat(41) + "1111111111")), "WIN\n", 1);
}

#[test]
fn nonsense_is_refused_with_its_line_and_cause() {
    for (id, input, phrase) in [
        ("1011", "", "line 1: expected the number of trips T, but the input is empty"),
        ("1011", "-1\n", "line 1: expected the number of trips T, from 0 to"),
        ("1011", "1\n\n5 3\n", "line 3: expected x < y, but found x = 5 and y = 3"),
        ("1011", "1\n0 9223372036854775808\n", "to 9223372036854775807, but found 92"),
        ("1011", "1\n0 3 7\n", "line 2: expected the input to end after y, but found '7'"),
        ("1072", "1,000 5\n", "line 1: expected the games played X, an integer"),
        ("1072", "10 8.0\n", "but found '8.0'"),
        ("1072", "10\n", "expected the games won Y, but the input ends here"),
        ("1072", "0 0\n", "without a game there is no win rate"),
        ("1072", "5 6\n", "expected Y ≤ X"),
        ("1072", "10 8\n10 8\n", "line 2: expected the input to end"),
        ("1072", "10 \x1b[2J\n", "but found '\\u{1b}[2J'"),
        ("1072", &"1".repeat(1025), "more than 1,024 bytes"),
        ("24467", "\n", "but the input is empty"),
        ("24467", "0111\r\n111\r\n", "line 2: expected a throw"),
        ("24467", &(throws("11111111111") + "0121"), "line 12: expected a throw"),
    ] {
        let ran = solve(id, input);
        ran.assert_refused(phrase);
        assert_eq!(ran.stdout, "", "{input}");
    }
}

#[test]
fn a_missing_value_never_shifts_the_trips_after_it() {
    for (input, phrase) in [
        ("3\n0 3\n1\n45 50\n", "line 3: expected y of trip 2 of 3"),
        ("3\n0 3\n1 5 6\n45 50\n", "line 3: expected y of trip 3 of 3"),
        ("2\n0 3\n", "expected x of trip 2 of 2"),
        ("1\n0 3\n1 5\n", "line 3: expected the input to end"),
    ] {
        let ran = solve("1011", input);
        ran.assert_refused(phrase);
        assert_eq!(ran.stdout, "3\n", "{input}");
    }
}

#[test]
fn a_file_is_named_in_its_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("입력.txt");
    let run = || banrye(&["solve", "1072", path.to_str().unwrap()], "");
    run().assert_refused("there is no such file");
    std::fs::write(&path, "10\nten\n").unwrap();
    run().assert_refused("입력.txt, line 2");
    std::fs::write(&path, "10 8\n").unwrap();
    assert_eq!(run().success(), "1\n");
    banrye(&["solve", "1072", folder.path().to_str().unwrap()], "").assert_refused("is a folder");
    solve("1000", "").assert_refused("those are 1011, 1072, 24467");
}

fn start_solving_trips() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command.args(["solve", "1011"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn each_answer_comes_before_the_next_trip_is_sent() {
    let mut child = start_solving_trips();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("2\n0 3\n", "3"), ("0 10\r\n", "6")] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start_solving_trips();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"1\n0 3\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Any magnitude, with both ends of the range as likely as the rest.
fn wide() -> impl Strategy<Value = u64> {
    let scaled = || (any::<u64>(), 0..64_u32).prop_map(|(bits, shift)| bits >> shift);
    prop_oneof![scaled(), scaled().prop_map(|value| u64::MAX - value)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_jumps_reach_far_enough_and_one_fewer_does_not(start in wide(), distance in wide()) {
        let from = i64::MIN.wrapping_add_unsigned(start.min(u64::MAX - distance));
        let jumps = u128::from(fewest_jumps(from, from.wrapping_add_unsigned(distance)).unwrap());
        let staircase = |top: u128| top * (top + 1) / 2;
        let reach = |jumps: u128| staircase(jumps / 2) + staircase(jumps.div_ceil(2));
        prop_assert!(reach(jumps) >= distance.into());
        prop_assert!(jumps == 0 || reach(jumps - 1) < distance.into());
    }

    #[test]
    fn the_wins_change_the_rate_and_one_fewer_does_not(
        played in wide(),
        percent in 0..=100_u128,
        off in prop_oneof![-1..=1_i64, any::<i64>()],
    ) {
        let played = played.max(1);
        let won = ((u128::from(played) * percent / 100) as u64).saturating_add_signed(off).min(played);
        let rate = |wins: u128| 100 * (u128::from(won) + wins) / (u128::from(played) + wins);
        match wins_to_raise_rate(played, won).unwrap().map(u128::from) {
            Some(wins) => prop_assert!(rate(wins) > rate(0) && rate(wins - 1) == rate(0)),
            None => prop_assert_eq!(rate(1 << 100), rate(0)),
        }
    }
}

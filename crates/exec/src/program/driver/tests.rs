use std::time::Duration;

use banrye_base::fault::Kind;
use banrye_code::signature::Reading;

use super::*;
use crate::process::{Ending, Job, Limits, Run};
use crate::program::fake::{FakeMachine, FakeProgram, prints};
use crate::program::{Executor, Start};

fn driver(extension: &str, text: &str) -> Driver {
    let signature = Reading::of(text, Dialect::of(extension).unwrap()).signature.unwrap();
    Driver { signature, class: "S".into(), file: "mine".into() }
}

fn wire(driver: &Driver, input: &str) -> Result<String> {
    Ok(String::from_utf8(driver.wire(input.as_bytes(), Some(b"[[1],[]]"))?.bytes).unwrap())
}

/// With a limit of 1 s, of a program that prints this after so many milliseconds.
fn called(driver: &Driver, input: &str, stdout: &'static str, millis: u64) -> Result<Run> {
    let cpu = Duration::from_millis(millis);
    let program = FakeProgram::new(move |_| prints(stdout).after(cpu));
    let job = Job::new(input.as_bytes(), Limits::new(Duration::from_secs(1), 1 << 30));
    Calling::new(driver, FakeMachine::default().started(program)).run(&job, Start::Fresh)
}

#[test]
fn each_driver_gets_the_input_in_its_own_form() {
    for (extension, text, input, expected) in [
        (
            "cpp",
            "int solution(vector<string> a, bool b, double c) {}",
            "[\"가\",\"\"]\ntrue\n2",
            "1 0 2 3 234 176 128 0 1 2e0 ",
        ),
        (
            "cpp",
            "class Solution { public: int f(TreeNode* a, TreeNode* b) {} };",
            "[1,null,2]\n2",
            "1 0 3 1 n 2 -1 2 ",
        ),
        ("c", "int** solution(unsigned long a) {}", "18446744073709551615", "1 0 -1 2 1 0 "),
        ("java", "class Solution { int f(char a) {} }", "\"가\"", "1 83 0 1 1 102 1 44032 "),
        (
            "py",
            "def solution(a): pass",
            "[[1,-2], 0.5, null]",
            "[3 \" false [1 [4 \"736f6c7574696f6e [1 [3 ,1,-2 .0.5 null [1 \" false ",
        ),
        (
            "js",
            "function solution(a) {}",
            "[1e18, 1000000000000000000, 9007199254740993]",
            r#"["",false,[["solution",[[1e18,1000000000000000000,{"banrye":"9007199254740993"}]],[""],false]]]"#,
        ),
    ] {
        assert_eq!(wire(&driver(extension, text), input).unwrap(), expected);
    }
}

#[test]
fn an_input_that_does_not_fit_is_refused_with_the_reason() {
    let function = driver("java", "class Solution { int f(int[] a, TreeNode t) {} }");
    let class = driver("py", "class Bag:\n def put(self, a): pass");
    let deep = "[".repeat(1_000_000);
    for (driver, input, why) in [
        (&function, "[1]", "f(a, t) is 2, and that of the arguments 1"),
        (&function, "[2147483648]\n[]", "`a` is declared `int[]`, which cannot hold 2147483648"),
        (&function, "[1.5]\n[]", "cannot hold 1.5"),
        (&function, "[1]\n[1,null,null,7]", "cannot hold 7"),
        (&function, "[1]\n['a']", "line 2 is no JSON"),
        (&function, &deep, "nested over"),
        (&class, "[\"Bag\",\"take\"]\n[[],[]]", "no public method `take`"),
        (&class, "[\"Bag\",\"put\"]\n[[],[]]", "put(a) is 1"),
        (&class, "[\"Bag\"]\n[]", "two lists of one length"),
    ] {
        let fault = wire(driver, input).unwrap_err();
        assert_eq!((fault.kind, fault.file.as_deref()), (Kind::Input, Some("mine")));
        assert!(fault.message.en.contains(why), "{}", fault.message.en);
    }
}

#[test]
fn the_result_is_told_from_what_is_printed_around_it() {
    let driver = driver("py", "def solution(a): pass");
    let run = called(&driver, "1", "before\x1ebanrye 0 [1,\"a b\"]\r\nafter", 1).unwrap();
    assert_eq!(
        (&*run.stdout, run.printed.trim_ascii()),
        (&b"[1,\"a b\"]\n"[..], &b"beforeafter"[..])
    );
    assert!(called(&driver, "1", "7", 1).unwrap().stdout.is_empty());
    assert_eq!(
        called(&driver, "1", "\x1ebanrye needs numpy\n", 1).unwrap_err().kind,
        Kind::Toolchain
    );
}

#[test]
fn the_drivers_own_time_does_not_count() {
    let (driver, large) =
        (driver("py", "def solution(a): pass"), format!("\"{}\"", "a".repeat(3_000_000)));
    let run = called(&driver, &large, "\x1ebanrye 500000 1\n", 1400).unwrap();
    assert_eq!((run.ending, run.cpu), (Ending::Exited(0), Duration::from_millis(900)));
    let run = called(&driver, &large, "\x1ebanrye 100000 1\n", 1400).unwrap();
    assert_eq!(run.ending, Ending::OverCpuTime);
}

#[test]
fn leetcode_writes_a_result_by_its_declared_type() {
    for (result, returned, expected) in [
        ("boolean", "{}", "true"),
        ("boolean", "0", "false"),
        ("number", "\"3\"", "3"),
        ("number", "\"a\"", "\"a\""),
        ("string", "3", "3"),
        ("ListNode[]", "[[1],null]", "[[1],[]]"),
    ] {
        let driver = driver(
            "js",
            &format!("/** @return {{{result}}} */ var f = function(a) {{ return a }}"),
        );
        let wire = driver.wire(b"1", None).unwrap();
        assert_eq!(driver.as_the_site_writes(returned.into(), &wire), expected);
    }
}

#[test]
fn a_returned_node_is_its_value_where_nodes_were_given_by_theirs() {
    let driver = driver("py", "def f(a: List[TreeNode], b: TreeNode) -> TreeNode: return b");
    for (input, expected) in
        [("[[4]]\n[2]", "[2,7]"), ("[]\n[]", "[2,7]"), ("[4]\n[2]", "2"), ("[]\n-2", "2")]
    {
        let wire = driver.wire(input.as_bytes(), None).unwrap();
        assert_eq!(driver.as_the_site_writes("[2,7]".into(), &wire), expected);
    }
}

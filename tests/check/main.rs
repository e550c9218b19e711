//! `banrye check` and the commands around it, with real compilers and real processes.

mod as_given;
mod as_on_linux;
#[path = "../pages/browser.rs"]
mod browser;
mod builds;
mod cache;
mod causes;
mod checkers;
mod collections;
mod compilers;
mod contestant;
mod doctor;
mod doubt;
mod drafts;
mod feedback;
mod function_types;
mod functions;
mod gallery;
#[cfg(target_os = "linux")]
mod guard;
mod interactive;
mod judges;
mod kattis;
mod layouts;
mod leaks;
mod learning;
#[path = "../left_out/mod.rs"]
mod left_out;
mod lessons;
mod listen;
#[cfg(target_os = "linux")]
mod machine_limits;
mod manual;
mod open;
mod own_problems;
mod processes;
mod programs;
#[path = "../invoke/ran.rs"]
mod ran;
mod references;
mod released;
mod reports;
mod running;
mod slow;
mod statements;
mod testlib;
mod tiers;
mod traces;
mod unguarded;
mod verdicts;
mod warm;
mod watch;
mod why;
mod why_page;
#[cfg(windows)]
mod windows;
mod workspace;

#[cfg(not(target_os = "linux"))]
#[test]
fn what_needs_linux_is_named() {
    left_out::left_out("the guard, the shell's limits, and warm runs of C", "this is not Linux");
}

//! `banrye check` and the commands around it, with real compilers and real processes.

mod as_given;
mod builds;
mod cache;
mod causes;
mod doubt;
mod gallery;
#[cfg(target_os = "linux")]
mod guard;
mod layouts;
mod manual;
mod own_problems;
mod programs;
#[path = "../invoke/ran.rs"]
mod ran;
mod reports;
#[cfg(target_os = "linux")]
mod running;
mod verdicts;
mod warm;
#[cfg(target_os = "linux")]
mod watch;
mod workspace;

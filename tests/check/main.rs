//! `banrye check` and the commands around it, with real compilers and real processes.

mod builds;
mod gallery;
#[cfg(target_os = "linux")]
mod guard;
mod layouts;
mod manual;
mod own_problems;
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

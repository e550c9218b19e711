//! `banrye check` and the commands around it, with real compilers and real processes.

mod builds;
mod desk;
mod gallery;
mod guard;
mod layouts;
mod manual;
mod own_problems;
mod reports;
mod verdicts;
mod warm;
mod watch;

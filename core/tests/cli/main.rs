//! The `snake` command, run as a user runs it.

mod check;
mod files;
mod generate;
#[cfg(unix)]
mod groups;
mod languages;
mod manual;
mod show;
#[cfg(target_os = "linux")]
mod signals;
mod solve;
mod support;

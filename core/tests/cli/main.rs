//! The `snake` command, run as a user runs it.

mod check;
mod files;
mod generate;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod languages;
mod show;
mod solve;
mod support;

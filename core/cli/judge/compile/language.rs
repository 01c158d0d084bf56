//! The languages that the judge can build, with the allowance that Baekjoon gave each.

use std::path::Path;

use anyhow::Result;

use super::tools::Tools;
use super::{Executable, c_family, java, recipes};
use crate::judge::process::Allowance;

pub struct Language {
    pub extensions: &'static [&'static str],
    pub allowance: Allowance,
    /// Fewer games where each start is slow, so that a right solution passes in about ten seconds.
    pub cases: u64,
    /// A program that builds if the tools work at all.
    pub(super) empty_program: &'static str,
    pub(super) build: fn(&Tools<'_>) -> Result<Executable>,
}

const NATIVE: Allowance = Allowance::new(1, 128);
const JVM: Allowance = Allowance::new(3, 272);

pub static C: Language = row(&["c"], NATIVE, 1_000, "int main() {}", c_family::build);
pub static CPP: Language =
    row(&["cpp", "cc", "cxx", "c++", "C"], NATIVE, 1_000, "int main() {}", c_family::build);
static ALL: [&Language; 7] = [
    &C,
    &CPP,
    &row(&["py"], Allowance::new(5, 288), 600, "", recipes::python),
    &row(&["java"], JVM, 250, "class A { public static void main(String[] a) {} }", java::java),
    &row(&["kt"], JVM, 250, "fun main() {}", java::kotlin),
    &row(&["rs"], NATIVE, 1_000, "fn main() {}", recipes::rust),
    &row(&["js", "cjs", "mjs"], Allowance::new(5, 256), 250, "", recipes::javascript),
];

const fn row(
    extensions: &'static [&'static str],
    allowance: Allowance,
    cases: u64,
    empty_program: &'static str,
    build: fn(&Tools<'_>) -> Result<Executable>,
) -> Language {
    Language { extensions, allowance, cases, empty_program, build }
}

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?;
        let find = |extension: &str| {
            ALL.into_iter().find(|language| language.extensions.contains(&extension))
        };
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }

    /// `.c, .cpp, .py` and so on.
    pub fn all_extensions() -> String {
        ALL.map(|language| format!(".{}", language.extensions[0])).join(", ")
    }

    pub fn is(&self, other: &Self) -> bool {
        self.extensions == other.extensions
    }

    pub fn is_c_family(&self) -> bool {
        self.is(&C) || self.is(&CPP)
    }
}

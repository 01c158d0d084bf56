//! The languages that the judge can build.

use std::path::Path;

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

impl Language {
    pub fn of(source: &Path) -> Result<Self> {
        let extension = source.extension().unwrap_or_default().to_string_lossy();
        Ok(match extension.to_lowercase().as_str() {
            "py" => Self::Python,
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => bail!(
                "cannot tell the language of {}: name it .py, .c, .cpp, .java, .rs or .js, \
                 or give a command after --",
                source.display()
            ),
        })
    }

    /// Whether it becomes machine code, and so gets the contest's own allowance.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust)
    }

    /// Fewer games where each start is slow, so that a right solution passes in about ten seconds.
    pub fn default_cases(language: Option<Self>) -> u64 {
        match language {
            Some(Self::Java | Self::JavaScript) => 250,
            Some(Self::Python) => 600,
            _ => 1_000,
        }
    }
}

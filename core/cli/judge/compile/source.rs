//! A solution's source file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use regex_lite::{Captures, Regex};

use super::Language;

/// A string or a character, with its quotes.
pub const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`\n]*`"#;

pub struct CodeLine {
    /// From 1.
    pub number: usize,
    pub code: String,
}

/// A string in a source, without its quotes.
pub struct Literal {
    pub line: usize,
    pub text: String,
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// As the online judge would have got it from a browser.
    pub text: String,
    /// As it was saved, if that is in a code page and not in Unicode.
    pub code_page_bytes: Option<Vec<u8>>,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let (text, _, is_code_page) = encoding_rs::UTF_8.decode(&bytes);
        // Korean Windows saves CP949.
        let text = if is_code_page { encoding_rs::EUC_KR.decode(&bytes).0 } else { text };
        let path = path.to_owned();
        let text = text.into_owned();
        Ok(Self { path, language, text, code_page_bytes: is_code_page.then_some(bytes) })
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { text, code_page_bytes: None, ..self.clone() }
    }

    /// The lines without their comments, as far as a glance can tell.
    pub fn code_lines(&self) -> Vec<CodeLine> {
        let is_python = self.language.extensions == ["py"];
        let comment = if is_python {
            r#"(?s:""".*?"""|'''.*?''')|#[^\n]*"#
        } else {
            r"(?s:/\*.*?\*/)|//[^\n]*"
        };
        let comment_or_string = regex(&format!("(?<comment>{comment})|{STRING}"));
        let without_comment = |found: &Captures<'_>| match found.name("comment") {
            Some(comment) => "\n".repeat(comment.as_str().matches('\n').count()),
            None => found[0].to_owned(),
        };
        let code = comment_or_string.replace_all(&self.text, without_comment);
        (1..)
            .zip(code.lines())
            .map(|(number, code)| CodeLine { number, code: code.into() })
            .collect()
    }

    /// The strings in the statements that are wanted.
    pub fn literals(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Literal> {
        let string = regex(STRING);
        let mut literals = Vec::new();
        for line in self.code_lines() {
            for statement in line.code.split(';').filter(|statement| is_wanted(statement)) {
                for quoted in string.find_iter(statement) {
                    let text = quoted.as_str()[1..quoted.len() - 1].to_owned();
                    literals.push(Literal { line: line.number, text });
                }
            }
        }
        literals
    }

    /// `name:12: the line's text`
    pub fn quote(&self, line: usize) -> Option<String> {
        let text = self.text.lines().nth(line.checked_sub(1)?)?.trim();
        Some(format!("{}:{line}: {text}", self.path.file_name()?.display()))
    }
}

/// For patterns that are written in this program.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

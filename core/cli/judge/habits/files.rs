//! Reading the game from a local file, and writing the answer to one.

use std::path::{Component, Path, PathBuf};

use super::Leniency;
use crate::judge::compile::{Literal, Source, regex};
use crate::judge::finding::Finding;

const OPENS: &str =
    r"open\s*\(|File\w*\s*(\(|::)|fstream|Paths?\b|read_to_string|(?i:\.(txt|in|out|inp|dat)\b)";
const WRITES: &str = r#"["']w[tb+]?["']|stdout|ofstream|Writer|OutputStream|setOut|writeFile"#;
const NOT_A_FILE: &str =
    r"(?i)^([rwa][tb+]*|utf-?8|ascii|fs|path|linux|win32|darwin|(\\[rn]|\W)*|[./]*dev/std\w+)$";

/// A habit that the source may have, and what would take it out of the way.
pub struct Suspicion {
    pub finding: Finding,
    pub leniency: Leniency,
}

/// Leaves out what is allowed already.
pub fn suspected(source: &Source, allowed: &Leniency) -> Vec<Suspicion> {
    let opens = regex(OPENS);
    let writes = regex(WRITES);
    let inputs = file_names(source, |code| opens.is_match(code) && !writes.is_match(code));
    let outputs = file_names(source, |code| opens.is_match(code) && writes.is_match(code));

    let mut suspicions = Vec::new();
    if let Some(first) = inputs.first().filter(|_| allowed.input_files.is_empty()) {
        let advice = "It reads the game from a file. A judge gives it on standard input, so read that instead.";
        let input_files = inputs.iter().map(inside_folder).collect();
        suspicions.push(Suspicion {
            finding: Finding {
                name: "reads-a-file",
                advice: advice.into(),
                line: Some(first.line),
            },
            leniency: Leniency { input_files, ..allowed.clone() },
        });
    }
    if let Some(first) = outputs.first().filter(|_| allowed.output_file.is_none()) {
        let advice =
            "It writes its answer to a file. A judge reads standard output, so print it instead.";
        suspicions.push(Suspicion {
            finding: Finding {
                name: "writes-a-file",
                advice: advice.into(),
                line: Some(first.line),
            },
            leniency: Leniency { output_file: Some(inside_folder(first)), ..allowed.clone() },
        });
    }
    suspicions
}

fn file_names(source: &Source, is_wanted: impl Fn(&str) -> bool) -> Vec<Literal> {
    let not_a_file = regex(NOT_A_FILE);
    let mut names = source.literals(is_wanted);
    names.retain(|name| !not_a_file.is_match(&name.text));
    names
}

/// Only plain parts are kept, so the file lies inside the run's folder whatever the source says.
fn inside_folder(name: &Literal) -> PathBuf {
    Path::new(&name.text).components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

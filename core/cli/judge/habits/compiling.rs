//! Code that is written for Visual C++.

use regex_lite::Captures;

use crate::judge::compile::language::{C, CPP};
use crate::judge::compile::{Source, regex};
use crate::judge::finding::Finding;

/// Something that only Visual C++ is sure to take.
struct Extension {
    /// A pattern for the compiler's message.
    message: &'static str,
    /// A pattern for the source, and what replaces it.
    code: &'static str,
    cure: &'static str,
    advice: &'static str,
}

const EXTENSIONS: [Extension; 4] = [
    Extension {
        message: r"(pch|stdafx|[wW]indows|conio|tchar|crtdbg)\.h'?(: No such file| file not found)",
        code: r#"(?m)^[ \t]*#[ \t]*include[ \t]*[<"](pch|stdafx|[wW]indows|conio|tchar|crtdbg)\.h[>"]"#,
        cure: "",
        advice: "This header belongs to Visual C++ and Windows. Remove the line.",
    },
    Extension {
        message: r"\b(scanf|printf)_s\b",
        code: r"\b(scanf|printf)_s\b",
        cure: "$1",
        advice: "Functions that end in _s exist only in Visual C++. Use scanf and printf, without buffer sizes.",
    },
    Extension {
        message: r"main. must return .int",
        code: r"\bvoid(\s+main\b)",
        cure: "int$1",
        advice: "Only Visual C++ allows void main. Write int main, and return 0.",
    },
    Extension {
        message: r"__int64",
        code: r"\b__int64\b",
        cure: "long long",
        advice: "Only Visual C++ has __int64. Write long long.",
    },
];

/// gcc's and clang's ways to say that a global has the name of something in the standard library.
const NAME_CLASH: &str = r"solution\.\w+:(?<line>\d+):\d+: error: (?:[‘'][^’']*?\b(?<a>\w+)(?: ?\[[^’']*)?[’'] redeclared as different kind|redefinition of '(?<b>\w+)' as different kind|reference to [‘'](?<c>\w+)[’'] is ambiguous)";

/// A habit, and the source without it. Its lines keep their numbers.
pub struct Mended {
    pub finding: Finding,
    pub source: Source,
}

/// The first habit in a source. `messages` are the compiler's, if it rejects the source.
pub fn mend_source(source: &Source, messages: Option<&str>) -> Option<Mended> {
    if !source.language.is_c_family() {
        return None;
    }
    let Some(messages) = messages else { return extension(source, None) };
    cpp_in_a_c_file(source)
        .or_else(|| extension(source, Some(messages)))
        .or_else(|| name_clash(source, messages))
}

fn line_of(source: &Source, pattern: &str) -> Option<usize> {
    let pattern = regex(pattern);
    source.code_lines().iter().find(|line| pattern.is_match(&line.code)).map(|line| line.number)
}

fn cpp_in_a_c_file(source: &Source) -> Option<Mended> {
    let line = line_of(source, r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using\s+namespace")?;
    let advice = "This is C++, in a file that is compiled as C. Name the file .cpp.".into();
    source.language.is(&C).then(|| Mended {
        finding: Finding { name: "cpp-in-a-c-file", advice, line: Some(line) },
        source: Source { language: &CPP, ..source.clone() },
    })
}

/// MinGW takes most extensions without a message, and so does every gcc with `void main` in C.
/// Then the code alone shows them, unless the source may be hiding or defining them itself.
fn extension(source: &Source, messages: Option<&str>) -> Option<Mended> {
    EXTENSIONS.iter().find_map(|extension| {
        let line = line_of(source, extension.code)?;
        let is_real = match messages {
            Some(messages) => regex(extension.message).is_match(messages),
            None => {
                line_of(source, &format!(r"#\s*if|(#\s*define|typedef|using).*{}", extension.code))
                    .is_none()
            }
        };
        let text = regex(extension.code).replace_all(&source.text, extension.cure).into_owned();
        is_real.then(|| Mended {
            finding: Finding {
                name: "msvc-habit",
                advice: extension.advice.into(),
                line: Some(line),
            },
            source: source.with_text(text),
        })
    })
}

fn name_clash(source: &Source, messages: &str) -> Option<Mended> {
    let clash = regex(NAME_CLASH).captures(messages)?;
    let word = ["a", "b", "c"].into_iter().find_map(|group| clash.name(group))?.as_str();
    // Headers, members and qualified names keep theirs.
    let uses = regex(&format!(r"#\s*include.*|(?:\.|->|::)\s*{word}\b|(?<own>\b{word}\b)"));
    let text = uses.replace_all(&source.text, |found: &Captures<'_>| {
        format!("{}{}", &found[0], if found.name("own").is_some() { "_renamed" } else { "" })
    });
    let advice = format!(
        "With gcc, the standard library already has something called `{word}`. Give yours another name."
    );
    let declaration = line_of(source, &format!(r"^[^#]*[\w>*&,]\s+[*&]?{word}\b"));
    let line = declaration.or(clash["line"].parse().ok());
    Some(Mended {
        finding: Finding { name: "msvc-habit", advice, line },
        source: source.with_text(text.into_owned()),
    })
}

//! Compile errors that come from writing for Visual C++.

use regex_lite::Captures;

use crate::judge::build::language::{C, CPP};
use crate::judge::build::{Source, regex};
use crate::judge::finding::Finding;

/// The pattern of the compiler's message, the pattern in the source, its cure, and the advice.
const REPLACEMENTS: [[&str; 4]; 4] = [
    [
        r"(pch|stdafx|[wW]indows|conio|tchar|crtdbg)\.h'?(: No such file| file not found)",
        r#"(?m)^[ \t]*#[ \t]*include[ \t]*[<"](pch|stdafx|[wW]indows|conio|tchar|crtdbg)\.h[>"]"#,
        "",
        "This header belongs to Visual C++ and Windows. Remove the line.",
    ],
    [
        r"\b(scanf|printf)_s\b",
        r"\b(scanf|printf)_s\b",
        "$1",
        "Functions that end in _s exist only in Visual C++. Use scanf and printf, without buffer sizes.",
    ],
    [
        r"main. must return .int",
        r"\bvoid(\s+main\b)",
        "int$1",
        "Only Visual C++ allows void main. Write int main.",
    ],
    [r"__int64", r"\b__int64\b", "long long", "Only Visual C++ has __int64. Write long long."],
];

/// gcc's and clang's ways to say that a global has the name of something in the standard library.
const NAME_CLASH: &str = r"solution\.\w+:(?<line>\d+):\d+: error: (?:[‘'][^’']*?\b(?<a>\w+)(?: ?\[[^’']*)?[’'] redeclared as different kind|redefinition of '(?<b>\w+)' as different kind|reference to [‘'](?<c>\w+)[’'] is ambiguous)";

/// The habit behind a compile error, and the source without it. Its lines keep their numbers.
pub fn mend_source(source: &Source, messages: &str) -> Option<(Finding, Source)> {
    let lines = source.language.is_c_family().then(|| source.code_lines())?;
    let line_of = |pattern: &str| {
        let pattern = regex(pattern);
        lines.iter().find(|line| pattern.is_match(&line.code)).map(|line| line.number)
    };
    if source.language.is(&C)
        && let line @ Some(_) = line_of(r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using\s+namespace")
    {
        let advice = "This is C++, in a file that is compiled as C. Name the file .cpp.".into();
        return Some((
            Finding { name: "cpp-in-a-c-file", advice, line },
            Source { language: &CPP, ..source.clone() },
        ));
    }
    let name = "msvc-habit";
    for [message, pattern, cure, advice] in REPLACEMENTS {
        if regex(message).is_match(messages)
            && let line @ Some(_) = line_of(pattern)
        {
            let text = regex(pattern).replace_all(&source.text, cure).into_owned();
            return Some((Finding { name, advice: advice.into(), line }, source.with_text(text)));
        }
    }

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
    let line = line_of(&format!(r"^[^#]*[\w>*&,]\s+[*&]?{word}\b")).or(clash["line"].parse().ok());
    Some((Finding { name, advice, line }, source.with_text(text.into_owned())))
}

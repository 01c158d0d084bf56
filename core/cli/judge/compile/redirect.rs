//! Paths in a source that lead out of the folder that it runs in.
//!
//! They are cut down to their last part before the source is built. So a solution cannot overwrite
//! its author's files, and, as on the online judge, does not find them.

use regex_lite::Captures;

use super::{STRING, Source, regex};

/// From a drive, a network share or a parent folder; or from the root, to more than one bare word.
const LEADS_OUT: &str =
    r"^(?:[A-Za-z]:[/\\]|\\\\+\w[\w.-]*\\+\w|(?:\.[/\\]+)*\.\.[/\\]|/[^/\s]+/\S|/[^/\s]+\.\w+$)";
/// Devices are no files of the user's, and `../dev/stdin` worked on the online judge.
const DEVICE: &str = r"^[./]*(?:dev|proc)/";

impl Source {
    /// The source with no path that leads out of its folder. Its lines keep their numbers.
    pub fn redirected(&self) -> Self {
        let text = redirect(&self.text);
        if text == self.text { self.clone() } else { self.with_text(text) }
    }
}

fn redirect(text: &str) -> String {
    let leads_out = regex(LEADS_OUT);
    let device = regex(DEVICE);
    let cut_down = |found: &Captures<'_>| {
        let Some(string) = found.name("string").map(|string| string.as_str()) else {
            return found[0].to_owned();
        };
        let quote = &string[..1];
        let path = &string[1..string.len() - 1];
        if !leads_out.is_match(path) || device.is_match(path) {
            return string.to_owned();
        }
        match path.rsplit(['/', '\\']).next().unwrap_or_default() {
            "" | ".." => format!("{quote}./{quote}"),
            name => format!("{quote}{name}{quote}"),
        }
    };
    // A header is not opened by the program, and in `folder + "/name"` the path starts elsewhere.
    let kept = r#"#\s*include.*|\+\s*(?:"/[^"\n]*"|'/[^'\n]*')"#;
    regex(&format!("{kept}|(?<string>{STRING})")).replace_all(text, cut_down).into_owned()
}

#[cfg(test)]
mod tests {
    use super::redirect;

    #[test]
    fn a_path_that_leads_out_keeps_only_its_name() {
        let cases = [
            (r#"freopen("/home/me/out.txt", "w", stdout)"#, r#"freopen("out.txt", "w", stdout)"#),
            (r#"open("C:\\Users\\내 문서\\out.txt")"#, r#"open("out.txt")"#),
            (r"path = r'D:\a\out'", "path = r'out'"),
            (r#""\\\\server\\share\\out""#, r#""out""#),
            ("`../../out.txt`, '/out.txt'", "`out.txt`, 'out.txt'"),
            ("'/home/me/' + name", "'./' + name"),
        ];
        for (source, redirected) in cases {
            assert_eq!(redirect(source), redirected);
        }
    }

    #[test]
    fn other_strings_stay() {
        let source = r#"#include "../a.h"
            '/dev/stdin' "./dev/stdin" '/' "/n" "\\n" "%d/%d" 'in/a.txt' __dirname + "/in.txt""#;
        assert_eq!(redirect(source), source);
    }
}

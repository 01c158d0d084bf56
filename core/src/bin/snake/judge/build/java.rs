//! Building Java, whatever the file, the class and the package are called.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;
use regex_lite::Regex;

use super::workshop::{Rejection, Workshop};
use crate::judge::process::Limits;

/// Comments, text blocks, strings and characters.
const NOT_CODE: &str =
    r#"//[^\n]*|(?s:/\*.*?\*/)|(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
/// What is needed of the code: braces, the package, classes, and `main` methods.
const LANDMARK: &str = r"[{}]|\bpackage\s+(?<package>[^;]+);|(?<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|enum|interface|record)\s+(?<class>[^\s{<(]+)|(?<main>\bvoid\s+main\s*\()";

/// Korean class names become file names, which the JVM can spell only in a UTF-8 locale.
pub const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

pub fn build(workshop: &mut Workshop<'_>, limits: Limits) -> Result<Vec<OsString>> {
    let outline = Outline::of(&workshop.text)?;
    let name = outline.public_class.as_deref().filter(|name| !name.contains('/')).unwrap_or("Main");
    let source = workshop.copy_as(&format!("{name}.java"))?;

    let mut javac = Command::new("javac");
    javac.env(LOCALE.0, LOCALE.1).args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ""]);
    javac.arg("-d").arg(&workshop.folder).arg(source);
    workshop.run(javac)?;

    let main = outline.main_class.ok_or_else(|| Rejection("No class has a main method.".into()))?;
    // A small young generation keeps garbage from counting as memory in use.
    let heap = format!("-Xmx{}m", (limits.memory >> 20).max(32));
    let flags = [
        "-Xmn16m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        "-cp",
        ".",
    ];
    Ok(["java", &heap]
        .into_iter()
        .chain(flags)
        .chain([main.as_str()])
        .map(OsString::from)
        .collect())
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Outline {
    /// The file must be named after it.
    public_class: Option<String>,
    /// With its package. Of several, the one in the public class or in `Main`, else the first.
    main_class: Option<String>,
}

impl Outline {
    fn of(source: &str) -> Result<Self> {
        let code = Regex::new(NOT_CODE)?.replace_all(source, " ");
        let (mut outline, mut package) = (Self::default(), String::new());
        // For each open brace, the class that it opens, if it opens one.
        let (mut open, mut declared): (Vec<Option<&str>>, Option<&str>) = (Vec::new(), None);
        for landmark in Regex::new(LANDMARK)?.captures_iter(&code) {
            if let Some(name) = landmark.name("package") {
                package = name.as_str().split_whitespace().chain(["."]).collect();
            } else if let Some(name) = landmark.name("class") {
                declared = Some(name.as_str());
                if open.is_empty() && landmark.name("public").is_some() {
                    outline.public_class = Some(name.as_str().into());
                }
            } else if landmark.name("main").is_some() {
                let class = Vec::from_iter(open.iter().flatten().copied()).join("$");
                if outline.main_class.is_none()
                    || class == "Main"
                    || Some(&class) == outline.public_class.as_ref()
                {
                    outline.main_class = Some(format!("{package}{class}"));
                }
            } else if &landmark[0] == "{" {
                open.push(declared.take());
            } else {
                open.pop();
            }
        }
        Ok(outline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_and_the_main_class_are_found() {
        let main = "public static void main(String[] a) {}";
        let cases = [
            (format!("class A {{ {main} }}"), None, Some("A")),
            (
                format!("package 백준.a; public final class 뱀{{ {main} }}"),
                Some("뱀"),
                Some("백준.a.뱀"),
            ),
            (
                format!(
                    "// public class B {{\n/* package c; */ class A {{ char c = '}}'; String s = \"class C {{\"; {main} }}"
                ),
                None,
                Some("A"),
            ),
            (
                format!(
                    "class P {{ public class Q {{}} {main} }} public class A {{ static class R {{}} {main} }}"
                ),
                Some("A"),
                Some("A"),
            ),
            (
                format!("public class A {{ static class B<T> {{ {main} }} }}"),
                Some("A"),
                Some("A$B"),
            ),
            ("public class A {}".into(), Some("A"), None),
        ];
        for (source, public_class, main_class) in cases {
            let expected = Outline {
                public_class: public_class.map(Into::into),
                main_class: main_class.map(Into::into),
            };
            assert_eq!(Outline::of(&source).unwrap(), expected, "{source}");
        }
    }
}

//! Building for the JVM: Kotlin, and Java whatever its file, class and package are called.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::tools::{Rejection, Tools};
use super::{Program, regex};
use crate::judge::process::system;

/// Comments, text blocks, strings and characters.
const NOT_CODE: &str =
    r#"//[^\n]*|(?s:/\*.*?\*/)|(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
/// What is needed of the code: braces, the package, classes, and `main` methods.
const LANDMARK: &str = r"[{}]|\bpackage\s+(?<package>[^;]+);|(?<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|enum|interface|record)\s+(?<class>[^\s{<(]+)|(?<main>\bvoid\s+main\s*\()";

pub fn java(tools: &Tools<'_>) -> Result<Program> {
    let outline = Outline::of(&tools.source.text);
    let name = outline
        .public_class
        .as_deref()
        .filter(|name| !name.contains(['/', '\\', ':']))
        .unwrap_or("Main");
    let source = tools.write(&format!("{name}.java"), &tools.source.text)?;

    let mut javac = Command::new("javac");
    javac.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp"]).arg(&tools.folder);
    tools.run(javac.arg("-d").arg(&tools.folder).arg(source))?;
    let main = outline.main_class.ok_or_else(|| Rejection("No class has a main method.".into()))?;
    on_the_jvm(tools, &["-cp".as_ref(), tools.folder.as_ref(), main.as_ref()])
}

pub fn kotlin(tools: &Tools<'_>) -> Result<Program> {
    let (source, jar) =
        (tools.write("solution.kt", &tools.source.text)?, tools.folder.join("solution.jar"));
    tools.run(
        Command::new(system::KOTLIN_COMPILER)
            .arg(source)
            .args(["-nowarn", "-include-runtime", "-d"])
            .arg(&jar),
    )?;
    on_the_jvm(tools, &["-jar".as_ref(), jar.as_ref()])
}

fn on_the_jvm(tools: &Tools<'_>, start: &[&OsStr]) -> Result<Program> {
    // The JVM that a version manager picks here, in the user's folder.
    let settings =
        tools.run(Command::new("java").args(["-XshowSettings:properties", "-version"]))?.errors;
    let home = regex(r"java\.home = (.*)")
        .captures(&settings)
        .map(|found| Path::new(found[1].trim()).join("bin/java"));
    let mut program = Program::new([home.unwrap_or("java".into())]);
    // A small young generation keeps garbage from counting as memory in use.
    let heap = (tools.limits.memory >> 20).max(32);
    let flags = format!(
        "-Xss512m -Xmx{heap}m -Xmn16m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
    );
    program.words.extend(flags.split(' ').map(Into::into).chain(start.iter().map(Into::into)));
    Ok(program)
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Outline {
    /// The file must be named after it.
    public_class: Option<String>,
    /// With its package. Of several, the one in the public class or in `Main`, else the first.
    main_class: Option<String>,
}

impl Outline {
    fn of(source: &str) -> Self {
        let code = regex(NOT_CODE).replace_all(source, " ");
        let (mut outline, mut package) = (Self::default(), String::new());
        // For each open brace, the class that it opens, if it opens one.
        let (mut open, mut declared): (Vec<Option<&str>>, Option<&str>) = (Vec::new(), None);
        for landmark in regex(LANDMARK).captures_iter(&code) {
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
        outline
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
            assert_eq!(Outline::of(&source), expected, "{source}");
        }
    }
}

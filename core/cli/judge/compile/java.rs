//! Building for the JVM: Kotlin, and Java whatever its file, class and package are called.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::tools::{Rejection, Tools};
use super::{Executable, regex};
use crate::judge::process::system;

/// Comments, text blocks, strings and characters.
const NOT_CODE: &str =
    r#"//[^\n]*|(?s:/\*.*?\*/)|(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
/// What is needed of the code: braces, the package, classes, and `main` methods.
const LANDMARK: &str = r"[{}]|\bpackage\s+(?<package>[^;]+);|(?<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|enum|interface|record)\s+(?<class>[^\s{<(]+)|(?<main>\bvoid\s+main\s*\()";

/// Without these, a JVM writes in the system's code page. Its versions differ in which they obey.
const UTF_8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

pub fn java(tools: &Tools<'_>) -> Result<Executable> {
    let outline = Outline::of(&tools.source.text);
    let name = outline
        .public_class
        .as_deref()
        .filter(|name| !name.contains(['/', '\\', ':']))
        .unwrap_or("Main");
    let source = tools.write(&format!("{name}.java"), &tools.source.text)?;
    let javac = || {
        let mut command = Command::new("javac");
        command.args(UTF_8.map(|flag| format!("-J{flag}")));
        command
    };

    let mut compile = javac();
    compile.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp"]).arg(&tools.folder);
    tools.run(compile.arg("-d").arg(&tools.folder).arg(source))?;
    let main = outline.main_class.ok_or_else(|| Rejection("No class has a main method.".into()))?;
    // The compiler's own JVM, since the `java` on the PATH may be too old for its classes.
    let settings = tools.run(javac().args(["-J-XshowSettings:properties", "-version"]))?.errors;
    Ok(on_the_jvm(tools, &settings, &["-cp".as_ref(), tools.folder.as_ref(), main.as_ref()]))
}

pub fn kotlin(tools: &Tools<'_>) -> Result<Executable> {
    let source = tools.write("solution.kt", &tools.source.text)?;
    let jar = tools.folder.join("solution.jar");
    let mut compile = Command::new(system::KOTLIN_COMPILER);
    tools.run(compile.arg(source).args(["-nowarn", "-include-runtime", "-d"]).arg(&jar))?;
    let mut java = Command::new("java");
    let settings =
        tools.run(java.args(UTF_8).args(["-XshowSettings:properties", "-version"]))?.errors;
    Ok(on_the_jvm(tools, &settings, &["-jar".as_ref(), jar.as_ref()]))
}

/// Runs on the JVM that has shown these settings.
fn on_the_jvm(tools: &Tools<'_>, settings: &str, start: &[&OsStr]) -> Executable {
    let home = regex(r"java\.home = (.*)").captures(settings);
    let java = home.map_or("java".into(), |home| Path::new(home[1].trim()).join("bin/java"));
    // A small young generation keeps garbage from counting as memory in use.
    let heap = (tools.allowance.memory >> 20).max(32);
    let flags = format!(
        "-Xss512m -Xmx{heap}m -Xmn16m -XX:+UseSerialGC -XX:-UsePerfData -Duser.home=. -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1"
    );
    let mut program = Executable::new([java]);
    program.words.extend(flags.split(' ').chain(UTF_8).map(Into::into));
    program.words.extend(start.iter().map(Into::into));
    program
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
        let mut outline = Self::default();
        let mut package = String::new();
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
                // Since Java 25 `main` needs no class, and then gets one named after the file.
                let class = if class.is_empty() { "Main".into() } else { class };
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
            ("class A {} void main() {}".into(), None, Some("Main")),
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

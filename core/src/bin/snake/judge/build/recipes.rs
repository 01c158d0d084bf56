//! How each language is built. Each recipe returns the words of the command that runs the result.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::Result;
use regex_lite::Regex;

use super::language::Language;
use super::workshop::Workshop;

/// Checks the syntax, and asks for the real interpreter: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
print(sys.executable, end='')";

/// Leaks are no fault in a contest.
const SANITIZER_OPTIONS: &str = r#"
#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) { return "detect_leaks=0"; }
"#;

const SANITIZER_FLAGS: [&str; 4] =
    ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

pub fn python(workshop: &mut Workshop<'_>) -> Result<Vec<OsString>> {
    // The copy is UTF-8, whatever encoding the original declares.
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t]*#.*coding[:=][ \t]*)[-\w.]+")?;
    workshop.text = declaration.replace(&workshop.text, "${1}utf-8").into_owned();
    let script = workshop.copy_as("solution.py")?;
    let mut check = Command::new("python3");
    check.args(["-I", "-c", PYTHON_CHECK]).arg(&script);
    Ok(vec![workshop.run(check)?.into(), script.into()])
}

pub fn c_family(
    workshop: &mut Workshop<'_>,
    language: Language,
    sanitize: bool,
) -> Result<Vec<OsString>> {
    // The online judge offered several standards, and each newer one takes names that old code uses.
    let (compiler, extension, standards) = match language {
        Language::C => ("gcc", "c", &["gnu11"][..]),
        _ => ("g++", "cpp", &["gnu++17", "gnu++20", "gnu++14"][..]),
    };
    let program = workshop.folder.join("solution");
    let mut arguments: Vec<OsString> =
        ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o"].map(OsString::from).into();
    arguments.extend(
        [program.clone(), workshop.copy_as(&format!("solution.{extension}"))?].map(OsString::from),
    );
    arguments.extend(["-iquote".into(), workshop.source.with_file_name("").into(), "-lm".into()]);
    if sanitize {
        let options = workshop.folder.join(format!("options.{extension}"));
        fs::write(&options, SANITIZER_OPTIONS)?;
        arguments.extend(SANITIZER_FLAGS.map(OsString::from).into_iter().chain([options.into()]));
    }
    let mut compile = |standard: &&str| {
        let mut command = Command::new(compiler);
        command.arg(format!("-std={standard}")).args(&arguments);
        workshop.run(command)
    };
    if let Err(error) = compile(&standards[0])
        && !standards[1..].iter().any(|standard| compile(standard).is_ok())
    {
        return Err(error);
    }
    Ok(vec![program.into()])
}

pub fn rust(workshop: &mut Workshop<'_>) -> Result<Vec<OsString>> {
    let program = workshop.folder.join("solution");
    let mut command = Command::new("rustc");
    command.args(["--edition=2021", "-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "-o"]);
    command.arg(&program).arg(workshop.copy_as("solution.rs")?);
    workshop.run(command)?;
    Ok(vec![program.into()])
}

pub fn javascript(workshop: &mut Workshop<'_>) -> Result<Vec<OsString>> {
    let is_module = Regex::new(r#"(?m)^\s*import\b\s*[\w{*"']"#)?.is_match(&workshop.text)
        || workshop.source.extension().is_some_and(|extension| extension == "mjs");
    let script = workshop.copy_as(if is_module { "solution.mjs" } else { "solution.cjs" })?;
    let mut check = Command::new("node");
    check.arg("--check").arg(&script);
    workshop.run(check)?;
    Ok(vec!["node".into(), script.into()])
}

//! Building Python, Rust and JavaScript.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::Result;

use super::tools::Tools;
use super::{Executable, regex};
use crate::judge::process::system;

/// Checks the syntax, and asks for the real interpreter: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())";

/// Solutions read `/dev/stdin`, or choose it if the system is Linux, as the online judge's was.
const AS_ON_LINUX: &str = r#"const fs = require("fs");
Object.defineProperty(process, "platform", { value: "linux" });
for (const name of ["readFileSync", "readFile", "openSync", "createReadStream"]) {
  const original = fs[name];
  fs[name] = (path, ...rest) => original(path === "/dev/stdin" ? "dev/stdin" : path, ...rest);
}
"#;

pub fn python(tools: &Tools<'_>) -> Result<Executable> {
    let source = tools.source;
    let declaration = regex(r"\A((?:.*\n)??[ \t]*#.*coding[:=][ \t]*)([-\w.]+)");
    let declares_code_page = declaration
        .captures(&source.text)
        .is_some_and(|found| !found[2].to_lowercase().starts_with("utf"));
    let script = match &source.code_page_bytes {
        Some(bytes) if declares_code_page => tools.write("solution.py", bytes)?,
        _ => tools.write("solution.py", &*declaration.replace(&source.text, "${1}utf-8"))?,
    };
    let starts = |name: &&str| tools.run(Command::new(name).arg("--version")).is_ok();
    let name = system::OTHER_PYTHON.filter(|other| !starts(&system::PYTHON) && starts(other));
    let mut check = Command::new(name.unwrap_or(system::PYTHON));
    let python = tools.run(check.args(["-I", "-c", PYTHON_CHECK]).arg(&script))?.output;
    Ok(Executable { script: Some(script), ..Executable::new([&python, "-Xutf8", "solution.py"]) })
}

pub fn rust(tools: &Tools<'_>) -> Result<Executable> {
    let program = tools.folder.join(format!("solution{EXE_SUFFIX}"));
    let mut command = Command::new("rustc");
    command.args(["--edition=2021", "-O", "-Awarnings", "--cfg=ONLINE_JUDGE"]);
    command.args(system::STACK_FOR_RUSTC.map(|flag| format!("-Clink-arg={flag}")));
    tools.run(
        command.arg("-o").arg(&program).arg(tools.write("solution.rs", &tools.source.text)?),
    )?;
    Ok(Executable::new([program]))
}

pub fn javascript(tools: &Tools<'_>) -> Result<Executable> {
    let import = regex(r#"^\s*import\b\s*[\w{*"']"#);
    let is_module = tools.source.code_lines().iter().any(|line| import.is_match(&line.code))
        || tools.source.path.extension().is_some_and(|extension| extension == "mjs");
    let name = if is_module { "solution.mjs" } else { "solution.cjs" };
    let script = tools.write(name, &tools.source.text)?;
    let node = tools
        .run(Command::new("node").args(["-e", "process.stdout.write(process.execPath)"]))?
        .output;
    tools.run(Command::new(&node).env_remove("NODE_OPTIONS").arg("--check").arg(&script))?;
    let mut program = Executable::new([&node, system::STACK_FOR_NODE, "--require"]);
    program.words.extend([tools.write("as-on-linux.cjs", AS_ON_LINUX)?.into(), name.into()]);
    Ok(Executable { script: Some(script), ..program })
}

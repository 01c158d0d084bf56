//! Building C and C++ as the online judge's gcc 11 did, with whatever compiler is at hand.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::Result;

use super::language::C;
use super::tools::{Rejection, Tools};
use super::{Executable, Warning, gcc_11, regex};
use crate::judge::process::system;

/// Newer compilers reject what gcc 11 only warned of.
const C_FLAGS: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-declaration-missing-parameter-type";
const CPP_FLAGS: &str = "-include stdint.h -Wno-c++11-narrowing";
const USUAL: &str = "-O2 -Wformat -Wreturn-type";
/// Unoptimised, it builds sooner, and no faulty line is optimised away.
const SANITIZED: &str =
    "-O0 -g1 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Stand in for `bits/stdc++.h` where the compiler, like Apple's, has none.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator \
    limits list map memory numeric queue random set sstream stack string tuple unordered_map \
    unordered_set utility vector";

pub fn build(tools: &Tools<'_>) -> Result<Executable> {
    let source = tools.source;
    let is_c = source.language.is(&C);
    let usual = if is_c { "-std=gnu11" } else { "-std=gnu++17" };
    tools.write("include/bits/stdc++.h", gcc_11::includes(STANDARD_HEADERS))?;

    // The bytes as saved keep the lengths of strings.
    let as_saved = source.code_page_bytes.as_deref().unwrap_or(source.text.as_bytes());
    let Rejection(messages) = match compile(tools, as_saved, usual) {
        Ok(program) => return Ok(program),
        Err(error) => error.downcast()?,
    };

    // Korean names compile only as UTF-8.
    let text = gcc_11::without_extensions(&source.text, &messages);
    let mut other_flags = Vec::new();
    if text.as_bytes() != as_saved {
        other_flags.push(usual);
    }
    if !is_c {
        tools.write("gcc-11.h", gcc_11::header())?;
        // The online judge offered several standards, and each newer one takes names that old code uses.
        other_flags.extend([
            "-std=gnu++17 -include gcc-11.h",
            "-std=gnu++20 -include gcc-11.h",
            "-std=gnu++14",
        ]);
    }
    let built = other_flags.iter().find_map(|flags| compile(tools, text.as_bytes(), flags).ok());
    built.ok_or_else(|| Rejection(messages).into())
}

/// MinGW's linker cannot open a path outside the code page, so every name that it gets is relative.
fn compile(tools: &Tools<'_>, text: &[u8], standard: &str) -> Result<Executable> {
    let is_c = tools.source.language.is(&C);
    let name = if is_c { "solution.c" } else { "solution.cpp" };
    let executable = format!("solution{EXE_SUFFIX}");
    let beside_source = std::path::absolute(&tools.source.path)?.with_file_name("");
    tools.write(name, text)?;

    let mut command = Command::new(if is_c { "gcc" } else { "g++" });
    command.current_dir(&tools.folder).env("TMP", ".").env("TEMP", ".");
    let language_flags = if is_c { C_FLAGS } else { CPP_FLAGS };
    for flags in [standard, language_flags, "-DONLINE_JUDGE -DBOJ", system::GCC_FLAGS] {
        command.args(flags.split_whitespace());
    }
    command.args(if tools.sanitize { SANITIZED } else { USUAL }.split_whitespace());
    if tools.sanitize && cfg!(target_os = "linux") {
        // An older AddressSanitizer can loop at start if the program lands on its own addresses.
        command.arg("-no-pie");
    }
    command.arg("-iquote").arg(beside_source);
    command.args(["-idirafter", "include", "-o", &executable, name, "-lm"]);
    let messages = tools.run(&mut command)?.errors;
    Ok(Executable {
        warnings: warnings(&messages),
        ..Executable::new([tools.folder.join(executable)])
    })
}

fn warnings(messages: &str) -> Vec<Warning> {
    let pattern = regex(
        r"(?m)^solution\.\w+:(\d+):\d+: warning: (.* \[-W(?:format=?|return-type|aggressive-loop-optimizations)\])",
    );
    pattern
        .captures_iter(messages)
        .filter_map(|found| Some(Warning { line: found[1].parse().ok()?, text: found[2].into() }))
        .collect()
}

//! Building C and C++ as the online judge's gcc 11 did, with whatever compiler is at hand.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::Result;

use super::language::C;
use super::tools::Tools;
use super::{Program, regex};
use crate::judge::process::system;

/// Newer compilers reject what gcc 11 only warned of.
const OLD_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-declaration-missing-parameter-type";
const USUAL: &str = "-O2 -Wformat -Wreturn-type";
/// Unoptimised, it builds sooner, and no faulty line is optimised away.
const SANITIZED: &str =
    "-O0 -g1 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Stand in for `bits/stdc++.h` where the compiler, like Apple's, has none.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator \
    limits list map memory numeric queue random set sstream stack string tuple unordered_map \
    unordered_set utility vector";

pub fn build(tools: &Tools<'_>) -> Result<Program> {
    // The online judge offered several standards, and each newer one takes names that old code uses.
    let (compiler, name, flags, standards) = if tools.source.language.is(&C) {
        ("gcc", "solution.c", OLD_C, &["gnu11"][..])
    } else {
        ("g++", "solution.cpp", "-include stdint.h", &["gnu++17", "gnu++20", "gnu++14"][..])
    };
    let headers =
        STANDARD_HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n"));
    tools.write("include/bits/stdc++.h", String::from_iter(headers))?;
    let program = tools.folder.join(format!("solution{EXE_SUFFIX}"));
    let beside_source = std::path::absolute(&tools.source.path)?.with_file_name("");

    let compile = |(bytes, standard): (&[u8], &str)| {
        let mut command = Command::new(compiler);
        command
            .arg(format!("-std={standard}"))
            .args(["-DONLINE_JUDGE", "-DBOJ"])
            .args(flags.split_whitespace());
        command
            .args(if tools.sanitize { SANITIZED } else { USUAL }.split(' '))
            .args(system::STACK_FOR_GCC);
        command
            .arg("-iquote")
            .arg(&beside_source)
            .arg("-idirafter")
            .arg(tools.folder.join("include"));
        tools.run(command.arg("-o").arg(&program).arg(tools.write(name, bytes)?).arg("-lm"))
    };
    // The bytes as saved keep the lengths of strings. Korean names compile only as UTF-8.
    let texts =
        tools.source.code_page_bytes.as_deref().into_iter().chain([tools.source.text.as_bytes()]);
    let mut tries =
        texts.flat_map(|text| standards.iter().map(move |&standard| (text, standard))).map(compile);
    let first = tries.next().expect("there is a standard");
    let run = first.or_else(|error| tries.find_map(Result::ok).ok_or(error))?;

    let warning = regex(
        r"(?m)^solution\.\w+:(\d+):\d+: warning: (.* \[-W(?:format=?|return-type|aggressive-loop-optimizations)\])",
    );
    let warnings = warning
        .captures_iter(&run.errors)
        .filter_map(|found| Some((found[1].parse().ok()?, found[2].into())));
    Ok(Program { warnings: warnings.collect(), ..Program::new([&program]) })
}

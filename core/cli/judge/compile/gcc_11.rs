//! What the online judge's gcc 11 took, and a newer gcc or Clang does not.

use super::regex;

/// gcc 11 brought these in with its containers and streams.
const IMPLIED_HEADERS: &str =
    "array cstdint cstdio cstdlib iterator memory stdexcept string tuple utility";
/// Clang's library has no `__gcd` for signed numbers.
const GCD: &str =
    "template <class T> T gcc_gcd(T a, T b) { return b ? gcc_gcd<T>(b, a % b) : a; }\n";

/// An `#include` line for each of these headers.
pub fn includes(headers: &str) -> String {
    headers.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}

/// To be included before a source that does not compile without it.
pub fn header() -> String {
    includes(IMPLIED_HEADERS) + GCD
}

/// The source without the extensions that these messages reject. Its lines keep their numbers.
pub fn without_extensions(source: &str, messages: &str) -> String {
    let mut lines = Vec::from_iter(source.split('\n').map(String::from));
    let variable_array = regex(r"solution\.cpp:(\d+):\d+: error: variable-sized object may not be");
    for found in variable_array.captures_iter(messages) {
        let place = found[1].parse().ok().and_then(|number: usize| number.checked_sub(1));
        if let Some(line) = place.and_then(|place| lines.get_mut(place)) {
            *line = line.split_inclusive(';').map(zeroed_afterwards).collect();
        }
    }
    let text = lines.join("\n");
    if messages.contains("__gcd") { text.replace("__gcd", "gcc_gcd") } else { text }
}

/// `int a[n] = {0};` becomes `int a[n];` and a `memset`.
fn zeroed_afterwards(statement: &str) -> String {
    let zeroed = regex(
        r"(\w+)((?:\s*\[(?:[^\[\]]|\[[^\]]*\])+\])+)\s*=?\s*\{(?:[{,\s0]|false)*\}(?:[,\s]*\})*",
    );
    let mut rewritten = zeroed.replace_all(statement, "$1$2").into_owned();
    for array in zeroed.captures_iter(statement) {
        rewritten += &format!(" __builtin_memset({0}, 0, sizeof {0});", &array[1]);
    }
    rewritten
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_clang_rejects_is_rewritten() {
        let source = "int a[9] = {0};\nint b[n][n] = {{0, }}, c[n] = {}; f(__gcd(1, 2));";
        assert_eq!(without_extensions(source, "solution.cpp:2:1: error: other"), source);
        let messages =
            "solution.cpp:2:7: error: variable-sized object may not be initialized\n__gcd";
        assert_eq!(
            without_extensions(source, messages),
            "int a[9] = {0};\nint b[n][n], c[n]; __builtin_memset(b, 0, sizeof b); \
             __builtin_memset(c, 0, sizeof c); f(gcc_gcd(1, 2));"
        );
    }
}

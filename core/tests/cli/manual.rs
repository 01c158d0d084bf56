//! The commands in the manual's `console` blocks print what it shows.

#[test]
#[cfg(unix)]
fn the_manual() {
    trycmd::TestCases::new().case("../docs/cli.md").case("../docs/input.md");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_judges_page() {
    trycmd::TestCases::new().case("../docs/judge.md");
}

//! Prints `docs/mistakes.md` from the catalogue.

use snake_core::mistakes::Mistake;

const INTRODUCTION: &str = "\
# The mistakes that the judge names

The [judge](judge.md) names a mistake only if a simulator that makes it gives the same answers as the
solution. Many come in variants, such as on rows only, or only after the last turn. In the two with a fixed
second, 1000 stands for whichever second the judge finds. `cargo run --example mistake_list` writes this
page from the [catalogue](../core/src/mistakes/catalogue.rs).

| Name | What is wrong, and the cure |
|---|---|";

fn main() {
    println!("{INTRODUCTION}");
    for mistake in Mistake::catalogue(&[1_000]) {
        if mistake == mistake.kind().into() {
            println!("| `{mistake}` | {} |", mistake.advice());
        }
    }
}

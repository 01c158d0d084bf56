//! Fuzzes [`snake_fuzz::targets::contest`].
#![cfg_attr(fuzzing, no_main)]

snake_fuzz::fuzz_target!(contest);

//! Fuzzes [`snake_fuzz::targets::reader`].
#![cfg_attr(fuzzing, no_main)]

snake_fuzz::fuzz_target!(reader);

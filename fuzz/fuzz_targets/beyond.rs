//! Fuzzes [`snake_fuzz::targets::beyond`].
#![cfg_attr(fuzzing, no_main)]

snake_fuzz::fuzz_target!(beyond);

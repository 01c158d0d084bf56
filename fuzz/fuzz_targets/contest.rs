//! Contest games, through the engine at every width and on every path.
#![cfg_attr(fuzzing, no_main)]

use snake_fuzz::{ContestCase, Engines};

snake_fuzz::fuzz_target!(|case: ContestCase| Engines::check_on_this_thread(&case).unwrap());

//! Games up to the engine's limits, through the engine at every width and on every path.
#![cfg_attr(fuzzing, no_main)]

use snake_fuzz::{AnyCase, Engines};

snake_fuzz::fuzz_target!(|case: AnyCase| Engines::check_on_this_thread(&case).unwrap());

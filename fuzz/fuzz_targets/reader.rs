//! Any text through the reader at every width, and the games in it through the engine.
#![cfg_attr(fuzzing, no_main)]

use snake_fuzz::Text;

snake_fuzz::fuzz_target!(|text: Text| text.check().unwrap());

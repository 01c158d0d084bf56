//! Games and fuzzer inputs that are kept in the repository.

use std::fs;
use std::path::Path;

use snake_core::{Engine, Reader};
use snake_fuzz::{Checker, targets};

fn files_in(folder: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let files = Vec::from_iter(entries.map(|entry| fs::read(entry.unwrap().path()).unwrap()));
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

#[test]
fn regressions() {
    let mut checker = Checker::default();
    for file in files_in("regressions") {
        let mut reader = Reader::new(file.as_slice());
        while let Some(entry) = reader.next_game().unwrap() {
            checker.check(entry.game, &[0, 64, 128, 192, 254, 255]);
            if let Some(posted) = entry.posted {
                assert_eq!(
                    Engine::new().solve(entry.game).second,
                    posted.second,
                    "\n{}",
                    entry.game
                );
            }
        }
    }
}

#[test]
fn seed_corpus() {
    files_in("seeds/contest").iter().for_each(|bytes| targets::contest(bytes));
    files_in("seeds/beyond").iter().for_each(|bytes| targets::beyond(bytes));
    files_in("seeds/reader").iter().for_each(|bytes| targets::reader(bytes));
}

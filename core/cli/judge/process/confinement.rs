//! Keeping a program from changing files outside its folder.

use std::path::Path;

use anyhow::Result;

/// Calls `start` in a thread that may write only inside `folder`. The processes that it starts
/// inherit that, and the judge's other threads do not.
#[cfg(target_os = "linux")]
pub fn confined<T: Send>(folder: &Path, start: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    use landlock::{
        ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, path_beneath_rules,
    };

    let restrict_and_start = || {
        // Version 3 is the first that covers truncation. An older kernel enforces what it can.
        let writing = AccessFs::from_write(ABI::V3);
        let rules = path_beneath_rules([folder, Path::new("/dev/null")], writing);
        let status = Ruleset::default()
            .handle_access(writing)?
            .create()?
            .add_rules(rules)?
            .restrict_self()?;
        if status.ruleset == RulesetStatus::NotEnforced {
            static WARNING: std::sync::Once = std::sync::Once::new();
            WARNING.call_once(|| {
                crate::terminal::tell(
                    "warning: this kernel has no Landlock, so solutions can change your files",
                );
            });
        }
        start()
    };
    std::thread::scope(|scope| scope.spawn(restrict_and_start).join().expect("it does not panic"))
}

/// Other systems offer no such restriction to an ordinary program.
#[cfg(not(target_os = "linux"))]
pub fn confined<T>(_folder: &Path, start: impl FnOnce() -> Result<T>) -> Result<T> {
    start()
}

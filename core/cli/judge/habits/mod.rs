//! Habits that work on the author's machine and fail on a judge. Each is named, and then taken out of
//! the way, so that the author also learns whether the rest is right.

mod compiling;
mod running;

pub use self::compiling::mend_source;
pub use self::running::allow_habit;

//! Something that the judge has noticed about a solution, apart from its answers.

#[derive(Clone)]
pub struct Finding {
    /// For programs to read.
    pub name: &'static str,
    /// What it is, and what to do.
    pub advice: String,
    /// The line of the source that it concerns.
    pub line: Option<usize>,
}

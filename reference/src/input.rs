/// A game as written, with nothing validated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// The side of the board.
    pub n: i32,
    /// Row and column, counted from 1.
    pub apples: Vec<(i32, i32)>,
    /// The second and the letter.
    pub turns: Vec<(u64, char)>,
}

impl Input {
    /// Reads one game from words between ASCII whitespace. What follows the game is ignored.
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_words(&mut text.split_ascii_whitespace())
    }

    /// Takes one game's words off the front of `words`.
    pub fn from_words<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let n = words.next()?.parse().ok()?;
        let k: usize = words.next()?.parse().ok()?;
        let mut apples = Vec::new();
        for _ in 0..k {
            apples.push((words.next()?.parse().ok()?, words.next()?.parse().ok()?));
        }
        let l: usize = words.next()?.parse().ok()?;
        let mut turns = Vec::new();
        for _ in 0..l {
            turns.push((words.next()?.parse().ok()?, words.next()?.parse().ok()?));
        }
        Some(Self { n, apples, turns })
    }
}

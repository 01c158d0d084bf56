//! The free choices in an aimed game. They are recorded, so that a fuzzer can change one of them and
//! keep the rest.

use fastrand::Rng;

pub struct Choices {
    pub recorded: Vec<u64>,
    next: usize,
    /// Makes the choices that have not been recorded.
    rng: Rng,
}

impl Choices {
    pub fn new(recorded: Vec<u64>, seed: u64) -> Self {
        Self { recorded, next: 0, rng: Rng::with_seed(seed) }
    }

    fn take(&mut self, least: u64, most: u64, draw: impl FnOnce(&mut Rng) -> u64) -> u64 {
        if self.next == self.recorded.len() {
            self.recorded.push(draw(&mut self.rng));
        }
        let choice = &mut self.recorded[self.next];
        *choice = (*choice).min(most).max(least);
        self.next += 1;
        *choice
    }

    /// Small numbers as often as large ones, and half of them next to a power of two.
    pub fn number(&mut self, least: u64, most: u64) -> u64 {
        self.take(least, most, |rng| any_size(rng, most))
    }

    pub fn uniform(&mut self, least: u64, most: u64) -> u64 {
        self.take(least, most, |rng| rng.u64(least..=most.max(least)))
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.uniform(0, options.len() as u64 - 1) as usize]
    }

    pub fn flag(&mut self) -> bool {
        self.pick(&[false, true])
    }
}

/// A number of any size up to about `most`, half of the time next to a power of two.
pub fn any_size(rng: &mut Rng, most: u64) -> u64 {
    let power = 1 << rng.u32(0..=most.max(1).ilog2());
    if rng.bool() { power + rng.u64(0..=2) - 1 } else { power + rng.u64(0..power) }
}

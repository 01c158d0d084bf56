//! Choices that cannot fail. When the bytes run out, each takes its first or smallest option.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;

use crate::{Cell, Side};

pub struct Dice<'a, 'bytes>(pub &'a mut Unstructured<'bytes>);

impl Dice<'_, '_> {
    /// A number in the range, or its end if the range is empty.
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let (low, high) = range.into_inner();
        self.0.int_in_range(low.min(high)..=high).unwrap_or(high)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.roll(1..=times) == times
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.roll(0..=length as u32 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())]
    }

    pub fn side(&mut self) -> Side {
        self.pick(&[Side::Right, Side::Left])
    }

    pub fn cell(&mut self, size: u16) -> Cell {
        Cell::new(self.roll(1..=size.into()) as u16, self.roll(1..=size.into()) as u16)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, last - self.index(last + 1));
        }
    }
}

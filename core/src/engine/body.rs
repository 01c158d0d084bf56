//! The body: a ring buffer of the blocks of runs that the tail has not yet left.
//!
//! Blocks are numbered from the start of the game. Those near the head are scanned, and so are
//! those that the tail may leave during the newest block. The ones between are sure to stay body,
//! so their times do not matter, and an index answers for all of them at once.

use std::ops::Range;

use fearless_simd::Simd;

use super::block::{self, Block};
use super::crossings::Crossings;
use super::route::{Route, Run};
use crate::Game;

/// Blocks behind the newest that are scanned rather than indexed. Contest games have no more.
const NEAR: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Body {
    ring: Vec<Block>,
    /// The ring's length for this game, a power of two, less one.
    mask: usize,
    /// The blocks that may hold a cell of the snake.
    live: Range<usize>,
    /// The blocks that are in `crossings`.
    indexed: Range<usize>,
    crossings: Crossings,
    size: usize,
}

impl Body {
    #[inline(always)]
    pub fn prepare(&mut self, game: &Game) {
        // A run has at least one cell, so the apples bound the blocks that the snake covers whole.
        // Add its two ends, a block that is yet to leave the index, and the one being laid out.
        let longest = game.apples().len() + 1;
        let slots = (longest / block::RUNS + 4).next_power_of_two();
        if self.ring.len() < slots {
            self.ring.resize_with(slots, Block::default);
        }
        self.mask = slots - 1;
        self.live = 0..0;
        self.size = game.size().into();
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.set_indexed(0..0);
    }

    #[inline(always)]
    fn block(&self, number: usize) -> &Block {
        &self.ring[number & self.mask]
    }

    #[inline(always)]
    pub fn newest(&self) -> &Block {
        self.block(self.live.end - 1)
    }

    /// Adds a block with the next runs of the route, and returns how many it has.
    #[inline(always)]
    pub fn lay_out(&mut self, route: &mut Route<'_>, length: u32) -> usize {
        let newest = self.live.end;
        let tail_now = route.second().saturating_sub(length.into());
        let runs = self.ring[newest & self.mask].fill(route);
        let tail_after = route.second().saturating_sub(length.into());

        let mut oldest = self.live.start;
        while oldest < newest && self.block(oldest + 1).start < tail_now {
            oldest += 1;
        }
        self.live = oldest..newest + 1;

        let far = oldest..newest.saturating_sub(NEAR).max(oldest);
        let first_to_stay = far.clone().find(|&number| self.block(number).start >= tail_after);
        self.set_indexed(first_to_stay.unwrap_or(far.end)..far.end);
        runs
    }

    #[inline(always)]
    fn set_indexed(&mut self, wanted: Range<usize>) {
        let held = std::mem::replace(&mut self.indexed, wanted.clone());
        if !(held.is_empty() && wanted.is_empty()) {
            self.flip_difference(&held, &wanted);
            self.flip_difference(&wanted, &held);
        }
    }

    /// Flips, in the index, the blocks of `these` that are not among `those`.
    #[inline(never)]
    fn flip_difference(&mut self, these: &Range<usize>, those: &Range<usize>) {
        self.crossings.reshape(self.size);
        let before = these.start..these.end.min(those.start);
        let after = these.start.max(those.end)..these.end;
        for number in before.chain(after) {
            self.ring[number & self.mask].runs().for_each(|run| self.crossings.flip(run));
        }
    }

    /// After how many steps along `run` the head first meets the body.
    ///
    /// `length_at` gives the snake's length after so many steps, and is never above `max_length`.
    #[inline(always)]
    pub fn first_bite<S: Simd>(
        &self,
        simd: S,
        run: Run,
        max_length: u32,
        length_at: impl Fn(u32) -> u32,
    ) -> Option<u32> {
        // Crossing an indexed run is fatal, so those blocks are scanned at most once in a game.
        let skips_indexed = !self.indexed.is_empty() && !self.crossings.any(run);
        let mut first = None;
        let mut number = self.live.start;
        while number < self.live.end {
            if skips_indexed && number == self.indexed.start {
                number = self.indexed.end;
            }
            self.block(number).crossings(simd, run, max_length, |steps, age| {
                if age <= length_at(steps) {
                    first = Some(steps.min(first.unwrap_or(steps)));
                }
            });
            number += 1;
        }
        first
    }
}

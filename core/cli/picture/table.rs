//! A short game as a table, a row a second, to lay beside a program's own prints.

use std::fmt::Write;

use snake_core::{Cause, Cell, Heading, Side};

use super::Scene;

impl Scene<'_> {
    /// The game from its start to this scene. Each row holds the state after its move and its turn.
    pub fn table(&self) -> String {
        let mut table = "Second  Head      Heading  Length  What happens\n".to_owned();
        let mut row = |second: u64, head: Cell, heading: Heading, length: u64, events: &str| {
            let head = head.to_string();

            let line = format!("{second:>6}  {head:9} {heading:8} {length:>6}  {events}");
            let _ = writeln!(table, "{}", line.trim_end());
        };
        row(0, Cell::START, Heading::Right, 1, "");
        for step in self.game.moves(self.state.second) {
            let turn = step.turn.map(|side| if side == Side::Left { "turns L" } else { "turns D" });
            let events = Vec::from_iter(step.eats().then_some("eats").into_iter().chain(turn));
            row(
                step.second,
                step.cell,
                step.next_heading(),
                step.length + u64::from(step.eats()),
                &events.join(", "),
            );
        }
        if let Some(crash) = self.state.outcome {
            let event = if crash.cause == Cause::Wall { "hits the wall" } else { "hits itself" };
            row(crash.second, crash.cell, self.state.heading, crash.length.into(), event);
        }
        table
    }
}

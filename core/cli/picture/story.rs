//! What happens in a scene, in words.

use snake_core::{Cause, Heading, Outcome, Side};

use super::Scene;

impl Scene<'_> {
    pub fn story(&self) -> String {
        match self.state.outcome {
            Some(crash) => self.crash_story(crash),
            None if self.state.second == 0 => "The snake starts on (1, 1), heading right.".into(),
            None => self.move_story(),
        }
    }

    fn crash_story(&self, Outcome { second, cause, cell, length }: Outcome) -> String {
        let (obstacle, remark) = match (cause, self.state.heading) {
            (Cause::Wall, Heading::Right) => ("the right wall", ""),
            (Cause::Wall, Heading::Down) => ("the bottom wall", ""),
            (Cause::Wall, Heading::Left) => ("the left wall", ""),
            (Cause::Wall, Heading::Up) => ("the top wall", ""),
            (Cause::Body, _) if self.state.body.last() == Some(&cell) => {
                ("its own tail", " The head moves first, so the tail is still there.")
            }
            (Cause::Body, _) => ("its own body", ""),
        };
        let head = self.head();
        format!(
            "At second {second} the snake, of length {length}, moves from {head} into {obstacle} at {cell}.{remark}"
        )
    }

    fn move_story(&self) -> String {
        let second = self.state.second;
        let head = self.head();
        let length = self.state.body.len() as u64;
        let is_apple_cell = self.game.apples().contains(&head);
        let event = match self.game.last_visit(head, second - 1) {
            Some(then) if second - then == length + 1 => ", which the tail has just left",
            Some(_) if is_apple_cell => ", whose apple is already gone",
            Some(_) => ", which is free again",
            None if is_apple_cell => " and eats its apple",
            None => "",
        };
        let turn = match self.game.turns_until(second).last().filter(|turn| turn.second() == second)
        {
            Some(turn) if turn.side() == Side::Left => "then it turns left (L)",
            Some(_) => "then it turns right (D)",
            None => "it does not turn",
        };
        let heading = self.state.heading;
        format!(
            "At second {second} the head enters {head}{event}. The length is {length}; {turn}, and heads {heading}."
        )
    }
}

//! What happens in a game when it is played rightly, in terms that a trigger can be made of.

use snake_core::Heading::{Down, Left, Right, Up};
use snake_core::{Cause, Cell, Game, Heading, Move, Outcome, Side};

/// A game, played rightly.
pub struct Play<'a> {
    game: &'a Game,
    end: Outcome,
    /// Those that the snake survives.
    pub moves: Vec<Move>,
    last_turn: u64,
    /// How many cells from the tail the snake bites itself.
    from_tail: Option<u64>,
}

/// Things that the snake does in some second. Each follows "the snake" or "the snake never".
pub const EVENTS: &[(&str, fn(&Play<'_>, &Move) -> bool)] = &[
    ("eats an apple", |_, step| step.eats()),
    ("turns left", |_, step| step.turn == Some(Side::Left)),
    ("turns right", |_, step| step.turn == Some(Side::Right)),
    ("comes back to a cell that it has been on", |_, step| step.age.is_some()),
    ("comes back to the start cell", |_, step| step.cell == Cell::START),
    ("comes back to a cell whose apple it has eaten", |_, step| step.is_apple_cell && !step.eats()),
    ("enters the cell that its tail has just left", |_, step| step.follows_tail()),
    ("enters the start cell just after its tail has left it", |_, step| {
        step.follows_tail() && step.cell == Cell::START
    }),
    ("eats and turns in the same second", |_, step| step.eats() && step.turn.is_some()),
    ("eats in two seconds running", |play, step| {
        step.eats() && play.before(step).is_some_and(Move::eats)
    }),
    ("eats after the last turn", |play, step| step.eats() && step.second > play.last_turn),
    ("eats the apple that is listed first", |play, step| {
        play.game.apples().first() == Some(&step.cell)
    }),
    ("eats the apple that is listed last", |play, step| {
        play.game.apples().last() == Some(&step.cell)
    }),
    ("eats in the first row or column", |_, step| {
        step.eats() && step.cell.row().min(step.cell.column()) == 1
    }),
    ("eats in the last row or column", |play, step| step.eats() && play.is_on_far_edge(step.cell)),
    ("turns in two seconds running", |play, step| {
        step.turn.is_some() && play.before(step).is_some_and(|before| before.turn.is_some())
    }),
    ("turns after its very first move", |_, step| step.turn.is_some() && step.second == 1),
    ("makes the last turn that is listed", |play, step| step.second == play.last_turn),
    ("enters the last row or column", |play, step| play.is_on_far_edge(step.cell)),
    ("enters the last row", |play, step| step.cell.row() == play.game.size()),
    ("enters the last column", |play, step| step.cell.column() == play.game.size()),
    ("moves in the first column", |_, step| step.cell.column() == 1),
    ("heads down", |_, step| step.next_heading() == Down),
    ("heads left", |_, step| step.next_heading() == Left),
    ("heads up", |_, step| step.next_heading() == Up),
    ("turns left while heading right", |_, step| turns(step, Side::Left, Right)),
    ("turns left while heading down", |_, step| turns(step, Side::Left, Down)),
    ("turns left while heading left", |_, step| turns(step, Side::Left, Left)),
    ("turns left while heading up", |_, step| turns(step, Side::Left, Up)),
    ("turns right while heading right", |_, step| turns(step, Side::Right, Right)),
    ("turns right while heading down", |_, step| turns(step, Side::Right, Down)),
    ("turns right while heading left", |_, step| turns(step, Side::Right, Left)),
    ("turns right while heading up", |_, step| turns(step, Side::Right, Up)),
];

/// Things that are true of a game as a whole.
pub const TRAITS: &[(&str, fn(&Play<'_>) -> bool)] = &[
    ("the game ends on a wall", |play| play.end.cause == Cause::Wall),
    ("the snake runs into itself", |play| play.end.cause == Cause::Body),
    ("the game goes on after the last turn", |play| play.end.second > play.last_turn),
    ("the game ends while a turn is still to come", |play| play.end.second <= play.last_turn),
    ("the snake hits the top or the left wall", |play| {
        play.end.cell.row().min(play.end.cell.column()) == 0
    }),
    ("the snake hits the bottom or the right wall", |play| {
        play.end.cell.row().max(play.end.cell.column()) > play.game.size()
    }),
    ("the snake hits the top or the bottom wall", |play| {
        play.end.cell.row() % (play.game.size() + 1) == 0
    }),
    ("the snake hits the left or the right wall", |play| {
        play.end.cell.column() % (play.game.size() + 1) == 0
    }),
    ("the snake hits the top wall", |play| play.end.cell.row() == 0),
    ("the snake hits the left wall", |play| play.end.cell.column() == 0),
    ("the snake hits the bottom wall", |play| play.end.cell.row() > play.game.size()),
    ("the snake hits the right wall", |play| play.end.cell.column() > play.game.size()),
    ("the snake runs into the very end of its tail", |play| play.from_tail == Some(0)),
    ("the snake runs into one of its last two cells", |play| {
        play.from_tail.is_some_and(|cells| cells < 2)
    }),
    ("the snake runs into its body, short of the tail", |play| {
        play.from_tail.is_some_and(|cells| cells > 0)
    }),
    ("the snake runs into itself on the start cell", |play| play.end.cell == Cell::START),
    ("the snake runs into itself on a cell where it has eaten", |play| {
        play.game.apples().contains(&play.end.cell)
    }),
    ("the snake runs into itself on a cell where it has not eaten", |play| {
        play.from_tail.is_some() && !play.game.apples().contains(&play.end.cell)
    }),
    ("the snake crashes in the second after it eats", |play| {
        play.moves.last().is_some_and(Move::eats)
    }),
    ("the snake crashes in the second after it turns", |play| {
        play.moves.last().is_some_and(|step| step.turn.is_some())
    }),
    ("a turn is listed for the second of the crash", |play| {
        play.game.turns().iter().any(|turn| turn.second() == play.end.second)
    }),
    ("the game lasts more than N x N seconds", |play| {
        play.end.second > u64::from(play.game.size()).pow(2)
    }),
    ("the game lasts more than N seconds", |play| play.end.second > play.game.size().into()),
    ("there is no apple", |play| play.game.apples().is_empty()),
    ("an apple lies in the last row or column", |play| {
        play.game.apples().iter().any(|&apple| play.is_on_far_edge(apple))
    }),
    ("the snake has at some time turned left more often than right", |play| {
        play.windings().any(|quarters| quarters < 0)
    }),
    ("the snake has at some time turned right four times more than left", |play| {
        play.windings().any(|quarters| quarters > 3)
    }),
];

/// Numbers, each with the words that come before "at least 5".
pub const NUMBERS: &[(&str, fn(&Play<'_>) -> u64)] = &[
    ("the game's last second is", |play| play.end.second),
    ("N is", |play| play.game.size().into()),
    ("K is", |play| play.game.apples().len() as u64),
    ("L is", |play| play.game.turns().len() as u64),
    ("the snake's final length is", |play| play.end.length.into()),
    ("the last X in the input is", |play| play.last_turn),
    ("the last turn that is made comes at a second of", |play| {
        play.game.turns_until(play.end.second - 1).last().map_or(0, |turn| turn.second())
    }),
    ("the number of turns made is", |play| play.game.turns_until(play.end.second - 1).len() as u64),
    ("the highest row or column that the snake enters is", |play| {
        highest(play.moves.iter().map(|step| step.cell))
    }),
    ("the highest row or column of an apple is", |play| {
        highest(play.game.apples().iter().copied())
    }),
];

fn turns(step: &Move, side: Side, heading: Heading) -> bool {
    (step.turn, step.heading) == (Some(side), heading)
}

fn highest(cells: impl Iterator<Item = Cell>) -> u64 {
    cells.map(|cell| cell.row().max(cell.column())).max().unwrap_or(0).into()
}

impl<'a> Play<'a> {
    pub fn new(game: &'a Game) -> Self {
        let end = crate::vectors::engine().solve(game);
        let mut moves = Vec::from_iter(game.moves(end.second));
        let bite = moves.pop_if(|step| step.second == end.second);
        let from_tail = bite.and_then(|step| Some(step.length - step.age?));
        Self { game, end, moves, last_turn: game.last_turn_second(), from_tail }
    }

    fn before(&self, step: &Move) -> Option<&Move> {
        self.moves.get(step.second.checked_sub(2)? as usize)
    }

    fn is_on_far_edge(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) == self.game.size()
    }

    /// Right turns less left turns, after each turn.
    fn windings(&self) -> impl Iterator<Item = i32> {
        self.moves.iter().filter_map(|step| step.turn).scan(0, |quarters, side| {
            *quarters += if side == Side::Right { 1 } else { -1 };
            Some(*quarters)
        })
    }
}

/// The values of the three tables for one game.
#[derive(Clone)]
pub struct Facts {
    pub events: [bool; EVENTS.len()],
    pub traits: [bool; TRAITS.len()],
    pub numbers: [u64; NUMBERS.len()],
}

impl Facts {
    pub fn of(game: &Game) -> Self {
        let play = &Play::new(game);
        Self {
            events: std::array::from_fn(|at| {
                play.moves.iter().any(|step| EVENTS[at].1(play, step))
            }),
            traits: std::array::from_fn(|at| TRAITS[at].1(play)),
            numbers: std::array::from_fn(|at| NUMBERS[at].1(play)),
        }
    }

    /// The right answer.
    pub fn seconds(&self) -> u64 {
        self.numbers[0]
    }

    /// How differently two games go.
    pub fn distance(&self, other: &Self) -> usize {
        let flags = |facts: &Self| facts.events.into_iter().chain(facts.traits);
        flags(self).zip(flags(other)).filter(|(ours, theirs)| ours != theirs).count()
    }
}

//! What happens in a game when it is played rightly, in words. The judge says with them when a solution
//! fails, and the generator's tests show that it reaches each. This is no stable API.

use std::sync::LazyLock;

use crate::Heading::{Down, Left, Right, Up};
use crate::{Cause, Cell, Engine, Game, Heading, Move, Outcome, Side};

/// A game, played rightly.
struct Play<'a> {
    game: &'a Game,
    end: Outcome,
    /// Those that the snake survives.
    moves: Vec<Move>,
    /// How many cells from the tail the snake bites itself.
    from_tail: Option<u64>,
}

/// Something that is true of some games.
pub struct Fact {
    pub words: String,
    test: Box<dyn Fn(&Play<'_>) -> bool + Send + Sync>,
    /// Its own bit in a set of facts.
    bit: u128,
}

/// Of two that fit equally well, the earlier is chosen.
pub static FACTS: LazyLock<Vec<Fact>> = LazyLock::new(|| {
    let mut list = FactList(Vec::new());
    list.endings();
    list.events();
    list.inputs();
    list.0
});

struct FactList(Vec<Fact>);

impl FactList {
    fn add(&mut self, words: &str, test: impl Fn(&Play<'_>) -> bool + Send + Sync + 'static) {
        let bit = 1_u128.checked_shl(self.0.len() as u32).expect("a set has a bit for every fact");
        self.0.push(Fact { words: words.into(), test: Box::new(test), bit });
    }

    /// Something that the snake does in some second.
    fn event(
        &mut self,
        words: &str,
        test: impl Fn(&Play<'_>, &Move) -> bool + Send + Sync + 'static,
    ) {
        self.add(&format!("the snake {words}"), move |play| {
            play.moves.iter().any(|step| test(play, step))
        });
    }

    fn endings(&mut self) {
        self.add("the game ends on a wall", |play| play.end.cause == Cause::Wall);
        self.add("the snake runs into itself", |play| play.end.cause == Cause::Body);
        self.add("the game goes on after the last turn", |play| play.end.second > play.last_turn());
        self.add("the game ends before the last turn", |play| play.end.second <= play.last_turn());
        for (name, walls) in [
            ("top or the left", &[Up, Left][..]),
            ("bottom or the right", &[Down, Right]),
            ("top or the bottom", &[Up, Down]),
            ("left or the right", &[Left, Right]),
            ("top", &[Up]),
            ("left", &[Left]),
            ("bottom", &[Down]),
            ("right", &[Right]),
        ] {
            self.add(&format!("the snake hits the {name} wall"), move |play| {
                play.end.cause == Cause::Wall
                    && walls.contains(&play.game.heading_at(play.end.second - 1))
            });
        }
        self.add("the snake runs into the end of its tail", |play| play.from_tail == Some(0));
        self.add("the snake runs into one of its last two cells", |play| {
            matches!(play.from_tail, Some(0 | 1))
        });
        self.add("the snake runs into the middle of its body", |play| {
            matches!(play.from_tail, Some(1..))
        });
        self.add("the snake runs into itself on (1, 1)", |play| play.end.cell == Cell::START);
        self.add("the snake runs into itself on a cell that had an apple", |play| {
            play.ends_on_an_apple()
        });
        self.add("the snake runs into itself on a cell that had no apple", |play| {
            play.end.cause == Cause::Body && !play.ends_on_an_apple()
        });
        self.add("the snake dies just after it eats", |play| {
            play.moves.last().is_some_and(Move::eats)
        });
        self.add("the snake dies just after it turns", |play| {
            play.moves.last().is_some_and(|step| step.turn.is_some())
        });
        self.add("a turn is listed for the last second", |play| {
            play.game.turns().iter().any(|turn| turn.second() == play.end.second)
        });
        self.add("the game lasts more than N x N seconds", |play| {
            play.end.second > u64::from(play.game.size()).pow(2)
        });
        self.add("the game lasts more than N seconds", |play| {
            play.end.second > play.game.size().into()
        });
    }

    fn events(&mut self) {
        self.event("eats an apple", |_, step| step.eats());
        self.add("the snake never eats", |play| play.end.length == 1);
        self.event("turns", |_, step| step.turn.is_some());
        self.add("the snake never turns", |play| play.moves.iter().all(|step| step.turn.is_none()));
        self.event("comes back to a cell", |_, step| step.age.is_some());
        self.event("comes back to (1, 1)", |_, step| step.cell == Cell::START);
        self.event("comes back to a cell whose apple it has eaten", |_, step| {
            step.is_apple_cell && !step.eats()
        });
        self.event("enters the cell that its tail has just left", |_, step| step.follows_tail());
        self.event("enters (1, 1) just after its tail has left it", |_, step| {
            step.follows_tail() && step.cell == Cell::START
        });
        self.event("eats and turns in the same second", |_, step| {
            step.eats() && step.turn.is_some()
        });
        self.event("eats twice in two seconds", |play, step| {
            step.eats() && play.before(step).is_some_and(Move::eats)
        });
        self.event("eats after the last turn", |play, step| {
            step.eats() && step.second > play.last_turn()
        });
        self.event("eats the first apple of the input", |play, step| {
            play.game.apples().first() == Some(&step.cell)
        });
        self.event("eats the last apple of the input", |play, step| {
            play.game.apples().last() == Some(&step.cell)
        });
        self.event("eats in the first row or column", |_, step| {
            step.eats() && step.cell.row().min(step.cell.column()) == 1
        });
        self.event("eats in the last row or column", |play, step| {
            step.eats() && play.is_on_far_edge(step.cell)
        });
        self.event("turns twice in two seconds", |play, step| {
            step.turn.is_some() && play.before(step).is_some_and(|before| before.turn.is_some())
        });
        self.event("turns at X = 1", |_, step| step.turn.is_some() && step.second == 1);
        self.event("makes a turn whose X has two or more digits", |_, step| {
            step.turn.is_some() && step.second >= 10
        });
        self.event("enters the last row or column", |play, step| play.is_on_far_edge(step.cell));
        self.event("enters the last row", |play, step| step.cell.row() == play.game.size());
        self.event("enters the last column", |play, step| step.cell.column() == play.game.size());
        self.event("moves in the first column", |_, step| step.cell.column() == 1);
        for heading in [Down, Left, Up] {
            self.event(&format!("moves {heading}"), move |_, step| step.next_heading() == heading);
        }
        for side in [Side::Left, Side::Right] {
            let letter = side.letter();
            self.event(&format!("makes a turn {letter}"), move |_, step| step.turn == Some(side));
            for heading in Heading::ALL {
                self.event(
                    &format!("makes a turn {letter} while it moves {heading}"),
                    move |_, step| step.turn == Some(side) && step.heading == heading,
                );
            }
        }
    }

    fn inputs(&mut self) {
        self.add("there is no apple", |play| play.game.apples().is_empty());
        self.add("there is an apple", |play| !play.game.apples().is_empty());
        self.add("an apple lies in the last row or column", |play| {
            play.game.apples().iter().any(|&apple| play.is_on_far_edge(apple))
        });
        self.add("a number in the input has two or more digits", |play| {
            play.game.to_string().split_whitespace().any(|word| word.len() > 1)
        });
        self.add("N is 100", |play| play.game.size() == 100);
        self.add("K is 100", |play| play.game.apples().len() == 100);
        self.add("L is 100", |play| play.game.turns().len() == 100);
        self.add("the last X is 10000", |play| play.last_turn() == 10_000);
    }
}

impl<'a> Play<'a> {
    fn new(game: &'a Game) -> Self {
        let end = Engine::new().solve(game);
        let mut moves = Vec::from_iter(game.moves(end.second));
        let bite = moves.pop_if(|step| step.second == end.second);
        let from_tail = bite.and_then(|step| Some(step.length - step.age?));
        Self { game, end, moves, from_tail }
    }

    fn last_turn(&self) -> u64 {
        self.game.last_turn_second()
    }

    fn before(&self, step: &Move) -> Option<&Move> {
        self.moves.get(step.second.checked_sub(2)? as usize)
    }

    fn is_on_far_edge(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) == self.game.size()
    }

    fn ends_on_an_apple(&self) -> bool {
        self.game.apples().contains(&self.end.cell)
    }
}

/// A number that a solution may have too little room for.
#[derive(Clone, Copy, strum::VariantArray)]
pub enum Amount {
    Size,
    Apples,
    Turns,
    LastTurn,
    Length,
    Seconds,
}

impl Amount {
    pub fn words(self) -> &'static str {
        match self {
            Self::Size => "N",
            Self::Apples => "K",
            Self::Turns => "L",
            Self::LastTurn => "the last X",
            Self::Length => "the snake's length",
            Self::Seconds => "the right answer",
        }
    }
}

/// All that is known of one game.
pub struct Facts {
    true_ones: u128,
    size: u16,
    apples: usize,
    turns: usize,
    last_turn: u64,
    end: Outcome,
}

impl Facts {
    pub fn of(game: &Game) -> Self {
        let play = Play::new(game);
        Self {
            true_ones: FACTS.iter().filter(|fact| (fact.test)(&play)).map(|fact| fact.bit).sum(),
            size: game.size(),
            apples: game.apples().len(),
            turns: game.turns().len(),
            last_turn: play.last_turn(),
            end: play.end,
        }
    }

    pub fn has(&self, fact: &Fact) -> bool {
        self.true_ones & fact.bit != 0
    }

    pub fn amount(&self, amount: Amount) -> u64 {
        match amount {
            Amount::Size => self.size.into(),
            Amount::Apples => self.apples as u64,
            Amount::Turns => self.turns as u64,
            Amount::LastTurn => self.last_turn,
            Amount::Length => self.end.length.into(),
            Amount::Seconds => self.end.second,
        }
    }

    /// The right answer.
    pub fn seconds(&self) -> u64 {
        self.end.second
    }

    /// How differently two games go.
    pub fn distance(&self, other: &Self) -> u32 {
        (self.true_ones ^ other.true_ones).count_ones()
    }
}

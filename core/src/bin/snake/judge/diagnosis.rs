//! Naming a mistake, only when it accounts for every answer that the solution gives.

use std::time::{Duration, Instant};

use anyhow::Result;
use snake_core::{Engine, Game};

use super::counterexample::{Counterexample, Observation};
use super::games::Games;
use super::mistakes::{CATALOGUE, Mistake};
use super::trial::Trial;

/// A solution too slow to answer the further games in this time gets no diagnosis.
const BUDGET: Duration = Duration::from_secs(20);
/// Further games of every kind, on which another fault would show.
const GENERAL_GAMES: u64 = 130;
/// Further games for each suspect, on which it gives a wrong answer.
const TELLING_GAMES: usize = 20;

pub fn answer_with(mistake: &Mistake, game: &Game) -> u64 {
    let apples = Vec::from_iter(
        game.apples().iter().map(|apple| (apple.row().into(), apple.column().into())),
    );
    let turns =
        Vec::from_iter(game.turns().iter().map(|turn| (turn.second(), turn.side().letter())));
    mistake.answer(game.size().into(), &apples, &turns)
}

pub fn diagnose(
    trial: &Trial<'_>,
    example: &Counterexample,
    passed: impl Iterator<Item = Game>,
    observations: &[Observation],
) -> Result<Option<&'static Mistake>> {
    if example.other_run.is_some() {
        return Ok(None);
    }
    let mut engine = Engine::new();
    let mut suspects = Vec::from_iter(CATALOGUE);
    observations.iter().for_each(|(game, answer)| keep_matching(&mut suspects, game, *answer));
    passed.for_each(|game| keep_matching(&mut suspects, &game, Some(engine.solve(&game).second)));

    let games = further_games(&suspects);
    let (start, mut next) = (Instant::now(), 0);
    // Runs the games for as long as they bear out the first suspect. Each surprise clears that one.
    while let Some(&first) = suspects.first() {
        let surprise = trial.find_first(next as u64..games.len() as u64, |player, index| {
            let game = &games[index as usize];
            let answer =
                if start.elapsed() < BUDGET { player.play(game)?.0.answer() } else { None };
            Ok((answer != Some(answer_with(first, game))).then_some(answer))
        })?;
        let borne_out = surprise.map_or(games.len(), |(index, _)| index as usize);
        for game in &games[next..borne_out] {
            keep_matching(&mut suspects, game, Some(answer_with(first, game)));
        }
        let Some((_, answer)) = surprise else { break };
        keep_matching(&mut suspects, &games[borne_out], answer);
        next = borne_out + 1;
    }
    Ok(if let [only] = suspects[..] { Some(only) } else { None })
}

fn keep_matching(suspects: &mut Vec<&Mistake>, game: &Game, answer: Option<u64>) {
    suspects.retain(|mistake| answer == Some(answer_with(mistake, game)));
}

/// The same for every run, so that the diagnosis does not hang on the seed.
fn further_games(suspects: &[&Mistake]) -> Vec<Game> {
    let (source, mut engine) = (Games::new(0), Engine::new());
    let mut games = Vec::from_iter((0..GENERAL_GAMES).map(|index| source.get(index)));
    for mistake in suspects {
        let later = (GENERAL_GAMES..5_000).map(|index| source.get(index));
        let telling = later.filter(|game| answer_with(mistake, game) != engine.solve(game).second);
        games.extend(telling.take(TELLING_GAMES));
    }
    games
}

//! What a solution's wrong answers have in common.

use super::experiments::Observation;
use super::facts::{EVENTS, Play};

/// A clause to follow the trigger.
pub fn symptom(seen: &[Observation]) -> Option<String> {
    let wrong = seen.iter().filter(|seen| !seen.is_right).map(|seen| Some((seen, seen.printed??)));
    let wrong: Vec<(&Observation, u64)> =
        wrong.collect::<Option<_>>().filter(|wrong: &Vec<_>| wrong.len() >= 8)?;
    let errors = Vec::from_iter(
        wrong.iter().map(|&(seen, answer)| i128::from(answer) - i128::from(seen.facts.seconds())),
    );
    let side = if errors[0] < 0 { "small" } else { "large" };
    if errors.iter().all(|&error| error == errors[0]) {
        return Some(format!("its answer is then {} too {side}", errors[0].abs()));
    }
    if wrong.iter().all(|&(_, answer)| answer == wrong[0].1) {
        return Some(format!("it then prints {}", wrong[0].1));
    }

    // The rarest thing that the snake does in the second at which nearly all of them stop too soon.
    let plays = Vec::from_iter(
        wrong.iter().rev().take(100).map(|&(seen, answer)| (Play::new(&seen.game), answer)),
    );
    let counts = EVENTS.iter().map(|(event, happens)| {
        let (mut at_stop, mut in_all) = (0, 0);
        for (play, answer) in &plays {
            for step in play.moves.iter().filter(|step| happens(play, step)) {
                (at_stop, in_all) = (at_stop + usize::from(step.second == *answer), in_all + 1);
            }
        }
        (event, at_stop, in_all)
    });
    let common = counts.filter(|&(_, at_stop, _)| 10 * at_stop >= 8 * plays.len());
    match common.min_by_key(|&(_, _, in_all)| in_all) {
        Some((event, at_stop, _)) => Some(format!(
            "in {at_stop} of its last {} failures it stops too soon, in a second when the snake {event}",
            plays.len()
        )),
        None => errors
            .iter()
            .all(|error| error.signum() == errors[0].signum())
            .then(|| format!("its answer is then too {side}")),
    }
}

//! Text round the answer, and finding the answer in it.
//!
//! A number is taken for the answer only on evidence: over several games, the number in that place
//! keeps close to the right answer.

use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;
use snake_core::Game;

use crate::judge::attempt::{Answer, Attempt, SHORT_GAME, Verdict};
use crate::judge::budget::Budget;
use crate::judge::compile::{Source, regex};
use crate::judge::finding::Finding;
use crate::judge::trial::Trial;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"-?\d+"));
const PRINTS: &str = r"\b(print\w*|puts|putchar|cout|console\.log|write)\b";
/// The form of a line that holds only a number.
const BARE: &str = "0";
const SAMPLE_GAMES: usize = 16;
/// A wrong answer that is no further off than this still shows where the answer stands.
const CLOSE: u64 = 2;
/// The answer is looked for in so many lines at each end of an output, and numbers at each end of a line.
const ENDS: usize = 4;

/// A lone number such as -1 is only a wrong answer, and so is text without any number.
pub fn has_extra_output(attempt: &Attempt) -> bool {
    let output = &attempt.execution.output;
    attempt.verdict() == Verdict::WrongAnswer
        && attempt.number().is_none()
        && output.parse::<i128>().is_err()
        && NUMBER.is_match(output)
}

/// Where the answer stands among other text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerPlace {
    /// The answer's line, with 0 for each number.
    form: String,
    /// Which of that line's numbers.
    position: usize,
    /// Whether it is in the last line of that form, not the first.
    is_last: bool,
}

impl AnswerPlace {
    /// Plays a few short games to find it. `None` if it stays in doubt.
    pub fn find(
        trial: Trial<'_>,
        failure: &Attempt,
        suite: &[Game],
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let mut engine = crate::vectors::engine();
        let short = suite.iter().filter(|game| engine.solve(game).second <= SHORT_GAME);
        let games = Vec::from_iter(short.take(SAMPLE_GAMES).cloned());
        let mut samples = trial.play_until(&games, budget, |_| false)?;
        samples.retain(|sample| sample.is_right() || sample.verdict() == Verdict::WrongAnswer);
        samples.push(failure.clone());
        Ok(Self::best_for(&samples))
    }

    fn best_for(samples: &[Attempt]) -> Option<Self> {
        let mut places = Vec::new();
        for place in samples.iter().flat_map(|sample| Self::all_in(&sample.execution.output)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        let has_one_number =
            |sample: &Attempt| NUMBER.find_iter(&sample.execution.output).count() <= 1;
        if !samples.iter().all(has_one_number) {
            places.retain(|place| {
                samples.len() >= 4 && 2 * place.count_within(CLOSE, samples) > samples.len()
            });
        }
        // A number by itself is more likely to be meant as the answer than one in a line of debugging.
        places
            .into_iter()
            .max_by_key(|place| (place.form == BARE, place.count_within(0, samples), place.is_last))
    }

    fn all_in(output: &str) -> Vec<Self> {
        let mut places = Vec::new();
        for line in output.lines().take(ENDS).chain(output.lines().rev().take(ENDS)) {
            let count = NUMBER.find_iter(line).count();
            for position in
                (0..count).filter(|&position| position < ENDS || position + ENDS >= count)
            {
                places.extend([false, true].map(|is_last| Self {
                    form: form_of(line),
                    position,
                    is_last,
                }));
            }
        }
        places
    }

    /// In how many samples the number in this place is at most so far from the right answer.
    fn count_within(&self, distance: u64, samples: &[Attempt]) -> usize {
        let is_within = |sample: &&Attempt| {
            let number = self
                .numbers_in(&sample.execution.output)
                .first()
                .and_then(|number| number.parse::<u64>().ok());
            number.is_some_and(|number| number.abs_diff(sample.expected) <= distance)
        };
        samples.iter().filter(is_within).count()
    }

    /// The number in this place, and then those in other lines of the same form.
    fn numbers_in<'a>(&self, output: &'a str) -> Vec<&'a str> {
        let lines = output.lines().filter(|line| form_of(line) == self.form);
        let numbers = lines.filter_map(|line| NUMBER.find_iter(line).nth(self.position));
        let mut numbers = Vec::from_iter(numbers.map(|number| number.as_str()));
        if self.is_last {
            numbers.reverse();
        }
        numbers
    }

    pub fn answer_in(&self, output: &str, expected: u64) -> Answer {
        let all = Vec::from_iter(NUMBER.find_iter(output).take(2));
        let right = expected.to_string();
        match (&self.numbers_in(output)[..], &all[..]) {
            (_, []) => Answer::Missing,
            ([], [only]) if form_of(output) == BARE => Answer::exact(only.as_str()),
            ([], _) => Answer::InDoubt,
            ([number, others @ ..], _) if *number != right && others.contains(&&*right) => {
                Answer::InDoubt
            }
            ([number, ..], _) => Answer::exact(number),
        }
    }
}

fn form_of(line: &str) -> String {
    NUMBER.replace_all(line.trim(), BARE).into_owned()
}

/// Points to the line that prints this output's text or, failing that, lists the lines that print.
pub fn finding(output: &str, source: Option<&Source>) -> Finding {
    let advice = "It prints more than the answer. Print only the number.".into();
    let mut finding = Finding { name: "extra-output", advice, line: None };
    let Some(source) = source else { return finding };

    let prints = regex(PRINTS);
    let placeholder = regex(r"\$?\{[^}]*\}|%\w+|\\\w");
    let is_printed = |piece: &str| {
        piece.contains(char::is_alphabetic) && piece.chars().count() > 1 && output.contains(piece)
    };
    let literals = source.literals(|code| prints.is_match(code) || code.contains("input("));
    let printed = literals
        .iter()
        .find(|literal| placeholder.split(&literal.text).map(str::trim).any(is_printed));
    finding.line = printed.map(|literal| literal.line);

    let printing = source.code_lines().into_iter().filter(|line| prints.is_match(&line.code));
    let numbers = Vec::from_iter(printing.map(|line| line.number.to_string()));
    if finding.line.is_none() && (2..=8).contains(&numbers.len()) {
        finding.advice += &format!(" It prints on lines {}.", numbers.join(", "));
    }
    finding
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::pretend;

    /// What is read from the output for a right answer of 50, once the suite has shown the place.
    fn read(output: impl Fn(u64) -> String) -> Option<Answer> {
        let attempt = |game: &Game| pretend::printing(game, output(pretend::right(game)));
        let samples = Vec::from_iter(crate::suite::games().iter().map(attempt));
        Some(AnswerPlace::best_for(&samples)?.answer_in(&output(50), 50))
    }

    #[test]
    fn the_answer_is_found_among_other_text() {
        let right = Some(Answer::Number(50));
        assert_eq!(read(|n| format!("time: {n}")), right);
        assert_eq!(read(|n| format!("{n}\n3\n777")), right);
        assert_eq!(
            read(|n| format!("{}{n} 3 4", "[1][1]\n".repeat(usize::from(n % 5 == 0)))),
            right
        );
    }

    #[test]
    fn a_wrong_answer_is_not_hidden_by_a_right_number_in_the_debugging() {
        assert_eq!(read(|n| format!("at {n}\n{}", n + 1)), Some(Answer::Number(51)));
    }

    #[test]
    fn no_number_is_taken_without_evidence() {
        assert_eq!(read(|n| format!("777 {}", 3 * n + 9)), None);
        let is_odd_game = |n: u64| usize::from(n == 50);
        assert_eq!(
            read(|n| format!("{}{n} 3", "[1][1] ".repeat(is_odd_game(n)))),
            Some(Answer::InDoubt)
        );
        assert_eq!(
            read(|n| format!("{}{n}\n777", "1\n".repeat(is_odd_game(n)))),
            Some(Answer::InDoubt)
        );
    }
}

//! `snake check`

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use snake_core::{Breach, Engine, Reader};

use crate::input::Input;
use crate::{BAD_INPUT, terminal};

#[derive(Default)]
struct Tally {
    games: u64,
    findings: u64,
    has_bad_input: bool,
    output_error: Option<io::Error>,
}

pub fn run(inputs: &[Input]) -> Result<ExitCode> {
    let (mut tally, mut engine) = (Tally::default(), Engine::new());
    for input in inputs {
        if let Err(error) = check(input, &mut engine, &mut tally) {
            tally.bad_input(&format!("{error:#}"));
        }
    }
    if let Some(error) = tally.output_error {
        return Err(error.into());
    }
    if tally.has_bad_input {
        return Ok(ExitCode::from(BAD_INPUT));
    }
    terminal::tell(&format!("games checked: {}; faults found: {}", tally.games, tally.findings));
    Ok(if tally.findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(input: &Input, engine: &mut Engine, tally: &mut Tally) -> Result<()> {
    let mut reader = Reader::new(input.open()?);
    loop {
        let mut is_playable = true;
        let entry = reader.audit_game(|line, breach| {
            let text = format!("{input}: line {line}: {breach}");
            if matches!(breach, Breach::Invalid(_)) {
                is_playable = false;
                tally.bad_input(&text);
            } else {
                tally.finding(&text);
            }
        });
        let Some(entry) = entry.map_err(|error| input.blame(&error))? else {
            return Ok(());
        };
        tally.games += 1;
        if is_playable
            && let Some(text) = input.wrong_posted_answer(&entry, engine.solve(entry.game).second)
        {
            tally.finding(&text);
        }
    }
}

impl Tally {
    fn finding(&mut self, text: &str) {
        self.findings += 1;
        if let Err(error) = terminal::print_verdict(&format!("{text}\n")) {
            self.output_error = Some(error);
        }
    }

    fn bad_input(&mut self, text: &str) {
        self.has_bad_input = true;
        terminal::tell(&format!("error: {text}"));
    }
}

//! `snake show`

mod step;

use std::io::Write;

use anyhow::{Result, ensure};
use snake_core::{Engine, Game};

use crate::args::Show;
use crate::input::InputFile;
use crate::picture::{Room, Scene};
use crate::{terminal, vectors};

/// Rows and columns of the board that fit a terminal of 80 columns.
const ROOM: Room = Room { rows: 24, columns: 24 };

pub fn run(args: &Show) -> Result<()> {
    let input = InputFile::from(args.file.clone());
    let mut reader = vectors::reader(input.open()?);
    let mut engine = vectors::engine();
    let mut only: Option<Game> = None;
    let mut count = 0;
    while let Some(entry) = input.next_game(&mut reader)? {
        count += 1;
        if args.game.is_some_and(|wanted| wanted.get() != count) {
            continue;
        }
        if let Some(warning) = input.wrong_posted_answer(&entry, engine.solve(entry.game).second) {
            terminal::tell(&format!("warning: {warning}"));
        }
        if args.svg || args.step {
            ensure!(
                only.replace(entry.game.clone()).is_none(),
                "{input} holds several games; choose one with --game"
            );
        } else {
            let gap = if count > 1 && args.game.is_none() { "\n" } else { "" };
            let text = describe(&mut engine, entry.game, args.at.unwrap_or(u64::MAX), ROOM);
            write!(anstream::stdout(), "{gap}{text}")?;
        }
    }
    if let Some(wanted) = args.game {
        ensure!(wanted.get() <= count, "{input} has no game {wanted}; its last is game {count}");
    }
    match only {
        Some(game) if args.step => step::run(&mut engine, &game, args.at.unwrap_or(0)),
        Some(game) => {
            let svg = Scene::new(&mut engine, &game, args.at.unwrap_or(u64::MAX)).svg();
            Ok(std::io::stdout().write_all(svg.as_bytes())?)
        }
        None => Ok(()),
    }
}

fn describe(engine: &mut Engine, game: &Game, second: u64, room: Room) -> String {
    let scene = Scene::new(engine, game, second);
    format!(
        "{}{}\nAnswer: {}\n",
        scene.text(room),
        terminal::wrap(&scene.story()),
        engine.solve(game).second
    )
}

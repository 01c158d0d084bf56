//! Stepping through a game with the keyboard.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use snake_core::{Engine, Game};

use crate::picture::Room;

const KEYS: &str = "Left/Right: a second   Up/Down: a turn   Home/End   q: quit";
/// The text above and below the board takes so many lines.
const FRAME_HEIGHT: u16 = 9;
/// In characters: the rows' numbers, and one cell.
const FRAME_WIDTH: u16 = 6;
const CELL_WIDTH: u16 = 3;

pub fn run(engine: &mut Engine, game: &Game, first: u64) -> Result<()> {
    ensure!(io::stdout().is_terminal(), "--step needs a terminal; use --at to print one second");
    let end = engine.solve(game).second;
    let mut second = first.min(end);
    let _screen = FullScreen::enter()?;
    loop {
        let (width, height) = terminal::size()?;
        let room = Room {
            rows: height.saturating_sub(FRAME_HEIGHT),
            columns: width.saturating_sub(FRAME_WIDTH) / CELL_WIDTH,
        };
        let text = super::describe(engine, game, second, room) + KEYS;
        execute!(io::stdout(), cursor::MoveTo(0, 0), terminal::Clear(terminal::ClearType::All))?;
        write!(anstream::stdout(), "{}", text.replace('\n', "\r\n"))?;
        io::stdout().flush()?;

        let Some(key) = event::read()?.as_key_press_event() else { continue };
        second = match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Ok(()),
            KeyCode::Right | KeyCode::Char(' ') => second + 1,
            KeyCode::Left => second.saturating_sub(1),
            KeyCode::Down => {
                game.turns().get(game.turns_until(second).len()).map_or(end, |turn| turn.second())
            }
            KeyCode::Up => {
                game.turns_until(second.saturating_sub(1)).last().map_or(0, |turn| turn.second())
            }
            KeyCode::Home => 0,
            KeyCode::End => end,
            _ => second,
        }
        .min(end);
    }
}

/// Gives the terminal back as it was, however the stepping ends.
struct FullScreen;

impl FullScreen {
    fn enter() -> io::Result<Self> {
        let screen = Self;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

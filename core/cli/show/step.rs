//! Stepping through a game with the keyboard.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use snake_core::{Engine, Game};

const KEYS: &str = "Left/Right: a second   Up/Down: a turn   Home/End   q: quit";
/// Lines above and below the board, and columns beside it.
const FRAME: (u16, u16) = (9, 6);

pub fn run(engine: &mut Engine, game: &Game, first: u64) -> Result<()> {
    ensure!(io::stdout().is_terminal(), "--step needs a terminal; use --at to print one second");
    let end = engine.solve(game).second;
    let mut second = first.min(end);
    let _screen = FullScreen::enter()?;
    loop {
        let (width, height) = terminal::size()?;
        let most = (height.saturating_sub(FRAME.0), width.saturating_sub(FRAME.1) / 3);
        let text = super::describe(engine, game, second, most) + KEYS;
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

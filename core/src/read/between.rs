//! What stands between games: notes, a posted answer, and the first words of the next game.

use std::io::Read;

use super::held::Held;
use super::label::Label;
use super::note::{self, Note};
use super::skipped::{Skipped, SkippedLine};
use super::words::{Token, Word, Words};
use super::{Fault, PostedAnswer, ReadError};

/// A number that has been taken, and its line.
pub type Numbered = (u64, u64);

/// How the next game begins.
#[derive(Default)]
pub struct Opening {
    pub line: u64,
    /// Its N and K, where they had to be taken to tell them from an answer.
    pub taken: [Option<Numbered>; 2],
    /// If the game begins as one would whose first lines were skipped, the note to blame for an error.
    pub suspect: Option<Box<SkippedLine>>,
    /// Whether that note makes even a valid game ambiguous.
    pub is_ambiguous: bool,
}

/// What a line is, going by its first two words.
#[derive(Clone, Copy)]
enum Line {
    Lone(u64),
    /// Two numbers and perhaps more, or one that no game admits.
    Numbers,
    Note,
    End,
}

#[derive(Default)]
pub struct Between {
    skipped: Skipped,
    /// The L of the game just read.
    turns: Option<usize>,
    posted: Option<(Label, PostedAnswer)>,
    /// An answer after a game that is switched off belongs to that game.
    has_passed_marked_data: bool,
    /// Only until a game is found.
    held: Option<Held>,
}

impl Between {
    /// Skips to the first game. If there is none, tries the same text without its marks.
    pub fn first_game<R: Read>(&mut self, words: &mut Words<R>) -> Result<Opening, Box<ReadError>> {
        self.held = Some(Held::default());
        let live = self.next_opening(words)?;
        match (live, self.held.take()) {
            (Some(opening), _) => return Ok(opening),
            (None, Some(held)) => words.restart_on(held.into_text()),
            (None, None) => return Err(Fault::TooManyNotes.at(1)),
        }
        self.skipped.clear();
        self.next_opening(words)?.ok_or_else(|| Fault::NoGame.at(1))
    }

    /// Reads from the end of a game with so many turns to the start of the next, or the end.
    #[inline(always)]
    pub fn after_game<R: Read>(
        &mut self,
        words: &mut Words<R>,
        turns: usize,
    ) -> Result<(Option<PostedAnswer>, Option<Opening>), Box<ReadError>> {
        self.skipped.clear();
        (self.turns, self.posted, self.has_passed_marked_data) = (Some(turns), None, false);
        let opening = self.next_opening(words)?;
        Ok((self.posted.map(|(_, answer)| answer), opening))
    }

    /// A number alone is an answer or an N. An N is followed by a K of 0, or by a K and an apple.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_opening<R: Read>(
        &mut self,
        words: &mut Words<R>,
    ) -> Result<Option<Opening>, Box<ReadError>> {
        let mut taken: [Option<Numbered>; 2] = [None; 2];
        loop {
            let first =
                if taken[0].is_some() { words.peek_past_comments()? } else { words.peek()? };
            let line = look_at_line(words, first)?;
            let may_be_answer =
                self.turns.is_some() && !matches!(self.posted, Some((Label::None, _)));
            match (line, taken) {
                (Line::End, [None, _]) => return Ok(None),
                (Line::Note, [None, _]) => self.skip_note(words, first.line)?,
                (Line::Lone(number), [None, _]) => {
                    words.take(first);
                    taken[0] = Some((number, first.line));
                }
                (_, [Some(_), None]) if !may_be_answer || first.token == Token::Number(0) => break,
                (Line::Lone(number), [Some(_), None]) => {
                    words.take(first);
                    taken[1] = Some((number, first.line));
                }
                (Line::Lone(_), [Some(answer), _]) | (_, [Some(answer), None]) => {
                    self.take_as_answer(answer)?;
                    taken = [taken[1], None];
                }
                _ => break,
            }
        }
        let line = match taken[0] {
            Some((_, line)) => line,
            None => words.peek()?.line,
        };
        let mut opening = Opening { line, taken, ..Opening::default() };
        if !self.skipped.is_empty() && taken[1].is_none() {
            self.look_for_skipped_start(words, &mut opening)?;
        }
        Ok(Some(opening))
    }

    fn take_as_answer(&mut self, (second, line): Numbered) -> Result<(), Box<ReadError>> {
        self.posted = Some((Label::None, PostedAnswer { second, line }));
        self.skipped.add(SkippedLine { line, excerpt: None }, &[second], &[second])
    }

    /// Without its first lines, a game begins with a K of 0, or has an apple on its first or second line.
    #[cold]
    fn look_for_skipped_start<R: Read>(
        &self,
        words: &mut Words<R>,
        opening: &mut Opening,
    ) -> Result<(), Box<ReadError>> {
        let first = words.peek()?;
        let second = words.peek_after(first)?;
        let column = match (first.token, second.token) {
            (Token::Number(1..), Token::Number(column @ 1..))
                if ends_line(words.peek_after(second)?) =>
            {
                Some(column)
            }
            _ => None,
        };
        let fitting = column
            .filter(|_| opening.taken[0].is_none())
            .and_then(|more| self.skipped.counts(more));
        opening.is_ambiguous = fitting.is_some();
        if column.is_some() || matches!(opening.taken[0], Some((0, _))) {
            opening.suspect = fitting.cloned().or_else(|| self.skipped.suspect()).map(Box::new);
        }
        Ok(())
    }

    #[cold]
    fn skip_note<R: Read>(
        &mut self,
        words: &mut Words<R>,
        line: u64,
    ) -> Result<(), Box<ReadError>> {
        let text = note::decode(words.take_line()?);
        let note = Note::new(&text);
        let (is_marked, found) = (note.is_marked(), note.excerpt());
        if !is_marked
            && note.is_turn()
            && let Some(turns) = self.turns
        {
            return Err(Fault::Leftover { found, turns }.at(line));
        }
        if !is_marked && (note.is_turn() || note.holds_game_data()) {
            return Err(Fault::DataInNote { found }.at(line));
        }
        match note.answer().filter(|_| self.turns.is_some() && !self.has_passed_marked_data) {
            Some((label, second)) if self.posted.is_none_or(|(known, _)| known <= label) => {
                self.posted = Some((label, PostedAnswer { second, line }));
            }
            Some(_) => {}
            None if is_marked && note.is_numeric() && note.pieces.len() > 1 => {
                self.has_passed_marked_data = true
            }
            None => {}
        }
        self.held = self.held.take().and_then(|held| held.with(&note, line));

        self.skipped.add(SkippedLine { line, excerpt: Some(found) }, &note.numbers, &note.values())
    }
}

#[inline(always)]
fn ends_line(word: Word) -> bool {
    matches!(word.token, Token::LineEnd | Token::Comment | Token::End)
}

#[inline(always)]
fn look_at_line<R: Read>(words: &mut Words<R>, first: Word) -> Result<Line, Box<ReadError>> {
    let number = match first.token {
        Token::End => return Ok(Line::End),
        Token::Number(number) => Some(number),
        Token::BadNumber => None,
        _ => return Ok(Line::Note),
    };
    let second = words.peek_after(first)?;
    Ok(match second.token {
        _ if ends_line(second) => number.map_or(Line::Numbers, Line::Lone),
        Token::Number(_) | Token::BadNumber => Line::Numbers,
        _ => Line::Note,
    })
}

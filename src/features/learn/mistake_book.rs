//! The boards that the player got wrong, and when each comes back.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use minefield::puzzle::PuzzleBoard;

use crate::game::results::MistakeSource;

/// A missed board comes back after this long. One from a game is due at once.
const AFTER_A_MISS: SignedDuration = SignedDuration::from_mins(10);
/// The waits after it has been solved once, twice and three times in a row. Once more, and it is mastered. Each is
/// a little short of its days, so that it is due at the same time of day.
const AFTER_SOLVING: [SignedDuration; 3] =
    [SignedDuration::from_hours(20), SignedDuration::from_hours(3 * 24 - 4), SignedDuration::from_hours(7 * 24 - 4)];
/// While so many wait to be mastered, games add no more. A browser has little room, and nobody would get through them.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub(super) struct MistakeBook(HashMap<String, BookedMistake>);

struct BookedMistake {
    source: MistakeSource,
    /// It is `None` once the board is mastered or dismissed.
    due: Option<Timestamp>,
    is_dismissed: bool,
    solved_in_a_row: usize,
    /// How often the player has had the board as a puzzle. Each time it lies another way round.
    tries: usize,
}

pub(super) struct DueMistake {
    /// The text under which it is stored.
    pub stored: String,
    pub board: PuzzleBoard,
}

impl MistakeBook {
    pub(super) fn add(&mut self, board: &str, source: MistakeSource, at: Timestamp) {
        let (wait, tries) = if source == MistakeSource::Game { (SignedDuration::ZERO, 0) } else { (AFTER_A_MISS, 1) };
        let due = at.checked_add(wait).ok();
        self.0.entry(board.into()).or_insert(BookedMistake {
            source,
            due,
            is_dismissed: false,
            solved_in_a_row: 0,
            tries,
        });
    }

    pub(super) fn repeat(&mut self, board: &str, is_solved: bool, at: Timestamp) {
        let Some(mistake) = self.0.get_mut(board).filter(|mistake| !mistake.is_dismissed) else { return };
        let wait = if is_solved { AFTER_SOLVING.get(mistake.solved_in_a_row) } else { Some(&AFTER_A_MISS) };
        mistake.due = wait.and_then(|&wait| at.checked_add(wait).ok());
        mistake.solved_in_a_row = if is_solved { mistake.solved_in_a_row + 1 } else { 0 };
        mistake.tries += 1;
    }

    pub(super) fn dismiss(&mut self, board: &str) {
        if let Some(mistake) = self.0.get_mut(board) {
            (mistake.due, mistake.is_dismissed) = (None, true);
        }
    }

    pub(super) fn source_of(&self, board: &str) -> Option<MistakeSource> {
        self.0.get(board).map(|mistake| mistake.source)
    }

    pub(super) fn count_due(&self, now: Timestamp) -> usize {
        self.due_times().filter(|&due| due <= now).count()
    }

    pub(super) fn time_to_next(&self, now: Timestamp) -> Option<SignedDuration> {
        self.due_times().min().map(|due| due.duration_since(now))
    }

    pub(super) fn count_waiting(&self) -> usize {
        self.due_times().count()
    }

    pub(super) fn count_mastered(&self) -> usize {
        self.0.values().filter(|mistake| mistake.due.is_none() && !mistake.is_dismissed).count()
    }

    pub(super) fn is_full(&self) -> bool {
        self.count_waiting() >= MOST_WAITING
    }

    /// The board that fell due last, which is the one that the player remembers best. A text that is no board is dropped.
    pub(super) fn next_due(&mut self, now: Timestamp) -> Option<DueMistake> {
        loop {
            let due = self.0.iter().filter(|(_, mistake)| mistake.due.is_some_and(|due| due <= now));
            let (stored, mistake) = due.max_by_key(|&(stored, mistake)| (mistake.due, stored))?;
            let stored = stored.clone();
            match PuzzleBoard::read(&stored) {
                // Steps of five go through all eight orientations, and not the most alike first.
                Some(board) => return Some(DueMistake { board: board.turned(5 * mistake.tries), stored }),
                None => self.0.remove(&stored),
            };
        }
    }

    fn due_times(&self) -> impl Iterator<Item = Timestamp> {
        self.0.values().filter_map(|mistake| mistake.due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &str = "_____ _____ .!.F. ...*.";

    #[test]
    fn a_mistake_comes_back_turned_at_growing_intervals_until_it_is_mastered() {
        let (mut book, mut now) = (MistakeBook::default(), Timestamp::UNIX_EPOCH);
        book.add(BOARD, MistakeSource::Game, now);
        let (mut boards, mut waits) = (Vec::new(), Vec::new());
        for is_solved in [true, false, true, true, true, true] {
            let start = now;
            while book.count_due(now) == 0 {
                now += SignedDuration::from_mins(10);
            }
            waits.push(now.duration_since(start).as_mins());
            boards.push(book.next_due(now).unwrap().board.to_string());
            book.repeat(BOARD, is_solved, now);
        }
        assert_eq!(waits, [0, 20 * 60, 10, 20 * 60, 68 * 60, 164 * 60]);
        assert_eq!((book.count_waiting(), book.count_mastered()), (0, 1));
        assert!(boards[0] == BOARD && (1..6).all(|later| !boards[..later].contains(&boards[later])));
    }
}

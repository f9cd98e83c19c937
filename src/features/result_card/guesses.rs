//! Counts the guesses of a game that has just ended, and the chance of surviving them all.

use bevy::prelude::*;
use minefield::{
    Phase,
    replay::{Mark, MarkKind},
};

use crate::{
    app::{Alarm, Msg, Phrase, SlicedJob},
    board::Session,
    features::coach::percent,
};

#[derive(Resource, Default)]
pub(super) enum Guesses {
    #[default]
    Unknown,
    Counting(SlicedJob<Vec<Mark>>),
    Counted(Vec<Mark>),
}

impl Guesses {
    /// The line for the card. It is `None` if no guesses are being counted.
    pub(super) fn describe(&self, session: &Session) -> Option<Phrase> {
        let chances: Vec<f64> = match self {
            Self::Unknown => return None,
            Self::Counting(_) => return Some(Msg::ResultCountingGuesses.into()),
            // Opening a provable mine is no guess.
            Self::Counted(marks) => {
                marks.iter().filter_map(|mark| mark.survival).filter(|&chance| chance > 0.0).collect()
            }
        };
        Some(match chances.iter().product() {
            // After a loss on a mine that the numbers showed, "no guess" would read as praise.
            _ if chances.is_empty() && session.game.phase() == Phase::Lost => Msg::ResultLostWithoutGuess.into(),
            _ if chances.is_empty() => Msg::ResultNoGuesses.into(),
            chance => {
                let odds = if chance < 0.001 { Msg::ResultSlimChance.into() } else { percent(chance) };
                // Where the mode has settled each guess, the odds are those that the player would have faced without it.
                let sentence = if session.fairness.is_some() { Msg::ResultGuessesRuled } else { Msg::ResultGuesses };
                sentence.phrase().number("guesses", chances.len() as f64).nested("chance", odds)
            }
        })
    }

    /// Whether the game's last doubtful move was a guess that it did not call for.
    pub(super) fn end_in_needless_guess(&self) -> bool {
        let Self::Counted(marks) = self else { return false };
        let last = marks.iter().rfind(|mark| mark.kind != MarkKind::WrongFlag);
        last.is_some_and(|mark| mark.kind == MarkKind::NeedlessGuess && mark.survival > Some(0.0))
    }
}

pub(super) fn start_counting(session: Res<Session>, mut guesses: ResMut<Guesses>) {
    let replay = session.is_players().then(|| session.replay_to_review()).flatten();
    *guesses = replay.map_or(Guesses::Unknown, |replay| Guesses::Counting(SlicedJob::new(replay.review())));
}

/// On a large board the count begins an update later, so that the end of the game is drawn first.
pub(super) fn count_guesses(session: Res<Session>, mut guesses: ResMut<Guesses>, mut alarm: ResMut<Alarm>) {
    let must_wait = guesses.is_changed() && session.is_huge();
    if let Guesses::Counting(job) = guesses.bypass_change_detection() {
        match (!must_wait).then(|| job.advance()).flatten() {
            Some(marks) => *guesses = Guesses::Counted(marks),
            None => alarm.wake_at_once(),
        }
    }
}

//! Counts the guesses of a game that has just ended, and the chance of surviving them all.

use bevy::prelude::*;
use minefield::{
    Phase,
    replay::{Mark, MarkKind, Replay, Review, Standing},
};

use crate::{
    app::{Alarm, Msg, Phrase, SlicedJob},
    board::{Board, LiveGame, Shown},
    features::coach::percent,
    game::modes::Mode,
};

#[derive(Component)]
pub(super) enum GuessCount {
    Counting(SlicedJob<Review>),
    Counted(Review),
}

impl GuessCount {
    /// The line for the card.
    pub(super) fn describe(&self, board: &Board, mode: Mode) -> Phrase {
        match self {
            Self::Counting(_) => Msg::ResultCountingGuesses.into(),
            Self::Counted(review) => {
                let unjudged =
                    (review.unjudged > 0).then(|| Msg::ResultUnjudged.phrase().text("moves", review.unjudged));
                // After a loss on a mine that the numbers showed, "no guess" would read as praise.
                let none =
                    if board.phase() == Phase::Lost { Msg::ResultLostWithoutGuess } else { Msg::ResultNoGuesses };
                let sentences = describe_guesses(&review.marks, mode).into_iter().chain(unjudged);
                sentences.reduce(Phrase::followed_by).unwrap_or(none.into())
            }
        }
    }

    /// Whether the game's last doubtful move was a guess that it did not call for.
    pub(super) fn end_in_needless_guess(&self) -> bool {
        let Self::Counted(Review { marks, .. }) = self else { return false };
        let last = marks.iter().rfind(|mark| mark.kind != MarkKind::WrongFlag);
        last.is_some_and(|mark| mark.kind == MarkKind::NeedlessGuess && mark.survival > Some(0.0))
    }
}

/// The count of the guesses and the chance of surviving them, if there were any.
fn describe_guesses(marks: &[Mark], mode: Mode) -> Option<Phrase> {
    // Opening a provable mine is no guess.
    let chances: Vec<f64> = marks.iter().filter_map(|mark| mark.survival).filter(|&chance| chance > 0.0).collect();
    let chance = chances.iter().copied().reduce(|all, one| all * one)?;
    let odds = if chance < 0.001 { Msg::ResultSlimChance.into() } else { percent(chance) };
    // Where the mode has settled each guess, the odds are those that the player would have faced without it.
    let sentence = if mode.fairness().is_some() { Msg::ResultGuessesRuled } else { Msg::ResultGuesses };
    Some(sentence.phrase().number("guesses", chances.len() as f64).nested("chance", odds))
}

pub(super) fn start_counting(game: Shown<LiveGame>, mut commands: Commands) {
    if let Some(replay) = Replay::of_log(game.log().to_vec(), Standing::Known) {
        commands.entity(game.entity).insert(GuessCount::Counting(SlicedJob::new(replay.full_review())));
    }
}

/// On a large board the count begins an update later, so that the end of the game is drawn first.
pub(super) fn count_guesses(board: Shown<&Board>, mut guesses: Shown<&mut GuessCount>, mut alarm: ResMut<Alarm>) {
    let must_wait = guesses.is_changed() && board.is_huge();
    if let GuessCount::Counting(job) = guesses.bypass_change_detection() {
        match (!must_wait).then(|| job.advance()).flatten() {
            Some(review) => **guesses = GuessCount::Counted(review),
            None => alarm.wake_at_once(),
        }
    }
}

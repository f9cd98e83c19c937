//! Tells how hard a board that needs no guess was.

use bevy::prelude::*;
use minefield::{Difficulty, Event as GameEvent, generator};

use crate::{
    app::{Alarm, Msg, Phrase, SlicedJob},
    board::{LiveGame, Shown},
    game::modes::{Mode, grade_name},
};

#[derive(Component)]
pub(super) enum BoardDifficulty {
    Sought(SlicedJob<Option<Difficulty>>),
    Found(Option<Difficulty>),
}

impl BoardDifficulty {
    pub(super) fn describe(&self) -> Option<Phrase> {
        let Self::Found(Some(Difficulty { grade, hard_steps })) = *self else { return None };
        Some(Msg::ResultDifficulty.phrase().nested("grade", grade_name(grade)).number("steps", hard_steps))
    }
}

/// It is the board as it was dealt that counts, since Strict moves the mines to punish a guess.
pub(super) fn start_seeking(game: Shown<LiveGame>, mode: Shown<&Mode>, mut commands: Commands) {
    let dealt = || {
        game.log()
            .iter()
            .find_map(|entry| if let GameEvent::MinesLaid(layout) = &entry.event { Some(layout) } else { None })
    };
    if mode.needs_no_guess()
        && let Some((layout, first)) = dealt().zip(game.first_open())
    {
        let job = SlicedJob::in_background(generator::difficulty(layout, first));
        commands.entity(game.entity).insert(BoardDifficulty::Sought(job));
    }
}

pub(super) fn seek_difficulty(mut difficulty: Shown<&mut BoardDifficulty>, mut alarm: ResMut<Alarm>) {
    if let BoardDifficulty::Sought(job) = &mut **difficulty {
        match job.advance() {
            Some(found) => **difficulty = BoardDifficulty::Found(found),
            None => alarm.wake_at_once(),
        }
    }
}

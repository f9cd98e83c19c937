//! Lessons, rated puzzles, the rush and the player's own mistakes. The game in play waits behind `Screen::Training`.
//!
//! The puzzles come from `minefield::puzzle`. Progress is never stored as such: it follows from the history's entries.

// Each file imports only those of the groups above it, so they can be read in this order.
mod buttons;
mod course;
mod mistake_book;
mod rating;
mod task;

mod progress;

mod training;

mod example;
mod finding_mistakes;
mod first_game;
mod progress_page;
mod rush;

mod dialog;
mod welcome;

mod card;

use bevy::prelude::*;

pub(crate) use finding_mistakes::FoundMistake;
pub(crate) use first_game::first_lesson_action;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (progress::plugin, finding_mistakes::plugin, training::plugin, rush::plugin, card::plugin),
        (first_game::plugin, welcome::plugin, dialog::plugin),
    ));
}

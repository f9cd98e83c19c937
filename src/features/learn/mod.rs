//! Lessons, rated puzzles, the rush and the player's own mistakes. The game in play waits behind `Screen::Training`.
//!
//! The puzzles come from `minefield::puzzle`. Progress is never stored as such: it follows from the history's entries.

mod activity;
mod card;
mod course;
mod dialog;
mod example;
mod exercise;
mod finding_mistakes;
mod first_game;
mod mistake_book;
mod progress;
mod progress_page;
mod rating;
mod rush;
mod welcome;

use bevy::prelude::*;

pub(crate) use first_game::first_lesson_action;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (progress::plugin, finding_mistakes::plugin, activity::plugin, rush::plugin, card::plugin),
        (course::plugin, first_game::plugin, welcome::plugin, dialog::plugin),
    ));
}

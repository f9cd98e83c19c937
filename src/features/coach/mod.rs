//! Hints, odds, the verdict on a loss, undo, retry and watching the solver. The reasoning is all in `minefield`.

mod asking;
mod autoplay;
mod hint_card;
mod menu;
mod odds;
mod risks;
mod stepping;
mod tip;
mod topic;
mod verdict;
mod walk;

use bevy::prelude::*;

pub(crate) use autoplay::close_coach;
pub(crate) use hint_card::{LessonWanted, PracticeWanted};
pub(crate) use menu::{COACH_KEYS, COACH_MENU, HINT_KEY, retry_action, undo_action};
pub(crate) use odds::{OddsOverlay, hide_odds, show_odds};
pub(crate) use risks::{OddsAre, advise_guess, percent};
pub(crate) use stepping::{HintFocus, why_button};
pub(crate) use topic::{Coach, Topic};
pub(crate) use verdict::{JudgedMove, describe_verdict};
pub(crate) use walk::{outline, pattern_name};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        topic::plugin,
        autoplay::plugin,
        odds::plugin,
        hint_card::plugin,
        verdict::plugin,
        asking::plugin,
    ));
}

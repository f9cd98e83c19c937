//! What a screen reader is told: where the focus is, and what has just happened.
//!
//! A desktop hears it through AccessKit, and a page through a live region.

#[cfg(not(target_arch = "wasm32"))]
mod access_kit;
mod board;
#[cfg(target_arch = "wasm32")]
mod live_region;
mod news;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
use access_kit::tell;
#[cfg(target_arch = "wasm32")]
use live_region::tell;
pub(crate) use news::StatusWanted;

use crate::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.init_resource::<bevy_input_focus::InputFocus>();
    app.init_resource::<SpokenMenus>()
        .add_message::<News>()
        .add_plugins(news::plugin)
        .add_systems(Update, board::focus.pipe(tell).in_set(Step::Tell).after(news::Gathered));
}

#[derive(Message)]
struct News(String);

/// Absent while nothing is open, and the focus is on the board.
#[derive(Resource, Default)]
pub(crate) struct SpokenMenus(pub Option<Focus>);

#[derive(Clone, PartialEq)]
pub(crate) struct Focus {
    pub container: Container,
    /// Read on entering, and again when it changes.
    pub title: String,
    pub part: Option<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Container {
    Board,
    Menu,
    Dialog,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Part {
    pub role: PartRole,
    /// Tells apart two parts of a container that read the same.
    pub place: usize,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PartRole {
    Cell,
    Item,
    Button,
    Field,
}

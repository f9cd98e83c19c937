//! What a screen reader is told: where the focus is, and what has just happened.
//!
//! A desktop hears it through AccessKit, and a page through a live region.

#[cfg(not(target_arch = "wasm32"))]
mod access_kit;
mod board;
mod dock;
#[cfg(target_arch = "wasm32")]
mod live_region;
mod news;
mod overlay;

use bevy::prelude::*;

use crate::app::AppSystems;
#[cfg(not(target_arch = "wasm32"))]
use access_kit::tell;
#[cfg(target_arch = "wasm32")]
use live_region::tell;
pub(crate) use news::MovesAreUnspoken;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.init_resource::<bevy_input_focus::InputFocus>();
    app.add_message::<News>().add_plugins(news::plugin).add_systems(
        Update,
        overlay::overlay_focus
            .pipe(dock::or_dock_focus)
            .pipe(board::or_board_focus)
            .pipe(tell)
            .in_set(AppSystems::Announce)
            .after(news::NewsSystems),
    );
}

/// A line for the screen reader to say.
#[derive(Message)]
pub(crate) struct News(pub String);

#[derive(Clone, PartialEq)]
struct Focus {
    pub container: Container,
    /// The title is read on entering, and again when it changes.
    pub title: String,
    pub part: Option<Part>,
}

#[derive(Clone, Copy, PartialEq)]
enum Container {
    Board,
    Dock,
    Menu,
    Dialog,
}

#[derive(Clone, PartialEq)]
struct Part {
    pub role: PartRole,
    /// Tells apart two parts of a container that read the same.
    pub place: usize,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum PartRole {
    Cell,
    Item,
    Button,
    Field,
}

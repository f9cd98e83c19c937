//! Helpers for everything that draws: textures, rectangles, text, and drawing again only after a change.

#[cfg(target_arch = "wasm32")]
mod browser_text;
mod redrawn;
mod shapes;
mod textures;
mod typeface;

use bevy::prelude::*;

pub(crate) use redrawn::Redrawn;
pub(crate) use shapes::{centred_on, fill, fill_between, outline};
pub(crate) use textures::Textures;
pub(crate) use typeface::{LINE_HEIGHT, bold_label, label};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((textures::plugin, typeface::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(browser_text::plugin);
}

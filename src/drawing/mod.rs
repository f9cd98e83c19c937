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
    // A node or a sprite that is given no name of its own is called by its kind.
    app.register_required_components_with::<Node, _>(|| Name::new("Box"))
        .register_required_components_with::<Text, _>(|| Name::new("Label"))
        .register_required_components_with::<TextSpan, _>(|| Name::new("Span"))
        .register_required_components_with::<Sprite, _>(|| Name::new("Sprite"))
        .register_required_components_with::<ImageNode, _>(|| Name::new("Picture"));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(browser_text::plugin);
}

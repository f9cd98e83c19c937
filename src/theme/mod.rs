//! How things look: the colours and the pictures that the chosen theme comes to.

mod choices;
mod classic;
mod classic_polygons;
mod dimming;
mod gallery;
mod glyphs;
mod icons;
mod look;
mod marks;
mod modern;
mod paints;
mod palette;
mod pen;
mod picture;
mod polygon;
mod silhouette;
mod skin;
#[cfg(not(target_arch = "wasm32"))]
mod skin_files;
mod sprites;
mod traces;

use bevy::prelude::*;

use crate::app::{AddSetting, AppSystems};
pub(crate) use choices::{Motion, SystemPreferences, Theme, is_animated};
pub(crate) use icons::Icon;
pub(crate) use look::Look;
pub(crate) use palette::Palette;
pub(crate) use picture::Picture;
pub(crate) use polygon::Polygon;
pub(crate) use silhouette::Silhouette;
pub(crate) use skin::Skin;
pub(crate) use sprites::{Face, Highlight, Odds, SpriteId, Tile};
pub(crate) use traces::Trace;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Look::of(Theme::Classic, None))
        .add_setting::<Theme>()
        .add_setting::<Motion>()
        .init_resource::<SystemPreferences>()
        .add_systems(Update, follow_theme.in_set(AppSystems::React));
}

fn follow_theme(theme: Res<Theme>, system: Res<SystemPreferences>, skin: Option<Res<Skin>>, mut look: ResMut<Look>) {
    let theme = if *theme == Theme::System && system.dark { Theme::Dark } else { *theme };
    look.set_if_neq(Look::of(theme, skin.as_deref().cloned()));
}

//! Input methods, with which languages such as Chinese are typed.

use bevy::prelude::*;

use crate::{
    app::AppSystems,
    ui::{MenuInput, Overlay, Target, Targets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_focused_field.in_set(AppSystems::Announce));
}

pub(super) fn use_input_method(In(event): In<Ime>, mut overlay: ResMut<Overlay>, mut commands: Commands) {
    let Some(dialog) = &mut overlay.dialog else { return };
    dialog.composing.clear();
    match event {
        Ime::Preedit { value, .. } => dialog.composing = value,
        Ime::Commit { value, .. } => value.chars().for_each(|sign| commands.trigger(MenuInput::Type(sign))),
        Ime::Enabled { .. } | Ime::Disabled { .. } => {}
    }
}

/// The input method is on only in a field, because elsewhere it would swallow the game's keys.
fn follow_focused_field(overlay: Res<Overlay>, targets: Targets, mut window: Single<&mut Window>) {
    let field = overlay.dialog.as_ref().and_then(|dialog| dialog.focused_field());
    let area = field.and_then(|field| targets.area(Target::Control(field)));
    let corner = area.map_or(window.ime_position, |area| Vec2::new(area.min.x, area.max.y) / window.scale_factor());
    if (window.ime_enabled, window.ime_position) != (field.is_some(), corner) {
        (window.ime_enabled, window.ime_position) = (field.is_some(), corner);
    }
}

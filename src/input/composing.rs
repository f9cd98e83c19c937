//! Input methods, with which languages such as Chinese are typed.

use bevy::{
    prelude::*,
    text::{PreeditCursor, TextEdit},
};

use crate::{
    app::AppSystems,
    ui::{EditField, Overlay, Target, Targets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_focused_field.in_set(AppSystems::Announce));
}

pub(super) fn use_input_method(In(event): In<Ime>, mut commands: Commands) {
    commands.trigger(match event {
        Ime::Preedit { value, cursor, .. } => {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            EditField(vec![TextEdit::ImeSetCompose { value: value.into(), cursor }])
        }
        Ime::Commit { value, .. } => EditField::insert(&value),
        Ime::Enabled { .. } | Ime::Disabled { .. } => EditField(vec![TextEdit::clear_ime_compose()]),
    });
}

/// The input method is on only in a field, because elsewhere it would swallow the game's keys.
fn follow_focused_field(overlay: Res<Overlay>, targets: Targets, mut window: Single<&mut Window>) {
    let field = overlay.focused_field();
    let area = field.and_then(|field| targets.area(Target::Control(field)));
    let corner = area.map_or(window.ime_position, |area| Vec2::new(area.min.x, area.max.y) / window.scale_factor());
    if (window.ime_enabled, window.ime_position) != (field.is_some(), corner) {
        (window.ime_enabled, window.ime_position) = (field.is_some(), corner);
    }
}

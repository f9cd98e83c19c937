//! Shows a [`Toast`] over the header, where it hides no cell.

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    app::{Alarm, AppSystems, Clock, Phrase, Toast},
    drawing::{Redrawn, label},
    layout::Room,
    locale::Texts,
    theme::Look,
};

const SHOWN_FOR: Millis = 3500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_toast.in_set(AppSystems::Draw));
}

struct ShownToast {
    phrase: Phrase,
    until: Millis,
}

fn draw_toast(
    mut toasts: MessageReader<Toast>,
    mut showing: Local<Option<ShownToast>>,
    clock: Res<Clock>,
    (texts, room, look): (Res<Texts>, Res<Room>, Res<Look>),
    mut alarm: ResMut<Alarm>,
    mut note: Redrawn<String>,
) {
    if let Some(Toast(phrase)) = toasts.read().last() {
        *showing = Some(ShownToast { phrase: phrase.clone(), until: clock.now() + SHOWN_FOR });
    }
    let current = showing.as_ref().filter(|toast| clock.now() < toast.until);
    if let Some(toast) = current {
        alarm.wake_at(toast.until);
    }
    note.show(current.map(|toast| texts.say(toast.phrase.clone())), |text, root| {
        let row = Node {
            position_type: PositionType::Absolute,
            top: px(room.menu_bar().y as f32 / room.scale),
            width: percent(100),
            padding: UiRect::all(px(2)),
            justify_content: JustifyContent::Center,
            ..default()
        };
        let paper = Node {
            padding: UiRect::axes(px(6), px(2)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(look.palette.corner)),
            ..default()
        };
        root.insert((row, GlobalZIndex(1))).with_child((
            paper,
            BackgroundColor(look.palette.note),
            BorderColor::all(look.palette.ink),
            children![label(text, 13.0, look.palette.ink)],
        ));
    });
}

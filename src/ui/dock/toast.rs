//! Keeps the latest [`Toast`] for a moment. It shows in the dock, under the card.

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    app::{Alarm, AppSystems, Clock, Phrase, Toast},
    ui::Question,
};

const SHOWN_FOR: Millis = 3500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownToast>()
        // Under a question, an earlier toast would look like one more answer.
        .add_observer(|_: On<Question>, mut shown: ResMut<ShownToast>| *shown = default())
        .add_systems(Update, keep_toast.in_set(AppSystems::Measure));
}

#[derive(Resource, Default)]
pub(super) struct ShownToast {
    pub phrase: Option<Phrase>,
    until: Millis,
}

fn keep_toast(
    mut toasts: MessageReader<Toast>,
    clock: Res<Clock>,
    mut shown: ResMut<ShownToast>,
    mut alarm: ResMut<Alarm>,
) {
    if let Some(Toast(phrase)) = toasts.read().last() {
        *shown = ShownToast { phrase: Some(phrase.clone()), until: clock.now() + SHOWN_FOR };
    }
    if clock.now() < shown.until {
        alarm.wake_at(shown.until);
    } else {
        shown.phrase = None;
    }
}

//! Says that a move is being ruled on, if that takes long enough to notice.

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    app::{AppSystems, Clock, Msg},
    board::{EntryQueue, Shown},
    ui::{Card, Cards, Urgency},
};

const UNNOTICED: Millis = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_card.in_set(AppSystems::Describe));
}

fn show_card(queue: Shown<&EntryQueue>, clock: Res<Clock>, mut cards: ResMut<Cards>) {
    if queue.waiting_since().is_some_and(|time| clock.now() > time + UNNOTICED) {
        cards.add(Urgency::State, Card::new(Msg::CoachThinking).says(vec![Msg::ModeRuling.into()]));
    }
}

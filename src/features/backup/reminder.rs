//! Asks the browser to keep the site's data. If it will not promise that, a player who has records is told once.

use bevy::prelude::*;
use minefield::Phase;
use serde::{Deserialize, Serialize};

use super::back_up;
use crate::{
    app::{Action, AddSetting, AppSystems, Msg, Setting, page},
    board::{AddGameResource, Session},
    features::results::Records,
    ui::{Card, Cards, PushButton, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<KnowsStorageRisk>()
        .add_game_resource::<Reminder>()
        .add_systems(Update, remind.in_set(AppSystems::Describe))
        .add_systems(Update, note_reminder.in_set(AppSystems::Measure));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct KnowsStorageRisk(bool);

impl Setting for KnowsStorageRisk {
    const KEY: &'static str = "knows-storage-risk";
    const IS_PORTABLE: bool = false;
}

/// The card waits for a fresh board, so that it takes the place of no result. It goes when that game begins.
#[derive(Resource, Default)]
struct Reminder {
    is_open: bool,
}

fn remind(
    (records, session): (Res<Records>, Res<Session>),
    (knows, reminder): (Res<KnowsStorageRisk>, Res<Reminder>),
    mut cards: ResMut<Cards>,
) {
    if records.is_empty() {
        return;
    }
    page::request_persistence();
    let is_due = reminder.is_open || !knows.0 && page::is_persistence_refused();
    if is_due && session.is_players() && session.game.phase() == Phase::Ready {
        let close = Action::run(|mut reminder: ResMut<Reminder>| reminder.is_open = false);
        let answers = vec![PushButton::new(Msg::WebRiskBackUp, close.clone().then(Action::run(back_up))).main()];
        let card = Card::new(Msg::WebRiskTitle).says(vec![Msg::WebRisk.into()]).closed_by(close);
        cards.add(Urgency::Remark, Card { answers, ..card });
    }
}

/// The player has been told only if no other card was in the way.
fn note_reminder(cards: Res<Cards>, mut knows: ResMut<KnowsStorageRisk>, mut reminder: ResMut<Reminder>) {
    if !knows.0 && cards.shown().is_some_and(|card| card.title.message == Msg::WebRiskTitle) {
        (knows.0, reminder.is_open) = (true, true);
    }
}

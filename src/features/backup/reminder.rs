//! Asks the browser to keep the site's data. If it will not promise that, a player who has records is told once.

use bevy::prelude::*;
use minefield::Phase;
use serde::{Deserialize, Serialize};

use super::{back_up, home_screen::steps_dialog};
use crate::{
    app::{Action, AddSetting, AppSystems, Msg, Setting, page},
    board::{Board, Live, Shown},
    game::results::Records,
    ui::{Card, Cards, PushButton, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<KnowsStorageRisk>()
        .register_required_components::<Live, Reminder>()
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
#[derive(Component, Default)]
struct Reminder {
    is_open: bool,
}

fn remind(
    (records, board): (Res<Records>, Shown<&Board>),
    (knows, reminder): (Res<KnowsStorageRisk>, Shown<&Reminder>),
    mut cards: ResMut<Cards>,
) {
    if records.is_empty() {
        return;
    }
    page::request_persistence();
    // On an iPhone the data of a tab goes after a week, whatever the browser has answered.
    let is_at_risk = page::can_go_on_home_screen() || page::is_persistence_refused() && !page::is_on_home_screen();
    let is_due = reminder.is_open || !knows.0 && is_at_risk;
    if is_due && board.phase() == Phase::Ready {
        let close = Action::run(|mut reminder: Shown<&mut Reminder>| reminder.is_open = false);
        let (text, label, remedy) = match page::can_go_on_home_screen() {
            true => (Msg::WebHomeRisk, Msg::WebHomeShowSteps, steps_dialog().show()),
            false => (Msg::WebRisk, Msg::WebRiskBackUp, Action::run(back_up)),
        };
        let answers = vec![PushButton::new(label, close.clone().then(remedy)).main()];
        let card = Card::new(Msg::WebRiskTitle).says(vec![text.into()]).closed_by(close);
        cards.add(Urgency::Offer, Card { answers, ..card });
    }
}

/// The player has been told only if no other card was in the way.
fn note_reminder(cards: Res<Cards>, mut knows: ResMut<KnowsStorageRisk>, mut reminder: Shown<&mut Reminder>) {
    if !knows.0 && cards.shown().is_some_and(|card| card.title.message == Msg::WebRiskTitle) {
        (knows.0, reminder.is_open) = (true, true);
    }
}

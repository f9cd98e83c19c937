//! What a speed player may want to see during a game or a replay: live figures, and a pace bar.

mod figures;
mod pace;

use bevy::prelude::*;
use minefield::{Clicks, Millis};

use crate::{
    app::{AddSetting, AppSystems, Clock, Msg, Screen, switch},
    board::Session,
    features::sharing::Rival,
    ui::{AddSettingRows, Card, CardPart, Cards, SettingRow, SettingsPage, Urgency},
};
use pace::BestPace;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<LiveFigures>()
        .add_setting::<PaceBar>()
        .init_resource::<BestPace>()
        .add_setting_rows(SettingsPage::Speed, 10, setting_rows)
        .add_systems(
            Update,
            (
                pace::find_best_pace.run_if(resource_equals(PaceBar(true))).in_set(AppSystems::React),
                figures::follow_replay.run_if(in_state(Screen::Replay)).in_set(AppSystems::React),
                show_card.run_if(in_state(Screen::Play)).in_set(AppSystems::Describe),
            ),
        );
}

switch! {
    /// The dock shows figures while a game or a replay runs.
    struct LiveFigures, stored as "live-figures", default false
}

switch! {
    /// The dock shows how the game compares with the player's best.
    struct PaceBar, stored as "pace-bar", default false
}

fn setting_rows(figures: Res<LiveFigures>, pace: Res<PaceBar>) -> Vec<SettingRow> {
    vec![
        SettingRow::switch(Msg::SettingLiveFigures, Msg::SettingLiveFiguresWhy, &*figures),
        SettingRow::switch(Msg::SettingPaceBar, Msg::SettingPaceBarWhy, &*pace),
    ]
}

/// The moment of the game that the card is about.
#[derive(Default)]
struct Moment {
    time: Millis,
    clicks: Clicks,
}

/// The card has no buttons, so that no stray click or Escape does anything. It gives way to any other.
fn show_card(
    (session, clock): (Res<Session>, Res<Clock>),
    (has_figures, has_pace): (Res<LiveFigures>, Res<PaceBar>),
    (rival, best): (Res<Rival>, Res<BestPace>),
    mut shown: Local<Moment>,
    mut cards: ResMut<Cards>,
) {
    let now = session.elapsed(clock.now());
    if session.game.phase().is_over() {
        return;
    }
    // The card changes with each second and each click, and not with each movement of the pointer.
    let time = if shown.clicks == session.game.clicks() && shown.time / 1000 == now / 1000 {
        shown.time.min(now)
    } else {
        now
    };
    *shown = Moment { time, clicks: session.game.clicks() };
    let race = match (&rival.friend, best.get()) {
        (Some(friend), _) => Some(pace::race(&session.game, time, friend.short_name(), &friend.pace)),
        (None, Some(best)) if has_pace.0 => Some(pace::race(&session.game, time, Msg::PaceBest.into(), best)),
        (None, _) => None,
    };
    let title = race.as_ref().map_or(Msg::LiveTitle.into(), |race| race.standing.clone());
    let figures = has_figures.then(|| CardPart::Values(figures::in_play(&session.game, time)));
    let controls: Vec<CardPart> = race.map(|race| CardPart::Race(race.lanes)).into_iter().chain(figures).collect();
    if !controls.is_empty() {
        cards.add(Urgency::Offer, Card { controls, is_silent: true, ..Card::new(title) });
    }
}

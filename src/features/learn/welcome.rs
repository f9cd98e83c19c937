//! The card of the very first start, which offers to teach the game, and another theme.

use bevy::prelude::*;

use super::first_game::first_lesson_action;
use crate::{
    app::{Action, AddSetting, AppSystems, Launch, Msg, switch},
    board::{AnyBoard, Shown},
    game::results::History,
    theme::Theme,
    ui::{Card, CardPart, Cards, PushButton, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<WasWelcomed>()
        .add_systems(Update, show_offer.run_if(is_first_start).in_set(AppSystems::Describe));
}

switch! {
    /// The player has taken the offer, declined it, or begun to play.
    struct WasWelcomed, stored as "welcomed", default false
}

/// Someone who asks for a particular board already knows the game.
fn is_first_start(was_welcomed: Res<WasWelcomed>, history: Res<History>, launch: Res<Launch>) -> bool {
    !was_welcomed.0 && history.entries().is_empty() && !launch.names_a_board()
}

fn show_offer(
    board: Shown<AnyBoard>,
    theme: Res<Theme>,
    mut was_welcomed: ResMut<WasWelcomed>,
    mut cards: ResMut<Cards>,
) {
    if !board.is_live || !board.size().is_plain() || board.is_under_way() || board.phase().is_over() {
        was_welcomed.0 = true;
        return;
    }
    let mut card =
        Card::new(Msg::WelcomeTitle).says(vec![Msg::WelcomeOffer.into()]).closed_by(Action::set(WasWelcomed(true)));
    let themes = [(Theme::Classic, Msg::ThemeClassic), (Theme::Light, Msg::ThemeLight), (Theme::Dark, Msg::ThemeDark)];
    let choice = |(choice, name)| PushButton::new(name, Action::set(choice)).on(choice == *theme);
    card.text.push(CardPart::Buttons(themes.map(choice).into()));
    cards
        .add(Urgency::Offer, card.with_title_button(PushButton::new(Msg::ButtonTeachMe, first_lesson_action()).main()));
}

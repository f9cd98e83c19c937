//! On an iPhone or an iPad, only an app on the Home Screen keeps its data for good, and it starts with none of the
//! browser's. So a tab offers the steps that carry the records over, and the app offers to take them in.

use bevy::prelude::*;

use super::back_up;
use crate::{
    app::{Action, AddSetting, AppSystems, Msg, PlatformRequest, Setting, page},
    board::{Board, Live, Shown},
    game::results::History,
    ui::{AddMenu, Card, Cards, Dialog, Form, Item, Menu, PushButton, Response, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    if page::can_go_on_home_screen() {
        app.add_menu_items(Menu::FILES, 60, || vec![Item::new(Msg::WebItemHomeScreen, steps_dialog())]);
    }
    if page::is_on_home_screen() {
        app.add_setting::<HasDeclinedRecords>().add_systems(Update, offer_restore.in_set(AppSystems::Describe));
    }
}

#[derive(Resource, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct HasDeclinedRecords(bool);

impl Setting for HasDeclinedRecords {
    const KEY: &'static str = "declined-records";
    const IS_PORTABLE: bool = false;
}

pub(super) fn steps_dialog() -> Dialog {
    Dialog::new(steps_form)
}

fn steps_form() -> Form {
    let texts = [Msg::WebHomeWhy, Msg::WebHomeBackUp, Msg::WebHomeInstall, Msg::WebHomeRestore];
    let buttons = [(Msg::WebRiskBackUp, Response::StayAndDo(Action::run(back_up))), (Msg::ButtonOk, Response::Close)];
    texts.into_iter().fold(Form::new(Msg::WebHomeTitle), Form::text).buttons(buttons)
}

fn offer_restore(
    history: Res<History>,
    board: Shown<&Board, With<Live>>,
    declined: Res<HasDeclinedRecords>,
    mut cards: ResMut<Cards>,
) {
    if !declined.0 && history.entries().is_empty() && !board.is_under_way() {
        let answers =
            vec![PushButton::new(Msg::WebHomeRestoreNow, Action::trigger(PlatformRequest::ChooseFile)).main()];
        let card = Card::new(Msg::WebHomeEmptyTitle).says(vec![Msg::WebHomeEmpty.into()]);
        cards.add(Urgency::Remark, Card { answers, ..card.closed_by(Action::set(HasDeclinedRecords(true))) });
    }
}

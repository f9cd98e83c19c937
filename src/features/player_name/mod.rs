//! The player's name, which goes into replays and exports.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{Action, AddSetting, Msg, Setting},
    ui::{AddMenu, Block, Control, Dialog, Field, FieldKind, Form, Handler, Item, Menu, Response},
};

const MOST_BYTES: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<PlayerName>().add_menu_items(Menu::OPTIONS, 90, name_item);
}

/// The name may be empty.
#[derive(Resource, Clone, Default, PartialEq, Deref, Serialize, Deserialize)]
pub(crate) struct PlayerName(String);

impl Setting for PlayerName {
    const KEY: &'static str = "name";

    fn is_valid(&self) -> bool {
        self.0.len() <= MOST_BYTES
    }
}

fn shortened(name: &str) -> &str {
    &name[..name.floor_char_boundary(MOST_BYTES)]
}

fn rename(name: &str) -> Action {
    Action::set(PlayerName(shortened(name).trim().into()))
}

fn name_item(name: Res<PlayerName>) -> Vec<Item> {
    #[cfg(not(target_arch = "wasm32"))]
    let ask = Dialog::with(name_form, name.0.clone());
    #[cfg(target_arch = "wasm32")]
    let ask = Action::trigger(crate::app::PlatformRequest::AskText {
        question: Msg::NameLabel.into(),
        current: name.0.clone(),
        on_answer: rename,
    });
    vec![Item::new(Msg::ItemName, ask)]
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser asks in its own box"))]
fn name_form(In(text): In<String>) -> Form {
    let (mut form, okay) = (Form::new(Msg::NameTitle), rename(&text));
    let on_edit = Handler::new(|text: String| Dialog::with(name_form, shortened(&text).to_owned()));
    let control = form.add(Control::Field { text, kind: FieldKind::Text, on_edit });
    form.block(Block::Fields(vec![Field { label: Msg::NameLabel.into(), control }]))
        .buttons([(Msg::ButtonOk, okay.into()), (Msg::ButtonCancel, Response::Close)])
}

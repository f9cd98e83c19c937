//! The dialog that asks for the name on a desktop. A browser asks in its own box.

use bevy::prelude::*;

use super::{MOST_BYTES, rename};
use crate::{
    app::Msg,
    ui::{Block, Control, Dialog, Field, Form, Handler, Response},
};

pub(super) fn name_form(In(text): In<String>) -> Form {
    let (mut form, okay) = (Form::new(Msg::SettingName), rename(&text));
    let on_edit = Handler::new(|text: String| Dialog::with(name_form, text));
    let control = form.add(Control::Field { text, most_bytes: MOST_BYTES, on_edit });
    form.block(Block::Fields(vec![Field { label: Msg::SettingNameWhy.into(), control }]))
        .buttons([(Msg::ButtonOk, okay.into()), (Msg::ButtonCancel, Response::Close)])
}

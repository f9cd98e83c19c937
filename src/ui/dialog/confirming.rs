//! Asks before an action on a screen that has a form. Beside a board, a [`Question`](crate::ui::Question) does that.

use bevy::prelude::*;

use crate::{
    app::{Action, Msg, Phrase},
    ui::{Dialog, Form, Response, close_overlay},
};

#[derive(Clone)]
pub(crate) struct Confirmation {
    pub title: Msg,
    pub text: Phrase,
    /// The label of the button that leads to the action.
    pub consent: Msg,
    pub action: Action,
}

impl Confirmation {
    /// The screen stays open behind the dialog, whatever the answer is.
    pub(crate) fn dialog(self) -> Dialog {
        Dialog::with(confirmation_form, self)
    }
}

fn confirmation_form(In(Confirmation { title, text, consent, action }): In<Confirmation>) -> Form {
    let agree = Response::StayAndDo(close_overlay().then(action));
    Form::new(title).text(text).buttons([(consent, agree), (Msg::ButtonCancel, Response::Close)])
}

//! A button of the coach's panel.

use crate::{actions::Action, keymap::Key, texts::Msg};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Offer {
    pub name: Msg,
    pub action: Action,
    pub key: Option<Key>,
}

pub(super) const fn offer(name: Msg, action: Action) -> Offer {
    Offer { name, action, key: None }
}

pub(super) const CLOSE: Offer = offer(Msg::ButtonClose, Action::Dismiss);
pub(super) const CANCEL: Offer = offer(Msg::ButtonCancel, Action::Dismiss);

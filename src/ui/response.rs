//! What choosing an item or a button leads to.

use std::sync::Arc;

use crate::{
    app::Action,
    ui::{Dialog, Item, Menu},
};

#[derive(Clone, PartialEq)]
pub(crate) enum Response {
    /// Closes the menu or the dialog that it is in, leaves a screen that covers the board, and then acts.
    Do(Action),
    /// Acts, and leaves the dialog open.
    StayAndDo(Action),
    Show(Dialog),
    /// Shows a dialog, and comes back to the open one when that closes.
    Visit(Dialog),
    Submenu(Menu),
    /// Drops down a list of these items from the button.
    DropDown(Menu, Vec<Item>),
    Close,
}

impl From<Action> for Response {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<Dialog> for Response {
    fn from(dialog: Dialog) -> Self {
        Self::Show(dialog)
    }
}

/// A function that a widget calls with its input. Like an [`Action`], it does not show, so all are equal.
#[derive(Clone)]
pub(crate) struct Handler<Input, Output>(Arc<dyn Fn(Input) -> Output + Send + Sync>);

impl<Input, Output> Handler<Input, Output> {
    pub(crate) fn new(handle: impl Fn(Input) -> Output + Send + Sync + 'static) -> Self {
        Self(Arc::new(handle))
    }

    pub(super) fn call(&self, input: Input) -> Output {
        (self.0)(input)
    }
}

impl<Input, Output> PartialEq for Handler<Input, Output> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

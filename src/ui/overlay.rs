//! What is open over the game.

use bevy::prelude::*;

use crate::{
    app::Phrase,
    ui::{Control, Item, Menu, dialog::OpenDialog, form::OpenForm, menu::describe_items},
};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Overlay {
    /// A menu and perhaps its submenu, or a list that has dropped down from a button.
    pub menus: Vec<OpenMenu>,
    /// It is present if the first menu is not one of the bar's.
    pub popup: Option<Popup>,
    pub dialog: Option<OpenDialog>,
    /// The form of a screen that has no board. It lies under the dialog.
    pub screen: Option<OpenForm>,
    /// What is open was opened by touch, so everything in it is large.
    pub(super) by_finger: bool,
    pub(super) is_pointer_on_item: bool,
}

impl Overlay {
    pub(crate) fn is_open(&self) -> bool {
        !self.menus.is_empty() || self.form().is_some()
    }

    /// The form that takes the input while no menu is open: the dialog's, or else the screen's.
    pub(crate) fn form(&self) -> Option<&OpenForm> {
        self.dialog.as_deref().or(self.screen.as_ref())
    }

    pub(super) fn form_mut(&mut self) -> Option<&mut OpenForm> {
        self.dialog.as_deref_mut().or(self.screen.as_mut())
    }

    /// The control that has the focus, if that is a dialog's text field.
    pub(crate) fn focused_field(&self) -> Option<usize> {
        let open = self.dialog.as_ref()?;
        matches!(open.form.controls.get(open.focus.control)?, Control::Field { .. }).then_some(open.focus.control)
    }

    pub(super) fn close_menus(&mut self) {
        (self.menus, self.popup, self.is_pointer_on_item) = default();
    }
}

/// Opens a menu beside something on the board, or under a button.
#[derive(Event, Clone, PartialEq)]
pub(crate) struct Popup {
    pub menu: Menu,
    /// Where its top left corner goes, in physical pixels.
    pub corner: IVec2,
    /// What a screen reader calls it.
    pub title: Phrase,
}

#[derive(Clone, PartialEq)]
pub(crate) struct OpenMenu {
    pub menu: Menu,
    pub items: Vec<Item>,
    pub highlighted: Option<usize>,
    /// How far it is scrolled, in logical pixels.
    pub scroll: f32,
    /// The items came with the button that the list dropped down from, so no feature is asked for them.
    pub(super) is_drop_down: bool,
}

impl OpenMenu {
    pub(super) fn new(menu: Menu, highlighted: Option<usize>) -> Self {
        Self { menu, items: Vec::new(), highlighted, scroll: 0.0, is_drop_down: false }
    }

    pub(crate) fn highlighted_item(&self) -> Option<&Item> {
        self.items.get(self.highlighted?)
    }
}

/// Asks the features for the items of the open menus and the form that takes the input, as they are now.
pub(super) fn refresh_overlay(world: &mut World) {
    for depth in 0..world.resource::<Overlay>().menus.len() {
        let OpenMenu { menu, is_drop_down, .. } = world.resource::<Overlay>().menus[depth];
        if !is_drop_down {
            let items = describe_items(world, |other| other == menu);
            world.resource_mut::<Overlay>().menus[depth].items = items;
        }
    }
    let Some(source) = world.resource::<Overlay>().form().map(|open| open.source.clone()) else { return };
    let form = source.form(world);
    if let Some(open) = world.resource_mut::<Overlay>().form_mut() {
        open.focus.control = open.focus.control.min(form.controls.len().saturating_sub(1));
        open.form = form;
    }
}

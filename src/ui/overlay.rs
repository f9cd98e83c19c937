//! What is open over the game.

use bevy::prelude::*;

use super::{
    dialog::Dialog,
    form::Form,
    item::Item,
    menu::{Menu, describe_items},
    targets::Target,
};
use crate::app::Phrase;

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Overlay {
    /// A menu, and perhaps its submenu.
    pub menus: Vec<OpenMenu>,
    /// It is present if the first menu is not one of the bar's.
    pub popup: Option<Popup>,
    pub dialog: Option<OpenDialog>,
    /// What is open was opened by touch, so everything in it is large.
    pub(super) by_finger: bool,
    pub(super) is_pointer_on_item: bool,
    /// The button of the card that is held down.
    pub(super) pressed_card_button: Option<usize>,
}

impl Overlay {
    pub(crate) fn is_open(&self) -> bool {
        !self.menus.is_empty() || self.dialog.is_some()
    }
}

/// Opens a menu beside something on the board.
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
}

impl OpenMenu {
    pub(super) fn new(menu: Menu, highlighted: Option<usize>) -> Self {
        Self { menu, items: Vec::new(), highlighted, scroll: 0.0 }
    }

    pub(crate) fn highlighted_item(&self) -> Option<&Item> {
        self.items.get(self.highlighted?)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct OpenDialog {
    pub(super) dialog: Dialog,
    pub form: Form,
    pub focus: DialogFocus,
    /// How far it is scrolled, in logical pixels.
    pub(super) scroll: f32,
    /// The dialog stopped the clock, so closing it starts the clock again.
    pub(super) paused_game: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct DialogFocus {
    /// An index into the form's controls.
    pub control: usize,
    pub hovered: Option<Target>,
    pub pressed: Option<Target>,
    /// The focused field has been typed in. Until then its text is selected.
    pub is_editing: bool,
}

/// Asks the features for the items of the open menus and the form of the open dialog, as they are now.
pub(super) fn refresh_overlay(world: &mut World) {
    for depth in 0..world.resource::<Overlay>().menus.len() {
        let menu = world.resource::<Overlay>().menus[depth].menu;
        let items = describe_items(world, |other| other == menu);
        world.resource_mut::<Overlay>().menus[depth].items = items;
    }
    let Some(dialog) = world.resource::<Overlay>().dialog.as_ref().map(|open| open.dialog.clone()) else { return };
    let form = dialog.form(world);
    if let Some(open) = &mut world.resource_mut::<Overlay>().dialog {
        open.focus.control = open.focus.control.min(form.controls.len() - 1);
        open.form = form;
    }
}

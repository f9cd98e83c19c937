//! What is open over the game.

use bevy::prelude::*;

use crate::{
    app::Phrase,
    ui::{Dialog, Form, Item, Menu, Target, menu::describe_items, routing::Attention},
};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Overlay {
    /// A menu and perhaps its submenu, or a list that has dropped down from a button.
    pub menus: Vec<OpenMenu>,
    /// It is present if the first menu is not one of the bar's.
    pub popup: Option<Popup>,
    pub dialog: Option<OpenDialog>,
    /// What is open was opened by touch, so everything in it is large.
    pub(super) by_finger: bool,
    pub(super) is_pointer_on_item: bool,
}

impl Overlay {
    pub(crate) fn is_open(&self) -> bool {
        !self.menus.is_empty() || self.dialog.is_some()
    }

    pub(super) fn close_menus(&mut self) {
        (self.menus, self.popup) = default();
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

#[derive(Clone, PartialEq)]
pub(crate) struct OpenDialog {
    pub(super) dialog: Dialog,
    pub form: Form,
    pub focus: DialogFocus,
    /// What an input method shows in the focused field until the player has picked the characters.
    pub composing: String,
    /// How far it is scrolled, in logical pixels.
    pub(super) scroll: f32,
    /// The dialog stopped the clock, so closing it starts the clock again.
    pub(super) paused_game: bool,
    /// The width of the window when the dialog opened, in logical pixels.
    pub(super) window_width: f32,
    /// The dialog that comes back when this one closes.
    pub(super) parent: Option<Box<OpenDialog>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct DialogFocus {
    /// An index into the form's controls.
    pub control: usize,
    pub hovered: Option<Target>,
    pub pressed: Option<Target>,
    /// The focused field has been typed in. Until then its text is selected.
    pub is_editing: bool,
    pub(super) pointed: Option<PointedReading>,
}

/// The reading of a chart that the pointer or the finger was last on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PointedReading {
    pub chart: usize,
    pub reading: usize,
}

impl DialogFocus {
    pub(super) fn attention(self) -> Attention {
        Attention { hovered: self.hovered, pressed: self.pressed, focus: Some(Target::Control(self.control)) }
    }
}

/// Asks the features for the items of the open menus and the form of the open dialog, as they are now.
pub(super) fn refresh_overlay(world: &mut World) {
    for depth in 0..world.resource::<Overlay>().menus.len() {
        let OpenMenu { menu, is_drop_down, .. } = world.resource::<Overlay>().menus[depth];
        if !is_drop_down {
            let items = describe_items(world, |other| other == menu);
            world.resource_mut::<Overlay>().menus[depth].items = items;
        }
    }
    let Some(dialog) = world.resource::<Overlay>().dialog.as_ref().map(|open| open.dialog.clone()) else { return };
    let form = dialog.form(world);
    if let Some(open) = &mut world.resource_mut::<Overlay>().dialog {
        open.focus.control = open.focus.control.min(form.controls.len() - 1);
        open.form = form;
    }
}

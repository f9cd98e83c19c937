//! The widget kit: the menu bar, menus, dialogs, cards, toasts and keys. It knows no feature.
//!
//! A feature describes its part as plain values: the [`Item`]s of a menu, the [`Form`] of a dialog, or a [`Card`].
//! What is open is the resource [`Overlay`]. Input changes it, and it is drawn anew when it differs.

mod banner;
mod card;
mod dialog;
mod draw_bar;
mod draw_card;
mod draw_dialog;
mod draw_menus;
mod form;
mod item;
mod key;
mod keymap;
mod menu;
mod navigation;
mod notices;
mod overlay;
mod response;
mod style;
mod targets;
mod toast;
mod widgets;

use bevy::prelude::*;

pub(crate) use banner::{Banner, DismissBanner};
pub(crate) use card::{Card, CardButton, Cards, Progress, TimelineMark};
pub(crate) use dialog::Dialog;
pub(crate) use form::{Bars, Block, Control, Edit, Field, FieldKind, Form, KeypadKey, TableCell, TableRow};
pub(crate) use item::{Item, Shortcut};
pub(crate) use key::{Key, Keystroke};
pub(crate) use keymap::{AddKeyActions, KeyAction, KeyGroup, KeySlot, Keymap, Keys};
pub(crate) use menu::{AddMenu, Menu};
pub(crate) use navigation::{BoardKey, MenuInput};
pub(crate) use overlay::{OpenMenu, Overlay, Popup};
pub(crate) use response::{Handler, Response};
pub(crate) use style::{Style, Styles};
pub(crate) use targets::{OnPress, Target, Targets};
pub(crate) use widgets::{ButtonLook, button, without_letter};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        keymap::plugin,
        menu::plugin,
        card::plugin,
        navigation::plugin,
        notices::plugin,
        targets::plugin,
        banner::plugin,
        toast::plugin,
        draw_card::plugin,
        draw_bar::plugin,
        draw_menus::plugin,
        draw_dialog::plugin,
    ));
}
